"""Word ladders for language models: fair `tasks` in two splits, and the `reward` for a reply to one."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, islice
from math import sqrt
from typing import Any, NamedTuple, NotRequired, TypeAlias, TypedDict, TypeVar

from doublets.chance import Chance, draw_seed
from doublets.errors import InputError, NoPuzzleError
from doublets.files.record import Record
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.limits import Deadline, TimeLimit, at_least, check_letters
from doublets.messages import Message, Option, counted, some
from doublets.puzzle.arguments import PLAYERS_LIST, graph_for
from doublets.puzzle.candidates import FairSetter
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.marking import judge, read_attempt
from doublets.puzzle.puzzle import Kind, Made, NumberRange, number_range

T = TypeVar("T")

LETTERS, STEPS = "3-5", "3-8"
# An echo of this earns nothing, since the tags hold no ladder and no "none".
PROMPT = (
    'Solve this word ladder puzzle: turn "{start}" into "{end}". Each step changes exactly one letter and '
    "leaves the others in position. Each word must be in the dictionary, and no word may appear twice. Give "
    "the shortest ladder, including its first and last words, between <answer> and </answer> tags, with "
    "commas between the words. If no ladder exists, give none between the tags."
)
_LANGUAGE_RULE = ' The words are in the language whose code is "{}".'
_PROMPT_WORDS = frozenset(re.findall(r"(?<!\{)\b\w+", PROMPT.lower()))


class Task(TypedDict):
    """An impossible task has no `par` and no `ladder`. `words` names the list that a solver may use.

    It has a `language` if that list is not English.
    """

    id: str
    split: str
    prompt: str
    start: str
    end: str
    par: int | None
    ladder: list[str] | None
    words: str
    language: NotRequired[str]


@dataclass(frozen=True)
class Tasks(Made[Task]):
    """Tasks, which may be used as a sequence. `notes` name the sizes and steps that have too few."""

    notes: tuple[str, ...] = ()


class _Drawn(NamedTuple):
    start: str
    end: str
    ladder: tuple[str, ...] = ()


_Cell: TypeAlias = tuple[int, int]  # letters and steps


def tasks(
    graph: WordGraph | None = None,
    *,
    count: int,
    letters: NumberRange = LETTERS,
    steps: NumberRange = STEPS,
    test: int = 0,
    impossible: int = 0,
    seed: int | str | None = None,
    rungs: Lexicon | None = None,
    time_limit: TimeLimit = None,
) -> Tasks:
    """So many tasks, spread evenly over the `letters` and `steps`, in a random order.

    Each key is in the everyday `rungs`, and no word of `graph` shortens it. Of the `count`, so many are in
    the split `test`, and so many are `impossible`. Raises NoPuzzleError if there are none.

    >>> [task["par"] for task in tasks(count=2, letters=4, steps=5, seed=1)]
    [5, 5]
    """
    graph, seed = graph_for(graph), draw_seed() if seed is None else seed
    if graph.rules.unusual:
        raise InputError("a task changes one letter at a step: give a graph with no other moves or tiles")
    for name, number in (("test", test), ("impossible", impossible)):
        if at_least(0, number, name) > at_least(1, count, "count"):
            raise InputError(
                Message([Option(name), " is a part of ", Option("count"), ", so cannot be more"])
            )
    chance = Chance(seed)
    draw = _Draw(
        Everyday(graph, rungs), number_range(letters, "letters"), number_range(steps), chance, time_limit
    )
    draw.part_words(test / count)

    hopeless_in_test = max(round(impossible * test / count), impossible - (count - test))
    made: list[Task] = []
    for split, wanted, hopeless in (
        ("test", test, hopeless_in_test),
        ("train", count - test, impossible - hopeless_in_test),
    ):
        for start, end, ladder in (
            *islice(draw.impossible(split), hopeless),
            *draw.possible(split, wanted - hopeless),
        ):
            made.append(
                {
                    "id": f"{start}-{end}",
                    "split": split,
                    "prompt": PROMPT.format(start=start, end=end),
                    "start": start,
                    "end": end,
                    "par": len(ladder) - 1 if ladder else None,
                    "ladder": list(ladder) or None,
                    "words": graph.lexicon.name,
                }
            )
    if language := graph.lexicon.recorded_language:
        for task in made:
            task["prompt"] += _LANGUAGE_RULE.format(language)
            task["language"] = language
    lacking = impossible - sum(task["par"] is None for task in made)
    shortfall = f"{count:,} were asked for, but these words make "
    shortfall += f"only {counted(len(made), 'task')}" if made else "no such task"
    shortfall += f", as there are {lacking:,} too few pairs with no ladder" if lacking else ""
    if not made:
        raise NoPuzzleError(
            Message(shortfall, ["ask for other ", Option("letters"), " or ", Option("steps")])
        )
    notes = (graph.lexicon.screening_note(), draw.note_on_thin_cells())
    return Tasks(
        tuple(chance.shuffled(made)),
        seed,
        shortfall if len(made) < count else None,
        tuple(filter(None, notes)),
    )


class _Draw:
    """Draws pairs for the two splits, so that nothing in one gives away a task of the other."""

    def __init__(
        self,
        everyday: Everyday,
        sizes: tuple[int, int],
        steps: tuple[int, int],
        chance: Chance,
        time_limit: TimeLimit,
    ) -> None:
        graph, deadline = everyday.graph, Deadline.of(time_limit)
        check_letters(sizes[1])
        self._chance, self._setters = chance, dict[int, FairSetter]()
        for size in range(sizes[0], sizes[1] + 1):
            kind, index = Kind(size, *steps, None, False), graph.indexes.of_sizes(range(size, size + 1))
            *_, rungs = everyday.tiers(index)
            self._setters[size] = FairSetter(graph, index, rungs, kind, lambda: deadline.check("a task"))
        longest = max(len(setter.starts) for setter in self._setters.values())  # no ladder has more words
        cells = (
            (size, n)
            for size in self._setters
            for n in range(steps[0], max(min(steps[1], longest), steps[0]) + 1)
        )
        self._made = Counter(dict.fromkeys(chance.shuffled(cells), 0))
        self._split_of: dict[str, str] = {}
        self._ends = defaultdict[str, set[frozenset[str]]](set)  # the ends of each split's tasks
        # For each split, every pair of words that share one of its keys.
        self._on_keys = defaultdict[str, set[frozenset[str]]](set)
        self._fair_ends = cache(self._survey)

    def part_words(self, test_share: float) -> None:
        """Give each word to one split, which alone may have it as an end.

        Pairs grow as the square of the words, so the words are shared by the square roots.
        """
        share = sqrt(test_share) / (sqrt(test_share) + sqrt(1 - test_share))
        for setter in self._setters.values():
            # The words are dealt out by the size of their component, so that each split gets some of the few
            # that make impossible tasks.
            index = setter.index
            words = sorted(self._chance.shuffled(setter.starts), key=index.component_size)
            for place, word in enumerate(words):
                is_test = round((place + 1) * share) > round(place * share)
                self._split_of[index.words[word]] = "test" if is_test else "train"

    def possible(self, split: str, count: int) -> Iterator[_Drawn]:
        """`count` fair pairs for a `split`. Cells take turns, starting with those that have the fewest."""
        cells = sorted(self._made, key=self._made.__getitem__)
        for drawn in islice(_in_turn(self._of_cell(cell, split) for cell in cells), count):
            self._made[len(drawn.start), len(drawn.ladder) - 1] += 1
            yield drawn

    def _of_cell(self, cell: _Cell, split: str) -> Iterator[_Drawn]:
        setter, other = self._setters[cell[0]], "train" if split == "test" else "test"
        words = setter.index.words

        def from_start(start: int) -> Iterator[_Drawn]:
            for end in self._chance.shuffled(self._fair_ends(cell[0], start).get(cell[1], ())):
                pair = frozenset((words[start], words[end]))
                if (
                    self._split_of[words[end]] != split
                    or pair in self._ends[split]
                    or pair in self._on_keys[other]
                ):
                    continue
                ladder = setter.solution((start, end))
                on_key = set(map(frozenset, combinations(ladder.words, 2)))
                if self._ends[other].isdisjoint(on_key) and _PROMPT_WORDS.isdisjoint(ladder.rungs):
                    self._ends[split].add(pair)
                    self._on_keys[split] |= on_key
                    yield _Drawn(ladder.start, ladder.end, ladder.words)

        return _in_turn(
            from_start(start)
            for start in setter.shuffled_starts(self._chance)
            if self._split_of[words[start]] == split
        )

    def _survey(self, size: int, start: int) -> Mapping[int, Sequence[int]]:
        return {steps: array("i", ends) for steps, ends in self._setters[size].ends(start).items()}

    def impossible(self, split: str) -> Iterator[_Drawn]:
        """Pairs with no ladder. A word with no neighbours would give that away, so those come last."""
        for least in (2, 1):
            # Each such word has a turn before any has two, or a model could learn a few of them by heart.
            yield from _in_turn(_in_turn(self._apart(each, split, least) for each in self._setters.values()))

    def _apart(self, setter: FairSetter, split: str, least: int) -> Iterator[Iterator[_Drawn]]:
        """A stream of pairs with no ladder for each word outside the largest component.

        Both ends belong to the `split`, and lie in components of `least` words or more.
        """
        index = setter.index
        words = [
            w
            for w in setter.shuffled_starts(self._chance)
            if self._split_of[index.words[w]] == split and index.component_size(w) >= least
        ]
        largest = max(index.component_sizes, key=index.component_sizes.__getitem__, default=None)

        def partners(word: int) -> Iterator[_Drawn]:
            for other in self._chance.shuffled(words):
                pair = frozenset(ends := (index.words[word], index.words[other]))
                if index.components[other] != index.components[word] and pair not in self._ends[split]:
                    self._ends[split].add(pair)
                    start, end = self._chance.shuffled(ends)
                    yield _Drawn(start, end)

        return (partners(word) for word in words if index.components[word] != largest)

    def note_on_thin_cells(self) -> str | None:
        most = max(self._made.values())
        thin = [
            f"{size} letters and {steps} steps ({made:,})"
            for (size, steps), made in sorted(self._made.items())
            if made < most - 1 or (not made and most > 1)
        ]
        return (
            f"there are too few fair tasks of {some(thin)}; the others have up to {most:,} each"
            if thin
            else None
        )


def _in_turn(streams: Iterable[Iterator[T]]) -> Iterator[T]:
    """One item from each stream, round and round, until all have ended.

    >>> "".join(_in_turn([iter("abc"), iter("d"), iter("ef")]))
    'adebfc'
    """
    while streams:
        going = []
        for stream in streams:
            for item in islice(stream, 1):
                going.append(stream)
                yield item
        streams = going


def reward(
    completions: Iterable[Any], *, start: Iterable[str], end: Iterable[str], **columns: Any
) -> list[float]:
    """The reward for each of the `completions`, strictly marked, as TRL's trainers call for it.

    A completion is text or chat messages; anything else earns 0. `start`, `end` and the `columns` have an
    item for each. Of the columns only `language` and `words` are read: a built-in list, or a file's path.

    >>> reward(["<answer>cat,cot,dot,dog</answer>", "cat,cot,dot,dog"], start=["cat"] * 2, end=["dog"] * 2)
    [1.0, 0.0]
    """
    rewards = []
    for row, (completion, first, last) in enumerate(zip(completions, start, end, strict=True)):
        name, language = (_value_in(columns.get(column), row) for column in ("words", "language"))
        graph = _graph_named(name or PLAYERS_LIST, language)
        attempt = read_attempt(graph, completion, Record(0, first, last), strict=True)
        rewards.append(judge(graph, [attempt])[0].reward)
    return rewards


def _value_in(column: str | Sequence[str | None] | None, row: int) -> str | None:
    """The value for a `row`, where a `column` may also be one value for all rows."""
    return column if column is None or isinstance(column, str) else column[row]


@lru_cache(maxsize=8)
def _graph_named(name: str, language: str | None) -> WordGraph:
    if name in BUILTIN_LISTS:
        return graph_for(None, Record(0, words=name, language=language))
    return WordGraph(Lexicon.read(name, language=language))
