"""A game in progress, as an immutable value."""

from __future__ import annotations

from dataclasses import dataclass, replace

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.puzzle.marking import Stops, faults_so_far, read_stops


@dataclass(frozen=True)
class Game:
    """`stops` are the start, any Set Links and the end; `words` is the ladder so far.

    Pass both to `hint` for a hint, and to `check` for marks.

    >>> graph = WordGraph()
    >>> game = Game.begin(graph, ("cat", "dot")).play(graph, "cot").play(graph, "dot")
    >>> game.won, game.undo().words
    (True, ('cat', 'cot'))
    """

    stops: tuple[str, ...]
    words: tuple[str, ...]

    @classmethod
    def begin(cls, graph: WordGraph, puzzle: Stops) -> Game:
        stops = read_stops(graph, puzzle)
        return cls(tuple(stops), (stops[0],))

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def won(self) -> bool:
        return self.words[-1] == self.stops[-1]

    @property
    def goal(self) -> str:
        """The next Set Link, or else the end."""
        return next((stop for stop in self.stops if stop not in self.words), self.stops[-1])

    def play(self, graph: WordGraph, word: str) -> Game:
        """The game with one more word. A slip raises InputError, with a problem's code and explanation."""
        if self.won:
            raise InputError("the ladder is finished", "wrong-end")
        words = (*self.words, graph.lexicon.fold(str(word)))
        # A word that is no move at all is better told so than that it is unknown.
        for problem in sorted(
            faults_so_far(graph, words, self.stops), key=lambda p: p.code == "unknown-word"
        ):
            raise InputError(problem.message, problem.code)
        if words[-1] in self.stops and words[-1] != self.goal:
            raise InputError(f"the ladder must pass through {self.goal} first", "missed-via")
        return replace(self, words=words)

    def undo(self) -> Game:
        """The game without its last word. The start stays."""
        return replace(self, words=self.words[:-1] or self.words)
