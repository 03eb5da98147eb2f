"""A clue from the sense of a word that a child is likeliest to know."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from doublets.worksheet.fairness import gives_away
from doublets.worksheet.glosses import is_adult, wordings
from doublets.worksheet.inflections import PLAIN, Reading, readings
from doublets.worksheet.wordnet import Sense, WordNet

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "-": ""}
_HARMLESS_USAGE = {"plural", "colloquialism", "combining_form", "intensifier", "comparative", "superlative"}
# A sense much rarer than the commonest would mislead, and a plain prompt is better.
_LEAST_SHARE = 0.4


def wordnet_clue(wordnet: WordNet, word: str, hidden: Collection[str] = ()) -> str | None:
    for reading, text in _candidates(wordnet, word):
        if not gives_away(text, (word, reading.base), hidden):
            clue = f"to {text}" if reading.part == "verb" and not text.startswith("to ") else text
            return f"{clue} ({reading.form.label})" if reading.form.label else clue
    return None


def _candidates(wordnet: WordNet, word: str) -> Iterator[tuple[Reading, str]]:
    if word in _corrections():
        yield from ((Reading(word, part, PLAIN), text) for part, text in _corrections()[word].items() if text)
        return
    ranked = sorted(_weighed(wordnet, word), key=lambda choice: -choice[0])
    for weight, reading, sense in ranked:
        if weight < _LEAST_SHARE * ranked[0][0]:
            return
        if reading.base in _corrections():
            if text := _corrections()[reading.base].get(reading.part):
                yield reading, text
        elif not is_adult(sense.gloss) and _HARMLESS_USAGE.issuperset(sense.usage):
            yield from ((reading, text) for text in wordings(sense.gloss))


def _weighed(wordnet: WordNet, word: str) -> Iterator[tuple[float, Reading, Sense]]:
    """Where there are no counts, WordNet's order decides."""
    for reading in dict.fromkeys(readings(wordnet, word)):
        if reading.base in _corrections() and reading.part not in _corrections()[reading.base]:
            continue
        for rank, sense in enumerate(wordnet.senses(reading.base, reading.part), 1):
            yield (sense.count + 1 / rank**2) * reading.form.share, reading, sense


@cache
def _corrections() -> dict[str, dict[str, str]]:
    """Our own clues, by word and part of speech."""
    clues: dict[str, dict[str, str]] = {}
    for line in (Path(__file__).with_name("data") / "clues.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            word, part, *text = line.split(" ", 2)
            clues.setdefault(word, {})[_PARTS[part]] = "".join(text)
    return clues
