"""What a caller may give as a graph, a puzzle or an answer. An argument of any other kind is a TypeError."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Protocol, runtime_checkable

from doublets.errors import InputError
from doublets.files.fields import from_fields
from doublets.files.record import BadRow, Record
from doublets.files.splitting import split_words
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import children_language
from doublets.moves import Moves

PLAYERS_LIST = "large"


@runtime_checkable
class HasRecord(Protocol):
    """A `Puzzle` or a phonics `Chain`."""

    def record(self) -> Record: ...


# The last two are the start, any Set Links and the end.
AnyPuzzle = HasRecord | Ladder | Record | BadRow | Mapping[str, Any] | str | Sequence[str]
# Text, which may have prose round the ladder; its words; or chat messages.
AnyAnswer = str | Iterable[str] | Sequence[Mapping[str, Any]]


def as_record(puzzle: AnyPuzzle) -> Record:
    """The record of a `puzzle` in any form. Raises InputError if it lacks an end."""
    match puzzle:
        case Record():
            return puzzle
        case BadRow():
            raise InputError(puzzle.message, puzzle.code)
        case Mapping():
            return as_record(from_fields(0, {str(name): value for name, value in puzzle.items()}))
        case Ladder():
            return Record(0, ladder=puzzle.words)
        case str():
            return as_record(split_words(puzzle))
        case [*stops] if all(isinstance(word, str) for word in stops):
            if len(stops) < 2:
                raise InputError("a puzzle needs a start and an end, such as cat,dog", "bad-row")
            return Record.of(stops, Moves())
        case HasRecord():
            return puzzle.record()
    raise TypeError(f"{puzzle!r:.60} is no puzzle: give a Puzzle, a Ladder, a record's dict, or two words")


def as_answer(answer: AnyAnswer) -> Any:
    """An `answer` as text, or as a tuple of words, of ladders or of chat messages."""
    if isinstance(answer, str):
        return answer
    if isinstance(answer, Iterable) and not isinstance(answer, Mapping | bytes | set | frozenset):
        items: tuple[Any, ...] = tuple(
            tuple(item) if isinstance(item, Ladder | list) else item for item in answer
        )
        if all(
            isinstance(item, str | tuple) or (isinstance(item, Mapping) and "role" in item) for item in items
        ):
            return items
    raise TypeError(f"{answer!r:.60} is no answer: give text or words. A Game has its own hint and verdict")


def graph_for(graph: WordGraph | None, puzzle: Record | None = None) -> WordGraph:
    """The `graph` under any moves and tiles of the `puzzle`.

    For None, the list is the one that the command would use: the puzzle's own, its language's, or `large`.
    """
    puzzle = puzzle or Record(0)
    if graph is None:
        usual = "children" if children_language(puzzle.language) else PLAYERS_LIST
        graph = _builtin(puzzle.words or usual, puzzle.language)
    elif not isinstance(graph, WordGraph):
        raise TypeError(f"{graph!r:.60} is no graph: give a WordGraph, or None for the usual words")
    rules = puzzle.moves or graph.moves, puzzle.tiles or graph.tiles
    return graph if rules == (graph.moves, graph.tiles) else _under(graph.lexicon, *rules)


@cache
def _builtin(name: str, language: str | None) -> WordGraph:
    return WordGraph(Lexicon.builtin(name, language=language))


@lru_cache(maxsize=4)  # a game asks again at every move
def _under(lexicon: Lexicon, moves: tuple[str, ...], tiles: tuple[str, ...]) -> WordGraph:
    return WordGraph(lexicon, moves=moves, tiles=tiles)
