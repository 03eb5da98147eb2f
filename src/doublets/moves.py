"""What one move is. `kernel/links.py` finds the same moves for a whole list at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import ne

from doublets.errors import InputError
from doublets.letters import count_letters, given_word, split_letters
from doublets.limits import MAX_LETTERS

Spelling = Sequence[str]


def first_difference(a: Spelling, b: Spelling) -> int:
    """The first place, from 0, at which two spellings part."""
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _is_change(a: Spelling, b: Spelling) -> bool:
    return len(a) == len(b) and sum(map(ne, a, b)) == 1


def _is_drop(a: Spelling, b: Spelling) -> bool:
    place = first_difference(a, b)
    return len(a) == len(b) + 1 and a[place + 1 :] == b[place:]


_TESTS: dict[str, Callable[[Spelling, Spelling], bool]] = {
    "change": _is_change,
    "add": lambda a, b: _is_drop(b, a),
    "drop": _is_drop,
    "anagram": lambda a, b: a != b and sorted(a) == sorted(b),
}
MOVE_NAMES = tuple(_TESTS)


def _items(value: str | Iterable[str]) -> list[str]:
    return value.replace(",", " ").split() if isinstance(value, str) else list(value)


@dataclass(frozen=True)
class Moves:
    """The kinds of move allowed, and the letter groups that count as one letter."""

    names: tuple[str, ...] = ("change",)
    tiles: tuple[str, ...] = ()

    @classmethod
    def parse(
        cls, names: str | Iterable[str], tiles: str | Iterable[str] = (), language: str | None = None
    ) -> Moves:
        asked = [str(name).strip().lower() for name in _items(names)]
        unknown = [name for name in asked if name not in _TESTS]
        if unknown or not asked:
            fault = f"{unknown[0]!r} is not a move" if unknown else "no move is given"
            raise InputError(f"{fault}: choose from {', '.join(MOVE_NAMES)}", "bad-moves")
        try:
            groups = {given_word(tile, language).replace("ς", "σ") for tile in _items(tiles)}
        except InputError as error:
            raise InputError(f"bad tile: {error}", "bad-moves") from None
        return cls(
            tuple(name for name in MOVE_NAMES if name in asked),
            tuple(sorted(tile for tile in groups if count_letters(tile) > 1)),
        )

    @property
    def resizes(self) -> bool:
        return "add" in self.names or "drop" in self.names

    @property
    def reversible(self) -> bool:
        return ("add" in self.names) == ("drop" in self.names)

    @cached_property
    def widest_tile(self) -> int:
        return max(map(count_letters, self.tiles), default=1)

    def split(self, word: str) -> list[str]:
        """Part a word into letters and tiles, taking the longest tile at each place.

        >>> Moves(tiles=("ch", "tch")).split("chitchat")
        ['ch', 'i', 'tch', 'a', 't']
        """
        letters = split_letters(word)
        if not self.tiles or not any(map(word.replace("ς", "σ").__contains__, self.tiles)):
            return letters
        parts, place = [], 0
        while place < len(letters):
            width = min(self.widest_tile, len(letters) - place)
            while width > 1 and "".join(letters[place : place + width]).replace("ς", "σ") not in self.tiles:
                width -= 1
            parts.append("".join(letters[place : place + width]))
            place += width
        return parts

    def spell(self, word: str) -> list[str]:
        """Like `split`, for comparing: a sigma is the same letter at the end of a word as inside."""
        return self.split(word.replace("ς", "σ"))

    def size(self, word: str) -> int:
        return len(self.split(word)) if self.tiles else count_letters(word)

    def sizes_between(self, first: int, last: int) -> range:
        """The sizes that a ladder can pass through, between words of these sizes."""
        if self.resizes and self.reversible:
            return range(1, MAX_LETTERS + 1)
        margin = 1 if self.resizes else 0  # takes in the ends' own neighbours
        return range(min(first, last) - margin, max(first, last) + margin + 1)

    def sizes_from(self, size: int) -> range:
        """The sizes that moves can reach from a word of this size."""
        least = 1 if "drop" in self.names else size
        return range(least, (MAX_LETTERS if "add" in self.names else size) + 1)

    def between(self, a: str, b: str) -> str | None:
        """The name of the move that turns `a` into `b`, if one does."""
        plain = not self.tiles and (a + b).isascii()  # then a word is its own spelling
        first, second = (a, b) if plain else (self.spell(a), self.spell(b))
        for name in self.names:
            if _TESTS[name](first, second):
                return name
        return None

    def position(self, a: str, b: str) -> int:
        """Where a move acts, from 1: the letter changed, added or dropped, or an anagram's first."""
        return first_difference(self.spell(a), self.spell(b)) + 1

    def changed(self, a: str, b: str) -> list[int]:
        """The places in `b`, from 0, that the move from `a` wrote."""
        first, second = self.spell(a), self.spell(b)
        if len(first) == len(second):
            return [i for i, (x, y) in enumerate(zip(first, second, strict=True)) if x != y]
        return [first_difference(first, second)] if len(first) < len(second) else []

    def check_sizes(self, words: Sequence[str]) -> None:
        """Refuse given words whose sizes differ, unless some move changes a word's size."""
        for a, b in pairwise(() if self.resizes else words):
            if self.size(a) != self.size(b):
                unit = "tiles" if self.tiles else "letters"
                raise InputError(
                    f"{a!r} has {self.size(a)} {unit} and {b!r} has {self.size(b)}: give words of "
                    "one size, or allow other moves with --moves change,add,drop",
                    "different-sizes",
                )
