"""`doublets solve`."""

from itertools import pairwise, starmap
from typing import TYPE_CHECKING, Any

import click

from doublets.advice import bigger_list_note
from doublets.cli.options import file_option, json_option, time_limit_option
from doublets.cli.output import Exit, emit, ladder_text, note, say
from doublets.cli.word_options import Words, word_options
from doublets.graph import WordGraph
from doublets.messages import counted
from doublets.moves import Moves
from doublets.payloads import Payload
from doublets.payloads.solving import solve_payload
from doublets.search import METHODS, choose_method

if TYPE_CHECKING:
    from doublets.records import Record


@click.command(short_help="Find a shortest ladder between two words.")
@click.argument("given", nargs=-1, metavar="START [VIA]... END")
@click.option(
    "--method",
    type=click.Choice(list(METHODS), case_sensitive=False),
    default="shortest",
    help="How to search.  [default: shortest]",
)
@file_option("--pairs", "Solve each row of a file, or of -.")
@time_limit_option("Stop with the best so far.  [default: 10 for longest and Set Links]")
@json_option
@word_options()
def solve(given: tuple[str, ...], pairs: str | None, as_json: bool, words: Words, **search: Any) -> Exit:
    """Find a ladder from START to END, through any Set Links in order.

    The shortest method gives the fewest steps, in the best-known words. familiar may go further to keep
    clear of strange words, bfs and greedy are the textbook searches, and longest improves until the time
    limit.

    \b
    Examples:
      doublets solve lead gold
      doublets solve cold warm --avoid worm --words common
      doublets solve cat dot cut
      doublets solve tea coffee --moves change,add,drop
    """
    search["avoid"] = words.avoid
    if pairs is not None:
        if given:
            raise click.UsageError("--pairs cannot go with words to solve: leave one out")
        return _solve_file(pairs, words, search, as_json)
    if len(given) < 2:
        raise click.UsageError("give a start and an end, as in: doublets solve lead gold")

    graph = words.whole_graph
    payload = solve_payload(graph, given, **search)
    stops = words.stops(given)
    if as_json:
        emit(payload)
    elif payload["ladder"]:
        say(ladder_text(payload["ladder"], graph.rules))
        steps = payload["steps"]
        say(f"{counted(steps, 'step')} ({counted(steps + 1, 'word')}){_verdict(payload)}")
    else:
        say(payload["message"])

    if payload.get("reason") == "time-limit":
        return Exit.OUT_OF_TIME
    par = payload["par"] or payload["steps"]
    if search["method"] != "longest" and (advice := bigger_list_note(graph, stops, words.avoid, par)):
        note(advice)
    return Exit.DONE if payload["ladder"] else Exit.NO


def _verdict(payload: Payload) -> str:
    if payload["method"] == "longest":
        return (
            ", proven the longest"
            if payload["optimal"]
            else f"; none has more than {payload['bound']:,} steps"
        )
    if payload["optimal"]:
        return ""
    return f"; par is {payload['par']}" if payload["par"] else "; time ran out, so there may be a shorter one"


def _solve_file(source: str, words: Words, search: dict[str, Any], as_json: bool) -> Exit:
    from doublets.cli.batch import row_stops, run_batch

    def job(graph: WordGraph, row: "Record") -> Payload:
        stops = row_stops(row)
        if row.bare and row.via and all(starmap(graph.rules.between, pairwise(graph.lexicon.given(stops)))):
            stops = (stops[0], stops[-1])  # a whole ladder, such as `solve` printed, and not Set Links
        return solve_payload(graph, stops, **search)

    rows = words.records(source)
    choose_method(search["method"], words.whole_graph.rules)  # one message, not one a row
    return run_batch(rows, words.whole_graph, job, _outcome, None if as_json else _one_line)


def _outcome(payload: Payload) -> str:
    if payload["ladder"]:
        return "solved"
    return "out of time" if payload["reason"] == "time-limit" else "with no ladder"


def _one_line(payload: Payload) -> str:
    unlisted = f"; not in the list: {', '.join(payload['unlisted'])}" if payload["unlisted"] else ""
    if not payload["ladder"]:
        return f"{payload['message']}{unlisted}"
    ladder = ladder_text(payload["ladder"], Moves(tiles=tuple(payload.get("tiles", ()))))
    via = f" through {', '.join(payload['via'])}" if "via" in payload else ""
    return f"{ladder}  ({counted(payload['steps'], 'step')}{via}{_verdict(payload)}{unlisted})"
