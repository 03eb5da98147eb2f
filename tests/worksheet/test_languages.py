"""Sheets in the class's language, with its capitals and its scrambles."""

import io
import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from doublets import Lexicon, WordGraph
from doublets.api.context import Context
from doublets.api.jobs import job
from doublets.errors import InputError
from doublets.puzzle import check
from doublets.worksheet import worksheet

LONG = (
    "calendar,February,Wednesday,because,through,thought,important,difficult,experiment,knowledge,favourite,"
    "accidentally"
)
CONTEXT = Context()


def run(name, **given):
    return job(name).answer(job(name).request(**given), CONTEXT)


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


@pytest.mark.parametrize(
    ("language", "title", "key"),
    [
        ("de", "Wortleitern", "Lösungen"),
        ("es", "Escaleras de", "Soluciones"),
        ("fr", "Échelles de", "Corrigé"),
    ],
)
@pytest.mark.parametrize("order", [{"lesson": True}, {"word_bank": True, "shade": True, "clues": "builtin"}])
def test_no_english_is_printed(language, title, key, order):
    sheet = run("worksheet", language=language, seed=1, **order)
    text = " ".join(pages(sheet["content"]))
    assert title in text and key in text and sheet["notes"] == []
    assert {"the", "letter", "steps", "word", "ladders", "answers"}.isdisjoint(text.lower().split())


def test_a_saved_lesson_is_printed_in_its_own_language():
    (lesson,) = run("lesson", language="de", start="Fuß", end="Haus", seed=1)["results"]
    assert (lesson["language"], lesson["written"]["haus"], lesson["title"]) == (
        "de",
        "Haus",
        "Von FUẞ zu HAUS",
    )
    saved = json.loads(json.dumps(lesson))
    sheet = worksheet(WordGraph(), [saved])
    page, key = pages(sheet.pdf())
    assert "Von FUẞ zu ____" in page and "F u ß" in page and "Haus" not in page
    assert "Fuß →" in key and sheet.notes == () and '<html lang="de">' in sheet.html()


@pytest.mark.parametrize("name", ["generate", "lesson"])
def test_a_saved_puzzle_is_marked_in_its_own_language(name):
    (puzzle,) = run(name, words="children", language="de", seed=1)["results"]
    assert check(None, " ".join(puzzle["ladder"]).title(), puzzle).valid


def test_a_language_with_no_list_gets_no_english_lesson():
    with pytest.raises(InputError, match="but not 'it'"):
        run("lesson", language="it")


def test_a_sheet_may_mix_languages():
    german = run("generate", words="children", language="de", seed=1)["results"]
    english = run("generate", seed=1)["results"]
    for language in ("de", None):
        sheet = run("worksheet", puzzles=[*german, *english], language=language, format="json")
        assert [each.get("language") for each in sheet["puzzles"]] == ["de", None] and sheet["notes"] == []


def test_a_teachers_own_german_list_keeps_its_capitals_and_has_our_clues(tmp_path):
    (tmp_path / "liste.txt").write_text(
        "Klaus\nLaus\nMaus\nhaus\nraus\nLaute\nlaute\nMorgen\nZINN\n", "utf-8"
    )
    lexicon = Lexicon.read(tmp_path / "liste.txt", language="de")
    assert " ".join(map(lexicon.written, lexicon)) == "Haus Klaus Laus laute Maus Morgen raus zinn"
    assert lexicon.clue("Haus") == Lexicon.builtin("children", language="de").clue("haus")
    assert lexicon.clue("morgen") is None  # ours is for the adverb
    sheet = worksheet(WordGraph(lexicon, moves="change,drop"), [["klaus", "haus"]], clues="builtin")
    assert "Klaus → Laus → Haus" in pages(sheet.pdf())[1]


@pytest.mark.skipif(not Path("/usr/share/hunspell/de_DE.dic").exists(), reason="needs hunspell-de-de")
def test_hunspell_keeps_a_nouns_capital():
    lexicon = Lexicon.read("hunspell:de_DE")
    assert [lexicon.written(word) for word in ("zinn", "kahl", "haus")] == ["Zinn", "kahl", "Haus"]


def test_a_lists_own_definition_outranks_our_clue(tmp_path):
    (tmp_path / "list.csv").write_text("word,definition\ncat,a mouser\ncot,\nzzq,\n")
    lexicon = Lexicon.read(tmp_path / "list.csv")
    assert [lexicon.clue(word) for word in ("CAT", "cot", "zzq")] == [
        "a mouser",
        Lexicon.builtin().clue("cot"),
        None,
    ]


def test_a_german_clue_is_screened_as_german():
    graph = WordGraph(Lexicon.builtin("children", language="de"))
    sheet = worksheet(graph, [{"ladder": ["haus", "maus", "laus"]}], clues={"Maus": "hell, und nicht dick"})
    assert "hell, und nicht dick" in sheet.html()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_twelve_long_words_take_two_pages_at_most(paper):
    *sheet, key = pages(run("worksheet", through=LONG, seed=1, paper=paper)["content"])
    assert len(sheet) <= 2 and "Scrambled words" in " ".join(sheet)
    assert Lexicon.builtin().clue("calendar") in " ".join(sheet)
    assert [word for word in LONG.split(",") if word not in key] == []


def test_twelve_scrambles_take_one_page():
    words = LONG.lower().split(",")
    scrambles = [{"start": word[::-1], "end": word, "scramble": True} for word in words]
    page, key = pages(worksheet(WordGraph(), scrambles, paper="letter").pdf())
    assert "y r a u r b e f" in page and "Start at the top" not in page
    assert [word for word in words if word in page.lower().split()] == []
    assert "yraurbef → February" in key


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"start": "tca", "end": "dog", "scramble": True}, "not the letters of dog"),
        ({"ladder": ["cat", "cot", "dot"], "written": {"cot": "Bed"}}, "not a way to write cot"),
    ],
)
def test_a_faulty_record_is_refused(record, message):
    with pytest.raises(InputError, match=message):
        worksheet(WordGraph(), [record])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("upto", "steps"), [("ck", 8), ("sh", 6)])
def test_five_chains_fit_a_page(paper, upto, steps):
    chains = run("phonics", scheme="letters-and-sounds", upto=upto, steps=steps, count=5, seed=1)["results"]
    assert run("worksheet", puzzles=chains, paper=paper, format="json")["pages"] == 1


def test_own_phrases_reword_a_saved_lesson_and_stay_text():
    (lesson,) = run("lesson", start="cat", end="bat", steps=1)["results"]
    own = '[sheet]\nname = "<b>Pupil"\nlesson-title = "{start} becomes {end}"\n'
    own += '[prompts]\nchange-nth = "swap letter {n}"'
    html = run("worksheet", puzzles=[lesson], phrases=own, format="html")["content"]
    assert "&lt;b&gt;Pupil" in html and "Swap letter 1:" in html and "CAT becomes ____" in html


def test_a_list_that_makes_many_short_ladders_takes_two_pages():
    ladders = [
        "rest rent parent apparent",
        "serious curious furious various",
        "surf sure future furniture",
        "billion million mission tension",
        "herb her either neither",
        "cap cape cake pancake",
        "inner winner winter splinter",
        "storm story victory victims",
        "rang fang fanning planning",
        "cheat chest chess cheeses",
    ]
    lessons = [{"ladder": each.split(), "hide_end": True, "moves": ["chunk"]} for each in ladders]
    scrambles = [{"start": word[::-1], "end": word, "scramble": True} for word in ("calendar", "february")]
    assert run("worksheet", puzzles=[*lessons, *scrambles], paper="a4", format="json")["pages"] == 2
