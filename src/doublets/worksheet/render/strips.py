"""A puzzle as strips, one below another, between which a column or a page may end. Sizes are in points."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from doublets.worksheet.render.fonts import Fonts, Style
from doublets.worksheet.sheet import BANK, Card, Row

HEADING = Style(11.5, bold=True)
SMALL = Style(8.5, grey=0.3)
CLUE, LESSON_CLUE, CHAIN_PROMPT = Style(9.5), Style(13), Style(15)
BANK_WORD = Style(11)

PAD = 9.0  # inside a card's frame
BADGE = 18.0  # the circle that holds its number
RAIL = 6.0  # from a rail to the boxes
CLUE_GAP = 7.0
LEAST_BOX = 19.0
LEAST_CLUE = 112.0
_ROW_GAP, _TIED_ROW_GAP = 3.0, 9.0


@dataclass(frozen=True)
class Shape:
    """How a card's ladder is drawn: boxes of a size, so many to a line, and the room beside for clues."""

    box: float
    across: int
    gap: float
    clue_room: float  # 0 if the clues go above the boxes
    text: Style = CLUE

    @property
    def width(self) -> float:
        return self.across * self.box + 2 * RAIL

    def height(self, row: Row) -> float:
        return ceil(len(row.boxes) / self.across) * self.box


@dataclass(frozen=True)
class Strip:
    """Lines of text, with a row of boxes if they are its clue."""

    height: float
    lines: tuple[str, ...] = ()
    style: Style = CLUE
    row: Row | None = None
    ruled: bool = False  # a line is drawn above it


def _clue_style(card: Card) -> Style:
    return LESSON_CLUE if card.is_lesson else CHAIN_PROMPT if card.large else CLUE


def least_width(card: Card, box: float, fonts: Fonts) -> float:
    """The narrowest frame in which a card looks well."""
    ladder = max(len(row.boxes) for row in card.rows) * box + 2 * RAIL
    clue = max(fonts.width(row.clue, _clue_style(card)) for row in card.rows)
    beside = CLUE_GAP + max(min(clue, LEAST_CLUE), clue / (2 if card.large else 4)) if clue else 0
    return 2 * PAD + max(ladder + beside, BADGE + 6 + fonts.width(card.ends, HEADING))


def shape_of(card: Card, box: float, room: float) -> Shape:
    """Boxes shrink to fit; then clues move above them; then a word runs on to a second line."""
    letters = max(len(row.boxes) for row in card.rows)
    gap = _TIED_ROW_GAP if card.has_ties else _ROW_GAP
    span = room - 2 * RAIL
    if card.has_clues and letters * LEAST_BOX + CLUE_GAP + LEAST_CLUE <= span:
        if letters * box + CLUE_GAP + LEAST_CLUE / 2 > span or letters > 10:
            box = min(box, (span - CLUE_GAP - LEAST_CLUE) / letters)
        return Shape(box, letters, gap, span - CLUE_GAP - letters * box, _clue_style(card))
    across = ceil(letters / ceil(letters / (span // LEAST_BOX)))
    return Shape(min(box, span / across), across, gap if across == letters else 2 * gap, 0, _clue_style(card))


def strips_of(card: Card, shape: Shape, room: float, fonts: Fonts) -> Iterator[Strip]:
    if card.rule:
        lines = fonts.wrap(card.rule, SMALL, room)
        yield from (Strip(SMALL.leading, (line,), SMALL) for line in lines)
        yield Strip(4)
    for row in card.rows:
        lines = fonts.wrap(row.clue, shape.text, shape.clue_room or shape.width - 2 * RAIL)
        text, boxes = len(lines) * shape.text.leading, shape.height(row)
        height = max(text, boxes) if shape.clue_room else text + boxes + (3 if lines else 0)
        yield Strip(height + shape.gap, tuple(lines), shape.text, row)
    if card.bank:
        # A no-break space widens the gaps without being a place to break.
        first, *rest = fonts.wrap("\xa0\xa0 ".join(card.bank), BANK_WORD, room)
        yield Strip(6)
        yield Strip(SMALL.leading + 3, (BANK,), SMALL, ruled=True)
        yield from (Strip(BANK_WORD.leading, (line.strip(),), BANK_WORD) for line in (first, *rest))
