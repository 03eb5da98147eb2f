"""The two grades of offensive word."""

from functools import lru_cache

from doublets.letters import UNDETERMINED, language_code, strip_accents
from doublets.lexicon.word_data import word_set

# The languages whose offensive words we have a list of.
SCREENED = frozenset(["en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv"])

_GERMAN_IN_ASCII = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}


def held_out() -> frozenset[str]:
    """Slurs and obscenities, which the built-in lists leave out."""
    return word_set("held-out.txt")


@lru_cache
def never_set(*languages: str | None) -> frozenset[str]:
    """Words that a player may use, but that are never shown unasked. By default, those of English."""
    if len(languages) != 1:
        return frozenset().union(*map(never_set, languages or ["en"]))
    code = language_code(languages[0])
    if code in ("en", UNDETERMINED):  # an unknown list may be English names or slang
        return held_out() | word_set("never-set.txt")
    words = word_set("never-set", "any.txt")
    if code in SCREENED:
        words |= word_set("never-set", f"{code}.txt")
    # Lists for word games come without accents, whether or not we are asked to take them off.
    text = " ".join(words)
    if code == "de":
        text += " " + text.replace("ß", "ss") + " " + text.translate(str.maketrans(_GERMAN_IN_ASCII))
    return words.union(strip_accents(text, code).split())
