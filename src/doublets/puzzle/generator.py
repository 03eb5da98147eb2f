"""`generate`: puzzles to order, from a seed or for a date."""

import datetime
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress

from doublets.chance import Chance, draw_seed
from doublets.errors import InputError, NoPuzzleError, TimeLimitError
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import SETTING_SECONDS, Deadline, TimeLimit, at_least, cut_short
from doublets.messages import Message, Option, Progress, counted
from doublets.puzzle.arguments import AnyPuzzle, as_record, graph_for
from doublets.puzzle.candidates import PAIRS_COMPARED, FairSetter, Setter, Taken, Tick, nearest, nearest_size
from doublets.puzzle.daily import daily, from_calendar
from doublets.puzzle.ends import ChosenSetter, EndChoice, chosen_setter
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.puzzle import ANY_STEPS, Kind, Puzzle, Puzzles, number_range

LETTERS, STEPS, THEMED_STEPS = 4, "4-6", "3-9"


def generate(
    graph: WordGraph | None = None,
    *,
    letters: int | None = None,
    steps: int | str | tuple[int, int] | range | None = None,
    difficulty: str | None = None,
    unique: bool = False,
    unbeatable: bool = False,
    count: int = 1,
    seed: int | str | None = None,
    date: datetime.date | None = None,
    rungs: Lexicon | None = None,
    exclude: Iterable[AnyPuzzle] = (),
    related: bool = False,
    theme: str | Iterable[str] | None = None,
    start: str | None = None,
    end: str | None = None,
    time_limit: TimeLimit = None,
    progress: Progress | None = None,
) -> Puzzles:
    """Set puzzles for a player who may use every word of `graph`, with solutions in the everyday `rungs`.

    For None the list is `large`. `rungs` is by default `common` for a built-in list, else the graph's own
    words. Puzzles have 4 letters and 4 to 6 steps, and rare words cannot shorten them. With a `date`, they
    are for `count` days running.

    The ends may be `related`, of a `theme` (a name, or some words), or a given `start` or `end`. Then `steps`
    counts the everyday ladder's, and par may be less unless they are `unbeatable`. `related` with a `date`
    is the calendar. Raises NoPuzzleError, with the nearest request that can be met.

    >>> puzzle, = generate(WordGraph(["cat", "cot", "dot"]), letters=3, steps=2, seed=1)
    >>> sorted([puzzle.start, puzzle.end]), puzzle.par, puzzle.difficulty
    (['cat', 'dot'], 2, 'easy')
    """
    graph = graph_for(graph)
    ends = EndChoice.of(graph, related, theme, start, end)
    kind = _kind(graph, ends, letters, steps, difficulty, unique, unbeatable)
    at_least(1, count, "count")
    if date is not None and not isinstance(date, datetime.date):
        raise InputError(f"the date must be a datetime.date, not {date!r:.40}")
    if date is not None and seed is not None:
        raise InputError("a seed cannot go with a date: leave one out")
    if date is None and seed is None:
        seed = draw_seed()
    everyday, deadline = Everyday(graph, rungs), Deadline.of(time_limit, SETTING_SECONDS)
    taken = {_ends_of(earlier, graph.lexicon) for earlier in exclude}
    others = " that is not excluded" if taken else ""
    found: list[Puzzle] = []

    def tick() -> None:
        if progress:
            progress(len(found), count)
        deadline.check("a puzzle")

    setters: Sequence[Setter] = ()
    if date and related:
        names = ("letters", "steps", "difficulty", "unique", "unbeatable", "exclude", "theme", "start", "end")
        values = (letters, steps, difficulty, unique, unbeatable, taken, theme, start, end)
        for name, value in zip(names, values, strict=True):
            if value:
                cause = (Option(name), " cannot go with the calendar, whose puzzles are fixed")
                raise InputError(Message(cause, "leave it out", "give no date"))
        source = from_calendar(everyday, date, tick)
    else:
        setters = _setters(everyday, ends, kind, tick)
        source = (
            daily(setters, date, taken) if date else _SeededDraw(Chance(str(seed)), taken).puzzles(setters)
        )

    try:
        for puzzle in source:
            found.append(puzzle)
            if len(found) == count:
                return Puzzles(tuple(found), seed)
            if time_limit is None:
                deadline = Deadline(SETTING_SECONDS)
    except TimeLimitError:
        if not found:
            raise
        return Puzzles(tuple(found), seed, cut_short(f"{len(found):,} of the {count:,} puzzles"))
    if not found:
        advice = _advice(everyday, setters[-1], tick)
        raise NoPuzzleError(f"there is no {kind.describe()}{ends.describe()}{others}{advice}")
    if date:
        shortfall = f"the pairs, or the calendar, ran out after {counted(len(found), 'day')} of the {count:,}"
    else:
        made = kind.describe("puzzle" if len(found) == 1 else "puzzles") + ends.describe()
        shortfall = f"{count:,} were asked for, but these words make only {len(found):,} {made}"
        shortfall += ", besides those excluded" if others else ""
    return Puzzles(tuple(found), seed, shortfall)


def _kind(
    graph: WordGraph,
    ends: EndChoice,
    letters: int | None,
    steps: int | str | tuple[int, int] | range | None,
    difficulty: str | None,
    unique: bool,
    unbeatable: bool,
) -> Kind:
    """What was asked for, with the defaults that suit the ends."""
    is_themed = ends.related or ends.theme is not None
    sizes = {graph.rules.size(word): word for word in ends.fixed}
    if letters is None and not is_themed and len(ends.fixed) < 2:
        letters = min(sizes, default=LETTERS) if graph.rules.reversible or not sizes else None
    elif letters and sizes and letters not in sizes and not graph.rules.resizes:
        size, word = min(sizes.items())
        cause = f"{word} has {counted(size, 'letter')}, not {letters}"
        raise InputError(Message(cause, ["leave out ", Option("letters")], "give another word"))
    if steps is None:
        steps = (1, ANY_STEPS) if len(ends.fixed) == 2 else THEMED_STEPS if is_themed else STEPS
    # Where the user does not choose the ends, every puzzle is unbeatable, so messages need not say so.
    return Kind(letters, *number_range(steps), difficulty, unique, unbeatable and ends.are_chosen)


def _setters(everyday: Everyday, ends: EndChoice, kind: Kind, tick: Tick) -> Sequence[Setter]:
    """The setters to try in turn, each in less familiar words than the last."""
    if ends.are_chosen:
        return [chosen_setter(everyday, ends, kind, tick)]
    return _fair_setters(everyday, kind, tick)


def _fair_setters(everyday: Everyday, kind: Kind, tick: Tick) -> list[FairSetter]:
    graph = everyday.graph
    index = graph.indexes.of_sizes(graph.rules.sizes_from(kind.letters or LETTERS))
    return [FairSetter(graph, index, rungs, kind, tick) for rungs in everyday.tiers(index)]


def _ends_of(earlier: AnyPuzzle, lexicon: Lexicon) -> frozenset[str]:
    stops = as_record(earlier).stops
    return frozenset(map(lexicon.fold, (stops[0], stops[-1])))


def _advice(everyday: Everyday, setter: Setter, tick: Tick) -> str:
    kind, options = setter.kind, []
    if isinstance(setter, ChosenSetter) and setter.seen and not setter.some_beaten:
        steps = min(setter.seen, key=lambda steps: (max(kind.least - steps, steps - kind.most), steps))
        return f"; the nearest found has {counted(steps, 'step')}"
    if isinstance(setter, ChosenSetter) and setter.some_beaten:
        return ": rare words shorten every one"
    if isinstance(setter, FairSetter):
        sizes = everyday.graph.lexicon.sizes()
        with suppress(TimeLimitError):
            options = nearest(setter) or nearest_size(
                kind, sizes, lambda k: _fair_setters(everyday, k, tick)[-1]
            )
    if not options:
        return ": try other words"
    texts = (option.describe() for option in options)
    return "; the nearest found is " + ", or ".join(
        f"{'an' if text[0] == 'e' else 'a'} {text}" for text in texts
    )


class _SeededDraw:
    """Draws puzzles by a seed, as varied as the words allow, until every pair is `taken`.

    It goes in rounds. In the first, no word is an end twice; each later round doubles that cap.
    """

    def __init__(self, chance: Chance, taken: Taken) -> None:
        self._chance, self._taken = chance, taken
        self._uses: Counter[str] = Counter()
        self._as_end: Counter[str] = Counter()

    def puzzles(self, setters: Iterable[Setter]) -> Iterator[Puzzle]:
        for setter in setters:
            starts: Iterable[int] = setter.shuffled_starts(self._chance)
            cap = 1
            while starts:
                unfinished = []
                for start in starts:
                    if (yield from self._visit(setter, start, cap)):
                        unfinished.append(start)
                starts, cap = unfinished, 2 * cap

    def _visit(self, setter: Setter, start: int, cap: int) -> Generator[Puzzle, None, bool]:
        """Yield puzzles from `start` until it has been an end `cap` times. Returns whether any remain."""
        words = setter.index.words
        if self._as_end[words[start]] >= cap:
            return True
        ends = {steps: self._chance.shuffled(found) for steps, found in setter.ends(start).items()}
        more = False
        while ends and self._as_end[words[start]] < cap:
            steps = self._chance.choice(sorted(ends))  # so that each size of a range gets its share
            pairs = []
            for end in ends[steps]:
                if frozenset((words[start], words[end])) not in self._taken:
                    more = True
                    if self._as_end[words[end]] < cap:
                        pairs.append((start, end))
                    if len(pairs) == PAIRS_COMPARED:
                        break
            if ladder := setter.best(pairs, self._uses):
                self._taken.add(frozenset((ladder.start, ladder.end)))
                self._as_end.update((ladder.start, ladder.end))
                self._uses.update(ladder.words)
                yield setter.puzzle(ladder)
            else:
                del ends[steps]
        return more
