"""`greedy` and the sweep, against their definitions followed to the letter."""

import networkx as nx
import pytest
from oracle import brute_graph, random_list

from doublets import InputError, Lexicon, NoLadderError, WordGraph


def chain(parents, word):
    return (*chain(parents, parents[word]), word) if word in parents else (word,)


def literal_greedy(graph, start, end):
    def score(word):
        return sum(5 if a == b else 2 if a in "aeiou" else a in "tns" for a, b in zip(word, end, strict=True))

    queue, parents = [start], {}
    while queue:
        word = min(queue, key=lambda word: (-score(word), word))
        queue.remove(word)
        if word == end:
            return chain(parents, end)
        for other in set(graph[word]) - {start, *parents}:
            parents[other] = word
            queue.append(other)
    return None


def literal_sweep(graph, start, end):
    queue, done, parents, chains = [start], set(), {}, []
    while queue:
        if (word := queue.pop(0)) not in done:
            for other in sorted(set(graph[word]) - done):
                parents[other] = word
                queue.append(other)
                if other == end:
                    chains.append(chain(parents, end))
            done.add(word)
    return chains


@pytest.mark.parametrize("seed", range(25))
def test_random_lists(seed, either_network):
    words, pool, rng = random_list(seed, 24, "aetx")
    start, end = rng.sample(pool, 2)
    graph, oracle = WordGraph(words), brute_graph({*words, start, end})
    assert [chain.words for chain in graph.sweep(start, end).chains] == literal_sweep(oracle, start, end)
    if expected := literal_greedy(oracle, start, end):
        assert graph.solve(start, end, method="greedy").words == expected
    else:
        with pytest.raises(NoLadderError):
            graph.solve(start, end, method="greedy")
    layers = [tuple(sorted(layer)) for layer in nx.bfs_layers(brute_graph({*words, start}), start)]
    assert list(graph.levels(start)) == layers
    assert list(graph.levels(start, depth=1)) == layers[:2]


def test_the_sweep_on_scrabble_words(data):
    sweep = WordGraph(Lexicon.read(data / "scrabble-fours.txt")).sweep("LEAD", "GOLD")
    assert str(sweep.shortest) == "lead -> load -> goad -> gold"
    assert (len(sweep.chains), sweep.longest.steps) == (3, 11)


def test_greedy_on_a_hunspell_dictionary(data):
    found = WordGraph(Lexicon.read(data / "hunspell-en" / "en.dic")).solve("rains", "plain", method="greedy")
    assert (found.steps, found.optimal) == (20, False)


def test_greedy_refuses_other_moves():
    with pytest.raises(InputError, match="change move alone"):
        WordGraph(["cat"], moves="change,anagram").solve("cat", "act", method="greedy")
