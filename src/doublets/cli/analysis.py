"""`doublets stats` and `doublets export`."""

import click

from doublets.api import analysis
from doublets.api.results import Json
from doublets.cli.context import Files
from doublets.cli.options import Given, job_options, output_option
from doublets.cli.output import Exit, emit, ladder_text, note, say, show, styled
from doublets.files.writing import refuse_overwrite
from doublets.graph import WordGraph
from doublets.messages import counted

_BAR_WIDTH = 40
_PAIRS_SHOWN = 6


@click.command(short_help="Measure the whole graph, and find its hardest pairs.")
@job_options(analysis.Stats, "time_limit")
def stats(as_json: bool, given: Given, context: Files) -> None:
    """Give exact figures for the words of one size, from a search between all pairs.

    \b
    Example:
      doublets stats --letters 4
    """
    request = analysis.Stats(**given)
    found = analysis.stats(request, context)
    if not as_json:
        _show(found, context.graph(request))
        return
    emit(found)
    if found["hardest"] and len(found["hardest"]) < found["pairs_by_steps"][found["diameter"]]:
        note(f"hardest holds only the first {len(found['hardest']):,} pairs")


def _show(found: Json, graph: WordGraph) -> None:
    table = {
        "words": found["words"],
        "edges (pairs one move apart)": found["edges"],
        "components (separate groups)": found["components"],
        "isolated words": found["isolated"],
        "largest component": found["largest_component"],
        "most neighbours": found["max_degree"],
        "cut words (each joins groups)": found["cut_words"],
        "diameter (greatest par)": found["diameter"],
    }
    for label, figure in table.items():
        say(f"{label:<30}{figure:>10,}")
    if not found["hardest"]:
        return

    most = max(found["pairs_by_steps"].values())
    width = max(len(f"{most:,}"), len("pairs"))
    say(f"\nsteps  {'pairs':>{width}}")
    for steps, pairs in found["pairs_by_steps"].items():
        bar = "█" * round(_BAR_WIDTH * pairs / most) or "▏"
        say(f"{steps:>5}  {pairs:>{width},}  {styled(bar, fg='cyan')}")

    hardest = found["pairs_by_steps"][found["diameter"]]
    shown = ", ".join(f"{a}-{b}" for a, b in found["hardest"][:_PAIRS_SHOWN])
    more = f" and {hardest - _PAIRS_SHOWN:,} more" if hardest > _PAIRS_SHOWN else ""
    say(f"\nhardest, at {counted(found['diameter'], 'step')}: {shown}{more}")
    say(ladder_text(graph.solve(*found["hardest"][0]).words, graph.tiles))


@click.command(short_help="Write the graph as GraphML, DOT or CSV.")
@click.argument("ends", nargs=-1, metavar="[START END]")
@output_option("A .graphml, .dot or .csv file.")
@job_options(analysis.Export, "ends", "time_limit")
def export(ends: tuple[str, ...], output: str, as_json: bool, given: Given, context: Files) -> Exit:
    """Write the graph of one size of word, or all the shortest ladders from START to END.

    \b
    Examples:
      doublets export --letters 3 -o three.graphml
      doublets export cold warm -o ladders.dot
    """
    refuse_overwrite(output, context.inputs)
    return show(
        analysis.export(analysis.Export(ends=ends, **given), context, output),
        as_json,
        lambda wrote: f"wrote {output}: {counted(wrote['words'], 'word')}, {counted(wrote['edges'], 'edge')}",
    )
