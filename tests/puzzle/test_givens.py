from itertools import combinations

import networkx as nx
import pytest
from oracle import brute_graph, random_list

from doublets import WordGraph
from doublets.puzzle import givens
from doublets.puzzle.everyday import Everyday


def fitting(rivals, key, places):
    return [other for other in rivals if all(other[row][box] == key[row][box] for row, box in places)]


def cases(seed, moves):
    """Ladders of three to five steps, shortest or not, each with the others that have the same boxes."""
    words, _, rng = random_list(
        seed, 24, "abcd" if len(moves) == 1 else "abc", (3,) if len(moves) == 1 else (2, 3)
    )
    oracle, graph = brute_graph(words, moves), WordGraph(words, moves=moves)
    for _ in range(6):
        start, end = rng.sample(sorted(words), 2)
        paths = sorted(tuple(path) for path in nx.all_simple_paths(oracle, start, end, 5) if len(path) > 3)
        if paths:
            key = rng.choice(paths)
            sizes = list(map(len, key))
            yield graph, key, [path for path in paths if path != key and list(map(len, path)) == sizes]


def chosen(graph, key, count):
    query = graph.indexes.query((key[0], key[-1]))
    return givens.narrowing_places(Everyday(graph), query, key, range(1, len(key) - 1), count)


@pytest.mark.parametrize("moves", [("change",), ("change", "add", "drop")])
def test_no_other_letters_leave_fewer_answers(moves):
    tried = 0
    for seed in range(12):
        for graph, key, rivals in cases(seed, moves):
            hidden = [(row, box) for row in range(1, len(key) - 1) for box in range(len(key[row]))]
            for count in (1, 2, 3):
                places, rival = chosen(graph, key, count)
                left = fitting(rivals, key, places)
                assert len(places) == count and places <= set(hidden)
                assert len(left) == min(
                    len(fitting(rivals, key, each)) for each in combinations(hidden, count)
                )
                assert rival.words in left if left else rival is None
                tried += bool(rivals)
    assert tried > 60


def test_with_too_many_rivals_to_list_the_key_still_knows_if_one_fits(monkeypatch):
    monkeypatch.setattr(givens, "_MOST_RIVALS", 2)
    found = [case for seed in range(4) for case in cases(seed, ("change",)) if len(case[2]) > 2]
    assert found
    for graph, key, rivals in found:
        places, rival = chosen(graph, key, 2)
        left = fitting(rivals, key, places)
        assert len(places) == 2 and len(left) < len(rivals)
        assert rival.words in left if left else rival is None


def test_letters_to_spare_are_spread_over_the_rungs():
    key = ("ape", "apt", "opt", "oat", "mat", "man")
    assert sorted(chosen(WordGraph(key), key, 4).places) == [(1, 2), (2, 0), (3, 1), (4, 0)]
