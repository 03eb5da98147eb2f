"""A sheet as PDF."""

import io

from doublets.worksheet.drawing import draw_strips
from doublets.worksheet.fonts import Fonts, Style
from doublets.worksheet.layout import (
    BADGE,
    CLUE_GAP,
    HEADING,
    INSTRUCTIONS,
    MARGIN,
    NAME_LINE,
    PAD,
    PAPERS,
    SMALL,
    Panel,
    arrange,
)
from doublets.worksheet.pen import PdfPen, pdf_pen
from doublets.worksheet.sheet import Sheet

_KEY_TITLE = Style(22, bold=True)
_ANSWER = Style(12)
_REMARK = Style(9.5, grey=0.25)


def to_pdf(sheet: Sheet, fonts: Fonts) -> bytes:
    for card in sheet.cards:
        fonts.check_words(card)
    width, height = PAPERS[sheet.paper]
    layout = arrange(sheet, fonts)
    file = io.BytesIO()
    with pdf_pen(file, (width, height), fonts, sheet.title) as pen:
        for number, page in enumerate(layout.pages, 1):
            _name_and_date(pen, sheet, width)
            if number == 1:
                y = pen.lines(MARGIN, MARGIN + NAME_LINE - 2, layout.title, layout.title_style)
                pen.lines(MARGIN, y + 2, layout.instructions, INSTRUCTIONS)
            for panel in page:
                _panel(pen, panel)
            if len(layout.pages) > 1:
                pen.text(width / 2, height - MARGIN + 5, f"{number} / {len(layout.pages)}", SMALL, 0.5)
            pen.canvas.showPage()
        _key(pen, sheet)
    return file.getvalue()


def _name_and_date(pen: PdfPen, sheet: Sheet, width: float) -> None:
    for name, left, right in (("name", MARGIN, width * 0.62), ("date", width * 0.65, width - MARGIN)):
        label = sheet.phrases.say(f"sheet.{name}")
        pen.text(left, MARGIN + 6, label, INSTRUCTIONS)
        pen.line(left + pen.fonts.width(label, INSTRUCTIONS) + 6, MARGIN + 17, right, MARGIN + 17, 0.6)


def _badge(pen: PdfPen, x: float, y: float, number: int) -> None:
    pen.disc(x, y, BADGE)
    pen.centred(x, y - 0.5, str(number), Style(10.5, bold=True, grey=1), BADGE - 4)


def _panel(pen: PdfPen, panel: Panel) -> None:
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

    draw_strips(pen, panel)


def _key(pen: PdfPen, sheet: Sheet) -> None:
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
