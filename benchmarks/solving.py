"""`graph.solve` and `graph.ladders` against three graph libraries, on random connected pairs of ENABLE.

The peers get a ready graph and node numbers. We get words, and give `Ladder`s with the tie-break made.
"""

import random

import igraph
import networkit
import networkx

from benchmarks.common import enable, race, word_edges
from doublets import WordGraph

FEW, MANY, LISTED = 500, 50_000, 300


def main() -> None:
    print("times as fast as the peer (and our microseconds a pair)")
    headings = ["solve/networkx", "solve/NetworKit", f"{MANY:,} pairs", "ladders/igraph"]
    print("letters " + "  ".join(f"{heading:>17}" for heading in headings))
    for letters in range(4, 8):
        compare(letters)


def compare(letters: int) -> None:
    words, edges = word_edges(letters)
    theirs = igraph.Graph(len(words), edges)
    by_networkx = networkx.Graph(edges)
    by_networkit = networkit.Graph(len(words))
    for edge in edges:
        by_networkit.addEdge(*edge)

    rng, groups, numbers = random.Random(letters), theirs.connected_components().membership, []
    while len(numbers) < MANY:
        a, b = rng.sample(range(len(words)), 2)
        if groups[a] == groups[b]:
            numbers.append((a, b))
    pairs = [(words[a], words[b]) for a, b in numbers]

    def fresh() -> WordGraph:
        """A new graph, with its index built."""
        graph = WordGraph(enable())
        graph.solve(*pairs[0])
        return graph

    def solve(graph: WordGraph, count: int) -> int:
        return sum(graph.solve(a, b).steps for a, b in pairs[:count])

    def with_networkx() -> int:
        return sum(len(networkx.bidirectional_shortest_path(by_networkx, a, b)) - 1 for a, b in numbers[:FEW])

    def with_networkit(count: int) -> int:
        steps = 0
        for a, b in numbers[:count]:
            search = networkit.distance.BidirectionalBFS(by_networkit, a, b)  # a reused one hangs
            search.run()
            steps += len(search.getPath()) + 1
        return steps

    def ladders(graph: WordGraph) -> int:
        return sum(len(list(graph.ladders(a, b))) for a, b in pairs[:LISTED])

    def with_igraph() -> int:
        return sum(len(theirs.get_all_shortest_paths(a, b)) for a, b in numbers[:LISTED])

    cells = []
    for count, ours, peer, rounds in (
        (FEW, lambda graph: solve(graph, FEW), with_networkx, 5),
        (FEW, lambda graph: solve(graph, FEW), lambda: with_networkit(FEW), 9),
        (MANY, lambda graph: solve(graph, MANY), lambda: with_networkit(MANY), 3),
        (LISTED, ladders, with_igraph, 5),
    ):
        own, other = race(fresh, ours, peer, rounds)
        cells.append(f"{f'{other / own:.1f} ({own / count * 1e6:.1f})':>17}")
    print(f"{letters:>7} " + "  ".join(cells), flush=True)
