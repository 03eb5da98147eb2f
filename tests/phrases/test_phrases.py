"""The phrases of each language, and a teacher's own."""

import re
import tomllib
from itertools import combinations

import pytest

from doublets.errors import InputError
from doublets.moves import MOVES, Moves
from doublets.phrases import Phrases, phrases_file
from doublets.phrases.catalogue import own_phrases, phrase_languages
from doublets.phrases.prompts import lesson_prompt, rule, step_prompt
from doublets.worksheet.fonts import Fonts

EVERY = Moves(tuple(MOVES))


def placeholders(forms):
    return set(re.findall(r"\{(\w+)\}", "".join(forms))) - {"n", "nth"}


@pytest.mark.parametrize("language", phrase_languages())
def test_a_language_has_every_phrase_and_its_file_reads_back(language, tmp_path):
    (tmp_path / "own.txt").write_text(phrases_file(language), "utf-16")  # as PowerShell saves it
    own, english = own_phrases(tmp_path / "own.txt"), own_phrases(tomllib.loads(phrases_file()))
    assert {name: placeholders(own[name]) for name in own} == {
        name: placeholders(english[name]) for name in english
    }
    for name, forms in own.items():
        values = dict.fromkeys([*placeholders(forms), "nth"], "x")
        assert Phrases("en", own).say(name, 2, **values) == Phrases(language).say(name, 2, **values)
    assert Fonts().lacking(phrases_file(language).replace("\n", "") + "ẞŒ") == []


@pytest.mark.parametrize("tiles", [(), ("ch", "sh")])
def test_each_set_of_moves_has_a_rule(tiles):
    sets = [names for size in range(1, len(MOVES) + 1) for names in combinations(MOVES, size)]
    assert len({rule(Phrases("de"), Moves(names, tiles)) for names in sets}) == 17


@pytest.mark.parametrize(
    ("language", "before", "word", "prompt"),
    [
        ("de", "haus", "maus", "Ändere den ersten Buchstaben"),
        ("de", "rad", "rand", "Füge nach dem zweiten Buchstaben einen neuen ein"),
        ("de", "schal", "wal", "Ersetze die ersten drei Buchstaben durch einen einzigen"),
        ("es", "pato", "paso", "Cambia la tercera letra"),
        ("es", "loma", "paloma", "Añade dos letras al principio"),
        ("fr", "poule", "pou", "Enlève les deux dernières lettres"),
        ("fr", "pain", "train", "Remplace la première lettre par deux"),
        ("pl", "kot", "lot", "Change the first letter"),
    ],
)
def test_prompts(language, before, word, prompt):
    assert lesson_prompt(Phrases(language), EVERY, before, word, clued=False) == prompt


def test_plurals_follow_the_files_rule():
    polish = {
        "grammar.plural": "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2",
        "sheet.steps": ["{n} krok", "{n} kroki", "{n} kroków"],
    }
    said = [Phrases("pl", polish).say("sheet.steps", n) for n in (1, 3, 12, 22)]
    assert said == ["1 krok", "3 kroki", "12 kroków", "22 kroki"]


def test_a_value_is_never_read_as_a_placeholder():
    assert Phrases().say("sheet.prompt-and-clue", prompt="{clue}", clue="{0}") == "{clue}: {0}"


def test_a_short_list_of_ordinals_falls_back_on_figures():
    assert step_prompt(Phrases("en", {"prompts.ordinals": ["1st"]}), EVERY, "cat", "cot") == "change letter 2"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[sheet]\nname = Pupil", r"cannot be read \(.*line 2.*straight quotes"),
        ('name = "Pupil"', r"no phrase 'name': did you mean name, under \[sheet\]"),
        ('[sheet]\nnaem = "Pupil"', r"no phrase 'sheet.naem': did you mean name"),
        ('[sheet]\nsteps = "{count} rungs"', r"sheet.steps cannot hold \{count\}: use \{n\}"),
        ('[sheet]\nname = "{0.__class__}"', "take it out"),
        ("[sheet]\nname = 3", "must be a text"),
        ('[sheet]\nname = ["a", "b"]', "one form only"),
        (f'[sheet]\nname = "{"a" * 200}"', "too long"),
        ('[grammar]\nplural = "n / 0"', "no rule for plurals"),
        ('[grammar]\nplural = "many"', "no rule for plurals"),
        ("# nothing", "has no phrases"),
    ],
)
def test_a_bad_file_gets_one_message(text, message, tmp_path):
    (tmp_path / "own.toml").write_text(text)
    with pytest.raises(InputError, match=f"own.toml.*{message}"):
        Phrases("en", tmp_path / "own.toml")
