"""The German, Spanish and French lists for children, each of which holds its own clues."""

import os
import re
import shutil
import subprocess
import unicodedata
from collections import defaultdict
from pathlib import Path

import networkx
import pytest

from doublets.letters import fold
from doublets.lexicon.offensive import never_set
from doublets.lexicon.word_data import read_data

DICTIONARIES = {"de": "de_DE", "es": "es_ES", "fr": "fr_FR"}

pytestmark = pytest.mark.parametrize("language", DICTIONARIES)


def entries(language):
    lines = read_data("clues", f"{language}.txt").splitlines()
    return [tuple(line.split(": ", 1)) for line in lines if line and not line.startswith("#")]


def words_of(text, language):
    return set(re.findall(r"[^\W\d_]+", fold(text, language)))


def test_list_is_large_and_holds_each_word_once(language):
    words = [fold(word, language) for word, _ in entries(language)]
    assert len(set(words)) == len(words) >= 1800
    assert [word for word in words if not word.isalpha()] == []
    assert unicodedata.is_normalized("NFC", read_data("clues", f"{language}.txt"))


def test_hunspell_accepts_every_word(language, tmp_path):
    dictionary = Path("/usr/share/hunspell", DICTIONARIES[language])
    if not (shutil.which("hunspell") and dictionary.with_suffix(".dic").exists()):
        pytest.skip(f"needs hunspell and its {dictionary.name} dictionary")
    words = [word for word, _ in entries(language)]
    accepted = subprocess.run(
        ["hunspell", "-G", "-i", "utf-8", "-d", str(dictionary)],
        input="\n".join(words),
        capture_output=True,
        check=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8", "HOME": str(tmp_path)},  # no personal dictionary
    ).stdout.split()
    assert set(words) - set(accepted) == set()


def test_no_word_or_clue_is_offensive(language):
    text = " ".join(f"{word} {clue}" for word, clue in entries(language))
    assert words_of(text, language) & never_set(language) == set()


def test_clues_are_short_and_keep_their_secret(language):
    for word, clue in entries(language):
        assert 0 < len(clue) <= 60, word
        assert fold(word, language) not in words_of(clue, language), word


def test_no_clue_serves_two_words(language):
    clues = [clue for _, clue in entries(language)]
    assert len(set(clues)) == len(clues)


def test_enough_words_are_joined_to_make_lessons(language):
    """The moves are change, add, drop and anagram."""
    words = {word.lower() for word, _ in entries(language)}
    graph, neighbours = networkx.Graph(), defaultdict(list)
    for word in words:
        neighbours["".join(sorted(word))].append(word)
        for i in range(len(word)):
            neighbours[word[:i], word[i + 1 :]].append(word)
            if (shorter := word[:i] + word[i + 1 :]) in words:
                graph.add_edge(word, shorter)
    for group in neighbours.values():
        networkx.add_path(graph, group)
    assert max(map(len, networkx.connected_components(graph))) >= 600
