"""The least steps plus obscurity: it may go further to keep clear of strange words."""

from doublets.ladder import Solution
from doublets.lexicon.obscurity import STEP
from doublets.search.best_first import best_first
from doublets.search.query import Query
from doublets.search.walk import follow


def familiar(query: Query) -> Solution | None:
    def cost(word: int, onward: int) -> int:
        return onward + STEP + (0 if word == query.start else query.index.obscurity[word])

    # Dijkstra's search. The cost lies in words, not moves, so a word's first parent is its best;
    # and going backwards makes ties fall to the ladder that is alphabetically first.
    return follow(query, best_first(query, cost, backwards=True), backwards=True)
