"""A sheet as PDF."""

import io
from collections.abc import Iterable
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from doublets.worksheet.fonts import REPORTLAB_LOCK, Fonts, Style
from doublets.worksheet.layout import (
    BADGE,
    CLUE_GAP,
    HEADING,
    INSTRUCTIONS,
    JUMBLE,
    MARGIN,
    NAME_LINE,
    PAD,
    PAPERS,
    RAIL,
    SMALL,
    Panel,
    Shape,
    Strip,
    arrange,
)
from doublets.worksheet.sheet import Sheet, WordRow

_SHADE = 0.82  # survives a photocopier, and pencil still shows on it
_RAIL_GREY = 0.35
_KEY_TITLE = Style(22, bold=True)
_ANSWER = Style(12)
_REMARK = Style(9.5, grey=0.25)


class Pen:
    """Draws on reportlab's canvas, measuring down from the top of the page."""

    def __init__(self, canvas: Any, page_height: float, fonts: Fonts) -> None:
        self.canvas, self.fonts, self._height = canvas, fonts, page_height

    def text(self, x: float, top: float, text: str, style: Style, align: float = 0) -> None:
        """One line. `align` is the share of it that lies left of `x`."""
        self.fonts.check(text)
        left = x - align * self.fonts.width(text, style)
        line = self.canvas.beginText(left, self._height - top - style.size * 0.92)
        line.setFillGray(style.grey)
        for face, run in self.fonts.runs(text, style.bold):
            line.setFont(face.name, style.size)
            line.textOut(run)
        self.canvas.drawText(line)

    def lines(self, x: float, top: float, lines: Iterable[str], style: Style, align: float = 0) -> float:
        """Returns where they end."""
        for line in lines:
            self.text(x, top, line, style, align)
            top += style.leading
        return top

    def centred(self, x: float, y: float, text: str, style: Style, room: float) -> None:
        """Text about a point, made smaller if it is wider than `room`."""
        size = style.size * min(1, room / (self.fonts.width(text, style) or 1))
        self.text(x, y - size * 0.62, text, Style(size, style.bold, style.grey), align=0.5)

    def line(self, x: float, y: float, to_x: float, to_y: float, weight: float, grey: float = 0) -> None:
        self._stroke(weight, grey)
        self.canvas.line(x, self._height - y, to_x, self._height - to_y)

    def square(self, x: float, top: float, side: float, weight: float, fill: float) -> None:
        self._stroke(weight, 0)
        self.canvas.setFillGray(fill)
        self.canvas.rect(x, self._height - top - side, side, side, fill=1)

    def frame(self, x: float, top: float, width: float, height: float) -> None:
        self._stroke(0.6, 0.55)
        self.canvas.roundRect(x, self._height - top - height, width, height, 7)

    def disc(self, x: float, y: float, diameter: float) -> None:
        self.canvas.setFillGray(0)
        self.canvas.circle(x, self._height - y, diameter / 2, stroke=0, fill=1)

    def curve(self, x: float, to_x: float, y: float, depth: float) -> None:
        """A tie that hangs between two points."""
        self._stroke(1.1, 0)
        y, low = self._height - y, self._height - y - depth * 4 / 3
        self.canvas.bezier(x, y, x + depth, low, to_x - depth, low, to_x, y)

    def _stroke(self, weight: float, grey: float) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(grey)
        self.canvas.setLineCap(1)


def to_pdf(sheet: Sheet, fonts: Fonts) -> bytes:
    for card in sheet.cards:  # so that a refusal names a whole word
        for row in card.rows:
            fonts.check(row.word)
    width, height = PAPERS[sheet.paper]
    layout = arrange(sheet, fonts)
    file = io.BytesIO()
    with REPORTLAB_LOCK:
        # `invariant` leaves out the time, so that the same sheet is the same bytes.
        canvas = Canvas(file, (width, height), invariant=True, initialFontName=fonts.faces[False][0].name)
        canvas.setTitle(sheet.title)
        canvas.setCreator("doublets")
        canvas.setAuthor("")
        canvas.setSubject("")
        pen = Pen(canvas, height, fonts)
        for number, page in enumerate(layout.pages, 1):
            _name_and_date(pen, sheet, width)
            if number == 1:
                y = pen.lines(MARGIN, MARGIN + NAME_LINE - 2, layout.title, layout.title_style)
                pen.lines(MARGIN, y + 2, layout.instructions, INSTRUCTIONS)
            for panel in page:
                _panel(pen, panel)
            if len(layout.pages) > 1:
                pen.text(width / 2, height - MARGIN + 5, f"{number} / {len(layout.pages)}", SMALL, 0.5)
            canvas.showPage()
        _key(pen, sheet)
        canvas.save()
    return file.getvalue()


def _name_and_date(pen: Pen, sheet: Sheet, width: float) -> None:
    for name, left, right in (("name", MARGIN, width * 0.62), ("date", width * 0.65, width - MARGIN)):
        label = sheet.phrases.say(f"sheet.{name}")
        pen.text(left, MARGIN + 6, label, INSTRUCTIONS)
        pen.line(left + pen.fonts.width(label, INSTRUCTIONS) + 6, MARGIN + 17, right, MARGIN + 17, 0.6)


def _badge(pen: Pen, x: float, y: float, number: int) -> None:
    pen.disc(x, y, BADGE)
    pen.centred(x, y - 0.5, str(number), Style(10.5, bold=True, grey=1), BADGE - 4)


def _panel(pen: Pen, panel: Panel) -> None:
    shape, left = panel.shape, panel.x + PAD
    pen.frame(panel.x, panel.y, panel.width, panel.frame_height)
    if panel.heads_beside:
        x, y = left + shape.width + CLUE_GAP, panel.y + panel.head_height + panel.strips[0].height / 2
        _badge(pen, x + BADGE / 2, y, panel.card.number)
        pen.lines(x + BADGE + 5, y - HEADING.leading / 2, panel.heading, HEADING)
    else:
        _badge(pen, left + BADGE / 2, panel.y + PAD + BADGE / 2 + 1, panel.card.number)
        y = pen.lines(left + BADGE + 5, panel.y + PAD - 2, panel.heading, HEADING)
        pen.text(left + BADGE + 5, y - 1, panel.caption, SMALL)

    y = panel.y + panel.head_height
    x = left if shape.clue_room else panel.x + (panel.width - shape.width) / 2
    for strip in panel.strips:
        if strip.row and shape.lead:
            _scramble(pen, left, y, strip, strip.row, shape)
        elif strip.row:
            _rung(pen, x, y, strip, strip.row, shape)
        else:
            if strip.ruled:
                pen.line(left, y, left + panel.width - 2 * PAD, y, 0.4, 0.55)
            pen.lines(left, y + (3 if strip.ruled else 0), strip.lines, strip.style)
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
        pen.line(rail, y, rail, y + strip.height, 2.2, _RAIL_GREY)
    pen.line(x + 1, top + shape.box / 2, x + shape.width - 1, top + shape.box / 2, 2.2, _RAIL_GREY)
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
        if row.given or box.is_mark:
            pen.centred(left + side / 2, upper + side / 2, box.text, Style(side * 0.62, bold=True), side - 4)
        if box.tie:
            pen.curve(left + side / 2, left + side * (box.tie + 0.5), upper + side, 6)


def _key(pen: Pen, sheet: Sheet) -> None:
    width, height = PAPERS[sheet.paper]
    room, bottom, left = width - 2 * MARGIN, height - MARGIN, MARGIN + BADGE + 8

    def start_page() -> float:
        y = pen.lines(
            MARGIN, MARGIN, pen.fonts.wrap(sheet.phrases.say("key.title"), _KEY_TITLE, room), _KEY_TITLE
        )
        y = pen.lines(MARGIN, y + 2, pen.fonts.wrap(sheet.title, INSTRUCTIONS, room), INSTRUCTIONS)
        return pen.lines(MARGIN, y, pen.fonts.wrap(sheet.key_advice, _REMARK, room), _REMARK) + 10

    y = top = start_page()
    for card in sheet.cards:
        texts = [
            *((answer, _ANSWER) for answer in card.answers),
            *((remark, _REMARK) for remark in card.remarks),
        ]
        lines = [
            (line, style) for text, style in texts for line in pen.fonts.wrap(text, style, room - BADGE - 8)
        ]
        if y > top and y + 8 + sum(style.leading for _, style in lines) > bottom:
            pen.canvas.showPage()
            y = start_page()
        pen.line(MARGIN, y, width - MARGIN, y, 0.4, 0.55)
        y += 7
        _badge(pen, MARGIN + BADGE / 2, y + _ANSWER.leading / 2, card.number)
        for line, style in lines:
            if y + style.leading > bottom:
                pen.canvas.showPage()
                y = start_page()
            y = pen.lines(left, y, [line], style)
        y += 7
