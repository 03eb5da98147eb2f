"""Puzzles whose ends are related, of one theme, or given. Their steps are counted in everyday words."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.kernel.arrays import Ints
from doublets.ladder import Ladder
from doublets.lexicon import Lexicon
from doublets.lexicon.source import Shelf
from doublets.messages import Message, Option
from doublets.puzzle.candidates import Setter, Tick
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.pairs import related_pairs, theme_name, themes
from doublets.puzzle.puzzle import Kind, difficulty


class EndChoice(NamedTuple):
    """What the ends must be. `theme` is a built-in one's name, or the user's own words."""

    related: bool
    theme: str | frozenset[str] | None
    start: str | None
    end: str | None

    @classmethod
    def of(
        cls,
        graph: WordGraph,
        related: bool,
        theme: str | Iterable[str] | None,
        start: str | None,
        end: str | None,
    ) -> "EndChoice":
        """Check and fold what a user gave."""
        lexicon = graph.lexicon
        if isinstance(theme, str) and (theme := theme_name(theme)) not in themes():
            raise InputError(f"there is no theme {theme!r:.40}: choose from {', '.join(themes())}")
        if (related or isinstance(theme, str)) and not lexicon.is_english:
            cause = f"the related pairs and the themes are English, and {lexicon.name} is not"
            raise InputError(Message(cause, ["give ", Option("theme"), " a list of your own"]))
        if theme is not None and not isinstance(theme, str):
            theme = frozenset(map(lexicon.fold, theme if isinstance(theme, Lexicon) else Lexicon(theme)))
        start, end = (None if word is None else graph.indexes.stops([word])[0] for word in (start, end))
        if start and end and len(set(graph.indexes.stops([start, end]))) == 1:
            raise InputError(f"the start and the end are both {start}: give two different words")
        return cls(bool(related), theme, start, end)

    @property
    def fixed(self) -> list[str]:
        return [word for word in (self.start, self.end) if word]

    @property
    def are_chosen(self) -> bool:
        return self.related or self.theme is not None or bool(self.fixed)

    def words(self) -> Collection[str] | None:
        """The theme's words."""
        return themes()[self.theme] if isinstance(self.theme, str) else self.theme

    def describe(self) -> str:
        """Such as: " from cold with related ends"."""
        theme = f"the theme {self.theme}" if isinstance(self.theme, str) else "that theme"
        parts = {
            f"from {self.start}": self.start,
            f"to {self.end}": self.end,
            "with related ends": self.related,
            f"on {theme}": self.theme is not None,
        }
        return "".join(f" {text}" for text, applies in parts.items() if applies)


class ChosenSetter(Setter):
    """Offers the pairs that `EndChoice` allows. `seen` gathers the steps of pairs that fail only on steps."""

    def __init__(
        self, graph: WordGraph, rungs: Shelf, sizes: range, ends: EndChoice, kind: Kind, tick: Tick
    ) -> None:
        # A word that the user chose may be an end even if it is no everyday word, but it is never a rung.
        theme, never_set = ends.words(), graph.lexicon.never_set()
        own = {*ends.fixed, *(ends.theme - never_set if isinstance(ends.theme, frozenset) else ())}
        own = {word for word in own if word not in rungs and graph.rules.size(word) in sizes}
        rungs = {**rungs, **dict.fromkeys(own, 0)}
        super().__init__(graph, rungs, sizes, kind, tick, shun_plurals=ends.related)
        self.index = index = self._own
        self._ends_only = {index.ids[word] for word in own}
        self.seen: set[int] = set()
        self.some_beaten = False  # whether a pair failed only because rare words shorten it

        sized = (word for word in index.words if kind.letters in (None, graph.rules.size(word)))
        free = [
            index.ids[word] for word in (sized if theme is None else filter(set(theme).__contains__, sized))
        ]
        self.starts = [index.ids[ends.start]] if ends.start else free
        self._ends = [index.ids[ends.end]] if ends.end else free
        self._fixed_end = bool(ends.end)
        self._partners = _partners(index.ids, set(self._ends), bool(ends.fixed)) if ends.related else None
        self._steps = lru_cache(1)(self._find_steps)

    def ends(self, start: int) -> dict[int, list[int]]:
        self._tick()
        kind, words = self.kind, self.index.words
        found: dict[int, list[int]] = {}
        for end in self._ends if self._partners is None else self._partners.get(start, ()):
            steps = self._between(start, end)
            if steps < 1 or kind.difficulty not in (None, self._difficulty(start, end, steps)):
                continue
            if not kind.least <= steps <= kind.most:
                self.seen.add(steps)
            elif kind.unbeatable and self.graph.indexes.query((words[start], words[end])).par() < steps:
                self.some_beaten = True
            elif not kind.unique or _has_one_answer(self.graph, words[start], words[end], steps):
                found.setdefault(steps, []).append(end)
        return found

    def title(self, ladder: Ladder) -> str | None:
        if self._partners is None:
            return None
        pair = related_pairs().get((ladder.start, ladder.end))  # None for a pair that is set backwards
        return pair.title if pair else f"Turn {ladder.start.upper()} into {ladder.end.upper()}"

    def _difficulty(self, start: int, end: int, steps: int) -> str | None:
        words = self.index.words
        return self.kind.difficulty and difficulty(words[start], words[end], steps, self.graph.rules)

    def _between(self, start: int, end: int) -> int:
        """The everyday steps, or a negative number. One search from the shared end serves a run of pairs."""
        if self._partners is not None or not self._ends_only.isdisjoint([start if self._fixed_end else end]):
            return self.index.finder.steps(start, end, self._ends_only)
        return self._steps(end)[start] if self._fixed_end else self._steps(start)[end]

    def _find_steps(self, word: int) -> Ints:
        return (self.index.steps_to if self._fixed_end else self.index.steps_from)(word, self._ends_only)


def _partners(ids: Mapping[str, int], allowed: set[int], both_ways: bool) -> dict[int, list[int]]:
    """For each start, the related words that may be its end."""
    partners = defaultdict(list)
    for pair in related_pairs():
        for start, end in (pair, pair[::-1])[: 1 + both_ways]:
            if start in ids and ids.get(end) in allowed:
                partners[ids[start]].append(ids[end])
    return partners


def _has_one_answer(graph: WordGraph, start: str, end: str, steps: int) -> bool:
    return graph.indexes.query((start, end)).par() == steps and graph.count(start, end) == 1


def chosen_setter(everyday: Everyday, ends: EndChoice, kind: Kind, tick: Tick) -> ChosenSetter:
    graph = everyday.graph
    words = ends.fixed or ends.words() or [word for pair in related_pairs() if ends.related for word in pair]
    sizes = [graph.rules.size(word) for word in words if ends.fixed or not kind.letters]
    sizes += [kind.letters] if kind.letters else []
    index = graph.indexes.of_sizes(graph.rules.sizes_between(min(sizes, default=1), max(sizes, default=1)))
    *_, rungs = everyday.tiers(index)
    return ChosenSetter(graph, rungs, index.sizes, ends, kind, tick)
