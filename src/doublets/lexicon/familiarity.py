"""How well known the words of a plain list are, in whatever language."""

from collections.abc import Iterable
from functools import lru_cache
from math import log10

from doublets.letters import UNDETERMINED, language_code, strip_accents
from doublets.lexicon.builtin import borrow_obscurity
from doublets.lexicon.obscurity import BY_LEVEL, FAMILIAR, UNKNOWN
from doublets.lexicon.offensive import never_set
from doublets.lexicon.word_data import word_set

# The least Zipf frequency for each level. Zipf 3 is once in a million words, and 4 is ten times that.
_LEVELS = ((4.5, 10), (4.0, 20), (3.4, 35), (3.0, 50))
# A rare word still wins a tie against a crude one.
_RARE = BY_LEVEL[70]
# Text in any language quotes English, whose words turn up there about this often beside their use at home.
_QUOTED_ENGLISH = 0.1
# People often type a word without its accents, which must not make a rare word of that spelling common.
_TYPED_BARE = 0.25
# A word that English uses at least this often, beside the language itself, is mostly a name or a loan.
_SHARED_WITH_ENGLISH = 0.4
_NAMES_LISTED = ("de", "es")  # in data/names
_WORDFREQ_CODES = {"no": "nb", "nn": "nb", "bs": "sh", "hr": "sh", "sr": "sh", "tl": "fil"}


def rank_words(words: Iterable[str], letters: int, language: str | None) -> dict[str, int]:
    """Shelve words of one size from a list that says nothing of how well known they are."""
    code = language_code(language)
    if code == "en":
        return borrow_obscurity(words, letters)
    if code == UNDETERMINED:
        return dict.fromkeys(words, UNKNOWN)
    listed = list(words)
    shelf = _by_frequency(listed, _WORDFREQ_CODES.get(code, code)) or _alike(listed, letters)
    if code in _NAMES_LISTED:
        shelf.update(dict.fromkeys(shelf.keys() & word_set("names", f"{code}.txt"), _RARE))
    shelf.update(dict.fromkeys(shelf.keys() & never_set(code), UNKNOWN))
    return shelf


def _alike(words: list[str], letters: int) -> dict[str, int]:
    """Obscurities for `words` with no known frequencies: all are everyday, but English ones lose ties."""
    english = borrow_obscurity(words, letters)
    return {word: BY_LEVEL[20] + (english[word] < UNKNOWN) for word in words}


def _by_frequency(words: list[str], code: str) -> dict[str, int] | None:
    try:
        from wordfreq import available_languages
        from wordfreq.preprocess import preprocess_text
    except ImportError:
        return None
    if not words or code not in available_languages("small"):
        return None
    text = "\n".join(words)
    # Word-game lists often leave out their accents, and ete must then count as été.
    levels = _levels(code, text.isascii())
    keys = preprocess_text(text, code).split("\n")
    return {word: levels.get(key, _RARE) for word, key in zip(words, keys, strict=True)}


@lru_cache(4)
def _levels(code: str, unaccented: bool) -> dict[str, int]:
    """The obscurity of each word that the language uses once in a million, as wordfreq spells it."""
    from wordfreq import get_frequency_dict

    english = get_frequency_dict("en", "small")
    frequencies = get_frequency_dict(code, "small")
    bare = {word: word if word.isascii() else strip_accents(word, code) for word in frequencies}
    accented = {bare[word]: frequencies[word] for word in reversed(frequencies) if bare[word] != word}
    levels: dict[str, int] = {}
    for word, frequency in frequencies.items():
        in_english = english.get(word, 0)
        own = frequency - _QUOTED_ENGLISH * in_english - _TYPED_BARE * accented.get(word, 0)
        zipf = 9 + log10(max(own, 1e-9))
        cost = next((BY_LEVEL[level] for least, level in _LEVELS if zipf >= least), _RARE)
        if in_english >= _SHARED_WITH_ENGLISH * frequency:
            cost = max(cost, FAMILIAR)
        key = bare[word] if unaccented else word
        levels[key] = min(cost, levels.get(key, cost))
    return levels
