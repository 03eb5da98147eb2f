"""How well known the words of a plain list are, in whatever language."""

from collections.abc import Iterable
from functools import lru_cache
from math import log10

from doublets.letters import fold, language_code, strip_accents
from doublets.lexicon.english import borrow_obscurity
from doublets.lexicon.obscurity import BY_LEVEL, FAMILIAR, UNKNOWN
from doublets.lexicon.suitability import never_set
from doublets.lexicon.word_data import word_set

# The least Zipf frequency for each level. Zipf 3 is once in a million words, and 4 is ten times that.
_LEVELS = ((4.5, 10), (4.0, 20), (3.4, 35), (3.0, 50))
# A word with no frequency still wins a tie against a crude one.
_UNRANKED = BY_LEVEL[70]
# Text in any language quotes English, whose words turn up there about this often beside their use at home.
_QUOTED_ENGLISH = 0.1
# A word that English uses at least this often, beside the language itself, is mostly a name or a loan.
_SHARED_WITH_ENGLISH = 0.4
_NAMES_LISTED = ("de", "es")  # in data/names
_WORDFREQ_CODES = {"no": "nb", "nn": "nb", "bs": "sh", "hr": "sh", "sr": "sh", "tl": "fil"}


def rank_words(words: Iterable[str], letters: int, language: str | None) -> dict[str, int]:
    """Shelve words of one size from a list that says nothing of how well known they are."""
    code = language_code(language)
    if code == "en":
        return borrow_obscurity(words, letters)
    shelf = dict.fromkeys(words, _UNRANKED)
    shelf.update(_by_frequency(list(shelf), _WORDFREQ_CODES.get(code, code)))
    shelf.update(dict.fromkeys(shelf.keys() & never_set(code), UNKNOWN))
    return shelf


def _by_frequency(words: list[str], code: str) -> dict[str, int]:
    try:
        from wordfreq import available_languages
        from wordfreq.preprocess import preprocess_text
    except ImportError:
        return {}
    if not words or code not in available_languages("small"):
        return {}
    text = "\n".join(words)
    # Word-game lists often leave out their accents, and ete must then count as été.
    levels = _levels(code, text.isascii())
    keys = preprocess_text(text, code).split("\n")
    return {word: levels[key] for word, key in zip(words, keys, strict=True) if key in levels}


@lru_cache(4)
def _levels(code: str, unaccented: bool) -> dict[str, int]:
    """The obscurity of each word that the language uses once in a million, as wordfreq spells it."""
    from wordfreq import get_frequency_dict

    english = get_frequency_dict("en", "small")
    names = word_set("names", f"{code}.txt") if code in _NAMES_LISTED else ()
    levels: dict[str, int] = {}
    for word, frequency in get_frequency_dict(code, "small").items():
        if word in names:
            continue
        in_english = english.get(word, 0)
        zipf = 9 + log10(max(frequency - _QUOTED_ENGLISH * in_english, 1e-9))
        cost = next((BY_LEVEL[level] for least, level in _LEVELS if zipf >= least), _UNRANKED)
        if in_english >= _SHARED_WITH_ENGLISH * frequency:
            cost = max(cost, FAMILIAR)
        key = strip_accents(fold(word), code) if unaccented else word
        levels[key] = min(cost, levels.get(key, cost))
    return levels
