import sys
import zipfile

import pytest

from doublets import Ladder, Lexicon, WordGraph
from doublets.clues.builtin import builtin_clue
from doublets.clues.glosses import wordnet_clue
from doublets.clues.spoilers import words_of
from doublets.clues.wordnet import _nltk_folders, find_wordnet
from doublets.errors import InputError
from doublets.lexicon.offensive import never_set
from doublets.moves import Moves
from doublets.worksheet import worksheet


def clues_of(sheet):
    return [row.clue for row in sheet._sheet.cards[0].rows[1:-1]]


def test_a_rung_with_no_clue_gets_a_prompt_and_a_note(sheet_of):
    sheet = sheet_of("cat cot dot dog", clues={"COT": "A Cot is for a baby"})
    assert clues_of(sheet) == ["A ____ is for a baby", "change the first letter"]
    assert sheet.notes == ("a plain prompt stands in for a clue to dot",)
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
    assert Moves(("change", "add", "drop", "anagram")).prompt(before, word) == text


@pytest.mark.parametrize("name", ["builtin", "wordnet"])
def test_our_clues_need_no_wordnet(monkeypatch, sheet_of, name):
    monkeypatch.setattr("doublets.clues.wordnet._places", list)
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    sheet = sheet_of("cat cot dot dog", "heiss heist hoist", clues=name)
    assert clues_of(sheet) == ["a small bed", "a small, round spot"]
    assert "a plain prompt stands in for a clue to heist" in sheet.notes


def test_wordnet_is_credited_only_if_it_was_used(wordnet, sheet_of):
    assert "WordNet" not in sheet_of("cat cot dot dog", clues="builtin").html()
    sheet = sheet_of("retorn retort resort", clues="builtin")
    assert clues_of(sheet) == ["to answer back"]
    assert "Princeton" in sheet.html()
    assert any(note.startswith("WordNet gave the clue to retort") for note in sheet.notes)


@pytest.mark.parametrize("step", [1, -1])
def test_a_teachers_table_outranks_ours_in_any_order(sheet_of, step):
    sheet = sheet_of("cat cot dot dog", clues=[{"dot": "a speck"}, "builtin"][::step])
    assert clues_of(sheet) == ["a small bed", "a speck"]


@pytest.mark.parametrize(
    ("definition", "clue", "note"),
    [
        ("a crib", "a crib", None),
        ("a cot is for a baby", "a ____ is for a baby", None),
        ("a bed in a cottage, with a dot on it", "a bed in a cottage, with a dot on it", None),
        ("one of two cots", builtin_clue("cot"), "it gives the word away"),
        ("a bed " * 30, builtin_clue("cot"), "it is too long"),
        ("a sexy bed", builtin_clue("cot"), "'sexy' may not suit a class"),
    ],
)
def test_a_lists_definition_outranks_ours_or_a_note_says_why_not(tmp_path, definition, clue, note):
    path = tmp_path / "list.csv"
    path.write_text(f'word,definition\ncat,a pet\ncot,"{definition}"\ndot,\ndog,a hound\n')
    sheet = worksheet(WordGraph(Lexicon.read(path)), [Ladder(["cat", "cot", "dot", "dog"])], clues="builtin")
    assert clues_of(sheet) == [clue, builtin_clue("dot")]
    assert sheet.notes == ((f"the clue for cot was left out, since {note}: reword it",) if note else ())


def test_english_clues_are_not_put_to_french_words(tmp_path):
    path = tmp_path / "mots.txt"
    path.write_text("bain\npain\nmain\nmais\n")
    graph = WordGraph(Lexicon.read(path, language="fr"))
    sheet = worksheet(
        graph, [Ladder(["bain", "pain", "main", "mais"])], clues=["builtin", {"main": "5 doigts"}]
    )
    assert clues_of(sheet) == ["change the first letter", "5 doigts"]
    assert any("for English words" in note for note in sheet.notes)


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("retort", "to answer back"),
        ("octagon", "an eight-sided polygon"),
        ("retorted", None),
        ("sacked", None),  # WordNet's adjective is said of cities
        ("lager", None),  # WordNet's likeliest sense is a rare spelling of laager
        ("loader", None),  # the gloss holds "load"
        ("zzz", None),
        ("кот", None),
    ],
)
def test_wordnet_clues(wordnet, word, clue):
    assert wordnet_clue(wordnet, word) == clue


def test_no_wordnet_clue_holds_its_word_or_an_unfit_one(wordnet):
    for word in Lexicon.builtin("common").words(5)[::4]:
        assert not set(words_of(wordnet_clue(wordnet, word) or "")) & (never_set() | {word}), word


def test_a_wordnet_clue_never_holds_another_rung(wordnet):
    assert wordnet_clue(wordnet, "retort", {"retort", "answer"}) is None


def tiny_wordnet():
    files = {f"{kind}.{part}": "" for kind in ("index", "data") for part in ("noun", "verb", "adj", "adv")}
    files |= {f"{part}.exc": "" for part in ("noun", "verb", "adj", "adv")}
    files["index.noun"] = "zorb n 1 0 1 0 00000000\n"
    files["data.noun"] = '00000000 06 n 01 zorb 0 000 | a big ball (of plastic); "he rolled in a zorb"\n'
    return files


def test_wordnet_is_found_by_wnsearchdir(tmp_path, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    with pytest.raises(InputError, match="WNSEARCHDIR"):
        find_wordnet()
    for name, text in tiny_wordnet().items():
        (tmp_path / name).write_text(text)
    assert wordnet_clue(find_wordnet(), "zorb") == "a big ball"


def test_wordnet_is_found_in_nltks_zip(tmp_path, monkeypatch):
    monkeypatch.setattr("doublets.clues.wordnet._FOLDERS", ())
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    (tmp_path / "corpora").mkdir()
    with zipfile.ZipFile(tmp_path / "corpora" / "wordnet.zip", "w") as archive:
        for name, text in tiny_wordnet().items():
            archive.writestr(f"wordnet/{name}", text)
    assert wordnet_clue(find_wordnet(), "zorb") == "a big ball"


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "C:"), ("win32", "E:"), ("win32", f"{sys.prefix}/lib"), ("linux", "/usr/local/lib")],
)
def test_nltks_usual_folders_are_searched(monkeypatch, platform, folder):
    monkeypatch.setattr(sys, "platform", platform)
    assert f"{folder}/nltk_data" in _nltk_folders()
