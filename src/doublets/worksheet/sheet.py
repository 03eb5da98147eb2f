"""What is on a sheet, whichever way it is drawn."""

import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from doublets.letters import is_word, split_letters
from doublets.moves import first_difference
from doublets.phrases import Phrases

# The most characters in a title. Even then, it fits on one page with a clue of `MAX_CLUE` characters.
MAX_TITLE = 300

BLANK = "____"


class Fit(Enum):
    """How much a card gives up to save a page."""

    ROOMY = auto()
    COMPACT = auto()  # smaller type
    DENSE = auto()  # smaller still, and no line for its heading


@dataclass(frozen=True)
class Box:
    """`tie` is how many boxes further on the e of this box's split digraph is.

    An apostrophe, a hyphen or a space `is_mark`: it is always printed, and has no frame. A `given` letter
    is printed although its word is hidden.
    """

    text: str
    shaded: bool = False
    tie: int = 0
    is_mark: bool = False
    given: bool = False


@dataclass(frozen=True)
class WordRow:
    """One word. Its boxes are printed empty unless it is `given`. A scramble has a `jumble` too."""

    word: str
    boxes: tuple[Box, ...]
    given: bool
    clue: str = ""
    jumble: str = ""  # with a space between letters

    @property
    def outline(self) -> str:
        """Its given letters among blanks, such as `_ o _`; or nothing, if it has none."""
        shown = (box.text if box.given or box.is_mark else "_" for box in self.boxes)
        return " ".join(shown) if any(box.given for box in self.boxes) else ""


@dataclass(frozen=True)
class Card:
    """A ladder, or all the scrambles. It has a `rule` if that is not the sheet's. `remarks` go in the key."""

    number: int
    rows: tuple[WordRow, ...]
    caption: str
    rule: str = ""
    bank: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    title: str = ""
    large: bool = False  # its prompts and clues are in large type
    fit: Fit = Fit.ROOMY
    shuffled_clues: tuple[str, ...] = ()  # listed under the ladder, in place of beside their words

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
    def answers(self) -> list[str]:
        """What the key prints: a line for a ladder, or for each scramble."""
        if self.is_scrambles:
            return [f"{row.jumble.replace(' ', '')} {self.arrow} {row.word}" for row in self.rows]
        return [f" {self.arrow} ".join(row.word for row in self.rows)]

    @property
    def is_scrambles(self) -> bool:
        return bool(self.rows[0].jumble)

    @property
    def is_lesson(self) -> bool:
        return not self.rows[-1].given

    @property
    def is_chain(self) -> bool:
        return self.large and not self.is_lesson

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
    phrases: Phrases = field(compare=False)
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


def printed_boxes(row: Sequence[Box], written: str) -> tuple[Box, ...]:
    """A word's `row` of boxes with the capitals and the marks of its `written` form.

    >>> [box.text for box in printed_boxes(boxes(["i", "ll"]), "I'll")]
    ['I', "'", 'll']
    """
    letters, printed = split_letters(written), []
    for box in row:
        while letters and not is_word(letters[0]):
            printed.append(Box(letters.pop(0), is_mark=True))
        size = len(split_letters(box.text))
        own, letters = "".join(letters[:size]), letters[size:]
        printed.append(replace(box, text=own) if is_word(own) else box)
    return (*printed, *(Box(mark, is_mark=True) for mark in letters if not is_word(mark)))


def new_grapheme(before: Sequence[str], after: Sequence[str]) -> list[int]:
    """The place of the grapheme that a step wrote, if it wrote one."""
    return [first_difference(before, after)] if len(after) >= len(before) else []
