"""`generate`: fair puzzles to order."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from doublets.chance import Chance, draw_seed
from doublets.deadline import Deadline, TimeLimit, cut_short
from doublets.errors import InputError, NoPuzzleError, TimeLimitError
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.letters import fold
from doublets.lexicon import Lexicon
from doublets.limits import SEARCH_SECONDS, at_least
from doublets.messages import Progress, counted
from doublets.puzzle.daily import daily
from doublets.puzzle.nearest import nearest, nearest_size
from doublets.puzzle.request import Request, step_range
from doublets.puzzle.seeded import Run
from doublets.puzzle.setter import Puzzle, Setter, setters

# With no time limit, a search ends only if it finds nothing new for this long.
_PATIENCE = 6 * SEARCH_SECONDS


@dataclass(frozen=True)
class Puzzles:
    """A batch, which may be used as a sequence. `shortfall` says why it has fewer than were asked for."""

    puzzles: tuple[Puzzle, ...]
    seed: int | str | None  # None for dated puzzles
    shortfall: str | None = None

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __getitem__(self, number: int) -> Puzzle:
        return self.puzzles[number]


def generate(
    graph: WordGraph,
    *,
    letters: int = 4,
    steps: int | str | tuple[int, int] | range = (4, 6),
    difficulty: str | None = None,
    unique: bool = False,
    count: int = 1,
    seed: int | str | None = None,
    date: datetime.date | None = None,
    rungs: Lexicon | None = None,
    exclude: Iterable[Puzzle | Ladder | tuple[str, str]] = (),
    time_limit: TimeLimit = None,
    progress: Progress | None = None,
) -> Puzzles:
    """Set puzzles whose par holds against every word of `graph`, with solutions in `rungs`.

    `rungs` is by default `common` for a built-in list, else the graph's own words. With a `date`, the
    puzzles are those of `count` days running. Raises NoPuzzleError, with the nearest request that can be met.

    >>> puzzle, = generate(WordGraph(["cat", "cot", "dot"]), letters=3, steps=2, seed=1)
    >>> sorted([puzzle.start, puzzle.end]), puzzle.par, puzzle.difficulty
    (['cat', 'dot'], 2, 'easy')
    """
    request = Request(letters, *step_range(steps), difficulty, unique)
    at_least(1, count, "count")
    if date is not None and not isinstance(date, datetime.date):
        raise InputError(f"the date must be a datetime.date, not {date!r:.40}")
    if date is not None and seed is not None:
        raise InputError("a seed cannot go with a date: leave one out")
    if date is None and seed is None:
        seed = draw_seed()
    deadline = Deadline.of(time_limit, _PATIENCE)
    found: list[Puzzle] = []

    def tick() -> None:
        if progress:
            progress(len(found), count)
        deadline.check("a puzzle")

    taken = {_ends_of(earlier, graph.lexicon.language) for earlier in exclude}
    others = " that is not excluded" if taken else ""
    tiers = list(setters(graph, rungs, request, tick))
    source = daily(tiers, date, taken) if date else Run(Chance(str(seed)), taken).puzzles(tiers)

    try:
        for puzzle in source:
            found.append(puzzle)
            if time_limit is None:
                deadline = Deadline(_PATIENCE)
            if len(found) == count:
                return Puzzles(tuple(found), seed)
    except TimeLimitError:
        if not found:
            raise
        return Puzzles(tuple(found), seed, cut_short(f"{len(found):,} of the {count:,} puzzles"))
    if not found:
        raise NoPuzzleError(
            f"there is no {request.describe()}{others}{_advice(graph, rungs, tiers[-1], tick)}"
        )
    if date:
        shortfall = f"the pairs, or the calendar, ran out after {counted(len(found), 'day')} of the {count:,}"
    else:
        kind = request.describe("puzzle" if len(found) == 1 else "puzzles")
        shortfall = f"{count:,} were asked for, but these words make only {len(found):,} {kind}"
        shortfall += ", besides those excluded" if others else ""
    return Puzzles(tuple(found), seed, shortfall)


def _ends_of(earlier: object, language: str | None) -> frozenset[str]:
    match earlier:
        case Puzzle(start=start, end=end) | Ladder(start=start, end=end) | [str(start), str(end)]:
            return frozenset(fold(word.strip(), language) for word in (start, end))
    raise InputError(f"exclude takes puzzles, ladders or pairs of words, not {earlier!r:.40}")


def _advice(graph: WordGraph, rungs: Lexicon | None, setter: Setter, tick: Callable[[], None]) -> str:
    def setter_for(request: Request) -> Setter:
        return list(setters(graph, rungs, request, tick))[-1]

    try:
        options = nearest(setter) or nearest_size(setter.request, graph.lexicon.sizes(), setter_for)
    except TimeLimitError:
        options = []
    if not options:
        return ": try other words"
    return "; the nearest found is " + ", or ".join(_with_article(option.describe()) for option in options)


def _with_article(text: str) -> str:
    return f"an {text}" if text[0] == "e" else f"a {text}"
