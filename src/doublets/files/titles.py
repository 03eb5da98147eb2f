"""The lines of a file that are titles, whether it holds words, clues or puzzles."""

import re
from itertools import islice, pairwise

from doublets.files.text import HEAD, are_one_size, first_lines, is_capitalised, is_filler, is_run
from doublets.letters import is_word

_NUMBERED_LIST = re.compile(
    r"(?i:week|year|unit|list|set|level|term|lesson) ?\d\d?\b|(Spellings|Vocabulary|Words)\b.*\d"
)
_NAMED_LIST = re.compile(
    r"(?i)([\w'’/-]+ ){1,3}(words|list|spellings|vocabulary|clues|puzzles|ladders|pairs|answers)( \d+)?"
)
_COLUMN_NAME = re.compile(r"(?i)(head)?words?|word ?list|spellings?|vocabulary|lemma|wort|wörter|mots")
_TWO_WORDS = re.compile(r"[\w'’./-]+( +[\w&]|\t[A-Z])")
_SEVERAL_WORDS = re.compile(r"\w+([,;] ?\w| ?->| ?→|( +\w+){2})")
_RULE = re.compile(r"(?m)^ *[-=_*~]{3,} *$")


class Titles:
    """`line in titles` tells a title. `top` is the first lines of the file, with the blank ones."""

    def __init__(self, top: list[str]) -> None:
        lines = [line for line in top if not is_filler(line)]
        self._others = [line for line in lines if not (introduces(line) or _is_phrase(line))]
        self._lower = [line for line in self._others if line[0].islower()]
        self.words = {line for line, below in pairwise(lines) if _heads_several(line, below)}
        if self._others[1:] and _heads_the_file(self._others[0], self._others[1], top):
            self.words.add(self._others[0])

    def __contains__(self, line: str) -> bool:
        return line in self.words or introduces(line) or self._has_other_capitals(line)

    def _has_other_capitals(self, line: str) -> bool:
        """A sentence; `Farm animals` unless all lines start so; `FARM ANIMALS` or `Date: May` above `cow`."""
        if _is_phrase(line):
            return bool(self._others) or line[-1] in ".!?"
        if is_capitalised(line) and ": " in line:
            return bool(self._lower) and not any(": " in each for each in self._lower)
        return bool(self._lower) and line.isupper() and _opens_with_words(line)


def introduces(line: str) -> bool:
    """Whether `line` ends with a colon or names a list. After a lower-case word, a colon is a sign.

    >>> [introduces(line) for line in ("Animals:", "year 3", "SPELLING LIST", "LAST LIST", "abbey:")]
    [True, True, True, False, False]
    """
    if line.endswith(":"):
        return not (line.islower() and is_word(line[:-1]))
    return bool(
        _NUMBERED_LIST.match(line) or (_NAMED_LIST.fullmatch(line) and not are_one_size(line.split()))
    )


def below_licence(text: str) -> int:
    """Where a list starts in `text`: below a rule that has sentences above it and no word by itself."""
    start = 0
    for rule in islice(_RULE.finditer(text, 0, HEAD), 10):
        above, below = first_lines(text[: rule.start()]), first_lines(text[rule.end() : rule.end() + 200])
        if any(is_word(line) and line.islower() for line in above):
            break
        if below and is_word(below[0]) and any(map(_is_phrase, above)):
            start = rule.end()
    return start


def _heads_the_file(first: str, second: str, top: list[str]) -> bool:
    """Whether `first` is a column's name, or a word with a capital above a blank line that `second` lacks."""

    def is_apart(line: str) -> bool:
        return all(map(is_filler, top[top.index(line) + 1 :][:1]))

    if _COLUMN_NAME.fullmatch(first) and (is_capitalised(first) or len(first) != len(second)):
        return True
    return (
        _stands_out(first, second) and is_apart(first) and not (is_capitalised(second) and is_apart(second))
    )


def _heads_several(line: str, below: str) -> bool:
    """Whether `line` is a word with a capital above a line of several words: `Farm`, above `cow, sheep`."""
    is_several = _SEVERAL_WORDS.match(below) or (" " in below and are_one_size(below.split()))
    return bool(is_several) and _stands_out(line, below) and not (introduces(below) or _is_phrase(below))


def _opens_with_words(line: str) -> bool:
    return bool(_TWO_WORDS.match(line)) and not is_run(line.removesuffix("."))


def _is_phrase(line: str) -> bool:
    return is_capitalised(line) and _opens_with_words(line)


def _stands_out(line: str, below: str) -> bool:
    """Whether `line` is one word, with a capital that is not just the case of the whole list."""
    return is_word(line) and (is_capitalised(line) or (line[1:].isupper() and not below.isupper()))
