"""What an English word may be a form of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from doublets.worksheet.clues.wordnet import PARTS_OF_SPEECH, WordNet


class Form(NamedTuple):
    """`label` follows the clue, and `share` is about how many of the base's uses take this form."""

    label: str
    share: float


class Reading(NamedTuple):
    base: str
    part: str
    form: Form


PLAIN = Form("", 0.6)
PLURAL = Form("plural", 0.3)
PRESENT = Form("ends in -s", 0.08)
PAST = Form("past tense", 0.25)
PARTICIPLE = Form("after “have”", 0.12)
ONGOING = Form("ends in -ing", 0.15)
MORE = Form("ends in -er", 0.08)
MOST = Form("ends in -est", 0.05)

_REGULAR = (
    ("noun", "s", PLURAL),
    ("verb", "s", PRESENT),
    ("verb", "ed", PAST),
    ("verb", "ing", ONGOING),
    ("adj", "er", MORE),
    ("adj", "est", MOST),
)
_PARTICIPLE = re.compile(r".*(?:en|wn|[ao]rne?|ain|one)|(?:s|r|dr|shr|spr|st|sw|beg)u(?:ng|nk|m|n)")
_NOT_PARTICIPLES = {"shone", "stung"}


def readings(wordnet: WordNet, word: str) -> Iterator[Reading]:
    """Some of the bases may be no words; those have no senses."""
    for part in PARTS_OF_SPEECH:
        yield Reading(word, part, PLAIN)
        for base in wordnet.bases(word, part):
            if base != word and (form := _irregular(word, part)):
                yield Reading(base, part, form)
    for part, ending, form in _REGULAR:
        for base in (word[:-1], word[:-2], word[:-3], word[:-3] + "e", word[:-3] + "y"):
            is_strong = form is PAST and base in wordnet.irregular_verbs  # seed is not the past of see
            if len(base) > 2 and _inflected(base, ending) == word and not is_strong:
                yield Reading(base, part, form)


def _inflected(base: str, ending: str) -> str:
    """
    >>> _inflected("box", "s"), _inflected("hope", "ing"), _inflected("hop", "ed"), _inflected("try", "s")
    ('boxes', 'hoping', 'hopped', 'tries')
    """
    if ending != "ing" and re.search("[^aeiou]y$", base):
        return base[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return base + ("es" if re.search("([sxz]|[cs]h)$", base) else "s")
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", base):
        return base + base[-1] + ending
    keeps_e = ending == "ing" and base.endswith(("ee", "oe", "ye"))
    return (base if keeps_e else base.removesuffix("e")) + ending


def _irregular(word: str, part: str) -> Form | None:
    if part == "noun":
        return PLURAL
    if part != "verb":
        return MORE if word.endswith("er") else MOST if word.endswith("est") else None
    if word.endswith(("ing", "s")):
        return ONGOING if word.endswith("ing") else PRESENT
    return PARTICIPLE if _PARTICIPLE.fullmatch(word) and word not in _NOT_PARTICIPLES else PAST
