"""Crossword patterns, such as `c?t`."""

from fnmatch import fnmatchcase

from doublets.errors import InputError
from doublets.letters import fold, is_word
from doublets.moves import Moves


class Pattern:
    """`?`, `_` or `.` stands for one letter or tile, and `*` for any number."""

    def __init__(self, text: str, moves: Moves, language: str | None) -> None:
        glob = fold(text.strip(), language).replace("_", "?").replace(".", "?")
        if not is_word(glob.replace("?", "a").replace("*", "a")):
            raise InputError(f"{text!r} is not a pattern: use letters, ? for any one and * for any run")
        self._moves = moves
        parts = moves.spell(glob)
        self.size = None if "*" in parts else len(parts)
        # A wildcard must take a whole tile, or a letter with its marks, so each becomes one character.
        self._stand_ins = {part: chr(0xE000 + i) for i, part in enumerate(parts) if len(part) > 1}
        self._glob = self._flatten(glob)

    def _flatten(self, word: str) -> str:
        return "".join(p if len(p) == 1 else self._stand_ins.get(p, "-") for p in self._moves.spell(word))

    def matches(self, word: str) -> bool:
        return fnmatchcase(self._flatten(word), self._glob)
