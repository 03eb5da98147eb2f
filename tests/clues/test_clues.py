import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from doublets import Lexicon
from doublets.clues.spoilers import crude_words, gives_away, words_of
from doublets.clues.table import read_clue_table
from doublets.errors import InputError
from doublets.lexicon.builtin_clues import builtin_entries

# Lower-case words of our clues that `large` lacks: sounds, endings, units and the halves of contractions.
FRAGMENTS = {"cm", "ful", "hee", "kg", "km", "ll"}
CLUES = {word: entry.clue for word, entry in builtin_entries().items()}
WRITTEN = {entry.written for entry in builtin_entries().values()}
SCHOOL_WORDS = re.sub(r"(?m)^[#\[].*", "", Path(__file__).with_name("school-lists.txt").read_text()).split()


@pytest.mark.parametrize(
    "text",
    [
        'cot,"a bed, small"\ndot,a spot\n',
        "cot,a bed, small\ndot,a spot\n",
        "Week 3\n\nClue;Word;Level\na bed, small;cot;1\na spot;dot;2\n;dog;3\n",
        "1\tcot\tn\ta bed, small\n2\tdot\tn\ta spot\n",
        "cot: a bed, small\ndot: a spot\n",
        '{\n"cot": "a bed, small",\n"dot": "a spot"\n}',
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


def test_every_short_word_of_children_and_every_theme_word_has_a_clue():
    children = Lexicon.builtin("children")
    themes = files("doublets.puzzle").joinpath("data/themes.txt").read_text("utf-8")
    words = {word for letters in range(1, 7) for word in children.words(letters)}
    words.update(re.sub(r"(?m)^[#\[].*", "", themes).split())
    assert len(words) > 5000
    assert sorted(words - CLUES.keys()) == []


def test_every_base_word_of_children_has_a_clue():
    source = files("doublets.lexicon").joinpath("data/children.txt").read_text("utf-8")
    bases = set(re.sub("#.*", "", source.partition("\n[except]\n")[0]).split())
    assert {"a", "because", "refrigerator"} <= bases
    assert sorted(bases - CLUES.keys()) == []


def test_every_word_of_the_lists_that_schools_set_has_a_clue():
    assert len(set(SCHOOL_WORDS)) > 1500
    assert [word for word in SCHOOL_WORDS if word.lower() not in CLUES] == []


def test_a_word_is_written_with_a_capital_only_if_it_always_has_one():
    always = {word for word in SCHOOL_WORDS if not word.islower()} - {"God"}
    assert always | {"Wednesday", "October", "may", "march", "turkey", "god"} <= WRITTEN
    assert {word for word in SCHOOL_WORDS if word.islower()} <= WRITTEN


def test_our_clues_are_short_and_clean_and_keep_their_secret():
    for word, clue in CLUES.items():
        assert not gives_away(clue, [word]), word
        assert not crude_words(clue), word
        assert re.fullmatch(r"""[\w ,.:!?'"/-]{3,60}""", clue), word


def test_our_clues_use_known_words_that_both_countries_spell_alike():
    common, large = Lexicon.builtin("common"), Lexicon.builtin("large")
    used = [word for clue in CLUES.values() for word in words_of(clue) if len(word) > 1]
    names = set(words_of(" ".join(re.findall(r"[A-Z]\w+", " ".join(CLUES.values())))))
    assert {word for word in used if word not in large} - names == FRAGMENTS
    assert sum(word in common for word in used) > 0.99 * len(used)
    one_country = r"(colo|flavo|favo|harbo|humo|hono|neighbo|armo)u?r.*|cent(er|re)s?|gr[ae]y|tyres?|co[sz]y"
    assert [word for word in used if re.fullmatch(one_country, word)] == []


def test_no_word_has_two_lines():
    text = files("doublets.lexicon").joinpath("data/clues/en.txt").read_text("utf-8")
    assert re.findall(r"(?m)^([a-z]+): ", text.lower()) == sorted(CLUES)


def test_our_clues_need_no_renderer():
    code = (
        "import sys; sys.modules.update(reportlab=None, jinja2=None)\n"
        "from doublets import Lexicon; print(Lexicon.builtin().clue('cats'))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "pets that purr\n"
