"""Each rule for titles, in a word list, a file of clues and a file of puzzles."""

import pytest

from doublets import Lexicon
from doublets.clues.table import read_clue_table
from doublets.files.opening import read_document
from doublets.files.puzzle_files import read_puzzles

TITLES = {
    "ends with a colon": "learn these:",
    "names a list by its number": "week 3",
    "names a list by what it holds": "tricky words",
    "is a sentence": "Please learn them by Friday.",
    "is a capitalised phrase": "Autumn homework",
}


@pytest.fixture
def save(tmp_path):
    def save(text):
        (tmp_path / "file.txt").write_text(text)
        return tmp_path / "file.txt"

    return save


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_three_readers_leave_out_a_line_that(save, title):
    lexicon = Lexicon.read(save(f"{title}\ncat\ndog\n"))
    clues = read_clue_table(save(f"{title}\ncat: a pet\ndog: a hound\n"))
    puzzles = read_document(save(f"{title}\ncat dog\n"))
    assert lexicon.words() == list(clues.clues) == ["cat", "dog"]
    assert [row.stops for row in read_puzzles(puzzles)] == [("cat", "dog")]
    assert (
        list(lexicon.notes)
        == clues.notes
        == puzzles.notes
        == [f"took {title!r} in {puzzles.name} for a title"]
    )


@pytest.mark.parametrize(
    "top", ["FARM ANIMALS\n", "Date: May\n", "Farm\n\n", "Words\n", "Made by a tool\nfree to copy\n---\n"]
)
def test_what_stands_out_from_a_list_is_a_title(save, top):
    lexicon = Lexicon.read(save(top + "cow\nhen\n"))
    assert lexicon.words() == ["cow", "hen"]
    assert "title" in lexicon.notes[0]


def test_a_word_above_a_line_of_several_is_a_title(save):
    assert Lexicon.read(save("Farm\ncow, hen\nZoo\nape, emu\n")).words() == ["ape", "cow", "emu", "hen"]


@pytest.mark.parametrize("text", ["May\ncow\n", "May\n\nCow\n", "May because\nCow friend\n", "LAST LIST\n"])
def test_what_does_not_stand_out_is_read(save, text):
    assert set(Lexicon.read(save(text))) == set(text.lower().split())


def test_a_phrase_straight_below_an_answer_is_an_answer(save):
    rows = read_puzzles(read_document(save("cat cot dot\nNo idea\n\nSecond sitting\ncat dot\n")))
    assert [row.line for row in rows] == [1, 2, 5]


def test_a_title_between_two_tables(save):
    document = read_document(save("Week 1\nstart,end\ncat,dog\n\nWeek 2\nstart,end\nlead,gold\n"))
    assert [row.start for row in read_puzzles(document)] == ["cat", "lead"]
    assert "'Week 1', 'Week 2'" in document.notes[0]
