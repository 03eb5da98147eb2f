"""The textbook breadth-first search, from the start alone."""

from collections import deque

from doublets.ladder import Solution
from doublets.search.query import Query, lineage


def bfs(query: Query) -> Solution | None:
    unseen_neighbours = query.index.explorer([query.start, *query.blocked])
    queue = deque([query.start])
    parents: dict[int, int] = {}
    expanded = 0
    while queue:
        word = queue.popleft()
        expanded += 1
        if word == query.end:
            return query.solution(lineage(parents, word), expanded)
        query.check_time()
        for neighbour in unseen_neighbours(word):
            parents[neighbour] = word
            queue.append(neighbour)
    return None
