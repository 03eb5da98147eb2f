"""`doublets check` and `doublets hint`."""

from collections.abc import Iterator

import click

from doublets.cli.batch import row_stops, run_batch
from doublets.cli.options import file_option, json_option, refuse_with, time_limit_option
from doublets.cli.output import Exit, emit, note, plain, say
from doublets.cli.word_options import Words, word_options
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.messages import counted
from doublets.payloads import Payload
from doublets.payloads.puzzles import check_payload, hint_payload
from doublets.puzzle.marking import read_stops
from doublets.records import Record

_PUZZLE = "START,VIA...,END"
_MOST_LABEL = 60


@click.command(short_help="Mark an answer, or a whole class's.")
@click.argument("answer", nargs=-1, metavar="WORD...")
@click.option("--puzzle", metavar=_PUZZLE, help="What was set.  [default: the answer's own ends]")
@file_option("--answers", "Mark each row of a table or JSON Lines file, or of -.")
@time_limit_option()
@json_option
@word_options("large")
def check(
    answer: tuple[str, ...],
    puzzle: str | None,
    answers: str | None,
    time_limit: float | None,
    as_json: bool,
    words: Words,
) -> Exit:
    """Mark a ladder. Any right one is right, less a mark for each step over par.

    \b
    Examples:
      doublets check head heal teal tell tall tail
      doublets check cat cot dot dog --puzzle cat,dog
    """
    stops = None if puzzle is None else words.stops(read_stops(words.whole_graph, puzzle))
    if answers is not None:
        if answer:
            raise click.UsageError("--answers cannot go with an answer's words: leave one out")
        return _check_file(answers, stops, time_limit, as_json, words)
    if not answer:
        raise click.UsageError("give the words of an answer, as in: doublets check cat cot dot")
    payload = check_payload(words.graph, " ".join(answer), stops, time_limit)
    if as_json:
        emit(payload)
    else:
        say("\n  ".join([_summary(payload), *_faults(payload)]))
    return Exit.DONE if payload["valid"] else Exit.NO


def _check_file(
    source: str, stops: list[str] | None, time_limit: float | None, as_json: bool, words: Words
) -> Exit:
    rows = words.records(source)
    records = [row for row in rows if isinstance(row, Record)]
    unanswered = bool(records) and all(row.answer is None and not row.bare for row in records)
    if unanswered and (not any(row.ladder for row in records) or _GENERATED & records[0].input.keys()):
        raise InputError(f"{source} has no answers: add a column or key named answer")
    if unanswered:
        note(f"{source} has no column named answer, so its ladders are marked")
    if any(row.start and not row.bare for row in records):
        refuse_with("a file that names its own puzzles", "puzzle")

    def job(graph: WordGraph, row: Record) -> Payload:
        if row.bare:
            return check_payload(graph, row_stops(row), stops, time_limit)
        puzzle = stops if row.start is None and row.end is None else row_stops(row)
        if puzzle and words.avoid:
            graph.avoided(words.avoid, graph.stops(puzzle))
        return check_payload(graph, (row.ladder if unanswered else row.answer) or (), puzzle, time_limit)

    return run_batch(
        rows, words.graph, job, lambda p: "right" if p["valid"] else "wrong", None if as_json else _one_line
    )


def _summary(payload: Payload) -> str:
    steps = [counted(payload["steps"], "step")] if payload["valid"] else []
    par = [] if payload["par"] is None else [f"par {payload['par']}"]
    facts = ", ".join([*steps, *par, counted(payload["marks"], "mark")])
    return f"{'right' if payload['valid'] else 'wrong'}: {facts}"


def _faults(payload: Payload) -> Iterator[str]:
    for problem in payload["problems"]:
        yield plain(
            f"step {problem['step']}: {problem['message']}" if problem["step"] else problem["message"]
        )


def _one_line(payload: Payload) -> str:
    own = [
        str(value) for key, value in payload["input"].items() if key not in _GENERATED and value is not None
    ]
    label = plain(", ".join(filter(None, own)))[:_MOST_LABEL] or f"line {payload['line']}"
    puzzle = f" ({payload['start']} to {payload['end']})" if payload["start"] else ""
    return "; ".join([f"{label}{puzzle}: {_summary(payload)}", *_faults(payload)])


# What `generate` writes beside a puzzle says nothing of whose answer this is.
_GENERATED = {"format", "solutions", "difficulty", "seed"}


@click.command(short_help="Get a hint from where you stand.")
@click.argument("answer", nargs=-1, metavar="[WORD]...")
@click.option("--puzzle", metavar=_PUZZLE, required=True, help="What was set.")
@click.option("--reveal", is_flag=True, help="Give the next word, not just where to change.")
@time_limit_option()
@json_option
@word_options("large")
def hint(
    answer: tuple[str, ...], puzzle: str, reveal: bool, time_limit: float | None, as_json: bool, words: Words
) -> Exit:
    """Give a hint for the next step after the words so far, using no word twice.

    \b
    Examples:
      doublets hint --puzzle lead,gold
      doublets hint lead load --puzzle lead,gold --reveal
    """
    stops = words.stops(read_stops(words.whole_graph, puzzle))
    payload = hint_payload(words.graph, " ".join(answer), stops, reveal=reveal, time_limit=time_limit)
    if as_json:
        emit(payload)
    elif payload["problems"]:
        say("\n".join(_faults(payload)))
    else:
        left = f" ({counted(payload['steps_left'], 'step')} left)" if payload["next"] else ""
        say(payload["message"] + left)
    if payload.get("reason") == "time-limit":
        return Exit.OUT_OF_TIME
    return Exit.NO if payload["problems"] or "reason" in payload else Exit.DONE
