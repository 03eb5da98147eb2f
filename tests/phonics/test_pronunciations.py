"""The shipped data, and the script that builds it."""

import runpy
from pathlib import Path

import pytest

from doublets import Lexicon
from doublets.phonics.pronunciation import easy_words, heteronyms, not_for_children, pronunciations

SCRIPT = runpy.run_path(str(Path(__file__).resolve().parents[2] / "scripts" / "build_pronunciations.py"))


def test_the_data_is_the_dictionarys_but_for_the_corrections():
    if not SCRIPT["DEBIAN_CMUDICT"].is_file():
        pytest.skip("Debian's pocketsphinx-en-us is not installed")
    source = dict(line.split(" ", 1) for line in SCRIPT["DEBIAN_CMUDICT"].read_text("utf-8").splitlines())
    corrections = SCRIPT["read_entries"](SCRIPT["DATA"] / "us/corrections.txt")
    source |= {word: " ".join(sounds) for word, sounds in corrections.items()}
    for word, sounds in pronunciations("us").items():
        assert sounds == source[word] if word in source else sounds[:-2] == source[word[:-1]], word


def test_nearly_all_short_common_words_are_pronounced():
    words = Lexicon.builtin("common").words(4)
    assert sum(word in pronunciations("us") for word in words) > 0.97 * len(words)


def test_easy_words_are_pronounced_and_on_no_other_list():
    assert easy_words("us") - pronunciations("us").keys() == set()
    assert easy_words("us") & (not_for_children() | heteronyms()) == set()


def test_the_licence_ships():
    assert "Carnegie Mellon University" in (SCRIPT["DATA"] / "us/CMUDICT-LICENSE").read_text("utf-8")


def test_the_script_takes_first_pronunciations_and_adds_regular_endings(tmp_path):
    source = tmp_path / "cmudict"
    source.write_text("won W AH N\nwon(2) W AA N\nyak Y AE K\nchin CH IH N\nbanana B AH N AE N AH\n")
    words = ["won", "yaks", "chins", "banana", "zzz"]
    text = SCRIPT["render"](SCRIPT["with_endings"](SCRIPT["read_entries"](source), words), words)
    assert text == "chins CH IH N Z\nwon W AH N\nyaks Y AE K S\n"


@pytest.mark.parametrize("sounds", [["AE", "N"], ["AE", "XX"], []])
def test_the_script_refuses_an_idle_or_garbled_correction(sounds):
    with pytest.raises(SCRIPT["BuildError"]):
        SCRIPT["corrected"]({"an": ["AE", "N"]}, {"an": sounds})
