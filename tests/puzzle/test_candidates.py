"""A request is refused by surveying only the outlying starts, which must miss no puzzle."""

import random
from itertools import product

import pytest

from doublets import NoPuzzleError, WordGraph
from doublets.puzzle import candidates, generate

SPELLINGS = ["".join(letters) for size in (2, 3, 4) for letters in product("abcd", repeat=size)]


def puzzles(graph, **kind):
    try:
        return [puzzle.ladder for puzzle in generate(graph, letters=3, count=3, seed=1, **kind)]
    except NoPuzzleError:
        return []


@pytest.mark.parametrize("moves", ["change", "change,add,drop", "add,drop", "change,add", "change,drop"])
def test_the_puzzles_are_those_of_a_full_survey(moves, monkeypatch):
    graph = WordGraph(random.Random(3).sample(SPELLINGS, 120), moves=moves)
    kinds = [{"steps": n, "difficulty": d} for n in range(2, 14) for d in (None, "easy", "medium", "hard")]
    thorough = [puzzles(graph, **kind) for kind in kinds]
    assert any(thorough)
    assert not all(thorough)
    monkeypatch.setattr(candidates, "_THOROUGH_WORK", -1)
    monkeypatch.setattr(candidates, "_FURTHEST", 0)
    assert [puzzles(graph, **kind) for kind in kinds] == thorough
