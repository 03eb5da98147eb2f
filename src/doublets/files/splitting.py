"""Words from a ladder as somebody typed it, and whether they look as if they belong to one."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from doublets.files.numbers import is_missing

_GAP = re.compile(
    r"(?:(?<![lL])·|·(?![lL])|[\s,;|/<>=~\-‐-―−←-⇿➔-➾⟵-⟿⬅-⬇▶►»›•…，、；\u200b\ufe0f\ufeff])+|\.{2,}"
)
_ROUND = "\"'`“”‘’„«‹()[]{}.:!?*_#。"
_NUMBERING = re.compile(r"(?<!\w)(?:(?i:step) ?\d+[.):]?|\d+[.):])(?!\d)")
# What `solve` prints after a ladder.
_COUNT = re.compile(r"(?<!\w)\d+ (steps?|words?|links?)\b(?=\s*(\)|\(|$))", re.IGNORECASE)


def plain_words(text: str) -> list[str] | None:
    """The words, if one kind of gap parts them and there is nothing else. That spares a batch much work."""
    for gap in (" ", " -> ", ",", ", ", " → "):
        if "".join(words := text.split(gap)).isalpha() and "" not in words:
            return words
    return None


def split_words(text: str) -> list[str]:
    """The words, without what parts, numbers or encloses them. A mistyped word stays whole.

    >>> split_words("1. CAT -> c0t, [dot] → Dog!")
    ['CAT', 'c0t', 'dot', 'Dog']
    """
    if words := plain_words(text):
        return words
    text = _NUMBERING.sub(" ", _COUNT.sub(" ", text))
    words = [word for piece in _GAP.split(text) if (word := piece.strip(_ROUND))]
    # Bare numbers are numbering only if they count the words.
    numbers = [word for word in words if word.isdecimal()]
    for first in (0, 1):
        counting = numbers == [str(first + i) for i in range(len(numbers))]
        if (
            numbers
            and counting
            and len(numbers) < len(words)
            and (len(numbers) > 1 or words[0] == numbers[0])
        ):
            return [word for word in words if not word.isdecimal()]
    return words


def read_words(value: object) -> tuple[str, ...]:
    """The words of a text or a list. Anything else stays as one odd word, which makes a wrong answer."""
    if isinstance(value, str):
        return () if not value.isalpha() and is_missing(value.strip()) else tuple(split_words(value))
    if value is None:
        return ()
    is_list = isinstance(value, (tuple, list)) or (
        isinstance(value, Iterable) and not isinstance(value, Mapping)
    )
    items: tuple[Any, ...] = tuple(value) if is_list else (value,)  # type: ignore[arg-type]
    try:
        if all(map(str.isalpha, items)):
            return items
    except TypeError:  # some are not text
        pass
    texts = (split_words(item) if isinstance(item, str) else [f"<{item!r:.40}>"] for item in items)
    return tuple(word for words in texts for word in words)


def are_near(first: str, second: str) -> bool:
    """Whether a one-letter move or an anagram leads from one to the other. A file is read before its moves.

    >>> are_near("Cat", "cot"), are_near("cat", "cart"), are_near("cat", "act"), are_near("cat", "dog")
    (True, True, True, False)
    """
    short, long = sorted((first.lower(), second.lower()), key=len)
    if len(short) == len(long):
        return sum(map(str.__ne__, short, long)) == 1 or sorted(short) == sorted(long)
    i = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    return short[i:] == long[i + 1 :]
