"""What a letter and a word are, in any script."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from doublets.errors import InputError
from doublets.limits import MAX_LETTERS

_JOINERS = "\u200c\u200d"  # they shape the letter before them, in Persian and Indic scripts
_DOTLESS_LANGUAGES = ("tr", "az")
_FINAL_SIGMA = re.compile(r"(?<=\w)σ\b")
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# Full-width Latin letters, ligatures and Catalan's ŀ are other ways to type plain letters.
_TYPOGRAPHIC = re.compile("[Ａ-Ｚａ-ｚﬀ-ﬆĿŀ]")
# More marks in a row than any script needs. The class takes in symbols too, since `re` has none for marks.
_HEAP = re.compile(r"([^\w\0-\u02ff]{30})")

# The standard code for a language that is not known. We give it to a list that is plainly not English.
UNDETERMINED = "und"
_OTHER_NAMES = {
    "de": "deu ger german deutsch",
    "en": "eng english",
    "es": "spa spanish español",
    "fr": "fra fre french français",
    "it": "ita italian italiano",
    "nl": "nld dut dutch nederlands",
    "pl": "pol polish polski",
    "pt": "por portuguese português",
    "ru": "rus russian русский",
    "sv": "swe swedish svenska",
}
# This suffix on a language tag asks `fold` to take accents off. As a part of the tag, the choice reaches all
# that is folded for a list: words, tiles, patterns and clue files.
UNACCENTED = "-x-noaccent"
# Accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic. The marks of
# other scripts, such as Indic vowel signs, are the spelling itself.
_ACCENTS = "\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652"
_UNDECOMPOSED = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "œ": "oe"}


@lru_cache
def language_code(language: str | None) -> str:
    """The language alone. A list that names none is taken for English.

    >>> language_code("pt_BR"), language_code("German"), language_code(None)
    ('pt', 'de', 'en')
    """
    given = re.split("[-_.]", (language or "en").lower())[0]
    return next((code for code, names in _OTHER_NAMES.items() if given in names.split()), given)


def has_dotless_i(language: str | None) -> bool:
    """Whether `I` is the capital of `ı`."""
    return language_code(language) in _DOTLESS_LANGUAGES


def capitals(text: str, language: str | None = None) -> str:
    """`text` in capitals, letter for letter. `upper` alone would spell ß as SS, which is a letter too many.

    >>> capitals("fuß"), capitals("kil", "tr")
    ('FUẞ', 'KİL')
    """
    return normalized(text.replace("ß", "ẞ").replace("i", "İ" if has_dotless_i(language) else "i").upper())


def is_unaccented(language: str | None) -> bool:
    return language is not None and language.endswith(UNACCENTED)


def normalized(text: str, form: Literal["NFC", "NFD"] = "NFC") -> str:
    """`text` in a Unicode normal `form`. Long runs of marks go in pieces, or the time would be quadratic."""
    if unicodedata.is_normalized(form, text):
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _HEAP.split(text))


def one_line(text: str) -> str:
    """A user's text in NFC, with a space for each run of white space or control characters.

    A no-break space between two other characters stays, since French sets one before a colon.
    """
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return normalized(re.sub(r"\s\s+|[^\S\xa0]", " ", spaced.strip()))


def strip_accents(text: str, language: str | None = None) -> str:
    """Take the accents off folded text. Letters that their alphabets count apart stay: й, ї, ў, Spanish ñ.

    >>> strip_accents("cœur déçu"), strip_accents("cañón", "es"), strip_accents("ёж мой")
    ('coeur decu', 'cañon', 'еж мой')
    """
    code = language_code(language)
    kept = "йїўñ" if code == "es" else "йїў"
    bare = re.sub(f"[^\0-\x7f{kept}]+", lambda run: _stripped(run[0]), text)
    return bare.replace("æ", "ae") if code in ("fr", "en") else bare


@lru_cache(4096)
def _stripped(text: str) -> str:
    bare = re.sub(f"[{_ACCENTS}]", "", normalized(text, "NFD"))
    return normalized(bare).translate(str.maketrans(_UNDECOMPOSED))


def fold(text: str, language: str | None = None) -> str:
    """Put a word, or a whole text, in lower case and NFC.

    Unlike `str.casefold`, this keeps ß apart from ss.

    >>> fold("Maße"), fold("ΟΔΟΣ"), fold("KIR", "tr")
    ('maße', 'οδος', 'kır')
    """
    dotless = has_dotless_i(language)
    if text.isascii() and not dotless:
        return text.lower()
    text = _TYPOGRAPHIC.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = normalized(text)
    if dotless:
        text = text.replace("I", "ı")
    text = text.replace("İ", "i").lower()
    if "σ" in text or "ς" in text:
        text = _FINAL_SIGMA.sub("ς", text.replace("ς", "σ"))
    text = normalized(text)
    return strip_accents(text, language) if is_unaccented(language) else text


def without_finals(text: str) -> str:
    """The text for comparing: a Greek or Hebrew letter is the same at the end of a word as inside it.

    >>> without_finals("πας")
    'πασ'
    """
    if not text.isascii():
        for final, plain in _FINAL_FORMS.items():
            text = text.replace(final, plain)
    return text


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _JOINERS or character == "·"


def is_word(text: str) -> bool:
    """Whether the text is letters and their marks alone. The dot of Catalan `l·l` is a mark."""
    if text.isalpha():
        return True
    if _HEAP.search(text) or ("·" in text and "·" in text.lower().replace("l·l", "")):
        return False
    return text[:1].isalpha() and all(c.isalpha() or _is_mark(c) for c in text)


def split_letters(word: str) -> list[str]:
    """Part a word into letters: each a base with its marks.

    >>> split_letters("काम")
    ['का', 'म']
    """
    if word.isalpha():
        return list(word)
    letters: list[str] = []
    for character in word:
        if letters and _is_mark(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def count_letters(word: str) -> int:
    return len(word) if word.isalpha() else len(word) - sum(map(_is_mark, word[1:]))


def given_word(text: object, language: str | None = None) -> str:
    """Fold a word that a user gave, or say why it is no word."""
    if not isinstance(text, str):
        raise InputError(f"a word must be text, not {text!r:.40}", "bad-word")
    word = fold(text.strip(), language)
    if not word:
        raise InputError("a word is empty: give at least one letter", "bad-word")
    if (letters := count_letters(word)) > MAX_LETTERS:
        raise InputError(
            f"{word[:12]!r}... has {letters:,} letters; a word may have at most {MAX_LETTERS}", "bad-word"
        )
    if not is_word(word):
        raise InputError(
            f"{text.strip()!r:.200} is not a word: use letters only, with no spaces, digits or punctuation",
            "bad-word",
        )
    return word
