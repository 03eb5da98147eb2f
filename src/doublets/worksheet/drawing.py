"""Drawing a panel's ladder, clues and word bank, with any pen. Its head is left to the caller."""

from doublets.worksheet.fonts import Style
from doublets.worksheet.layout import CLUE_GAP, JUMBLE, PAD, RAIL, TICK, Panel, Shape, Strip
from doublets.worksheet.pen import Pen
from doublets.worksheet.sheet import WordRow

_SHADE = 0.82  # survives a photocopier, and pencil still shows on it
_RAIL_GREY = 0.35


def draw_strips(pen: Pen, panel: Panel) -> None:
    """All that is below the head of `panel`."""
    shape, left = panel.shape, panel.x + PAD
    y = panel.y + panel.head_height
    x = left if shape.clue_room else panel.x + (panel.width - shape.width) / 2
    for strip in panel.strips:
        if strip.row and shape.lead:
            _scramble(pen, left, y, strip, strip.row, shape)
        elif strip.row:
            _rung(pen, x, y, strip, strip.row, shape)
        elif strip.ticked:
            pen.square(left + 0.3, y + strip.style.size * 0.92 - 5.5, 5.5, 0.5, 1)
            pen.lines(left + TICK, y, strip.lines, strip.style)
        else:
            if strip.label_of:
                pen.line(left, y, left + panel.width - 2 * PAD, y, 0.4, 0.55)
            pen.lines(left, y + (3 if strip.label_of else 0), strip.lines, strip.style)
        y += strip.height


def _rung(pen: Pen, x: float, y: float, strip: Strip, row: WordRow, shape: Shape) -> None:
    height, text = shape.height(row), len(strip.lines) * strip.style.leading
    if shape.clue_room:
        top = y + (strip.height - height) / 2
        pen.lines(x + shape.width + CLUE_GAP, y + (strip.height - text) / 2, strip.lines, strip.style)
    else:
        top = y + strip.height - height - shape.gap / 2
        pen.lines(x + RAIL, y + shape.gap / 2, strip.lines, strip.style)
    for rail in (x + 1, x + shape.width - 1):
        pen.line(rail, y, rail, y + strip.height, shape.rail, _RAIL_GREY)
    pen.line(x + 1, top + shape.box / 2, x + shape.width - 1, top + shape.box / 2, shape.rail, _RAIL_GREY)
    _boxes(pen, x + RAIL, top, row, shape)


def _scramble(pen: Pen, x: float, y: float, strip: Strip, row: WordRow, shape: Shape) -> None:
    bottom = y + strip.height - shape.gap / 2
    top, jumble = bottom - shape.height(row), len(strip.jumble) * JUMBLE.leading
    pen.lines(x, bottom - max(jumble, (shape.height(row) + jumble) / 2), strip.jumble, JUMBLE)
    pen.lines(x + shape.lead, top - 2 - len(strip.lines) * strip.style.leading, strip.lines, strip.style)
    _boxes(pen, x + shape.lead, top, row, shape)


def _boxes(pen: Pen, x: float, top: float, row: WordRow, shape: Shape) -> None:
    side = shape.box
    for place, box in enumerate(row.boxes):
        left, upper = x + place % shape.across * side, top + place // shape.across * side
        if not box.is_mark:
            pen.square(left, upper, side, 1.4 if row.given else 0.7, _SHADE if box.shaded else 1)
        if row.given or box.given or box.is_mark:
            style = Style(side * 0.62, bold=row.given or box.is_mark)
            pen.centred(left + side / 2, upper + side / 2, box.text, style, side - 4)
        if box.tie:
            pen.curve(left + side / 2, left + side * (box.tie + 0.5), upper + side, 6)
