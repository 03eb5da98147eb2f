"""The forms that papers print: some letters given, and clues out of order."""

import re

import pytest

from doublets import InputError, Ladder, WordGraph
from doublets.worksheet import worksheet

TWO_WAYS = WordGraph(["cat", "cot", "dot", "cog", "dog"])
THREE_WAYS = WordGraph(["cold", "cord", "card", "word", "ward", "worm", "warm"])
KEY = Ladder(["cat", "cot", "dot", "dog"])


def hints(sheet):
    return re.findall(r'class="box hint">(\w)', sheet.html())


def test_a_given_letter_that_settles_the_answer_leaves_the_key_no_other(pages):
    assert "Other answers" in pages(worksheet(TWO_WAYS, [KEY]))[-1]
    sheet = worksheet(TWO_WAYS, [KEY], given=1)
    puzzle, key = pages(sheet)
    assert hints(sheet) == ["d"]
    assert "c a t d d o g" in puzzle
    assert "Other answers" not in key and "Another" not in key


def test_the_key_says_so_if_another_ladder_fits_too(pages):
    key = Ladder(["cold", "cord", "word", "ward", "warm"])
    assert "Another ladder fits too: cold, " in pages(worksheet(THREE_WAYS, [key], given=1))[-1]
    assert "Another" not in pages(worksheet(THREE_WAYS, [key], given=2))[-1]


def test_one_letter_always_stays_hidden():
    sheet = worksheet(TWO_WAYS, [KEY], given=99)
    assert len(hints(sheet)) == 5
    assert "hides only 6 letters" in sheet.notes[0]
    with pytest.raises(InputError, match="given"):
        worksheet(TWO_WAYS, [KEY], given=-1)


@pytest.mark.parametrize("ladder", ["cat cot dot dog", "cold cord card ward warm", "ape apt opt oat mat man"])
def test_shuffled_clues_are_all_there_and_out_of_order(sheet_of, pages, ladder):
    clues = {word: f"hint number {place}" for place, word in enumerate(ladder.split()[1:-1])}
    sheet = sheet_of(ladder, clues=clues, shuffle=True)
    order = re.findall(r"hint number \d", pages(sheet)[0])
    assert sorted(order) == list(clues.values()) != order
    assert re.findall(r"<li><bdi>(hint number \d)", sheet.html()) == order
    assert "not in order" in pages(sheet)[0]


def test_shuffling_takes_the_built_in_clues_if_there_are_no_others(large, pages):
    assert large.lexicon.builtin_clue("cot") in pages(worksheet(large, [KEY], shuffle=True))[0]
