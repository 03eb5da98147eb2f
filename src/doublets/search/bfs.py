"""The textbook breadth-first search, from the start alone."""

from collections import deque

from doublets.search.query import Query
from doublets.search.walk import Walk


def bfs(query: Query) -> Walk:
    unseen_neighbours = query.index.explorer([query.start, *query.blocked])
    queue: deque[tuple[int, int | None]] = deque([(query.start, None)])
    while queue:
        word, parent = queue.popleft()
        yield word, parent, None
        if word == query.end:
            return
        query.check_time()
        for neighbour in unseen_neighbours(word):
            queue.append((neighbour, word))
