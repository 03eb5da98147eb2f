"""All the shortest ladders between two words, laid out in layers."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from doublets.graph import WordGraph
from doublets.search.query import why_not
from doublets.tree import walk_levels

_TIDYING_PASSES = 4


@dataclass(frozen=True)
class Drawing:
    """A layer for each step, ordered so that few links cross. If `truncated`, some ladders are left out."""

    layers: tuple[tuple[str, ...], ...]
    links: tuple[tuple[str, ...], ...]  # each is two words, from one layer to the next
    truncated: bool


def layered(
    graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = (), most_words: int | None = None
) -> Drawing:
    """Lay out the shortest ladders, or as many as fit in `most_words`; the best is always there."""
    query = graph.indexes.query((start, end), avoid)
    index = query.index
    dag = index.finder.dag(query.start, query.end, query.blocked)
    if dag is None:
        raise why_not(query)

    def following(word: int) -> list[int]:
        return dag[word] if index.stride == 1 else [other for hub in dag[word] for other in dag[hub]]

    everything = {node for node in dag if int(node) < len(index.words)}
    kept = everything if most_words is None else _prune(query.start, query.end, following, most_words)
    after = {word: [other for other in following(word) if other in kept] for word in kept}
    unplaced = set(kept)

    def newly_met(word: int) -> list[int]:
        words = [other for other in after[word] if other in unplaced]
        unplaced.difference_update(words)
        return words

    layers = list(walk_levels(query.start, newly_met))
    _tidy(layers, after)
    return Drawing(
        tuple(tuple(query.spell(layer)) for layer in layers),
        tuple((index.words[a], index.words[b]) for layer in layers for a in layer for b in after[a]),
        len(kept) < len(everything),
    )


def _prune(start: int, end: int, following: Callable[[int], list[int]], most: int) -> set[int]:
    """The best ladder, then branches from the words kept so far, each followed until it joins again."""
    kept = {end}

    def branch(word: int) -> list[int]:
        words = []
        while word not in kept:
            words.append(word)
            word = following(word)[0]
        return words

    queue = branch(start)
    kept.update(queue)
    for word in queue:  # which grows as it is read
        for other in following(word):
            if len(kept) >= most:
                return kept
            if len(kept) + len(words := branch(other)) <= most:
                kept.update(words)
                queue += words
    return kept


def _tidy(layers: list[list[int]], after: dict[int, list[int]]) -> None:
    """Sugiyama's barycentre sweeps: put each word level with its neighbours in the layer just done."""
    before = defaultdict(list)
    for word, others in after.items():
        for other in others:
            before[other].append(word)
    for _ in range(_TIDYING_PASSES):
        for order, neighbours in ((layers[::-1], after), (layers, before)):
            for done, layer in pairwise(order):
                place = {word: i for i, word in enumerate(done)}
                mean = {
                    word: sum(map(place.__getitem__, neighbours[word])) / len(neighbours[word])
                    for word in layer
                }
                layer.sort(key=mean.__getitem__)
