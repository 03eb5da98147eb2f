"""A batch's short cuts must write just what the long way gives."""

import random

import pytest

from doublets import Lexicon
from doublets.api import solving
from doublets.api.context import Context
from doublets.cli.output import json_line
from doublets.records import Record

pytestmark = pytest.mark.kernel
RULES = [
    {},
    {"moves": ("change", "add", "drop")},
    {"moves": ("change", "anagram")},
    {"moves": ("change", "drop")},
    {"tiles": ("sh", "ch")},
]


@pytest.fixture(scope="module")
def words():
    chance = random.Random(1)
    return [*chance.sample([word for word in Lexicon.builtin() if len(word) in (2, 3)], 350), "été", "ète"]


def agreed(batch):
    """How many of the rows took the short cut."""
    taken = 0
    for row in batch.rows:
        written, answer = batch.written(row), batch.answer(row)
        if written:
            assert written[0] == json_line(answer)
            assert (written[1] in ("solved", "right")) == bool(answer.get("ladder") or answer.get("valid"))
            taken += 1
    return taken


@pytest.mark.parametrize("rules", RULES)
def test_solving(words, rules):
    chance, others = (
        random.Random(2),
        [{}, {"input": {'a "b"': ["é\n", 1e-9]}}, {"via": ("cat",)}, {"moves": ("add",)}],
    )
    ends = [*words, "zzq", "CAT", "c4t"]
    rows = [Record(line, *chance.choices(ends, k=2), **chance.choice(others)) for line in range(300)]
    request = solving.Search(words=("mine",), **rules)
    assert agreed(solving.solve_rows(request, Context({"mine": Lexicon(words)}), rows)) > 80
