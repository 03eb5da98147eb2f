"""A*: the fewest steps, found by trying first the words that look nearest the end."""

from collections import Counter
from collections.abc import Callable
from heapq import heappop, heappush
from operator import ne

from doublets.moves import MOVES, Moves
from doublets.search.query import Query
from doublets.search.walk import Walk


def estimator(moves: Moves, end: str) -> Callable[[str], int]:
    """A function that gives the least number of steps that a word could need to reach `end`.

    No step lowers it by more than 1. So it is never too high, and A* need never take a word twice.

    >>> estimator(Moves(), "team")("meat"), estimator(Moves(("change", "anagram")), "team")("meat")
    (2, 1)
    """
    goal, kinds = moves.spell(end), [MOVES[name] for name in moves.names]
    most = max(1, *(move.exchanges for move in kinds))
    wanted = Counter(goal)

    def by_place(word: str) -> int:
        return -(-sum(map(ne, moves.spell(word), goal)) // most)

    def by_stock(word: str) -> int:
        """Where a move shifts letters, only those that the word lacks, or must lose, are sure to cost."""
        letters = moves.spell(word)
        shared = (Counter(letters) & wanted).total()
        return max(int(word != end), -(-(max(len(letters), len(goal)) - shared) // most))

    return by_place if all(move.in_place for move in kinds) else by_stock


def astar(query: Query) -> Walk:
    index = query.index
    estimate = estimator(index.moves, index.words[query.end])
    left = estimate(index.words[query.start])
    queue: list[tuple[int, int, int, int | None]] = [(left, left, query.start, None)]
    fewest = dict.fromkeys([query.start, *query.blocked], 0)  # steps to each word, by the best way so far
    while queue:
        score, left, word, parent = heappop(queue)
        if score - left > fewest[word]:
            continue  # a shorter way to it was queued later, and has been taken
        yield word, parent, score
        if word == query.end:
            return
        query.check_time()
        steps = fewest[word] + 1
        for neighbour in index.neighbours(word):
            if neighbour not in fewest or steps < fewest[neighbour]:
                fewest[neighbour], left = steps, estimate(index.words[neighbour])
                heappush(queue, (steps + left, left, neighbour, word))
