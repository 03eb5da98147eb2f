"""The answer of a route that has several results."""

from collections.abc import Callable, Iterable

from doublets.errors import NoPuzzleError, TimeLimitError
from doublets.payloads import Payload
from doublets.payloads.solving import refusal

MOST_WORDS = 200_000


def answer_no(error: NoPuzzleError | TimeLimitError) -> Payload:
    if isinstance(error, NoPuzzleError):
        return {"reason": "no-puzzle", "message": str(error)}
    return refusal(error)


def streamed(results: Iterable[Payload], words: str, most: int) -> Payload:
    """Take results until time is up, or there are `most`, or their `words` lists hold too many."""
    taken: list[Payload] = []
    room = MOST_WORDS
    try:
        for result in results:
            room -= len(result[words])
            if len(taken) == most or room < 0:
                return {"results": taken, "truncated": True}
            taken.append(result)
    except TimeLimitError:
        return {"results": taken, "truncated": True}
    return {"results": taken, "truncated": False}


def batched(make: Callable[[int], tuple[list[Payload], str | None]], count: int, most: int) -> Payload:
    """`make` gives up to so many results, and says why if it falls short."""
    try:
        results, shortfall = make(min(count, most))
    except (NoPuzzleError, TimeLimitError) as error:
        return {"results": [], "truncated": isinstance(error, TimeLimitError)} | answer_no(error)
    if shortfall:
        return {"results": results, "truncated": shortfall.startswith("time ran out"), "message": shortfall}
    if count > most:
        return {"results": results, "truncated": True, "message": f"a request gets at most {most:,}"}
    return {"results": results, "truncated": False}
