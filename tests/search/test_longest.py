import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, pairwise

import networkx as nx
import pytest
from oracle import brute_graph, every_string, is_move, random_list

from doublets import NoLadderError, WordGraph
from doublets.limits import Deadline

MIXES = ["change", "add,drop", "add", "change,add", "change,drop,anagram", "change,add,drop"]


@pytest.fixture
def ticks(monkeypatch):
    """`ticks(n)` makes time run out at the nth look at the clock."""

    def allow(looks):
        clock = count()
        monkeypatch.setattr(Deadline, "passed", property(lambda _: next(clock) >= looks))

    allow(10**6)
    return allow


@pytest.fixture
def plain(monkeypatch):
    """As if the `bound` extra were not installed."""
    monkeypatch.setitem(sys.modules, "highspy", None)
    monkeypatch.delitem(sys.modules, "doublets.search.longest.program", raising=False)


def solve(words, start, end, moves="change", avoid=()):
    found = WordGraph(words, moves=moves).solve(start, end, method="longest", avoid=avoid)
    assert (found.start, found.end) == (start, end)
    assert len(set(found)) == found.steps + 1
    assert set(found.rungs) <= set(words) - set(avoid)
    assert all(is_move(a, b, moves.split(",")) for a, b in pairwise(found))
    assert found.steps <= found.bound and found.optimal == (found.steps == found.bound)
    return found


def small_cases(moves, seeds):
    """Arguments for `solve`, and the most steps by brute force, or None."""
    for seed in range(seeds):
        words, pool, rng = random_list(seed, *((14, "qxj") if moves == "change" else (10, "qx", (1, 2, 3))))
        *ends, avoided = rng.sample(words if seed % 4 else pool, 3)
        start, end = sorted(ends, key=len, reverse="add" not in moves)
        avoid = [avoided] * (seed % 2)
        graph = brute_graph({*words, start, end} - set(avoid), moves.split(","))
        most = max((len(path) - 1 for path in nx.all_simple_paths(graph, start, end)), default=None)
        yield (words, start, end, moves, avoid), most


@pytest.mark.parametrize("moves", MIXES)
def test_small_lists_agree_with_brute_force(moves, either_network, plain, ticks):
    for case, most in small_cases(moves, 12):
        if most is None:
            with pytest.raises(NoLadderError):
                solve(*case)
        else:
            found = solve(*case)
            assert found.steps == found.bound == most


@pytest.mark.parametrize("moves", ["change", "change,add"])
def test_whenever_time_runs_out_the_ladder_and_the_bound_hold(moves, ticks):
    for looks, (case, most) in enumerate(small_cases(moves, 40)):
        ticks(looks * 7 % 30)
        if most is not None:
            found = solve(*case)
            assert found.steps <= most <= found.bound


@pytest.mark.parametrize("moves", ["change", "add,drop", "change,add"])
def test_the_linear_program_is_sound_and_tight(moves, monkeypatch, ticks):
    pytest.importorskip("highspy")
    compared = 0
    for seed in range(6):
        words, _, rng = random_list(seed, *((26, "qxj", (4,)) if moves == "change" else (18, "qxj", (2, 3))))
        case = (words, *sorted(rng.sample(words, 2), key=len), moves)
        if not nx.has_path(brute_graph(words, moves.split(",")), *case[1:3]):
            continue
        with monkeypatch.context() as patch:
            patch.setattr("doublets.search.longest.relax", lambda *_: iter(()))
            exact = solve(*case)
        with monkeypatch.context() as patch:
            patch.setattr("doublets.search.longest.relaxation._HEAD_START", 0)
            for worker in ("exhaust", "anneal", "reroute"):
                patch.setattr(f"doublets.search.longest.{worker}", lambda *_: iter(()))
            assert exact.optimal and exact.steps <= solve(*case).bound <= exact.steps + 1
        compared += 1
    assert compared > 1


def test_a_word_to_itself():
    found = solve(["cat", "cot"], "cat", "cat")
    assert (found.steps, found.bound) == (0, 0)


def test_annealing_finds_a_ladder_through_every_word(plain, ticks):
    assert solve(every_string("qxjz", [4]), "qqqq", "zzzz").steps == 255


def test_a_big_bucket_is_thinned_but_still_crossed_whole(either_network, monkeypatch, ticks):
    monkeypatch.setattr("doublets.kernel.subgraph.ARCS_ANYWAY", 0)
    words = [f"一{chr(0x4E01 + i)}" for i in range(150)]
    assert solve(words, words[3], words[70], avoid=words[:2]).steps == 147


def test_threads_on_one_graph_give_the_same_ladder(ticks):
    graph = WordGraph(random_list(1, 60, "qxjzv")[0])
    start, *_, end = graph.words()
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda _: graph.solve(start, end, method="longest"), range(4)))
    assert found[0].optimal and len(set(found)) == 1
