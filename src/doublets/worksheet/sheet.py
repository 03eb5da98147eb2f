"""What is on a sheet, whichever way it is drawn."""

import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass

from doublets.moves import first_difference

# With these, even the longest title and a clue of `MAX_CLUE` characters fit on one page together.
MAX_TITLE = 300

BLANK = "____"
NAME, DATE, BANK, KEY, CONTINUED = "Name", "Date", "Word bank", "Answer key", "continued"


@dataclass(frozen=True)
class Box:
    """`tie` is how many boxes further on the e of this box's split digraph is."""

    text: str
    shaded: bool = False
    tie: int = 0


@dataclass(frozen=True)
class WordRow:
    """One word. Its boxes are printed empty unless it is `given`."""

    word: str
    boxes: tuple[Box, ...]
    given: bool
    clue: str = ""


@dataclass(frozen=True)
class Card:
    """One puzzle. `rule` is there if the sheet's puzzles differ in theirs, and `remarks` go in the key."""

    number: int
    rows: tuple[WordRow, ...]
    caption: str
    rule: str = ""
    bank: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    title: str = ""
    large: bool = False  # its prompts and clues are in large type

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.rows[0].word[0])

    @property
    def arrow(self) -> str:
        return "←" if self.right_to_left else "→"

    @property
    def heading(self) -> str:
        return self.title or self.ends

    @property
    def ends(self) -> str:
        return f"{self.rows[0].word} {self.arrow} {self.rows[-1].word if self.rows[-1].given else BLANK}"

    @property
    def answer(self) -> str:
        return f" {self.arrow} ".join(row.word for row in self.rows)

    @property
    def is_lesson(self) -> bool:
        return not self.rows[-1].given

    @property
    def has_clues(self) -> bool:
        return any(row.clue for row in self.rows)

    @property
    def has_shading(self) -> bool:
        return any(box.shaded for row in self.rows for box in row.boxes)

    @property
    def has_ties(self) -> bool:
        return any(box.tie for row in self.rows for box in row.boxes)


@dataclass(frozen=True)
class Sheet:
    title: str
    instructions: str
    cards: tuple[Card, ...]
    paper: str
    key_advice: str = ""


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def boxes(parts: Sequence[str], shaded: Container[int] = ()) -> tuple[Box, ...]:
    """A box for each letter, tile or grapheme, and two tied boxes for a split digraph.

    >>> [(box.text, box.tie) for box in boxes(["c", "a_e", "k", "s"])]
    [('c', 0), ('a', 2), ('k', 0), ('e', 0), ('s', 0)]
    """
    row: list[Box] = []
    waiting: list[Box] = []
    for place, part in enumerate(parts):
        head, _, tail = part.partition("_")
        row += [Box(head, place in shaded, 2 if tail else 0), *waiting]
        waiting = [Box(tail, place in shaded)] if tail else []
    return tuple(row)


def written(before: Sequence[str], after: Sequence[str]) -> list[int]:
    """The place of the grapheme that a step wrote, if it wrote one."""
    return [first_difference(before, after)] if len(after) >= len(before) else []
