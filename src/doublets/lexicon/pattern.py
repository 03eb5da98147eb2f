"""Crossword patterns, such as `c?t`."""

from fnmatch import fnmatchcase

from doublets.errors import InputError
from doublets.letters import fold, is_word, split_letters

_OTHER = "-"


class Pattern:
    """`?`, `_` or `.` stands for one letter, and `*` for any number."""

    def __init__(self, text: str, language: str | None) -> None:
        # A sigma before a wildcard only looks final.
        glob = fold(text.strip(), language).replace("ς", "σ").replace("_", "?").replace(".", "?")
        if not is_word(glob.replace("?", "a").replace("*", "a")):
            raise InputError(f"{text!r} is not a pattern: use letters, ? for any one and * for any run")
        letters = split_letters(glob)
        # A wildcard must take a letter's marks with it, so such letters become one character.
        self._marked = {letter: chr(0xE000 + i) for i, letter in enumerate(letters) if len(letter) > 1}
        self._glob = self._flatten(glob)

    def _flatten(self, word: str) -> str:
        if word.isalpha():
            return word
        return "".join(c if len(c) == 1 else self._marked.get(c, _OTHER) for c in split_letters(word))

    def matches(self, word: str) -> bool:
        return fnmatchcase(self._flatten(word.replace("ς", "σ")), self._glob)
