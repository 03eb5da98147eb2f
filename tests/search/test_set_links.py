from itertools import count

import pytest
from oracle import brute_graph, ladders_through, random_list

from doublets import InputError, NoLadderError, TimeLimitError, WordGraph


@pytest.mark.parametrize("moves", [("change",), ("change", "add"), ("add", "drop")], ids=",".join)
def test_set_links_agree_with_brute_force(moves, either_network):
    solved = 0
    for seed in range(120):
        words, pool, rng = random_list(seed, 12, *(("qxj", (3,)) if len(moves) == 1 else ("qx", (1, 2, 3))))
        stops = rng.sample(words if seed % 4 else pool, rng.choice([3, 3, 4, 5]))
        expected = ladders_through(brute_graph({*words, *stops}, moves), stops)
        graph = WordGraph(words, moves=moves)
        if expected:
            found = graph.solve(stops[0], stops[-1], via=stops[1:-1])
            assert found.words == min(expected, key=lambda ladder: (len(ladder), ladder))
            assert found.optimal
            solved += 1
        else:
            with pytest.raises(NoLadderError):
                graph.solve(stops[0], stops[-1], via=stops[1:-1])
    assert solved > 10


@pytest.fixture
def no_time(monkeypatch):
    clock = count(step=10**9)
    monkeypatch.setattr("doublets.limits.monotonic", lambda: next(clock))


def test_out_of_time_it_claims_nothing_unproven(no_time):
    outcomes = set()
    for seed in range(150):
        words, _, rng = random_list(seed, 14, "qxj")
        stops = rng.sample(words, 5)
        fewest = min(map(len, ladders_through(brute_graph(words), stops)), default=None)
        try:
            found = WordGraph(words).solve(stops[0], stops[-1], via=stops[1:-1], time_limit=1)
        except TimeLimitError:
            outcomes.add("unknown")
        except NoLadderError:
            assert fewest is None
        else:
            assert len(set(found)) == len(found.words) >= fewest
            assert len(found.words) == fewest or not found.optimal
            outcomes.add(found.optimal)
    assert outcomes == {"unknown", True, False}


def test_a_link_in_a_blind_alley_is_blocked():
    with pytest.raises(NoLadderError, match="a word twice") as caught:
        WordGraph().solve("cold", "warm", via=["amen"])
    assert caught.value.reason == "blocked"


@pytest.mark.parametrize(
    ("options", "message"),
    [({"via": ["cat"]}, "given twice"), ({"via": "cot", "method": "bfs"}, "shortest method alone")],
)
def test_bad_links(options, message):
    with pytest.raises(InputError, match=message):
        WordGraph().solve("cat", "dog", **options)
