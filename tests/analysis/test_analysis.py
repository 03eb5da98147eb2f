import csv
import shutil
import subprocess
from collections import Counter
from dataclasses import asdict
from itertools import pairwise

import networkx as nx
import pytest
from oracle import brute_graph, change_graph, random_list, shortest_ladders

from doublets import InputError, NoLadderError, WordGraph
from doublets.analysis import export, stats
from doublets.analysis.layers import layered


def networkx_stats(graph):
    steps = {
        (a, b): n for a, row in nx.all_pairs_shortest_path_length(graph) for b, n in row.items() if a < b
    }
    diameter = max(steps.values(), default=0)
    return {
        "words": len(graph),
        "edges": graph.number_of_edges(),
        "components": nx.number_connected_components(graph),
        "isolated": nx.number_of_isolates(graph),
        "largest_component": max(map(len, nx.connected_components(graph)), default=0),
        "max_degree": max((degree for _, degree in graph.degree), default=0),
        "best_connected": tuple(
            sorted(w for w, n in graph.degree if n == max(dict(graph.degree).values()) > 0)
        ),
        "cut_words": len(list(nx.articulation_points(graph))),
        "diameter": diameter,
        "hardest": tuple(sorted(pair for pair, n in steps.items() if n == diameter)),
        "pairs_by_steps": dict(Counter(steps.values())),
    }


@pytest.mark.parametrize("moves", [("change",), ("change", "anagram"), ("add", "drop")], ids=",".join)
def test_stats_equal_networkx_on_small_lists(moves, either_network):
    for seed in range(25):
        resizes = "add" in moves
        words, _, _ = random_list(seed, 2 * seed, "abcd", (1, 2, 3) if resizes else (3,))
        found = stats(WordGraph(words, moves=moves), None if resizes else 3)
        assert asdict(found) == networkx_stats(brute_graph(words, moves).to_undirected())


@pytest.mark.parametrize("alphabet", ["abcdefg", "abcdefghij"])  # one big component; many small ones
def test_stats_equal_networkx_over_several_batches(alphabet, either_network):
    words, _, _ = random_list(1, 600, alphabet, (4,))
    reports = []
    found = stats(WordGraph(words), 4, progress=lambda *report: reports.append(report))
    assert asdict(found) == networkx_stats(change_graph(words))
    assert reports[-1][0] == reports[-1][1] > 1


@pytest.mark.parametrize(("moves", "letters"), [("add", None), ("change,add,drop", 3), ("change", None)])
def test_stats_refuses_what_it_cannot_honour(moves, letters):
    with pytest.raises(InputError):
        stats(WordGraph(["cat"], moves=moves), letters)


WORDS = ["node", "mode", "made", "nade", "edge", "môde"]


def test_the_graph_opens_in_networkx_and_a_spreadsheet(tmp_path):
    expected = change_graph(WORDS)
    written = export(WordGraph(WORDS), tmp_path / "g.graphml", letters=4)
    assert nx.utils.graphs_equal(
        nx.Graph(nx.to_dict_of_lists(nx.read_graphml(tmp_path / "g.graphml"))), expected
    )
    assert (written.words, written.edges) == (6, expected.number_of_edges())
    export(WordGraph(WORDS), tmp_path / "g.CSV", letters=4)
    with (tmp_path / "g.CSV").open(encoding="utf-8-sig") as file:
        rows = [(row["source"], row["target"]) for row in csv.DictReader(file)]
    assert rows == sorted(tuple(sorted(edge)) for edge in expected.edges)


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
@pytest.mark.parametrize(
    ("what", "nodes", "edges"), [({"letters": 4}, 6, 6), ({"ends": ("node", "made")}, 4, 4)]
)
def test_graphviz_lays_out_the_dot(tmp_path, what, nodes, edges):
    export(WordGraph(WORDS), tmp_path / "g.dot", **what)
    lines = subprocess.check_output(["dot", "-Tplain", tmp_path / "g.dot"], encoding="utf-8").splitlines()
    kinds = Counter(line.split()[0] for line in lines)
    assert (kinds["node"], kinds["edge"]) == (nodes, edges)


def test_one_way_moves_make_a_directed_graph(tmp_path):
    export(WordGraph(["at", "cat"], moves="drop"), tmp_path / "g.graphml")
    graph = nx.read_graphml(tmp_path / "g.graphml")
    assert (graph.is_directed(), list(graph.edges)) == (True, [("cat", "at")])


def test_a_failed_export_leaves_the_old_file(tmp_path):
    (tmp_path / "g.csv").write_text("old")
    with pytest.raises(NoLadderError):
        export(WordGraph(WORDS), tmp_path / "g.csv", ends=("node", "edge"))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_drawing_holds_the_shortest_ladders_and_no_more(either_network):
    for seed in range(20):
        words, _, _ = random_list(seed, 60, "abc", (4,))
        graph = WordGraph(words)
        ladders = shortest_ladders(change_graph({*words, "aaaa", "cccc"}), "aaaa", "cccc")
        whole = layered(graph, "aaaa", "cccc")
        assert sorted(whole.links) == sorted({link for ladder in ladders for link in pairwise(ladder)})
        assert list(map(set, whole.layers)) == list(map(set, zip(*ladders, strict=True)))

        part = layered(graph, "aaaa", "cccc", most_words=8)
        drawn = set(map(tuple, nx.all_simple_paths(nx.DiGraph(part.links), "aaaa", "cccc")))
        assert graph.solve("aaaa", "cccc").words in drawn
        assert sum(map(len, part.layers)) == len(set().union(*drawn)) <= 8
        assert part.truncated == (drawn < set(ladders))
