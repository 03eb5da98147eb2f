"""The whole of `stats` against igraph's histogram alone, on ENABLE's five-letter words."""

import igraph

from benchmarks.common import enable, race, word_edges
from doublets import WordGraph
from doublets.analysis import stats


def main() -> None:
    words, edges = word_edges(5)
    theirs, graph = igraph.Graph(len(words), edges), WordGraph(enable())
    graph.solve(words[0], words[0])  # builds the index, as igraph has built its graph
    own, other = race(
        lambda: graph,
        lambda graph: list(stats(graph, 5).pairs_by_steps.values()),
        lambda: [count for _, _, count in theirs.path_length_hist(directed=False).bins()],
        rounds=3,
    )
    print(f"stats {own * 1e3:.0f} ms, igraph {other * 1e3:.0f} ms: {other / own:.0f} times as fast")
