"""A clue from the sense of a word that a child is likeliest to know."""

from collections.abc import Collection, Iterator

from doublets.worksheet.clues.builtin import builtin_clue
from doublets.worksheet.clues.glosses import is_adult, wordings
from doublets.worksheet.clues.inflections import PAST, PLAIN, Reading, readings
from doublets.worksheet.clues.spoilers import gives_away
from doublets.worksheet.clues.wordnet import Sense, WordNet

_HARMLESS_USAGE = {"plural", "colloquialism", "combining_form", "intensifier", "comparative", "superlative"}
# A sense much rarer than the commonest would mislead, and a plain prompt is better.
_LEAST_SHARE = 0.6
# WordNet's counts are of adults' prose; a child thinks first of things that can be seen.
_CONCRETE_BONUS = 2.5


def wordnet_clue(wordnet: WordNet, word: str, hidden: Collection[str] = ()) -> str | None:
    for reading, text in _candidates(wordnet, word):
        if not gives_away(text, (word, reading.base), hidden):
            clue = f"to {text}" if reading.part == "verb" and not text.startswith("to ") else text
            return f"{clue} ({reading.form.label})" if reading.form.label else clue
    return None


def _candidates(wordnet: WordNet, word: str) -> Iterator[tuple[Reading, str]]:
    if own := builtin_clue(word):
        yield Reading(word, "", PLAIN), own
        return
    ranked = sorted(_weighed(wordnet, word), key=lambda choice: -choice[0])
    for weight, reading, sense in ranked:
        if weight < _LEAST_SHARE * ranked[0][0]:
            return
        if not is_adult(sense.gloss) and _HARMLESS_USAGE.issuperset(sense.usage):
            yield from ((reading, text) for text in wordings(sense.gloss, reading.part))


def _weighed(wordnet: WordNet, word: str) -> Iterator[tuple[float, Reading, Sense]]:
    """Where there are no counts, WordNet's order decides."""
    found = [(r, wordnet.senses(r.base, r.part)) for r in dict.fromkeys(readings(wordnet, word))]
    is_past = any(reading.form is PAST and senses for reading, senses in found)
    for reading, senses in found:
        if is_past and reading.part == "adj":  # WordNet's "sacked" is said of cities
            continue
        for rank, sense in enumerate(senses, 1):
            bonus = _CONCRETE_BONUS if sense.is_concrete else 1
            yield (sense.count + 1 / rank**2) * reading.form.share * bonus, reading, sense
