"""Exact figures for the whole graph."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice, takewhile
from queue import SimpleQueue

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.kernel import usable_cores
from doublets.kernel.all_pairs import SOURCES_AT_ONCE, Tally, clustered
from doublets.kernel.structure import depth_first
from doublets.limits import MAX_LETTERS, check_letters
from doublets.messages import Message, Option, Progress
from doublets.search.index import Index

# Where words share few patterns, nearly every pair is a hardest one.
MOST_HARDEST = 100_000


@dataclass(frozen=True)
class Stats:
    """`components` includes single words. Removing a cut word parts its component.

    `best_connected` are the words with `max_degree` neighbours.
    `hardest` holds the pairs at the diameter, in alphabetical order, as far as the first 100,000.
    `pairs_by_steps` counts unordered pairs, from 1 step to the diameter.
    """

    words: int
    edges: int
    components: int
    isolated: int
    largest_component: int
    max_degree: int
    best_connected: tuple[str, ...]
    cut_words: int
    diameter: int
    hardest: tuple[tuple[str, str], ...]
    pairs_by_steps: dict[int, int]


def stats(graph: WordGraph, letters: int | None = None, *, progress: Progress | None = None) -> Stats:
    """Search between all pairs of words of one size; or, under `add` and `drop`, of every size.

    >>> stats(WordGraph(["cat", "cot", "dot", "elf"]), 3).hardest
    (('cat', 'dot'),)
    """
    if not graph.rules.reversible:
        raise InputError("stats needs moves that can be undone: give both add and drop, or neither")
    index = whole_index(graph, letters)
    words, stride = len(index.words), index.network.stride
    sizes = Counter(index.components[:words])
    degrees = index.degrees
    most, tallies = max(degrees, default=0), _search_all_pairs(index, progress)
    ordered_pairs = map(sum, zip(*(tally.pairs[stride::stride] for tally in tallies), strict=True))
    pairs = {steps: count // 2 for steps, count in enumerate(takewhile(bool, ordered_pairs), 1)}
    return Stats(
        words=words,
        edges=sum(degrees) // 2,
        components=len(sizes),
        isolated=degrees.count(0),
        largest_component=max(sizes.values(), default=0),
        max_degree=most,
        best_connected=tuple(word for word, own in zip(index.words, degrees, strict=True) if own == most > 0),
        cut_words=_count_cut_words(index),
        diameter=len(pairs),
        hardest=tuple(islice(_pairs_at(index, tallies, len(pairs)), MOST_HARDEST)) if pairs else (),
        pairs_by_steps=pairs,
    )


def _count_cut_words(index: Index) -> int:
    words = len(index.words)
    parent, order, low = depth_first(*index.network.out, range(words))
    cut_off = Counter(
        above
        for above, least in zip(parent, low, strict=True)
        if 0 <= above < words and least >= order[above]
    )
    # The root of the search passes that test for every child, but is a cut word only with two or more.
    return sum(children > (parent[word] < 0) for word, children in cut_off.items())


def _search_all_pairs(index: Index, progress: Progress | None) -> list[Tally]:
    sources = clustered(*index.network.out, len(index.words))
    batches = [sources[begin : begin + SOURCES_AT_ONCE] for begin in range(0, len(sources), SOURCES_AT_ONCE)]
    tallies = [Tally(index.network, index.components) for _ in range(min(usable_cores(), len(batches)) or 1)]
    idle: SimpleQueue[Tally] = SimpleQueue()
    for tally in tallies:
        idle.put(tally)

    def search(number: int) -> None:
        tally = idle.get()
        try:
            tally.add(batches[number])
        finally:
            idle.put(tally)

    with ExitStack() as stack:
        searches: Iterator[None] = map(search, range(len(batches)))
        if len(tallies) > 1:
            pool = ThreadPoolExecutor(len(tallies))
            # On Ctrl-C, only the searches that have begun are finished.
            stack.callback(pool.shutdown, wait=False, cancel_futures=True)
            searches = pool.map(search, range(len(batches)))
        for done, _ in enumerate(searches, 1):
            if progress:
                progress(done, len(batches))
    return tallies


def _pairs_at(index: Index, tallies: list[Tally], diameter: int) -> Iterator[tuple[str, str]]:
    depth = diameter * index.network.stride
    extremes = sorted({word for tally in tallies for word, far in enumerate(tally.furthest) if far == depth})
    for place, word in enumerate(extremes):
        steps = index.steps_from(word)
        for other in extremes[place + 1 :]:
            if steps[other] == diameter:
                yield index.words[word], index.words[other]


def whole_index(graph: WordGraph, letters: int | None) -> Index:
    """The words of one size; or every word, where moves lead from size to size."""
    if graph.rules.resizes:
        if letters is not None:
            cause = "these moves lead out of any one size"
            raise InputError(
                Message(cause, ["leave out ", Option("letters")], "use moves that keep the size")
            )
        return graph.indexes.of_sizes(range(1, MAX_LETTERS + 1))
    if letters is None:
        raise InputError(Message(["say which size of word, as in ", Option("letters", "4")]))
    check_letters(letters)
    return graph.indexes.of_sizes(range(letters, letters + 1))
