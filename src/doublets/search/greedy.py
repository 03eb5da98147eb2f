"""Greedy best-first search: quick to explain, and often over par."""

from doublets.search.best_first import best_first
from doublets.search.query import Query
from doublets.search.walk import Walk

_RIGHT_LETTER = 5
_HANDY_LETTERS = dict.fromkeys("aeiou", 2) | dict.fromkeys("tns", 1)


def greedy(query: Query) -> Walk:
    words, moves = query.index.words, query.index.moves
    goal = moves.spell(words[query.end])

    def score(word: int) -> int:
        pairs = zip(moves.spell(words[word]), goal, strict=True)
        return sum(_RIGHT_LETTER if own == wanted else _HANDY_LETTERS.get(own, 0) for own, wanted in pairs)

    for word, parent, rank in best_first(query, lambda word, _: -score(word)):
        yield word, parent, -(rank or 0)
