"""WordGraph: words in, ladders out."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from doublets.errors import InputError
from doublets.ladder import Ladder, Solution
from doublets.lexicon import Lexicon
from doublets.limits import MAX_LETTERS, Deadline, TimeLimit, at_least, check_time_limit
from doublets.moves import Moves
from doublets.search import choose_method, trace
from doublets.search.index import Index
from doublets.search.indexes import Indexes
from doublets.search.pattern import Pattern
from doublets.search.query import Query, why_not
from doublets.search.shortest import count_shortest, ladders, shortest
from doublets.search.sweep import Sweep, sweep
from doublets.search.walk import Visit
from doublets.tree import walk_levels

_NONE = frozenset[int]()


class WordGraph:
    """A lexicon's words, joined by moves. Threads may share one.

    The words that a query gives need not be in the lexicon; every other word of a ladder is.

    >>> graph = WordGraph(Lexicon(["hot", "dot", "dog"]))
    >>> print(graph.solve("hit", "cog"))
    hit -> hot -> dot -> dog -> cog
    """

    def __init__(
        self,
        lexicon: Lexicon | Iterable[str] | None = None,
        *,
        moves: str | Iterable[str] = ("change",),
        tiles: str | Iterable[str] = (),
    ) -> None:
        if not isinstance(lexicon, Lexicon):
            lexicon = Lexicon.builtin() if lexicon is None else Lexicon(lexicon)
        self.lexicon = lexicon
        self.rules = Moves.parse(moves, tiles, lexicon.language)
        self.indexes = Indexes(lexicon, self.rules)
        self._last_used: dict[int, Index] = {}  # by len(start); it holds listed words only

    @property
    def moves(self) -> tuple[str, ...]:
        return self.rules.names

    @property
    def tiles(self) -> tuple[str, ...]:
        return self.rules.tiles

    def solve(
        self,
        start: str,
        end: str,
        *,
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        method: str = "shortest",
        time_limit: TimeLimit = None,
    ) -> Solution:
        """One ladder, by the method `shortest`, `familiar`, `bfs`, `astar`, `greedy` or `longest`.

        Raises NoLadderError, which says why, or TimeLimitError.
        """
        if method == "shortest" and not via and not avoid and time_limit is None:
            try:  # listed words, already folded, go straight to the kernel
                index = self._last_used[len(start)]
                found = index.finder.best_path(index.ids[start], index.ids[end], (), True)
            except (KeyError, TypeError):
                found = None
            if found:
                return Solution(found[0], True, found[1])
        return self.search((start, *self.lexicon.given(via), end), avoid, method, time_limit)

    def ladders(
        self, start: str, end: str, *, within: int = 0, avoid: Iterable[str] = ()
    ) -> Iterator[Ladder]:
        """Lazily, every shortest ladder and those up to `within` steps longer, fewest steps first."""
        return ladders(self.query((start, end), avoid), at_least(0, within, "within"))

    def count(self, start: str, end: str, *, avoid: Iterable[str] = ()) -> int:
        """The number of shortest ladders, without listing them."""
        return count_shortest(self.query((start, end), avoid))

    def fill(
        self,
        slots: str | Iterable[str],
        *,
        bank: Iterable[str] = (),
        avoid: Iterable[str] = (),
        time_limit: TimeLimit = None,
    ) -> Iterator[Ladder]:
        """Lazily, each ladder that fits the slots and uses all of the bank, the most familiar first.

        A slot is a word, a pattern or `_` for any word. If none fits, NoLadderError names the slot.

        >>> print(next(WordGraph().fill("cat _ ?o? dog")))
        cat -> cot -> dot -> dog
        """
        from doublets.search.fill import Grid, fill  # which `solve` need not wait for

        grid = Grid(slots, bank, self.lexicon, self.rules)
        return fill(grid, self.indexes, self.avoided(avoid, grid.given), Deadline.of(time_limit))

    def trace(
        self,
        start: str,
        end: str,
        *,
        method: str = "shortest",
        avoid: Iterable[str] = (),
        time_limit: TimeLimit = None,
    ) -> Iterator[Visit]:
        """Lazily, the words that `shortest`, `bfs`, `astar` or `greedy` takes, whether or not it succeeds."""
        return trace(self.query((start, end), avoid, time_limit), method)

    def sweep(self, start: str, end: str, *, avoid: Iterable[str] = ()) -> Sweep:
        """The chains that the classic sweep reports. They need not include a shortest ladder."""
        return sweep(self.query((start, end), avoid))

    def levels(self, word: str, *, depth: int | None = None) -> Iterator[tuple[str, ...]]:
        """Lazily, the words at 0, 1, 2... steps from a word, each level in alphabetical order."""
        (word,) = self.lexicon.given([word])
        size = self.rules.size(word)
        sizes = self.rules.sizes_from(size)
        if depth is not None and at_least(0, depth, "depth") <= 1 < len(sizes):
            sizes = range(
                size - self.rules.reach, size + self.rules.reach + 1
            )  # spares indexing the whole list
        index = self.indexes.around(sizes, self.indexes.unlisted([word]))
        walk = walk_levels(index.ids[word], index.explorer([index.ids[word]]))
        stop = None if depth is None else min(depth, len(index.words)) + 1
        return (tuple(index.words[i] for i in sorted(level)) for level in islice(walk, stop))

    def words(
        self, *, letters: int | None = None, near: str | None = None, match: str | None = None
    ) -> list[str]:
        """In alphabetical order, the words of a size, one move from `near` and like `match` (`c?t`)."""
        pattern = None if match is None else Pattern(match, self.rules, self.lexicon.language)
        size = at_least(1, letters, "letters") if letters is not None else pattern.size if pattern else None
        found: Iterable[str]
        if near is not None:
            neighbours = next(islice(self.levels(near, depth=1), 1, None), ())
            found = (word for word in neighbours if size in (None, self.rules.size(word)))
        elif size is None:
            found = self.lexicon
        else:
            found = self.indexes.shelf(range(size, size + 1)) if size <= MAX_LETTERS else ()
        return sorted(filter(pattern.matches, found) if pattern else found)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the words and the moves. The other process builds its own indexes."""
        return partial(WordGraph, moves=self.moves, tiles=self.tiles), (self.lexicon,)

    def __repr__(self) -> str:
        return f"WordGraph({self.lexicon!r}, moves={self.moves}, tiles={self.tiles})"

    # The rest serves the layers above, and is not public.

    def on(self, lexicon: Lexicon) -> "WordGraph":
        """The same moves on other words."""
        return WordGraph(lexicon, moves=self.moves, tiles=self.tiles)

    def search(
        self, given: Sequence[str], avoid: Iterable[str], method: str, time_limit: TimeLimit
    ) -> Solution:
        """`solve` with no table of distances, so that `expanded` never hangs on earlier queries."""
        search = choose_method(method, self.rules, set_links=len(given) > 2)
        if search is shortest and not avoid:
            check_time_limit(time_limit)
            query, _, found = self.straight(given)
            solution = Solution(found[0], True, found[1]) if found else None
        else:
            solution = search(query := self.query(given, avoid, time_limit))
        if solution is None:
            raise why_not(query)
        return solution

    def stops(self, given: Sequence[str]) -> list[str]:
        """Check and fold a start, any Set Links and an end."""
        if self.known(given):
            return list(given)
        words = self.lexicon.given(given)
        self.rules.check_sizes(words)
        if len(words) > 2 and len(set(words)) < len(words):
            twice = next(word for i, word in enumerate(words) if word in words[:i])
            raise InputError(f"{twice!r} is given twice, and no ladder holds a word twice", "repeated-word")
        return words

    def avoided(self, avoid: Iterable[str], stops: Sequence[str]) -> list[str]:
        """Check and fold words to avoid."""
        avoided = self.lexicon.given(avoid)
        if clash := [word for word in stops if word in avoided]:
            raise InputError(f"{clash[0]!r} is both given and avoided: leave it out of one", "avoided-word")
        return avoided

    def index_for(self, stops: Sequence[str]) -> Index:
        """An index that holds some folded words, listed or not, and every ladder between them."""
        guests = self.indexes.unlisted(stops)
        index = self.indexes.around(self.sizes_for(stops), guests)
        if not guests and self.rules.reversible:  # else the index suits only these sizes
            self._last_used[len(stops[0])] = index
        return index

    def sizes_for(self, stops: Sequence[str]) -> range:
        """The sizes that a ladder between some folded words can pass through."""
        sizes = list(map(self.rules.size, stops))
        return self.rules.sizes_between(min(sizes), max(sizes))

    def known(self, given: Sequence[str], time_limit: TimeLimit = None) -> Query | None:
        """The query for a pair that the index last used has. Such words need no checking or folding."""
        try:
            start, end = given
            index = self._last_used[len(start)]
            return Query(index, [index.ids[start], index.ids[end]], _NONE, time_limit)
        except (KeyError, TypeError, ValueError):
            return None

    def straight(self, pair: Sequence[str]) -> tuple[Query, Sequence[str], tuple[list[str], int] | None]:
        """A pair's query, its unlisted words, and from the kernel any shortest ladder with its `expanded`."""
        query, guests, outside = self.known(pair), tuple[str, ...](), _NONE
        if not query:
            words = self.stops(pair)
            guests, sizes = self.indexes.unlisted(words), self.sizes_for(words)
            # One-way moves keep near their ends' sizes. Pairs share an index, with the other sizes masked.
            index = None if guests or self.rules.reversible else self.indexes.covering(sizes)
            if index and (masked := index.outside(sizes)) is not None:
                outside = masked
            else:
                index = self.indexes.around(sizes, guests) if guests else self.index_for(words)
            query = Query(index, [index.ids[word] for word in words], _NONE)
        return query, guests, query.index.finder.best_path(query.start, query.end, outside)

    def query(self, given: Sequence[str], avoid: Iterable[str] = (), time_limit: TimeLimit = None) -> Query:
        if time_limit is not None:
            check_time_limit(time_limit)
        if not avoid and (known := self.known(given, time_limit)):
            return known
        words = self.stops(given)
        index = self.index_for(words)
        blocked = frozenset(index.ids[word] for word in self.avoided(avoid, words) if word in index.ids)
        return Query(index, [index.ids[word] for word in words], blocked, time_limit)
