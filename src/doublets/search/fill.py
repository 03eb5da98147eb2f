"""Filling a printed ladder: so many slots, some letters given, and perhaps a bank of words to use.

Messages call a slot a row, and the bank the words to use.

First let words repeat. Then the words that each slot can hold, and the least obscurity still to come after
each, are found in a pass or two along the slots. Those figures are never too high for true ladders, so a
best-first search that they guide gives ladders in order of obscurity, and enters no word that cannot fit.

They can be too low, where the cheapest way on repeats a word. So before a beginning is extended, `_least`
looks ahead for a true way on. When it fails it remembers which earlier words were to blame, so that the
many other beginnings that hold those words are not tried one by one.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush, merge
from itertools import chain
from typing import NamedTuple

from doublets.errors import InputError, NoLadderError
from doublets.kernel.network import Arcs
from doublets.ladder import Ladder
from doublets.letters import is_word
from doublets.lexicon import Lexicon
from doublets.limits import MAX_LETTERS, MAX_SLOTS, Deadline
from doublets.messages import Message, Option, counted
from doublets.moves import Moves
from doublets.search.index import Index
from doublets.search.indexes import Indexes
from doublets.search.pattern import Pattern

_NEVER = 1 << 62  # the cost of what cannot be done
Costs = dict[int, int]
WordSet = frozenset[int]


def is_blank(row: str) -> bool:
    """Whether the text of a `row` gives no letter."""
    return not row.strip("_.?*")


class Slot(NamedTuple):
    """A given word, a pattern, or with neither, any word."""

    text: str
    word: str | None = None
    pattern: Pattern | None = None

    @property
    def has_size(self) -> bool:
        return bool(self.word or (self.pattern and self.pattern.size))


class Grid:
    """A puzzle's slots and bank, checked and folded. With no slots, each word of the bank gets one."""

    def __init__(
        self, slots: str | Iterable[str], bank: Iterable[str], lexicon: Lexicon, moves: Moves
    ) -> None:
        banked = dict.fromkeys(lexicon.given(bank))
        texts = (slots.split() if isinstance(slots, str) else list(slots)) or ["_"] * len(banked)
        if not 2 <= len(texts) <= MAX_SLOTS:
            raise InputError(f"give from 2 to {MAX_SLOTS} rows, such as: cat _ ?o? dog")
        self.slots: list[Slot] = []
        for place, text in enumerate(texts):
            try:
                slot = _slot(text, lexicon, moves)
            except InputError as error:
                raise _bad_row(place, Message([f"row {place + 1}: ", error.message]), error.code) from None
            if slot.word and slot in self.slots:
                rows = f"rows {self.slots.index(slot) + 1} and {place + 1}"
                cause = f"{slot.word!r} is in {rows}, and no ladder holds a word twice"
                raise _bad_row(place, cause, "repeated-word")
            self.slots.append(slot)
        placed = [slot.word for slot in self.slots if slot.word]
        self.bank = [word for word in banked if word not in placed]
        self.given = placed + self.bank
        # The sizes of word that a ladder may hold. With no size given there are several choices.
        if moves.resizes:
            self.sizes = [range(1, MAX_LETTERS + 1)]
        elif size := self._one_size(moves):
            self.sizes = [range(size, size + 1)]
        else:
            self.sizes = [range(n, n + 1) for n in range(1, max(lexicon.sizes(), default=1) + 1)]

    def name(self, place: int) -> str:
        """The row at `place`, from 0, as a message names it: with its letters, if any are given."""
        slot = self.slots[place]
        return f"row {place + 1}" + ("" if is_blank(slot.text) else f" ({slot.text})")

    def _one_size(self, moves: Moves) -> int | None:
        """The size of all the rows and words that have one. If they differ, the rarer size is blamed."""
        sized: list[tuple[int, str, int | None]] = [
            (moves.size(slot.text), self.name(place), place)
            for place, slot in enumerate(self.slots)
            if slot.has_size
        ]
        sized += [(moves.size(word), repr(word), None) for word in self.bank]
        sizes = [size for size, _, _ in sized]
        usual = max(sizes, key=sizes.count, default=None)
        for size, name, place in sized:
            if size != usual:
                other = next(name for size, name, _ in sized if size == usual)
                cause = (
                    f"{name} has {counted(size, 'tile' if moves.tiles else 'letter')} and {other} has {usual}"
                )
                allow = ("allow other moves with ", Option("moves", "change,add,drop"))
                raise _bad_row(place, Message(cause, "give words of one size", allow), "different-sizes")
        return usual


def _bad_row(place: int | None, message: str, code: str) -> InputError:
    error = InputError(message, code)
    error.details = {} if place is None else {"slot": place + 1}
    return error


def _slot(text: str, lexicon: Lexicon, moves: Moves) -> Slot:
    if not isinstance(text, str) or is_word(lexicon.fold(text) or "a"):
        (word,) = lexicon.given([text])
        return Slot(word, word)
    text = lexicon.fold(text)
    return Slot(text) if text == "_" else Slot(text, None, Pattern(text, moves, lexicon.language))


def fill(grid: Grid, indexes: Indexes, avoid: Collection[str], deadline: Deadline) -> Iterator[Ladder]:
    """The ladders that fit: the least obscure first, then by size of word, then alphabetically.

    With none, it raises at once.
    """
    refusals: list[NoLadderError] = []

    def of_size(sizes: range) -> Iterator[tuple[int, Ladder | None]]:
        # `merge` starts every size at once. This stand-in puts off indexing one until its ladders are needed.
        yield 0, None
        index = indexes.of_sizes(sizes, indexes.unlisted(grid.given), as_rungs=True)
        try:
            yield from _Filler(
                grid, index, [index.ids[w] for w in avoid if w in index.ids], deadline
            ).ladders()
        except NoLadderError as error:
            refusals.append(error)

    merged = merge(*map(of_size, grid.sizes), key=lambda found: found[0])
    found = (ladder for _, ladder in merged if ladder)
    if first := next(found, None):
        return chain([first], found)
    raise max(refusals, key=lambda error: error.details.get("slot", 0))


def _unmet(cause: str, slot: int | None, reason: str) -> NoLadderError:
    error = NoLadderError(f"no ladder fits: {cause}", reason)
    error.details = {} if slot is None else {"slot": slot + 1}
    return error


class _Filler:
    def __init__(self, grid: Grid, index: Index, blocked: Collection[int], deadline: Deadline) -> None:
        self.slots, self.index, self.blocked, self.deadline = grid.slots, index, blocked, deadline
        self.name = grid.name
        self.bank = frozenset(index.ids[word] for word in grid.bank)
        self.given = frozenset(index.ids[word] for word in grid.given)
        self.barred = (self.given - self.bank).union(blocked)  # from the open slots
        self.open_from = [sum(not slot.word for slot in self.slots[i:]) for i in range(len(self.slots) + 1)]
        if len(self.bank) > self.open_from[0]:
            words, rows = counted(len(self.bank), "word"), counted(self.open_from[0], "open row")
            raise _unmet(f"the grid has {rows} for {words}", None, "blocked")
        layers = self._layers()
        self.to_come = self._to_come(layers)
        self.by_way_of = {word: self._by_way_of(word) for word in sorted(self.bank)}
        self.furthest = 0  # the last slot that the search has tried to fill
        self._choices_kept: dict[tuple[int, int, WordSet], list[tuple[int, int]]] = {}
        self._learned: dict[tuple[int, int, WordSet], dict[WordSet, int]] = defaultdict(dict)

    def cost(self, word: int) -> int:
        return 0 if word in self.given else self.index.obscurity[word]

    def _fitting(self, slot: int, among: Collection[int] | None = None) -> list[int]:
        _, given, pattern = self.slots[slot]
        words = range(len(self.index.words)) if among is None else among
        if given:
            return [self.index.ids[given]] if self.index.ids[given] in words else []
        if len(self.bank) == self.open_from[0]:
            words = [word for word in self.bank if word in words]
        spelled = self.index.words
        return [w for w in words if w not in self.barred and (not pattern or pattern.matches(spelled[w]))]

    def _spread(self, costs: Costs, arcs: Arcs) -> Costs:
        """Each word that is one step from some of these, with the least of their costs."""
        for _ in range(self.index.network.stride):
            self.deadline.check()
            reached: Costs = {}
            for node in sorted(costs, key=costs.__getitem__, reverse=True):
                reached.update(dict.fromkeys(arcs.of(node), costs[node]))
            costs = reached
        return costs

    def _sweep(self, first: int, last: int, words: list[int] | None = None) -> list[list[int]]:
        """What each slot can hold, going either way from `first` to `last`. It ends early at an empty one."""
        way, arcs = (1, self.index.network.out) if first < last else (-1, self.index.network.into)
        layers = [self._fitting(first) if words is None else words]
        for slot in range(first + way, last + way, way):
            if layers[-1]:
                layers.append(self._fitting(slot, self._spread(dict.fromkeys(layers[-1], 0), arcs)))
        return layers

    def _layers(self) -> list[list[int]]:
        """The words that each slot may hold. Beginning at a given word spares a look at the whole list."""
        anchor = next((place for place, slot in enumerate(self.slots) if slot.word), 0)
        layers = self._sweep(0, len(self.slots) - 1, self._sweep(anchor, 0)[-1])
        if not layers[-1]:
            raise self._why_empty()
        return layers

    def _why_empty(self) -> NoLadderError:
        """Blame the shortest run of slots that ends where the ladder first breaks."""
        last = len(self._sweep(0, len(self.slots) - 1)) - 1
        first = last + 1 - len(self._sweep(last, 0))
        which = "none of the words to use" if len(self.bank) == self.open_from[0] else "no word"
        if first == last:
            return _unmet(f"{which} matches {self.name(last)}", last, "no-neighbours")
        a, b = self.slots[first].word, self.slots[last].word
        if a and b and first + 1 == last:
            return _unmet(f"{self.name(last)} is not one step from {self.name(first)}", last, "no-neighbours")
        slot = last - 1 if b else last
        if first + 1 == last:
            other = self.name(last if b else first)
            other = other if a or b else f"a word that fits {other}"
            cause = f"{which} both fits {self.name(slot)} and is one step from {other}"
            if is_blank(self.slots[slot].text):
                cause = f"{which} can fill {self.name(slot)}, as none is one step from {other}"
            return _unmet(cause, slot, "no-neighbours")
        way = f"from {self.name(first)} to {self.name(last)}"
        cause = f"{which} can fill {self.name(slot)}, as there is no way {way}"
        par = self.index.finder.steps(self.index.ids[a], self.index.ids[b], self.blocked) if a and b else 0
        if par >= 0:
            cause += f" in {counted(last - first, 'step')}"
        if par > last - first:
            cause += f" (the shortest takes {par})"
        elif par > 0:
            cause += " that fits"
        return _unmet(cause, slot, "disconnected")

    def _to_come(self, layers: list[list[int]]) -> list[Costs]:
        """For each slot and word, the least cost from there on, its own included, if words could repeat."""
        found = [{word: self.cost(word) for word in layers[-1]}]
        for layer in layers[-2::-1]:
            found.append(self._before(found[-1], layer))
        return found[::-1]

    def _by_way_of(self, banked: int) -> list[Costs]:
        """For each slot and word, the least cost from there on, by a way that holds the `banked` word."""
        found: list[Costs] = [{}]
        for layer in self.to_come[::-1]:
            found.append(
                self._before(found[-1], layer) | ({banked: layer[banked]} if banked in layer else {})
            )
        if not found[-1]:
            raise _unmet(f"no row can take {self.index.words[banked]}", None, "blocked")
        return found[:0:-1]

    def _before(self, after: Costs, layer: Iterable[int]) -> Costs:
        onward = self._spread(after, self.index.network.into)
        return {word: self.cost(word) + onward[word] for word in layer if word in onward}

    def _choices(self, slot: int, previous: int, unused: WordSet) -> list[tuple[int, int]]:
        """The words that may follow `previous`, as (least cost from there on, word), the cheapest first."""
        if (slot, previous, unused) not in self._choices_kept:
            words: Iterable[int] = self.index.neighbours(previous) if slot else self.to_come[0]
            if len(unused) > self.open_from[slot + 1]:
                words = unused.intersection(words)
            tables = [self.by_way_of[word][slot] for word in unused] or [self.to_come[slot]]
            costs = ((max([table.get(word, _NEVER) for table in tables]), word) for word in words)
            self._choices_kept[slot, previous, unused] = sorted(each for each in costs if each[0] < _NEVER)
        return self._choices_kept[slot, previous, unused]

    def _least(
        self, slot: int, previous: int, used: WordSet, unused: WordSet, budget: int
    ) -> tuple[int, WordSet]:
        """What filling the slots from here on costs, if that is within the budget.

        If not, it gives a higher figure that every way must cost, for as long as the words given with it are
        among the `used`. `unused` is what remains of the bank.
        """
        if slot == len(self.slots):
            return 0, frozenset()
        self.deadline.check()
        self.furthest = max(self.furthest, slot)
        for blamed, least in self._learned.get((slot, previous, unused), {}).items():
            if least > budget and blamed <= used:
                return least, blamed
        choices = self._choices(slot, previous, unused)
        within = bisect_right(choices, budget, key=lambda choice: choice[0])
        least, blame = choices[within][0] if within < len(choices) else _NEVER, set[int]()
        # Words that are used already are tried too, last, to learn whether the rule against repeats is what
        # stops a ladder here. Only then does the word join `blame`.
        for word in sorted((word for _, word in choices[:within]), key=used.__contains__):
            rest, blamed = self._least(
                slot + 1, word, used | {word}, unused - {word}, budget - self.cost(word)
            )
            if rest + self.cost(word) > budget:
                least = min(least, rest + self.cost(word))
                blame |= blamed
            elif word in used:
                blame.add(word)
            else:
                return rest + self.cost(word), frozenset()
        blamed = frozenset(blame - {previous})
        self._learned[slot, previous, unused][blamed] = least
        return least, blamed

    def ladders(self) -> Iterator[tuple[int, Ladder]]:
        """Each ladder's cost and the ladder, the cheapest first. It ends by raising NoLadderError."""
        # Each beginning waits with the least that its ladders cost. Its next sibling is queued when it is
        # first taken, so that the queue grows by a few entries a ladder.
        queue: list[tuple[int, tuple[int, ...], Iterator[tuple[int, int]] | None]] = []

        def queue_next(path: tuple[int, ...], choices: Iterator[tuple[int, int]]) -> None:
            for bound, word in choices:
                if word not in path:
                    heappush(queue, (sum(map(self.cost, path)) + bound, (*path, word), choices))
                    return

        queue_next((), iter(self._choices(0, -1, self.bank)))
        while queue:
            self.deadline.check()
            bound, path, siblings = heappop(queue)
            if siblings:
                queue_next(path[:-1], siblings)
            if len(path) == len(self.slots):
                yield bound, Ladder(self.index.words[word] for word in path)
                continue
            spent, unused = sum(map(self.cost, path)), self.bank.difference(path)
            rest, _ = self._least(len(path), path[-1], frozenset(path), unused, bound - spent)
            if spent + rest <= bound:
                queue_next(path, iter(self._choices(len(path), path[-1], unused)))
            elif rest < _NEVER:
                heappush(queue, (spent + rest, path, None))
        raise self._why_stuck()

    def _why_stuck(self) -> NoLadderError:
        slot = max(place for place in range(self.furthest + 1) if place == 0 or not self.slots[place].word)
        fault = (
            "so that all the words to use have a row, and none comes twice"
            if self.bank
            else "without using a word twice"
        )
        return _unmet(f"{self.name(slot)} cannot be filled {fault}", slot, "blocked")
