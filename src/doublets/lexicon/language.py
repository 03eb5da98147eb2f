"""Telling a list's language from its words."""

import re
from collections import Counter
from collections.abc import Sequence

from doublets.letters import UNDETERMINED, language_code
from doublets.lexicon.builtin import borrow_obscurity
from doublets.lexicon.obscurity import UNKNOWN

# For each language: its letters beyond a to z, a spelling that is typical of it, and the least share of a
# list's words that must have that spelling. The first language that fits is taken.
_SPELLINGS = {
    "ru": ("а-яё", "[ыэё]", 0.01),
    "pl": ("ąćęłńóśźż", "[ąęł]", 0.02),
    "sv": ("åäöé", "å", 0.01),
    "pt": ("áàâãçéêíóôõúü", "[ãõ]", 0.005),
    "es": ("áéíñóúü", "ñ", 0.005),
    "fr": ("àâæçéèêëîïôœùûü", "[èêç]|ez$", 0.015),
    "it": ("àèéìòù", "[aeioàèéìòù]$", 0.85),
    "nl": ("éèëïö", "ij|aa", 0.05),
}
# Fewer words than this may all be names, or nonsense, and still belong to an English speaker.
_ENOUGH = 100


def detect_language(words: Sequence[str]) -> str | None:
    """The language of a sample of a list's words, as it spells them. None means English.

    >>> detect_language(["mère", "père", "fête", "gare"]), detect_language(["café", "cake", "zzz"])
    ('fr', None)
    """
    text = "\n".join(words)
    # One İstanbul does not make an English list Turkish.
    turkish = text.count("ı") + len(re.findall(r"\wİ", text))
    if turkish and turkish * 8 >= text.count("i") + text.count("I"):
        return "tr"
    text = text.lower()

    def has(letters: str, share: float) -> bool:
        return text.count(letters) >= max(3, share * len(words))

    umlauts = has("ä", 0.01) and has("ü", 0.01) and has("ch", 0.04)
    if has("ß", 0.002) or umlauts or (has("sch", 0.04) and has("ung", 0.02)):
        return "de"

    def share(pattern: str) -> float:
        return len(re.findall(f"(?m)(?:{pattern}).*", text)) / len(words)

    not_ascii = len(words) - sum(map(str.isascii, words))
    accented = not_ascii >= max(3, len(words) * (0.03 if len(words) >= _ENOUGH else 0.3))
    english = 0.0 if accented else _english_share(text.split())
    if english < 0.5:
        for language, (letters, typical, least) in _SPELLINGS.items():
            if share(typical) >= least and share(f"[^\na-z{letters}]") < 0.01:
                return language
    return UNDETERMINED if english < 0.1 else None


def _english_share(words: list[str]) -> float:
    """Judged by the commonest size alone, which spares reading all the built-in words."""
    for letters, count in Counter(map(len, words)).most_common(1):
        if count >= _ENOUGH:
            shelf = borrow_obscurity((word for word in words if len(word) == letters), letters)
            return sum(cost < UNKNOWN for cost in shelf.values()) / len(shelf)
    return 1.0


def is_german(language: str | None) -> bool:
    """Whether `language` gives every noun a capital, as German, Swiss German and Luxembourgish do."""
    return language_code(language) in ("de", "gsw", "lb")
