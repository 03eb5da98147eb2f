"""Words from a ladder as somebody typed it."""

import re

_GAP = re.compile(r"[\s,;|/<>=~\-‐-―−←-⇿➔-➾⟵-⟿⬅-⬇▶►»›•·…，、；\u200b\ufe0f\ufeff]+|\.{2,}")
_ROUND = "\"'`“”‘’„«‹()[]{}.:!?*_#。"
_NUMBERING = re.compile(r"(?<!\w)(?:(?i:step) ?\d+[.):]?|\d+[.):])(?!\d)")
# What `solve` prints after a ladder.
_COUNT = re.compile(r"(?<!\w)\d+ (steps?|words?|links?)\b(?=\s*(\)|\(|$))", re.IGNORECASE)


def split_words(text: str) -> list[str]:
    """The words, without what parts, numbers or encloses them. A mistyped word stays whole.

    >>> split_words("1. CAT -> c0t, [dot] → Dog!")
    ['CAT', 'c0t', 'dot', 'Dog']
    """
    if "".join(words := text.split()).isalpha():  # the usual case, and batches have many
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
