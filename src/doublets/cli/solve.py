"""The command `solve`."""

import sys

import click

from doublets.api import solve as jobs
from doublets.api.advice import DIFFERENT_SIZES, as_note, remedy
from doublets.cli.context import Files
from doublets.cli.options import Given, file_option, job_command, job_options
from doublets.cli.output import Exit, ladder_text, plain, say, show, table
from doublets.errors import InputError
from doublets.messages import Message, counted


@job_command(short_help="Find a shortest ladder between two words.")
@click.argument("stops", nargs=-1, metavar="START [VIA]... END")
@file_option("--pairs", "Solve each row of a file, or of -.")
@job_options(jobs.Solve, "start", "end", "via", "rows")
def solve(stops: tuple[str, ...], pairs: str | None, as_json: bool, given: Given, context: Files) -> Exit:
    """Find a ladder from START to END, through any Set Links (the VIA words) in order.

    The shortest method gives the fewest steps, in the best-known words. familiar may go further to keep
    clear of strange words, bfs, astar and greedy are the textbook searches, and longest improves until the
    time limit.

    \b
    Examples:
      doublets solve lead gold
      doublets solve cold warm --avoid worm --words common
      doublets solve cat dot cut
      doublets solve cat dog --method astar --trace
      doublets solve tea coffee --moves change,add,drop
    """
    if pairs is not None:
        from doublets.cli.batch import show_batch, solved

        if stops:
            raise click.UsageError("--pairs cannot go with words to solve: leave one out")
        for name in given.keys() - jobs.Search.parameters.keys():
            raise click.UsageError(f"--pairs cannot go with --{name}: leave one out")
        search, (rows, total) = jobs.Search(**given), context.stream(pairs)
        return show_batch(
            jobs.solve_rows(search, context, rows), total, solved, None if as_json else _one_line
        )
    if len(stops) < 2:
        raise click.UsageError("give a start and an end, as in: doublets solve lead gold")

    if "explain" in given and not as_json:
        raise click.UsageError("--explain adds to the JSON: give --json too")

    request = jobs.Solve(start=stops[0], via=stops[1:-1], end=stops[-1], **given)
    try:
        answer = jobs.solve(request, context)
    except InputError as error:
        raise _with_tried_moves(error, request, context) from None
    if answer.get("trace") and not as_json:
        say(f"{_trace_table(answer)}\n")
    status = show(answer, as_json, _two_lines)
    sys.stdout.flush()  # the answer need not wait for the advice
    context.note(
        map(as_note, answer["advice"] if request.explain else jobs.advice_on(answer, request, context))
    )
    return status


def _with_tried_moves(error: InputError, request: jobs.Solve, context: Files) -> InputError:
    """For words that differ in size, put moves that give a ladder in place of the usual suggestion."""
    if error.code != DIFFERENT_SIZES:
        return error
    tried = [remedy(piece) for piece in jobs.advice(request, context) if "moves" in piece["change"]]
    return InputError(Message(error.message.cause, error.message.remedies[0], *tried), error.code)


def _trace_table(answer: jobs.Solved) -> str:
    trace = answer["trace"]
    keys: list[str] = [key for key in ("word", "parent", "steps", "score") if key in trace[0]]
    keys += ["side"] if answer["method"] == "shortest" else []
    return table(["taken", *keys], [[n, *map(visit.get, keys)] for n, visit in enumerate(trace, 1)])


def _two_lines(answer: jobs.Solved) -> str:
    words = answer["ladder"] or ()
    size = f"{counted(len(words) - 1, 'step')} ({counted(len(words), 'word')})"
    return f"{ladder_text(words, answer.get('tiles', ()))}\n{size}{_verdict(answer)}"


def _verdict(answer: jobs.Solved) -> str:
    if answer["method"] == "longest":
        return (
            ", proven the longest" if answer["optimal"] else f"; none has more than {answer['bound']:,} steps"
        )
    if answer["optimal"]:
        return ""
    return f"; par is {answer['par']}" if answer["par"] else "; time ran out, so there may be a shorter one"


def _one_line(answer: jobs.Solved) -> str:
    unlisted = f"; not in the list: {', '.join(answer['unlisted'])}" if answer["unlisted"] else ""
    if not answer["ladder"]:
        return f"{plain(answer['message'])}{unlisted}"
    ladder = ladder_text(answer["ladder"], answer.get("tiles", ()))
    via = f" through {', '.join(answer['via'])}" if "via" in answer else ""
    return f"{ladder}  ({counted(len(answer['ladder']) - 1, 'step')}{via}{_verdict(answer)}{unlisted})"
