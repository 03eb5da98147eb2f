"""`doublets stats` and `doublets export`."""

from dataclasses import asdict

import click

from doublets import analysis
from doublets.cli.options import json_option, output_option
from doublets.cli.output import emit, ladder_text, note, progress_bar, say, styled
from doublets.cli.word_options import Words, word_options
from doublets.files.writing import refuse_overwrite
from doublets.graph import WordGraph
from doublets.messages import counted

_BAR_WIDTH = 40
_PAIRS_SHOWN = 6

_letters_option = click.option(
    "--letters",
    metavar="N",
    type=click.IntRange(1),
    help="The size of word. Leave it out with --moves add,drop.",
)


@click.command(short_help="Measure the whole graph, and find its hardest pairs.")
@_letters_option
@json_option
@word_options()
def stats(letters: int | None, as_json: bool, words: Words) -> None:
    """Give exact figures for the words of one size, from a search between all pairs.

    \b
    Example:
      doublets stats --letters 4
    """
    graph = words.graph
    with progress_bar("searching all pairs") as progress:
        found = analysis.stats(graph, letters, progress=progress)
    if as_json:
        emit(asdict(found))
        if found.hardest and len(found.hardest) < found.pairs_by_steps[found.diameter]:
            note(f"hardest holds only the first {len(found.hardest):,} pairs")
    else:
        _show(found, graph)


def _show(found: analysis.Stats, graph: WordGraph) -> None:
    table = {
        "words": found.words,
        "edges (pairs one move apart)": found.edges,
        "components (separate groups)": found.components,
        "isolated words": found.isolated,
        "largest component": found.largest_component,
        "most neighbours": found.max_degree,
        "cut words (each joins groups)": found.cut_words,
        "diameter (greatest par)": found.diameter,
    }
    for label, figure in table.items():
        say(f"{label:<30}{figure:>10,}")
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
    say(ladder_text(graph.solve(*found.hardest[0]).words, graph.rules))


@click.command(short_help="Write the graph as GraphML, DOT or CSV.")
@click.argument("ends", nargs=-1, metavar="[START END]")
@_letters_option
@output_option("A .graphml, .dot or .csv file.")
@json_option
@word_options()
def export(ends: tuple[str, ...], letters: int | None, output: str, as_json: bool, words: Words) -> None:
    """Write the graph of one size of word, or all the shortest ladders from START to END.

    \b
    Examples:
      doublets export --letters 3 -o three.graphml
      doublets export cold warm -o ladders.dot
    """
    if len(ends) not in (0, 2):
        raise click.UsageError("give a start and an end, or --letters for the whole graph")
    refuse_overwrite(output, words.files)
    if ends:
        words.stops(ends)
    pair = (ends[0], ends[1]) if ends else None
    written = analysis.export(words.whole_graph, output, letters=letters, ends=pair, avoid=words.avoid)
    if as_json:
        emit({"file": output, **asdict(written)})
    else:
        say(f"wrote {output}: {counted(written.words, 'word')}, {counted(written.edges, 'edge')}")
