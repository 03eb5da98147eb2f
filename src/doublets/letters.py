"""What a letter and a word are, in any script."""

import re
import unicodedata
from functools import lru_cache

from doublets.errors import InputError
from doublets.limits import MAX_LETTERS

_JOINERS = "\u200c\u200d"  # they shape the letter before them, in Persian and Indic scripts
_DOTLESS_LANGUAGES = ("tr", "az")
_FINAL_SIGMA = re.compile(r"(?<=\w)σ\b")


@lru_cache
def has_dotless_i(language: str | None) -> bool:
    """Whether `I` is the capital of `ı` in a language given as `tr`, `tr_TR` or `tr-TR`."""
    return language is not None and re.split("[-_]", language.lower())[0] in _DOTLESS_LANGUAGES


def fold(text: str, language: str | None = None) -> str:
    """Put a word, or a whole text, in lower case and NFC.

    Unlike `str.casefold`, this keeps ß apart from ss.

    >>> fold("Maße"), fold("ΟΔΟΣ"), fold("KIR", "tr")
    ('maße', 'οδος', 'kır')
    """
    dotless = has_dotless_i(language)
    if text.isascii() and not dotless:
        return text.lower()
    text = unicodedata.normalize("NFC", text)
    if dotless:
        text = text.replace("I", "ı")
    text = text.replace("İ", "i").lower()
    if "σ" in text or "ς" in text:
        text = _FINAL_SIGMA.sub("ς", text.replace("ς", "σ"))
    return unicodedata.normalize("NFC", text)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _JOINERS


def is_word(text: str) -> bool:
    """Whether the text is letters and their marks alone."""
    return text.isalpha() or (text[:1].isalpha() and all(c.isalpha() or _is_mark(c) for c in text))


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
    return len(word) if word.isalpha() else len(split_letters(word))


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
            f"{text.strip()!r} is not a word: use letters only, with no spaces, digits or punctuation",
            "bad-word",
        )
    return word
