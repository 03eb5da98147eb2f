"""A game in progress, as an immutable value."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from doublets.errors import InputError
from doublets.files.record import Record
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.puzzle.arguments import AnyPuzzle, as_record, graph_for
from doublets.puzzle.hints import Hint, hint
from doublets.puzzle.marking import Verdict, check, faults_so_far, read_stops


@dataclass(frozen=True)
class Game:
    """`stops` are the start, any Set Links and the end; `words` is the ladder so far.

    Each method's `graph` holds the words that may be played. None gives those of the command.

    >>> game = Game.begin(None, ("cat", "dot")).play(None, "cot")
    >>> game.hint(None).next, game.play(None, "dot").verdict(None).marks, game.undo().words
    ('dot', 6, ('cat',))
    """

    stops: tuple[str, ...]
    words: tuple[str, ...]
    _puzzle: Record | None = field(default=None, repr=False, compare=False)  # with its own rules and key

    @classmethod
    def begin(cls, graph: WordGraph | None, puzzle: AnyPuzzle) -> Game:
        record = as_record(puzzle)
        stops = read_stops(graph_for(graph, record), record)
        return cls(tuple(stops), (stops[0],), record)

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

    def play(self, graph: WordGraph | None, word: str) -> Game:
        """The game with one more `word`. A slip raises InputError, with a problem's code and explanation."""
        graph = graph_for(graph, self._puzzle)
        if not isinstance(word, str):
            raise TypeError(f"{word!r:.60} is no word: give text")
        if self.won:
            raise InputError("the ladder is finished", "wrong-end")
        words = (*self.words, graph.lexicon.fold(word))
        faults = faults_so_far(graph, words, self.stops, self._puzzle)
        # A word that is no move at all is better told so than that it is unknown.
        if problem := min(faults, key=lambda problem: problem.code == "unknown-word", default=None):
            raise InputError(problem.message, problem.code)
        if words[-1] in self.stops and words[-1] != self.goal:
            raise InputError(f"the ladder must pass through {self.goal} first", "missed-via")
        return replace(self, words=words)

    def undo(self) -> Game:
        """The game without its last word. The start stays."""
        return replace(self, words=self.words[:-1] or self.words)

    def hint(
        self, graph: WordGraph | None, *, rungs: Lexicon | None = None, time_limit: TimeLimit = None
    ) -> Hint:
        """The way on from the last word, as `hint` gives it."""
        return hint(graph, self.words, self._puzzle or self.stops, rungs=rungs, time_limit=time_limit)

    def verdict(
        self, graph: WordGraph | None, *, rungs: Lexicon | None = None, time_limit: TimeLimit = None
    ) -> Verdict:
        """The ladder so far, as `check` marks it. Until the game is won, it is wrong."""
        return check(graph, self.words, self._puzzle or self.stops, rungs=rungs, time_limit=time_limit)
