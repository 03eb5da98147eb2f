"""The commands `fill`, `ladders`, `count` and `sweep`."""

import click

from doublets.api import ladders as jobs
from doublets.api.advice import as_note
from doublets.api.context import WordOptions
from doublets.cli.batch import show_batch, solved
from doublets.cli.context import Files
from doublets.cli.options import Given, file_option, job_command, job_options, pair_or_file
from doublets.cli.output import Exit, ladder_text, note, plain, show, show_each, tell
from doublets.errors import NoLadderError, TimeLimitError
from doublets.limits import any_number_of_digits
from doublets.messages import counted


@job_command(short_help="Fill a printed ladder: so many rungs, some letters given.")
@click.argument("slots", nargs=-1, metavar="ROW...")
@job_options(jobs.Fill, "slots", "explain")
def fill(slots: tuple[str, ...], as_json: bool, given: Given, context: Files) -> Exit:
    """List the ladders that fit the ROWs as they are found, the most familiar first.

    A row is a word, _ for any word, or a pattern in which ? or . is any one letter. Put a pattern with ? in
    quotes, or the shell may take it for the name of a file.
    With no rows, the words of --bank are put in order.

    \b
    Examples:
      doublets fill head _ .e.l _ _ tail --limit 3
      doublets fill cold _ _ _ warm --bank ward,card,cord
    """
    request = jobs.Fill(slots=slots, **given)
    tiles = context.graph(request, whole=True).tiles
    try:
        found = jobs.fill(request, context)  # which has the first ladder, or has raised
    except NoLadderError as error:
        tell(plain(error.message))
        context.note(map(as_note, jobs.fill_advice(request, context)))
        return Exit.NO
    try:
        return show_each(found, as_json, lambda each: ladder_text(each["ladder"], tiles))
    except TimeLimitError:
        note("time ran out, so more ladders may fit")
        return Exit.DONE


@job_command(short_help="List every shortest ladder, and those nearly as short.")
@click.argument("ends", nargs=-1, metavar="START END")
@file_option("--pairs", "List them for each row of a file, or of -.")
@job_options(jobs.WhichLadders, "time_limit")
def ladders(ends: tuple[str, ...], pairs: str | None, as_json: bool, given: Given, context: Files) -> Exit:
    """List the ladders from START to END as they are found, fewest steps first.

    Unless the order is alphabetical, the first is the one that solve gives.

    \b
    Examples:
      doublets ladders cold warm
      doublets ladders cold warm --order alphabetical
      doublets ladders lead gold --within 1 --limit 10
    """
    given |= pair_or_file(ends, pairs)
    if pairs is not None:
        which, (rows, total) = jobs.WhichLadders(**given), context.stream(pairs)
        return show_batch(
            jobs.ladders_rows(which, context, rows), total, solved, None if as_json else _as_block
        )
    request = jobs.Ladders(**given)
    tiles = context.graph(request, whole=True).tiles
    return show_each(jobs.ladders(request, context), as_json, lambda each: ladder_text(each["ladder"], tiles))


def _as_block(found: jobs.AllLadders) -> str:
    if "reason" in found:
        return plain(found["message"])
    heading = f"{found['start']} to {found['end']}: {counted(len(found['ladders']), 'ladder')}"
    return "\n  ".join([heading, *(ladder_text(each, found.get("tiles", ())) for each in found["ladders"])])


@job_command(short_help="Count the shortest ladders, without listing them.")
@click.argument("ends", nargs=-1, metavar="START END")
@file_option("--pairs", "Count them for each row of a file, or of -.")
@job_options(WordOptions, "time_limit")
def count(ends: tuple[str, ...], pairs: str | None, as_json: bool, given: Given, context: Files) -> Exit:
    """Count the shortest ladders from START to END, exactly.

    \b
    Example:
      doublets count cold warm
    """
    given |= pair_or_file(ends, pairs)
    if pairs is not None:
        options, (rows, total) = WordOptions(**given), context.stream(pairs)
        return show_batch(
            jobs.count_rows(options, context, rows), total, solved, None if as_json else _as_row
        )
    return show(jobs.count(jobs.Pair(**given), context), as_json, _as_count)


def _as_row(found: jobs.Counted) -> str:
    return (
        plain(found["message"])
        if "reason" in found
        else f"{found['start']} to {found['end']}: {_as_count(found)}"
    )


def _as_count(found: jobs.Counted) -> str:
    with any_number_of_digits():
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
