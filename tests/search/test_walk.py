"""A*, and the order in which each method takes words."""

from itertools import pairwise

import networkx as nx
import pytest
from oracle import MIXES, brute_graph, change_graph, every_string, random_list

from doublets import InputError, Lexicon, NoLadderError, WordGraph, ladder_length
from doublets.moves import Moves
from doublets.search.textbook import estimator


def cases(moves, seeds):
    sizes = (4,) if set(moves) <= {"change", "anagram"} else (1, 2, 3, 4)
    everything = brute_graph(every_string("abc", sizes), moves)
    for seed in range(seeds):
        words, pool, rng = random_list(seed, 40, "abc", sizes)
        graph = WordGraph(words, moves=moves)
        for _ in range(8):
            start, end = rng.choice(pool), rng.choice(pool)
            avoid = set(rng.sample(words, rng.randrange(3))) - {start, end}
            yield graph, everything.subgraph({*words, start, end} - avoid), start, end, avoid


@pytest.mark.parametrize("moves", MIXES, ids=",".join)
def test_astar_is_as_short_as_networkx(moves, either_network):
    for graph, oracle, start, end, avoid in cases(moves, 4):
        if not nx.has_path(oracle, start, end):
            with pytest.raises(NoLadderError):
                graph.solve(start, end, avoid=avoid, method="astar")
            continue
        found = graph.solve(start, end, avoid=avoid, method="astar")
        assert found.optimal and found.steps == nx.shortest_path_length(oracle, start, end)
        assert nx.is_simple_path(oracle, list(found)) and (found.start, found.end) == (start, end)


@pytest.mark.parametrize("moves", MIXES, ids=",".join)
def test_no_step_lowers_the_estimate_by_more_than_one(moves):
    words = [*every_string("ab", range(1, 6)), "abcde", "abxyz", "abedc", "edcba", "abxyzcde"]
    links = brute_graph(words, moves).edges
    for end in words:
        estimate = estimator(Moves(moves), end)
        if moves == ("change",):
            left = {word: estimate(word) for word in words if len(word) == len(end)}
        else:
            left = dict(zip(words, map(estimate, words), strict=True))
        assert left[end] == 0
        assert [(a, b) for a, b in links if a in left and left[a] > left[b] + 1] == []


def test_astar_takes_the_least_score_then_the_fewest_wrong_letters_then_the_first():
    for graph, oracle, start, end, avoid in cases(("change",), 6):
        wrong = {word: sum(a != b for a, b in zip(word, end, strict=True)) for word in oracle}
        waiting, expected = {start: 0}, {}
        while waiting and end not in expected:
            _, _, word = min((steps + wrong[word], wrong[word], word) for word, steps in waiting.items())
            steps = waiting.pop(word)
            expected[word] = (word, steps, steps + wrong[word])
            for other in oracle[word].keys() - expected.keys():
                waiting[other] = min(waiting.get(other, steps + 1), steps + 1)
        trace = graph.trace(start, end, method="astar", avoid=avoid)
        assert [(visit.word, visit.steps, visit.score) for visit in trace] == list(expected.values())


@pytest.mark.parametrize("moves", [("change",), ("change", "drop"), ("add", "drop", "anagram")], ids=",".join)
def test_a_trace_is_the_search_that_was_run(moves, either_network):
    for graph, oracle, start, end, avoid in cases(moves, 6):
        for method in ["shortest", "bfs", "astar"] + ["greedy"] * (moves == ("change",)):
            trace, seen = list(graph.trace(start, end, method=method, avoid=avoid)), {}
            for word, parent, steps, _, side in trace:
                assert word not in seen
                if parent is None:
                    assert (word, steps) == ({"start": start, "end": end}[side], 0)
                else:
                    assert seen[parent] == (steps - 1, side)
                    assert oracle.has_edge(*((parent, word) if side == "start" else (word, parent)))
                seen[word] = steps, side
            if nx.has_path(oracle, start, end):
                found = graph.solve(start, end, avoid=avoid, method=method, time_limit=60)
                # Where the index has hubs, the kernel counts them along with the words.
                hubs = method == "shortest" and graph.indexes.query((start, end)).index.stride == 2
                assert len(trace) <= found.expanded if hubs else len(trace) == found.expanded
                if method != "shortest":
                    parents = {visit.word: visit.parent for visit in trace}
                    assert all(parents[b] == a for a, b in pairwise(found))
            elif method != "shortest" and moves != (
                "change",
                "drop",
            ):  # which skips words shorter than the end
                assert seen.keys() == {start, *nx.descendants(oracle, start)}


def test_the_search_from_both_ends_takes_whole_levels_of_a_real_list():
    graph = WordGraph(Lexicon.builtin("common"))
    oracle, trace = change_graph(graph.words(letters=5)), list(graph.trace("white", "black"))
    assert len(trace) == graph.solve("white", "black", time_limit=60).expanded
    for side, root in (("start", "white"), ("end", "black")):
        taken = {visit.word: visit.steps for visit in trace if visit.side == side}
        assert taken == nx.single_source_shortest_path_length(oracle, root, max(taken.values()))


def test_greedy_shows_the_scores_that_the_docs_define():
    trace = WordGraph(["cat", "cot", "dot", "dog"]).trace("cat", "dog", method="greedy")
    assert [(visit.word, visit.score) for visit in trace] == [
        ("cat", 3),
        ("cot", 6),
        ("dot", 11),
        ("dog", 15),
    ]
    with pytest.raises(InputError, match="no trace"):
        WordGraph(["cat"]).trace("cat", "cot", method="familiar")


def test_todays_wording_needs_the_end_among_the_words():
    words = ["hot", "dot", "dog", "lot", "log"]
    assert ladder_length("hit", "cog", iter(words), listed_end=True) == 0
    assert ladder_length("hit", "cog", iter([*words, "COG"]), listed_end=True) == 5
    assert ladder_length("hit", "cog", words) == 5
