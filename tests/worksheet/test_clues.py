import zipfile

import pytest

from doublets import Ladder, Lexicon, WordGraph
from doublets.errors import InputError
from doublets.lexicon.suitability import never_set
from doublets.moves import Moves
from doublets.worksheet import worksheet
from doublets.worksheet.clues.builtin import builtin_clues
from doublets.worksheet.clues.senses import wordnet_clue
from doublets.worksheet.clues.spoilers import crude_words, gives_away, words_of
from doublets.worksheet.clues.table import read_clue_table
from doublets.worksheet.clues.wordnet import open_wordnet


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


@pytest.mark.parametrize(
    "text",
    [
        'cot,"a bed, small"\ndot,a spot\n',
        "cot,a bed, small\ndot,a spot\n",
        "Week 3\n\nClue;Word;Level\na bed, small;cot;1\na spot;dot;2\n;dog;3\n",
        "1\tcot\tn\ta bed, small\n2\tdot\tn\ta spot\n",
        "cot: a bed, small\ndot: a spot\n",
        "1. cot - a bed, small\n2. dot - a spot\n",
    ],
)
def test_tables_as_teachers_write_them(tmp_path, text):
    (tmp_path / "clues").write_text(text)
    clues, notes = read_clue_table(tmp_path / "clues")
    assert clues == {"cot": "a bed, small", "dot": "a spot"}
    assert [note.split(" in ")[0] for note in notes] == ["took 'Week 3'"] * text.startswith("Week")


def test_a_tables_faults_are_told_by_line(tmp_path):
    path = tmp_path / "clues.csv"
    path.write_text("cot,a bed\ndot,a spot\nCot,a crib\n")
    assert "line 3: Cot has a clue on line 1" in read_clue_table(path).notes[0]
    path.write_text("cot,a bed\ndot,a spot\nd0g,a pet\n")
    with pytest.raises(InputError, match="line 3: 'd0g' is not a word"):
        read_clue_table(path)
    path.write_text("cot\ndot\n")
    with pytest.raises(InputError, match="has no clues"):
        read_clue_table(path)


def test_our_own_clues_are_clean_and_keep_their_secret():
    for word, clue in builtin_clues().items():
        assert not gives_away(clue, [word]), word
        assert not crude_words(clue), word


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("does", "I do, she ____"),
        ("are", "I am, you ____"),
        ("bench", "a long seat in a park"),
        ("benches", "a long seat for more than one person (plural)"),
        ("loader", None),  # every gloss holds "load"
        ("zzz", None),
        ("кот", None),
    ],
)
def test_wordnet_clues(wordnet, word, clue):
    assert wordnet_clue(wordnet, word) == clue


def test_no_wordnet_clue_holds_its_word_or_an_unfit_one(wordnet):
    for word in Lexicon.builtin("common").words(5)[::4]:
        assert not set(words_of(wordnet_clue(wordnet, word) or "")) & (never_set() | {word}), word


def test_a_clue_never_holds_another_rung(wordnet):
    assert wordnet_clue(wordnet, "cot", {"cot", "bed"}) is None


def test_sources_are_tried_in_turn(wordnet, sheet_of):
    sheet = sheet_of("cat cot dot dog", clues=[{"dot": "a speck"}, "wordnet"])
    assert clues_of(sheet) == ["a small bed", "a speck"]


def tiny_wordnet():
    files = {f"{kind}.{part}": "" for kind in ("index", "data") for part in ("noun", "verb", "adj", "adv")}
    files |= {f"{part}.exc": "" for part in ("noun", "verb", "adj", "adv")}
    files["index.noun"] = "zorb n 1 0 1 0 00000000\n"
    files["data.noun"] = '00000000 06 n 01 zorb 0 000 | a big ball (of plastic); "he rolled in a zorb"\n'
    return files


def test_wordnet_is_found_by_wnsearchdir(tmp_path, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    with pytest.raises(InputError, match="WNSEARCHDIR"):
        open_wordnet()
    for name, text in tiny_wordnet().items():
        (tmp_path / name).write_text(text)
    assert wordnet_clue(open_wordnet(), "zorbs") == "a big ball (plural)"


def test_wordnet_is_found_in_nltks_zip(tmp_path, monkeypatch):
    monkeypatch.setattr("doublets.worksheet.clues.wordnet._FOLDERS", ())
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    (tmp_path / "corpora").mkdir()
    with zipfile.ZipFile(tmp_path / "corpora" / "wordnet.zip", "w") as archive:
        for name, text in tiny_wordnet().items():
            archive.writestr(f"wordnet/{name}", text)
    assert wordnet_clue(open_wordnet(), "zorb") == "a big ball"


def test_a_missing_wordnet_says_how_to_get_one(monkeypatch):
    monkeypatch.setattr("doublets.worksheet.clues.wordnet._places", list)
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    with pytest.raises(InputError, match="wordnet-base"):
        open_wordnet()
