"""Lists in languages other than English: which language, how familiar, what is barred, and accents."""

import pickle
import subprocess
import sys
import unicodedata
from functools import cache
from pathlib import Path

import pytest

from doublets import Lexicon, WordGraph
from doublets.letters import fold, is_word
from doublets.lexicon.language import detect_language
from doublets.lexicon.obscurity import BY_LEVEL, FAMILIAR
from doublets.lexicon.offensive import SCREENED
from doublets.lexicon.word_data import word_set

OTHERS = sorted(SCREENED - {"en"})


@pytest.fixture(params=["with wordfreq", "without"])
def either_install(request, monkeypatch):
    if request.param == "without":
        monkeypatch.setitem(sys.modules, "wordfreq", None)
    else:
        pytest.importorskip("wordfreq")


@cache
def common_words(language):
    words = pytest.importorskip("wordfreq").top_n_list(language, 8000, wordlist="small")
    return [word for word in words if word.isalpha()]


def costs(words, language):
    lexicon = Lexicon(words.split(), language=language)
    return {word: lexicon.shelf(len(word))[word] for word in lexicon}


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        *zip(OTHERS, OTHERS, strict=True),
        ("en", None),
        ("tr", "tr"),
        ("uk", "und"),
        ("cs", "und"),
        ("hi", "und"),
    ],
)
def test_a_language_is_told_from_its_words(language, expected):
    assert detect_language(common_words(language)) == expected


@pytest.mark.parametrize(
    "words",
    ["", "aa ab baa", "because friend café piñata naïve said does people busy many any eye", "xqz zzv qqq"],
)
def test_a_small_list_is_english(words):
    lexicon = Lexicon(words.split())
    assert lexicon.is_english
    assert lexicon.screening_note() is None


def test_a_list_in_memory_keeps_its_reading_of_i():
    lexicon = Lexicon(["kır", "sır", "KIR"])
    assert (list(lexicon), "KIR" in lexicon, lexicon.is_english) == (["kir", "kır", "sır"], True, False)


@pytest.mark.parametrize(
    ("language", "barred", "ordinary"),
    [
        ("de_DE", "fick fickt hure huren mohr möse moese scheisse fuck", "die dick hell bitte"),
        ("es", "puta putas puteá coño cagó cago marica nigger", "negro pie año cono"),
        ("French", "pute pédé pede nègre chie", "pine chat bit râpe rape"),
        ("it", "cazzo troie frocio", "cane pane"),
        ("nl", "kut hoeren neukt neger", "die douche"),
        ("pt-BR", "puta fodeu viado", "pai bola"),
        ("pl", "kurwa kurwy chujem dupę", "kura pole"),
        ("ru", "хуй жопу ёбнул ебнул жиды", "мой хлеб"),
        ("sv", "fitta kuken knullar", "slut fart bra"),
        ("da", "nigger fuck", "slut fag"),
    ],
)
def test_each_language_bars_its_own_words(language, barred, ordinary):
    never = Lexicon([], language=language).never_set()
    assert set(barred.split()) - never == set()
    assert set(ordinary.split()) & never == set()


@pytest.mark.parametrize("name", [*OTHERS, "any"])
def test_never_set_files_hold_folded_words(name):
    assert [
        word for word in word_set("never-set", f"{name}.txt") if not is_word(word) or fold(word) != word
    ] == []


def test_joined_lists_bar_the_words_of_each():
    joined = Lexicon.builtin("common").join(
        Lexicon(["haus"], language="de"), Lexicon(["casa"], language="es")
    )
    assert {"dick", "hure", "puta"} <= joined.edited(add=["maus"]).bigger().never_set()
    assert not joined.is_english


def test_a_note_says_when_nothing_was_screened():
    assert Lexicon(["haus"], language="de").screening_note() is None
    assert "'fi'" in Lexicon(["talo"], language="fi_FI").screening_note()
    assert "name it with language" in Lexicon(["काम", "नाम", "दाम"]).screening_note()


def test_familiarity_is_the_languages_own():
    pytest.importorskip("wordfreq")
    cost = costs("haus groß hand team love byte opel ulke hure", "de")
    assert cost["haus"] == cost["groß"] == BY_LEVEL[10]
    assert cost["hand"] == cost["team"] == FAMILIAR
    assert min(cost["love"], cost["byte"], cost["opel"], cost["ulke"]) > FAMILIAR
    assert cost["hure"] > cost["ulke"]


def test_missing_accents_mislead_neither_way():
    pytest.importorskip("wordfreq")
    cost = costs("salió salio", "es")
    assert cost["salió"] <= FAMILIAR < cost["salio"]
    assert costs("fenetre", "fr")["fenetre"] <= FAMILIAR


def test_without_frequencies_english_words_gain_nothing(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    cost = costs("haus ulke team", "de")
    assert cost["haus"] == cost["ulke"] <= cost["team"] <= FAMILIAR


def test_english_does_not_import_wordfreq():
    code = "import sys, doublets; assert list(doublets.Lexicon(['cat'])); sys.exit('wordfreq' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.skipif(not Path("/usr/share/hunspell/de_DE.dic").exists(), reason="needs hunspell-de-de")
def test_german_puzzles_are_german(run, either_install):
    puzzles = run("generate --words hunspell:de_DE --count 50 --seed 1 --json").json()
    ends = [puzzle[end] for puzzle in puzzles for end in ("start", "end")]
    english = Lexicon.builtin("large")
    assert len(ends) == 100
    assert sum(word in english for word in ends) <= 40
    assert word_set("never-set", "de.txt").isdisjoint(word for puzzle in puzzles for word in puzzle["ladder"])


@pytest.mark.parametrize(
    ("language", "word", "bare"),
    [
        ("fr", "Déçu", "decu"),
        ("fr", "cœur", "coeur"),
        ("fr", "cañon", "canon"),
        ("es", "cañón", "cañon"),
        ("de", "größe", "große"),
        ("pl", "żółty", "zolty"),
        ("da", "æble", "æble"),
        ("tr", "IŞIK", "ısık"),
        ("ru", "ёжий", "ежий"),
        ("el", "οδός", "οδος"),
        ("he", "שָׁלוֹם", "שלום"),
        ("hi", "काम", "काम"),
        ("ja", "がく", "がく"),
        ("ko", "한글", "한글"),
    ],
)
def test_which_marks_come_off(language, word, bare):
    lexicon = Lexicon([word], language=language).without_accents()
    assert list(lexicon) == lexicon.given(word) == [bare]
    assert unicodedata.normalize("NFD", word) in lexicon


def test_words_that_become_one_keep_the_best_of_each(tmp_path):
    path = tmp_path / "mots.csv"
    path.write_text("word,count,meaning\ncôte,5,shore\ncôté,900,side\ncote,1,\ngare,70,\n", "utf-8")
    accented = Lexicon.read(path, language="fr")
    lexicon = accented.without_accents()
    assert lexicon.definition("COTÉ") == "side"
    assert lexicon.shelf(4) == {"cote": accented.shelf(4)["côté"], "gare": accented.shelf(4)["gare"]}


def test_accents_stay_off_whatever_is_done_next():
    plain = Lexicon(["mère"], language="fr").without_accents()
    for lexicon in (
        plain.edited(add=["père"]),
        plain.join(Lexicon(["père"])),
        Lexicon(["père"]).join(plain),
        Lexicon.builtin("common").join(plain, Lexicon(["père"])).bigger(),
        pickle.loads(pickle.dumps(plain.edited(add=["père"]))),
    ):
        assert {"mere", "pere"} <= set(lexicon.words(4))
        assert WordGraph(lexicon).solve("MÈRE", "père").words == ("mere", "pere")
        assert "pede" in lexicon.never_set()
    assert list(plain.edited(avoid=["mére"])) == []
