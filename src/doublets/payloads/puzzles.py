"""The JSON of `generate`, `check` and `hint`."""

from collections.abc import Iterable, Sequence

from doublets.errors import NoLadderError, TimeLimitError
from doublets.graph import WordGraph
from doublets.moves import Moves
from doublets.payloads import Payload
from doublets.payloads.solving import record, refusal
from doublets.puzzle import Hint, Problem, Puzzles, check, hint
from doublets.puzzle.marking import Answer, Stops, read_stops
from doublets.records.record import FORMAT


def puzzle_payloads(batch: Puzzles, moves: Moves) -> list[Payload]:
    return [
        {
            "format": FORMAT,
            **record((puzzle.start, puzzle.end), moves),
            "par": puzzle.par,
            "ladder": list(puzzle.ladder),
            "solutions": puzzle.solutions,
            "difficulty": puzzle.difficulty,
            **({"date": puzzle.date.isoformat()} if puzzle.date else {"seed": batch.seed}),
        }
        for puzzle in batch
    ]


def check_payload(
    graph: WordGraph, answer: Answer, puzzle: Stops | None, time_limit: float | None = None
) -> Payload:
    verdict = check(graph, answer, puzzle, time_limit=time_limit)
    stops: Sequence[str] = verdict.stops
    return {
        **(record(stops, graph.rules) if stops else {"start": None, "end": None}),
        "answer": list(verdict.words),
        "valid": verdict.valid,
        "steps": verdict.steps,
        "par": verdict.par,
        "marks": verdict.marks,
        "problems": _problems(verdict.problems),
        "unlisted": list(graph.indexes.unlisted(stops)),
    }


def hint_payload(
    graph: WordGraph, answer: Answer, puzzle: Stops, *, reveal: bool = False, time_limit: float | None = None
) -> Payload:
    try:
        found = hint(graph, answer, puzzle, time_limit=time_limit)
        outcome: Payload = {"message": found.advice(reveal=reveal)}
    except (NoLadderError, TimeLimitError) as error:
        found, outcome = Hint(), refusal(error)
    return {
        "next": found.next,
        "move": found.move,
        "position": found.position,
        "steps_left": found.steps_left,
        "back": found.back,
        "problems": _problems(found.problems),
        "unlisted": list(graph.indexes.unlisted(read_stops(graph, puzzle))),
        **outcome,
    }


def _problems(problems: Iterable[Problem]) -> list[Payload]:
    return [dict(vars(problem)) for problem in problems]
