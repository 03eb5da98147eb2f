"""The commands `words`, `levels`, `stats` and `export`."""

import click

from doublets.analysis import Stats
from doublets.api import words as jobs
from doublets.cli.context import Files
from doublets.cli.options import Given, job_command, job_options, output_option
from doublets.cli.output import Exit, emit, ladder_text, note, say, show_each, styled
from doublets.files.writing import refuse_overwrite
from doublets.graph import WordGraph
from doublets.messages import counted, some

_BAR_WIDTH = 40
_PAIRS_SHOWN = 6


@job_command(short_help="List the words, or those that fit a pattern.")
@job_options(jobs.Listing, "time_limit")
def words(as_json: bool, given: Given, context: Files) -> Exit:
    """List words in alphabetical order, one a line.

    \b
    Examples:
      doublets words --near gold
      doublets words --neighbours 0 --letters 4
      doublets words --match 'l??e' --words common
    """
    return show_each(jobs.words(jobs.Listing(**given), context), as_json, lambda each: each["word"])


@job_command(short_help="Show the words at each number of steps from a word.")
@click.argument("word")
@job_options(jobs.Levels, "word", "time_limit")
def levels(word: str, as_json: bool, given: Given, context: Files) -> Exit:
    """Show WORD, then the words one step away, then two: a line a level.

    \b
    Example:
      doublets levels chaos --depth 2
    """
    found = jobs.levels(jobs.Levels(word=word, **given), context)
    return show_each(found, as_json, lambda level: " ".join(level["words"]))


@job_command(short_help="Measure the whole graph, and find its hardest pairs.")
@job_options(jobs.Measure, "time_limit")
def stats(as_json: bool, given: Given, context: Files) -> None:
    """Give exact figures for the words of one size, from a search between all pairs.

    \b
    Example:
      doublets stats --letters 4
    """
    request = jobs.Measure(**given)
    found = jobs.stats(request, context)
    if not as_json:
        _show(found, context.graph(request))
        return
    emit(found)
    if found.hardest and len(found.hardest) < found.pairs_by_steps[found.diameter]:
        note(f"hardest holds only the first {len(found.hardest):,} pairs")


def _show(found: Stats, graph: WordGraph) -> None:
    figures = {
        "words": found.words,
        "edges (pairs one move apart)": found.edges,
        "components (separate groups)": found.components,
        "isolated words": found.isolated,
        "largest component": found.largest_component,
        "most neighbours": found.max_degree,
        "cut words (each joins groups)": found.cut_words,
        "diameter (greatest par)": found.diameter,
    }
    for label, figure in figures.items():
        say(f"{label:<30}{figure:>10,}")
    if found.best_connected:
        say(f"\nbest connected: {some(found.best_connected)}")
    if found.isolated:
        say("isolated: list them with doublets words --neighbours 0")
    if not found.hardest:
        return

    most = max(found.pairs_by_steps.values())
    width = max(len(f"{most:,}"), len("pairs"))
    say(f"\nsteps  {'pairs':>{width}}")
    for steps, pairs in found.pairs_by_steps.items():
        bar = "█" * round(_BAR_WIDTH * pairs / most) or "▏"
        say(f"{steps:>5}  {pairs:>{width},}  {styled(bar, fg='cyan')}")

    hardest = found.pairs_by_steps[found.diameter]
    shown = ", ".join(f"{a}-{b}" for a, b in found.hardest[:_PAIRS_SHOWN])
    more = f" and {hardest - _PAIRS_SHOWN:,} more" if hardest > _PAIRS_SHOWN else ""
    say(f"\nhardest, at {counted(found.diameter, 'step')}: {shown}{more}")
    say(ladder_text(graph.solve(*found.hardest[0]).words, graph.tiles))


@job_command(short_help="Write the graph as GraphML, DOT or CSV.")
@click.argument("ends", nargs=-1, metavar="[START END]")
@output_option("A .graphml, .dot or .csv file.")
@job_options(jobs.Export, "ends", "time_limit")
def export(ends: tuple[str, ...], output: str, as_json: bool, given: Given, context: Files) -> Exit:
    """Write the graph of one size of word, or all the shortest ladders from START to END.

    \b
    Examples:
      doublets export --letters 3 -o three.graphml
      doublets export cold warm -o ladders.dot
    """
    refuse_overwrite(output, context.inputs)
    wrote = jobs.export(jobs.Export(ends=ends, **given), context, output)
    if as_json:
        emit({"file": output, **vars(wrote)})
    else:
        say(f"wrote {output}: {counted(wrote.words, 'word')}, {counted(wrote.edges, 'edge')}")
    return Exit.DONE
