"""WordGraph: words in, ladders out."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from doublets.ladder import Ladder, Solution
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.limits import MAX_LETTERS, Deadline, TimeLimit, at_least, check_time_limit
from doublets.moves import Moves
from doublets.search import choose_method, trace
from doublets.search.indexes import Indexes
from doublets.search.pattern import Pattern
from doublets.search.query import why_not
from doublets.search.shortest import count_shortest, ladders
from doublets.search.sweep import Sweep, sweep
from doublets.search.walk import Visit
from doublets.tree import walk_levels


class WordGraph:
    """A lexicon's words, joined by moves. Threads may share one.

    `lexicon` may also be the name of a built-in list, or some words. The words that a query gives need not be
    in it; every other word of a ladder is.

    >>> graph = WordGraph(Lexicon(["hot", "dot", "dog"]))
    >>> print(graph.solve("hit", "cog"))
    hit -> hot -> dot -> dog -> cog
    """

    def __init__(
        self,
        lexicon: Lexicon | str | Iterable[str] | None = None,
        *,
        moves: str | Iterable[str] = ("change",),
        tiles: str | Iterable[str] = (),
    ) -> None:
        if lexicon is None or (isinstance(lexicon, str) and lexicon in BUILTIN_LISTS):
            lexicon = Lexicon.builtin(lexicon or "standard")
        elif not isinstance(lexicon, Lexicon):
            lexicon = Lexicon(lexicon)
        self.lexicon = lexicon
        # These two are for the library's other packages, and are not public.
        self.rules = Moves.parse(moves, tiles, lexicon.language)
        self.indexes = Indexes(lexicon, self.rules)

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
        if method == "shortest" and not via and not avoid:
            if time_limit is not None:
                check_time_limit(time_limit)
            return self.indexes.shortest(start, end)
        given = (start, *self.lexicon.given(via), end)
        search = choose_method(method, self.rules, set_links=len(given) > 2)
        query = self.indexes.query(given, avoid, time_limit)
        solution = search(query)
        if solution is None:
            raise why_not(query)
        return solution

    def ladders(
        self, start: str, end: str, *, within: int = 0, order: str = "familiar", avoid: Iterable[str] = ()
    ) -> Iterator[Ladder]:
        """Lazily, every shortest ladder and those up to `within` steps longer, fewest steps first.

        The `order` of the shortest is `familiar` (the first is `solve`'s) or `alphabetical`.
        """
        return ladders(self.indexes.query((start, end), avoid), at_least(0, within, "within"), order)

    def count(self, start: str, end: str, *, avoid: Iterable[str] = ()) -> int:
        """The number of shortest ladders, without listing them."""
        return count_shortest(self.indexes.query((start, end), avoid))

    def fill(
        self,
        slots: str | Iterable[str],
        *,
        bank: Iterable[str] = (),
        avoid: Iterable[str] = (),
        time_limit: TimeLimit = None,
    ) -> Iterator[Ladder]:
        """Lazily, each ladder that fits the slots and uses all of the bank, the most familiar first.

        A slot is a word, a pattern or `_` for any word. If none fits, NoLadderError names the row.

        >>> print(next(WordGraph().fill("cat _ ?o? dog")))
        cat -> cot -> dot -> dog
        """
        from doublets.search.fill import Grid, fill  # imported late, to keep start-up quick

        grid = Grid(slots, bank, self.lexicon, self.rules)
        return fill(grid, self.indexes, self.indexes.avoided(avoid, grid.given), Deadline.of(time_limit))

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
        return trace(self.indexes.query((start, end), avoid, time_limit), method)

    def sweep(self, start: str, end: str, *, avoid: Iterable[str] = ()) -> Sweep:
        """The chains that the classic sweep reports. They need not include a shortest ladder."""
        return sweep(self.indexes.query((start, end), avoid))

    def levels(self, word: str, *, depth: int | None = None) -> Iterator[tuple[str, ...]]:
        """Lazily, the words at 0, 1, 2... steps from a word, each level in alphabetical order."""
        (word,) = self.lexicon.given([word])
        size = self.rules.size(word)
        sizes = self.rules.sizes_from(size)
        if depth is not None and at_least(0, depth, "depth") <= 1 < len(sizes):
            # One step cannot lead far from the word's own size, which spares indexing the whole list.
            sizes = range(size - self.rules.reach, size + self.rules.reach + 1)
        index = self.indexes.of_sizes(sizes, self.indexes.unlisted([word]))
        walk = walk_levels(index.ids[word], index.explorer([index.ids[word]]))
        stop = None if depth is None else min(depth, len(index.words)) + 1
        return (tuple(index.words[i] for i in sorted(level)) for level in islice(walk, stop))

    def words(
        self,
        *,
        letters: int | None = None,
        near: str | None = None,
        match: str | None = None,
        neighbours: int | None = None,
    ) -> list[str]:
        """In alphabetical order, the words that fit all that is given.

        They have so many `letters`, are one move from `near`, are like `match` (`c?t`), and have just so many
        `neighbours`.
        """
        pattern = None if match is None else Pattern(match, self.rules, self.lexicon.language)
        size = at_least(1, letters, "letters") if letters is not None else pattern.size if pattern else None
        found: Iterable[str]
        if near is not None:
            found = (word for word in self.neighbours(near) if size in (None, self.rules.size(word)))
        elif size is None:
            found = self.lexicon
        else:
            found = self.indexes.shelf(range(size, size + 1)) if size <= MAX_LETTERS else ()
        if pattern:
            found = filter(pattern.matches, found)
        if neighbours is not None:
            at_least(0, neighbours, "neighbours")
            found = (word for word in found if self._degree(word) == neighbours)
        return sorted(found)

    def neighbours(self, word: str) -> list[str]:
        """The words one move from `word`, which need not be listed, in alphabetical order."""
        return list(next(islice(self.levels(word, depth=1), 1, None), ()))

    def _degree(self, word: str) -> int:
        size = self.rules.size(word)
        index = self.indexes.of_sizes(self.rules.sizes_between(size, size))
        return index.degrees[index.ids[word]]

    def __contains__(self, word: object) -> bool:
        return word in self.lexicon

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the words and the moves. The other process builds its own indexes."""
        return partial(WordGraph, moves=self.moves, tiles=self.tiles), (self.lexicon,)

    def __repr__(self) -> str:
        return f"WordGraph({self.lexicon!r}, moves={self.moves}, tiles={self.tiles})"
