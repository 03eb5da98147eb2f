import csv
import random
import threading
from itertools import islice, pairwise

import networkx as nx
import pytest
from oracle import MIXES, brute_graph, change_graph, every_string, is_move, random_list, shortest_ladders
from support import Ranked

from doublets import Lexicon, NoLadderError, WordGraph, ladder_length
from doublets.lexicon.obscurity import STEP


def random_cases(moves, seeds=12):
    """Small ranked lists, with ends that may be unlisted and a word or two to avoid."""
    sizes = (1, 2, 3, 4) if {"add", "drop"} & set(moves) else (3,)
    for seed in range(seeds):
        words, pool, rng = random_list(seed, 14 * len(sizes), "qxz", sizes)
        cost = {word: rng.choice([0, 0, STEP // 2, 3 * STEP]) for word in words}
        graph = WordGraph(Lexicon(Ranked(cost)), moves=moves)
        everything = brute_graph(pool, moves)
        for _ in range(8):
            start, end = rng.choice(pool), rng.choice(words)
            avoid = set(rng.sample(words, rng.randrange(3))) - {start, end}
            yield graph, everything.subgraph({*words, start, end} - avoid), start, end, avoid, cost


@pytest.mark.parametrize("moves", MIXES, ids=",".join)
def test_every_mix_of_moves_agrees_with_brute_force(moves, either_network):
    for graph, oracle, start, end, avoid, cost in random_cases(moves, seeds=6):
        expected = shortest_ladders(oracle, start, end)
        listed = [ladder.words for ladder in graph.ladders(start, end, avoid=avoid)]
        assert sorted(listed) == expected
        assert graph.count(start, end, avoid=avoid) == len(expected)
        if not expected:
            for method in ("shortest", "bfs", "familiar"):
                with pytest.raises(NoLadderError):
                    graph.solve(start, end, avoid=avoid, method=method)
            continue
        best = min(expected, key=lambda ladder: sum(cost[word] for word in ladder[1:-1]))
        assert graph.solve(start, end, avoid=avoid).words == listed[0] == best
        assert graph.solve(start, end, avoid=avoid, method="bfs").words == expected[0]


@pytest.mark.parametrize("moves", [("change",), ("change", "drop")], ids=",".join)
def test_familiar_has_the_least_steps_plus_obscurity(moves, either_network):
    for graph, oracle, start, end, avoid, cost in random_cases(moves):
        if nx.has_path(oracle, start, end):
            ladders = nx.all_shortest_paths(oracle, start, end, lambda a, b, _, c=cost: STEP + c.get(b, 0))
            found = graph.solve(start, end, avoid=avoid, method="familiar")
            assert list(found) == min(ladders)
            assert found.optimal == (found.steps == nx.shortest_path_length(oracle, start, end))


@pytest.mark.parametrize("moves", [("change",), ("add", "anagram"), ("add", "drop")], ids=",".join)
def test_ladders_over_par_are_all_the_simple_paths(moves, either_network):
    for graph, oracle, start, end, avoid, _ in random_cases(moves, seeds=3):
        if start != end and nx.has_path(oracle, start, end):
            most = nx.shortest_path_length(oracle, start, end) + 3
            found = [ladder.words for ladder in graph.ladders(start, end, within=3, avoid=avoid)]
            assert sorted(found) == sorted(map(tuple, nx.all_simple_paths(oracle.copy(), start, end, most)))
            assert list(map(len, found)) == sorted(map(len, found))


def test_a_shut_pocket_does_not_hold_up_the_listing():
    pocket = [f"{a}{b}x" for a in "abcdefg" for b in "abcdefg"]
    graph = WordGraph([*pocket, "aaq", "zaq", "zzq"])
    assert [ladder.steps for ladder in graph.ladders("aaq", "zzq", within=1000)] == [2]


@pytest.mark.parametrize("letters", [3, 4, 5, 6, 7])
def test_steps_and_counts_equal_networkx_on_enable(data, letters, effort):
    lexicon = Lexicon.read(data / "enable1.txt")
    words, graph, rng = lexicon.words(letters), WordGraph(lexicon), random.Random(letters)
    oracle = change_graph(words)
    giant = sorted(max(nx.connected_components(oracle), key=len))
    for number in range(effort(600)):
        start, end = rng.sample(giant if number % 4 else words, 2)
        if not nx.has_path(oracle, start, end):
            assert graph.count(start, end) == 0
            continue
        ladder = graph.solve(start, end)
        assert ladder.steps == nx.shortest_path_length(oracle, start, end)
        assert nx.is_simple_path(oracle, ladder.words)
        if number % 10 == 1:
            expected = shortest_ladders(oracle, start, end)
            assert graph.count(start, end) == len(expected)
            assert sorted(ladder.words for ladder in graph.ladders(start, end)) == expected


def test_no_ladder_is_longer_than_carrolls(data):
    graph = WordGraph(Lexicon.read(data / "enable1.txt"))
    with (data / "carroll-1879.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    longer = [row["start"] for row in rows if graph.solve(row["start"], row["end"]).steps > int(row["steps"])]
    assert longer == ["beans"]  # whose printed chain skips a word


WELL_KNOWN = (
    "cat-dog-3 boy-man-3 ruby-code-4 ape-man-5 girl-lady-6 star-wars-6 link-golf-6 tears-smile-6 "
    "pitch-tents-7 white-black-8 grass-green-7 diets-liter-8 rains-plain-9 rouge-cheek-10 quite-diets-11"
)


def test_well_known_pairs_on_the_standard_list():
    graph = WordGraph()
    for start, end, most in (case.split("-") for case in WELL_KNOWN.split()):
        ladder = graph.solve(start, end)
        assert ladder.steps <= int(most)
        assert all(is_move(a, b) for a, b in pairwise(ladder))


def test_counts_pass_64_bits():
    # 70 diamonds in a row: each changes one half of the word, in either order, and so doubles the count.
    a = [chr(0x4E00 + i) for i in range(72)]
    words = []
    for i in range(70):
        for half in (a[i] + a[i], a[i] + a[i + 2], a[i + 2] + a[i]):
            words.append(2 * a[i + 1] + half if i % 2 else half + 2 * a[i + 1])
    graph, ends = WordGraph(words), (words[0], 2 * a[70] + 2 * a[71])
    assert graph.count(*ends) == 2**70
    assert [ladder.steps for ladder in islice(graph.ladders(*ends), 3)] == [140] * 3


def test_many_words_with_one_pattern_take_linear_room():
    words = ["一" + chr(0x4E00 + i) for i in range(5000)]
    graph = WordGraph(words)
    for method in ("shortest", "bfs", "familiar", "greedy"):
        assert graph.solve("丁" + words[7][1], "七" + words[-1][1], method=method).steps == 3
    assert len(graph.indexes.query(words[:1]).index.network.out.targets) == 2 * len(words)


def test_threads_may_share_a_graph():
    words = Lexicon.builtin().words(3)
    pairs = [random.Random(seed).sample(words, 2) for seed in range(60)]
    alone, shared, results = WordGraph(), WordGraph(), []
    expected = [list(alone.ladders(*pair)) for pair in pairs]
    threads = [
        threading.Thread(target=lambda: results.append([list(shared.ladders(*pair)) for pair in pairs]))
        for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == [expected] * 4


def test_searches_go_on_when_the_stamps_wrap_round():
    graph = WordGraph(every_string("ab", [4]))
    graph.solve("aaaa", "aaab")
    graph.indexes.of_sizes(range(4, 5)).finder.idle[0].base = 2**30 - 12
    assert [graph.count("aaaa", "bbbb") for _ in range(10)] == [24] * 10


def test_ladder_length_counts_words():
    for seed in range(150):
        words, pool, rng = random_list(seed, 9)
        start, end = rng.choice(pool), rng.choice(pool)
        expected = shortest_ladders(brute_graph({*words, start, end}), start, end)
        assert ladder_length(start, end, iter(words)) == (len(expected[0]) if expected else 0)
    assert ladder_length("cat", "gold", ["cot"]) == 0
    assert ladder_length("HIT", "hot", []) == 2
    assert ladder_length("1033", "1733", []) == 2
