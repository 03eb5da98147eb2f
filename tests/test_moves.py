"""The move `chunk` against brute force, and the wording of every move."""

import itertools
import random

import networkx as nx
import pytest
from oracle import MIXES, brute_graph, every_string, is_move, random_list, shortest_ladders

from doublets import InputError, WordGraph
from doublets.moves import MOVES, Moves
from doublets.phrases import Phrases
from doublets.phrases.prompts import step_prompt

WITH_CHUNK = [(*mix, "chunk") for mix in [(), *MIXES]]


@pytest.mark.parametrize("moves", WITH_CHUNK, ids=",".join)
def test_each_step_is_linked_once(moves):
    words, _, rng = random_list(",".join(moves), 50, sizes=range(1, 6))
    words = sorted({*words, "a", "b", "ab", "ba", "aba", "ababab", "abccabab", "abbacbab"})
    graph, expected = WordGraph(words, moves=moves), brute_graph(words, moves)
    index = graph.indexes.query(words[:1]).index
    for number, word in enumerate(words):
        assert [words[other] for other in index.neighbours(number)] == sorted(expected[word])
        assert {other for other in words if graph.rules.between(word, other)} == set(expected[word])
    for start, end in (rng.sample(words, 2) for _ in range(10)):
        if ladders := shortest_ladders(expected, start, end):
            assert graph.count(start, end) == len(ladders)
            assert graph.solve(start, end, method="astar").steps == len(ladders[0]) - 1


@pytest.mark.kernel
@pytest.mark.parametrize(
    "moves", ["chunk", "add,chunk", "drop,anagram,chunk", "change,add,drop,anagram,chunk"]
)
def test_chunks_in_long_words_agree_with_brute_force(moves):
    chance = random.Random(moves)
    words = sorted({"".join(chance.choices("abé", k=chance.randint(1, 9))) for _ in range(220)})
    index = WordGraph(words, moves=moves).indexes.of_sizes(range(1, 10))
    linked = [(a, words[b]) for number, a in enumerate(words) for b in index.neighbours(number)]
    assert linked == sorted(brute_graph(words, moves.split(",")).edges)


def test_more_chunk_steps_than_one_block_holds():
    """Words that share two first letters, and have up to two more, are all a step apart."""
    words = [
        "zz" + "".join(run)
        for size in range(3)
        for run in itertools.product("abcdefghijklmnopqrst", repeat=size)
    ]
    index = WordGraph(words, moves="chunk").indexes.of_sizes(range(1, 10))
    everyone = set(range(len(words)))
    assert all(index.neighbours(word) == sorted(everyone - {word}) for word in everyone)


def test_a_tile_is_one_letter_of_a_run():
    words, _, _ = random_list(1, 60, alphabet="abq", sizes=range(2, 7))
    tiled = WordGraph([word.replace("q", "qu") for word in words], moves="change,chunk", tiles="qu")
    for word in words:
        expected = [other.replace("q", "qu") for other in words if is_move(word, other, ("change", "chunk"))]
        assert tiled.words(near=word.replace("q", "qu")) == sorted(expected)


@pytest.mark.parametrize("moves", [("chunk",), ("add", "chunk"), ("change", "drop", "chunk")])
def test_the_longest_ladder_may_grow_and_shrink(moves):
    words = ["a", "b", "ab", "bb", "abc", "abb", "abcc", "cabb"]
    graph, expected = WordGraph(words, moves=moves), brute_graph(words, moves)
    for start, end in [("a", "abcc"), ("abcc", "a"), ("ab", "cabb"), ("abc", "bb")]:
        if sizes := list(map(len, nx.all_simple_paths(expected, start, end))):
            found = graph.solve(start, end, method="longest")
            assert nx.is_simple_path(expected, found.words) and len(found.words) == max(sizes)


@pytest.mark.parametrize(
    ("a", "b", "name", "prompt", "written"),
    [
        ("present", "sent", "chunk", "take away the first three letters", []),
        ("train", "tray", "chunk", "take away the last two letters, then add one", [3]),
        ("wail", "snail", "chunk", "take away the first letter, then add two", [0, 1]),
        ("chip", "trip", "chunk", "change the first two letters", [0, 1]),
        ("bad", "blind", "chunk", "take away one letter in the middle, then add three", [1, 2, 3]),
        ("car", "carry", "chunk", "add two letters at the end", [3, 4]),
        ("cat", "cot", "change", "change the second letter", [1]),
    ],
)
def test_wording(a, b, name, prompt, written):
    moves = Moves(("chunk",))
    assert (moves.between(a, b), step_prompt(Phrases(), moves, a, b), moves.changed(a, b)) == (
        name,
        prompt,
        written,
    )


def test_too_dense_a_list_is_refused(monkeypatch):
    monkeypatch.setattr("doublets.moves._MOST_COMPARED", 1000)
    with pytest.raises(InputError, match="too much alike"):
        WordGraph(every_string("abcd", [4]), moves=tuple(MOVES)).solve("aaaa", "dddd")


@pytest.mark.parametrize(
    ("before", "word", "text"),
    [
        ("cat", "cab", "change the last letter"),
        ("cat", "cart", "add a letter after the second letter"),
        ("cat", "cats", "add a letter at the end"),
        ("at", "cat", "add a letter at the start"),
        ("cart", "car", "take away the last letter"),
        ("cat", "act", "rearrange the letters"),
        ("a" * 12, "a" * 10 + "ba", "change letter 11"),
    ],
)
def test_prompts(before, word, text):
    assert step_prompt(Phrases(), Moves(("change", "add", "drop", "anagram")), before, word) == text
