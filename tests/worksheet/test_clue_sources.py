import pytest

from doublets import Ladder, Lexicon, WordGraph
from doublets.errors import InputError
from doublets.worksheet import worksheet


def clues_of(sheet):
    return [row.clue for row in sheet._sheet.cards[0].rows[1:-1]]


def test_a_rung_with_no_clue_gets_a_prompt_and_a_note(sheet_of):
    sheet = sheet_of("cat cot dot dog", clues={"COT": "A Cot is for a baby"})
    assert clues_of(sheet) == ["A ____ is for a baby", "change the first letter"]
    assert [note.split(",")[0] for note in sheet.notes] == ["there is no clue for dot"]
    assert clues_of(sheet_of("cat cot dot dog")) == ["", ""]


def test_a_crude_clue_is_left_out_and_a_vast_one_refused(sheet_of):
    sheet = sheet_of("cat cot dot", clues={"cot": "a sexy bed"})
    assert clues_of(sheet) == ["change the second letter"]
    assert "'sexy'" in sheet.notes[0]
    with pytest.raises(InputError, match="cut it to 600"):
        sheet_of("cat cot dot", clues={"cot": "z" * 601})


def test_the_lists_definitions_stand_behind_the_teachers(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("word,definition\ncat,a pet\ncot,a bed\ndot,dotted mark; a spot\ndog,a hound\n")
    graph, ladders = WordGraph(Lexicon.read(path)), [Ladder(["cat", "cot", "dot", "dog"])]
    assert clues_of(worksheet(graph, ladders, clues="list")) == ["a bed", "a spot"]
    assert clues_of(worksheet(graph, ladders, clues={"cot": "a crib"})) == ["a crib", "a spot"]
    with pytest.raises(InputError, match="no definitions"):
        worksheet(WordGraph(), ladders, clues="list")


def test_a_word_that_the_built_in_clues_lack_gets_a_prompt(sheet_of):
    sheet = sheet_of("cat cot dot dog", "zorn zorb zarb", clues="builtin")
    assert clues_of(sheet) == [Lexicon.builtin().clue("cot"), Lexicon.builtin().clue("dot")]
    assert any(note.startswith("there is no clue for zorb,") for note in sheet.notes)


@pytest.mark.parametrize("step", [1, -1])
def test_a_teachers_table_outranks_ours_in_any_order(sheet_of, step):
    sheet = sheet_of("cat cot dot dog", clues=[{"dot": "a speck"}, "builtin"][::step])
    assert clues_of(sheet) == ["a small bed", "a speck"]


@pytest.mark.parametrize(
    ("definition", "clue", "note"),
    [
        ("a crib", "a crib", None),
        ("a cot is for a baby", "a ____ is for a baby", None),
        ("a bed in a cottage, for a baby", "a bed in a cottage, for a baby", None),
        ("one of two cots", Lexicon.builtin().clue("cot"), "it gives the word away"),
        ("a bed " * 30, Lexicon.builtin().clue("cot"), "it is too long"),
        ("a sexy bed", Lexicon.builtin().clue("cot"), "'sexy' may not suit a class"),
    ],
)
def test_a_lists_definition_outranks_ours_or_a_note_says_why_not(tmp_path, definition, clue, note):
    path = tmp_path / "list.csv"
    path.write_text(f'word,definition\ncat,a pet\ncot,"{definition}"\ndot,\ndog,a hound\n')
    sheet = worksheet(WordGraph(Lexicon.read(path)), [Ladder(["cat", "cot", "dot", "dog"])], clues="builtin")
    assert clues_of(sheet) == [clue, Lexicon.builtin().clue("dot")]
    assert sheet.notes == ((f"the clue for cot was left out, since {note}: reword it",) if note else ())


def test_english_clues_are_not_put_to_french_words(tmp_path):
    path = tmp_path / "mots.txt"
    path.write_text("bain\npain\nmain\nmais\n")
    graph = WordGraph(Lexicon.read(path, language="fr"))
    sheet = worksheet(
        graph, [Ladder(["bain", "pain", "main", "mais"])], clues=["builtin", {"main": "5 doigts"}]
    )
    assert clues_of(sheet) == [Lexicon.builtin("children", language="fr").clue("pain"), "5 doigts"]
    dutch = worksheet(
        WordGraph(Lexicon.read(path, language="nl")), [Ladder(["bain", "pain", "main"])], clues="builtin"
    )
    assert clues_of(dutch) == ["change the first letter"]
    assert any("no built-in clues in the language" in note for note in dutch.notes)
