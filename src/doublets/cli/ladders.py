"""The commands `fill`, `ladders`, `count` and `sweep`."""

import click

from doublets.api import ladders as jobs
from doublets.cli.context import Files
from doublets.cli.options import Given, job_command, job_options
from doublets.cli.output import Exit, ladder_text, note, show, show_each
from doublets.errors import TimeLimitError
from doublets.limits import any_number_of_digits
from doublets.messages import counted


@job_command(short_help="Fill a printed ladder: so many rungs, some letters given.")
@click.argument("slots", nargs=-1, metavar="SLOT...")
@job_options(jobs.Fill, "slots", "explain")
def fill(slots: tuple[str, ...], as_json: bool, given: Given, context: Files) -> Exit:
    """List the ladders that fit the SLOTs as they are found, the most familiar first.

    A slot is a word, _ for any word, or a pattern in which ? or . is any one letter. Put a pattern with ? in
    quotes, or the shell may take it for the name of a file.

    \b
    Examples:
      doublets fill head _ .e.l _ _ tail --limit 3
      doublets fill cold _ _ _ warm --bank ward,card,cord
    """
    request = jobs.Fill(slots=slots, **given)
    tiles = context.graph(request, whole=True).tiles
    found = jobs.fill(request, context)  # which has the first ladder, or has raised
    try:
        return show_each(found, as_json, lambda each: ladder_text(each["ladder"], tiles))
    except TimeLimitError:
        note("time ran out, so more ladders may fit")
        return Exit.DONE


@job_command(short_help="List every shortest ladder, and those nearly as short.")
@click.argument("start")
@click.argument("end")
@job_options(jobs.Ladders, "start", "end", "time_limit")
def ladders(start: str, end: str, as_json: bool, given: Given, context: Files) -> Exit:
    """List the ladders from START to END as they are found, fewest steps first.

    The first is the one that solve gives.

    \b
    Examples:
      doublets ladders cold warm
      doublets ladders lead gold --within 1 --limit 10
    """
    request = jobs.Ladders(start=start, end=end, **given)
    tiles = context.graph(request, whole=True).tiles
    return show_each(jobs.ladders(request, context), as_json, lambda each: ladder_text(each["ladder"], tiles))


@job_command(short_help="Count the shortest ladders, without listing them.")
@click.argument("start")
@click.argument("end")
@job_options(jobs.Pair, "start", "end", "time_limit")
def count(start: str, end: str, as_json: bool, given: Given, context: Files) -> Exit:
    """Count the shortest ladders from START to END, exactly.

    \b
    Example:
      doublets count cold warm
    """
    found = jobs.count(jobs.Pair(start=start, end=end, **given), context)
    with any_number_of_digits():
        return show(found, as_json, _as_count)


def _as_count(found: jobs.Counted) -> str:
    return f"{counted(found['count'], 'shortest ladder')} of {counted(found['steps'] or 0, 'step')}"


@job_command(short_help="Run the classic chain-reporting sweep.")
@click.argument("start")
@click.argument("end")
@job_options(jobs.Pair, "start", "end", "time_limit")
def sweep(start: str, end: str, as_json: bool, given: Given, context: Files) -> Exit:
    """Search breadth first from START, and report a word chain each time END is met.

    The sweep overwrites parents, so its shortest and longest chains need not be the extremes of all
    ladders. For those, use solve.

    \b
    Example:
      doublets sweep lead gold
    """
    return show(jobs.sweep(jobs.Pair(start=start, end=end, **given), context), as_json, _report)


def _report(found: jobs.Swept) -> str:
    tiles = found.get("tiles", ())
    lines = [
        f"{extreme} chain: {ladder_text(chain, tiles)} ({counted(len(chain), 'word')})"
        for extreme, chain in (("longest", found["longest"] or ()), ("shortest", found["shortest"] or ()))
    ]
    lines.append(f"{counted(len(found['chains']), 'chain')} reported:")
    lines += [f"  {ladder_text(chain, tiles)}" for chain in found["chains"]]
    return "\n".join(
        [*lines, "These need not be the extremes of all ladders; for those, use doublets solve."]
    )
