"""What people put round a word in a list: numbers, bullets, quotes and footnote marks."""

import re

from doublets.letters import is_word

_NUMBERING = re.compile(
    r"(?:[-*+•·◦▪●○■□☐✓✔–—>]+\s+(?:\[[ xX]?\]\s*)?|[•◦▪●]|[(\[#]?\d+(?:[.):\]]+|\s+[-–]|(?=\s))\s*)"
)
_OPENING, _CLOSING = "\"'“‘„«`*_[(", "\"'”’“»`*_])"
# Scrabble and school lists flag a word with one of these.
_FLAGS = "*#+$%^†"


def unnumbered(line: str) -> str:
    """The line without its number or bullet."""
    found = _NUMBERING.match(line)
    return line[found.end() :] if found and found.end() < len(line) else line


def tidy(entry: str) -> str:
    """The word in an entry, or else the entry as it is.

    >>> tidy('3. "cat",'), tidy("ZA#"), tidy("'tis")
    ('cat', 'ZA', "'tis")
    """
    word = unnumbered(entry.strip()).rstrip(",;")
    if word.endswith("___"):  # a line to copy the word on
        word = word.rstrip("_ ")
    if word[:1] in _OPENING and word[-1:] in _CLOSING:
        word = word.lstrip(_OPENING).rstrip(_CLOSING).strip()
    elif len(word) > 2 and word[-1] in _FLAGS:
        word = word[:-1]
    return word if is_word(word) else entry.strip()


def holds_word(entry: str) -> bool:
    return entry.isalpha() or is_word(tidy(entry))
