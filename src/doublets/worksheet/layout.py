"""Lay a sheet out on paper. Sizes are in points, down from the top of the page.

A card is cut into strips, between which a column or a page may end. `arrange` then places the cards.
"""

import locale
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import ceil

from doublets.errors import InputError
from doublets.phrases import Phrases
from doublets.worksheet.fonts import Fonts, Style
from doublets.worksheet.sheet import Card, Fit, Sheet, WordRow

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}

# Windows spells a locale's country out.
_LETTER_COUNTRIES = re.compile(
    r"[-_](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE|United States|Canada|Mexico|Philippines)\b"
)


def choose_paper(name: str | None) -> str:
    """The paper of this name, or else the locale's."""
    if name is None:
        return "letter" if _LETTER_COUNTRIES.search(_locale_name()) else "a4"
    if str(name).lower() not in PAPERS:
        raise InputError(f"{name!r:.40} is not a paper: choose from {', '.join(PAPERS)}")
    return name.lower()


def _locale_name() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    return next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)


HEADING = Style(11.5, bold=True)
INSTRUCTIONS = Style(10.5)
SMALL = Style(8.5, grey=0.3)
CLUE, COMPACT_CLUE, LESSON_CLUE, CHAIN_PROMPT = Style(9.5), Style(11.5), Style(13), Style(15)
BANK_WORD = Style(11)
JUMBLE = Style(14, bold=True)

PAD = 9.0  # inside a card's frame
BADGE = 18.0  # the circle that holds its number
RAIL = 6.0  # from a rail to the boxes
CLUE_GAP = 7.0
LEAST_BOX = 19.0
LEAST_CLUE = 112.0
TICK = 10.0  # the room before a shuffled clue, for a box to tick it off
_LEAST_PROMPT = 39.0
_DENSE_PAD = 3.0
_DENSE_ROW_GAP, _ROW_GAP, _TIED_ROW_GAP = 1.5, 3.0, 9.0
_JUMBLE_GAP, _SCRAMBLE_BOX = 18.0, 28.0


@dataclass(frozen=True)
class Shape:
    """How a card's ladder is drawn: boxes of a size, so many to a line, and the room beside for clues."""

    box: float
    across: int
    gap: float
    clue_room: float  # 0 if the clues go above the boxes
    text: Style = CLUE
    lead: float = 0  # the room before the boxes, for a scramble's jumble
    rail: float = 2.2  # the weight of the ladder's own lines

    @property
    def width(self) -> float:
        return self.across * self.box + 2 * RAIL

    def height(self, row: WordRow) -> float:
        return ceil(len(row.boxes) / self.across) * self.box


@dataclass(frozen=True)
class Strip:
    """Lines of text, with a row of boxes if they are its clue."""

    height: float
    lines: tuple[str, ...] = ()
    style: Style = CLUE
    row: WordRow | None = None
    label_of: str = ""  # "bank" or "clues", if it heads one of those lists and so has a line above it
    jumble: tuple[str, ...] = ()  # lines
    ticked: bool = False  # it is a shuffled clue


def _clue_style(card: Card) -> Style:
    if card.fit is Fit.DENSE:
        return CLUE
    if card.large and card.fit is Fit.COMPACT:
        return COMPACT_CLUE if card.is_lesson else INSTRUCTIONS
    return LESSON_CLUE if card.is_lesson else CHAIN_PROMPT if card.large else CLUE


def _is_narrow(card: Card) -> bool:
    """Whether it is a chain that must save room. Its prompts are a few short words, so need little width."""
    return card.fit is Fit.COMPACT and card.is_chain


def least_width(card: Card, box: float, fonts: Fonts) -> float:
    """The narrowest frame in which a card looks well."""
    ladder = max(len(row.boxes) for row in card.rows) * box + 2 * RAIL
    clue = max(fonts.width(row.clue, _clue_style(card)) for row in card.rows)
    beside = CLUE_GAP + max(min(clue, LEAST_CLUE), clue / (2 if card.large else 4)) if clue else 0
    if _is_narrow(card):
        beside = CLUE_GAP + _LEAST_PROMPT
    below = TICK + LEAST_CLUE if card.shuffled_clues else 0
    return 2 * PAD + max(ladder + beside, below, BADGE + 6 + fonts.width(card.ends, HEADING))


def shape_of(card: Card, box: float, room: float) -> Shape:
    """The shape of a `card` in a `room` of this width, with boxes of at most `box` points.

    To make it fit, boxes shrink; failing that, clues move above them; and last, a word takes a second line.
    """
    letters = max(len(row.boxes) for row in card.rows)
    gap = _TIED_ROW_GAP if card.has_ties else _DENSE_ROW_GAP if card.fit is Fit.DENSE else _ROW_GAP
    span = room - 2 * RAIL
    if _is_narrow(card) and letters * box + CLUE_GAP + _LEAST_PROMPT <= span:
        return Shape(box, letters, gap, span - CLUE_GAP - letters * box, _clue_style(card))
    if card.has_clues and letters * LEAST_BOX + CLUE_GAP + LEAST_CLUE <= span:
        if letters * box + CLUE_GAP + LEAST_CLUE / 2 > span or letters > 10:
            box = min(box, (span - CLUE_GAP - LEAST_CLUE) / letters)
        return Shape(box, letters, gap, span - CLUE_GAP - letters * box, _clue_style(card))
    across = ceil(letters / ceil(letters / (span // LEAST_BOX)))
    return Shape(min(box, span / across), across, gap if across == letters else 2 * gap, 0, _clue_style(card))


def scrambles_shape(card: Card, box: float, room: float, fonts: Fonts) -> Shape:
    """The jumbles are in a column, and beside each is its clue, with its boxes underneath."""
    lead = min(max(fonts.width(row.jumble, JUMBLE) for row in card.rows) + _JUMBLE_GAP + 1, room * 0.4)
    letters, span = max(len(row.boxes) for row in card.rows), room - lead
    across = min(letters, int(span // _SMALL_BOXES[-1]))
    gap, text = (_ROW_GAP, CLUE) if card.fit is Fit.DENSE else (2 * _ROW_GAP, COMPACT_CLUE)
    return Shape(min(box, _SCRAMBLE_BOX, span / across), across, gap, 0, text, lead)


def strips_of(card: Card, shape: Shape, room: float, fonts: Fonts, phrases: Phrases) -> Iterator[Strip]:
    if card.rule:
        style = INSTRUCTIONS if card.is_scrambles else SMALL
        yield from (Strip(style.leading, (line,), style) for line in fonts.wrap(card.rule, style, room))
        yield Strip(4)
    for row in card.rows:
        above = room - shape.lead if shape.lead else shape.width - 2 * RAIL
        lines = fonts.wrap(row.clue, shape.text, shape.clue_room or above)
        jumble = fonts.wrap(row.jumble, JUMBLE, shape.lead - _JUMBLE_GAP)
        text, boxes = len(lines) * shape.text.leading, shape.height(row)
        height = max(text, boxes) if shape.clue_room else text + boxes + (3 if lines else 0)
        height = max(height, len(jumble) * JUMBLE.leading)
        yield Strip(height + shape.gap, tuple(lines), shape.text, row, jumble=tuple(jumble))
    if card.shuffled_clues:
        yield from _label("clues", phrases, room, fonts)
        for clue in card.shuffled_clues:
            lines = fonts.wrap(clue, shape.text, room - TICK)
            yield Strip(len(lines) * shape.text.leading + 2, tuple(lines), shape.text, ticked=True)
    if card.bank:
        # A no-break space widens the gaps without being a place to break.
        first, *rest = fonts.wrap("\xa0\xa0 ".join(card.bank), BANK_WORD, room)
        yield from _label("bank", phrases, room, fonts)
        yield from (Strip(BANK_WORD.leading, (line.strip(),), BANK_WORD) for line in (first, *rest))


def _label(part: str, phrases: Phrases, room: float, fonts: Fonts) -> Iterator[Strip]:
    lines = tuple(fonts.wrap(phrases.say(f"sheet.{part}"), SMALL, room))
    yield Strip(6)
    yield Strip(len(lines) * SMALL.leading + 3, lines, SMALL, label_of=part)


MARGIN = 38.0
GUTTER = 12.0
NAME_LINE = 32.0
_BOXES = (34.0, 31.0, 28.0, 26.0, 24.0)  # a child needs 8 mm to write in
_LESSON_BOXES = (42.0, 38.0, 34.0, 31.0)
_SMALL_BOXES = (*_BOXES, 22.0)
_SHORT_LESSON = 7  # rungs
_MOST_COLUMNS = 4
_MOST_SPREAD = 18.0  # that a gap between rungs may grow by


@dataclass(frozen=True)
class Panel:
    """A card in its frame, or as much of one as a page can hold."""

    card: Card
    shape: Shape
    heading: tuple[str, ...]
    caption: str
    strips: tuple[Strip, ...]
    width: float
    head_height: float  # the room above its strips
    x: float = 0
    y: float = 0
    frame_height: float = 0  # that of the tallest beside it
    is_continued: bool = False
    heads_beside: bool = False  # its number and heading are beside its first word, to save a line

    @property
    def is_whole(self) -> bool:
        """Whether it has all of its card's words and clues."""
        parts = sum(bool(strip.row or strip.ticked) for strip in self.strips)
        return parts == len(self.card.rows) + len(self.card.shuffled_clues)

    @property
    def lists(self) -> list[str]:
        """Those of "clues" and "bank" that begin in this panel."""
        return [strip.label_of for strip in self.strips if strip.label_of]

    @property
    def height(self) -> float:
        foot = _DENSE_PAD if self.heads_beside else PAD - 2
        return self.head_height + sum(strip.height for strip in self.strips) + foot


@dataclass(frozen=True)
class Layout:
    title: list[str]
    title_style: Style
    instructions: list[str]
    columns: int
    pages: list[list[Panel]]
    gutter: float  # between one band of panels and the next


def arrange(sheet: Sheet, fonts: Fonts, *, tight: bool = False) -> Layout:
    """The layout with the largest boxes that needs no more pages, or split cards, than smaller ones do."""
    boxes = _LESSON_BOXES if all(card.is_lesson for card in sheet.cards) else _BOXES
    if tight:
        return _arrange(sheet, fonts, boxes[-2])
    layouts = [_arrange(sheet, fonts, box) for box in boxes]
    best = min(layouts, key=_waste)
    if any(card.is_chain for card in sheet.cards):
        return _tightened(best, sheet, fonts, Fit.COMPACT, _SMALL_BOXES)
    # A week's spelling list, which makes short lessons and scrambles, should be one sheet of paper.
    is_short = all(card.is_lesson for card in sheet.cards) and any(
        len(card.rows) <= _SHORT_LESSON for card in sheet.cards
    )
    if is_short or sheet.cards[-1].is_scrambles:
        best = _tightened(best, sheet, fonts, Fit.COMPACT, _BOXES)
        if len(best.pages) > 2:
            best = _tightened(best, sheet, fonts, Fit.DENSE, _SMALL_BOXES)
    return best


def _tightened(layout: Layout, sheet: Sheet, fonts: Fonts, fit: Fit, boxes: Iterable[float]) -> Layout:
    """The layout of `sheet` with this `fit` and one of these `boxes`, if it has fewer pages than `layout`."""
    if len(layout.pages) == 1:
        return layout
    tight = replace(sheet, cards=tuple(replace(card, fit=fit) for card in sheet.cards))
    best = min((_arrange(tight, fonts, box) for box in boxes), key=_waste)
    return best if len(best.pages) < len(layout.pages) else layout


def _waste(layout: Layout) -> tuple[int, int, int]:
    panels = [panel for page in layout.pages for panel in page]
    return len(layout.pages), len(panels), len({panel.width for panel in panels})


def _arrange(sheet: Sheet, fonts: Fonts, box: float) -> Layout:
    page_width, page_height = PAPERS[sheet.paper]
    room, bottom = page_width - 2 * MARGIN, page_height - MARGIN
    style = Style(22 if fonts.width(sheet.title, Style(22, True)) <= room else 15, bold=True)
    title = fonts.wrap(sheet.title, style, room)
    instructions = fonts.wrap(sheet.instructions, INSTRUCTIONS, room)
    top = MARGIN + NAME_LINE + len(title) * style.leading + len(instructions) * INSTRUCTIONS.leading + 10

    # One very wide card takes a whole line, and leaves the rest in their columns.
    fits = [int((room + GUTTER) / (least_width(card, box, fonts) + GUTTER)) for card in sheet.cards]
    fits = [1 if card.is_lesson else fit for card, fit in zip(sheet.cards, fits, strict=True)]
    columns = min([_MOST_COLUMNS, *(fit for fit in fits if fit > 1)])
    columns = _even(columns, len(sheet.cards), sheet.cards[0], box, bottom - top) if max(fits) > 1 else 1
    widths = [(room + GUTTER) / columns - GUTTER if fit > 1 else room for fit in fits]
    gutter = GUTTER / 3 if sheet.cards[0].fit is Fit.DENSE else GUTTER
    pages: list[list[list[Panel]]] = [[]]
    tops, y = [top], top

    def place(panels: Iterable[Panel]) -> None:
        nonlocal y
        for band in bands_of(panels, MARGIN, room, GUTTER):
            if y + band_height(band) > bottom and pages[-1]:
                pages.append([])
                tops.append(y := MARGIN + NAME_LINE)
            pages[-1].append(band)
            y += band_height(band) + gutter

    def panels(card: Card, width: float, first_height: float = bottom - top) -> list[Panel]:
        return list(_panels(sheet, card, box, width, first_height, bottom - top, fonts))

    ladders = [pair for pair in zip(sheet.cards, widths, strict=True) if not pair[0].is_scrambles]
    place(panel for card, width in ladders for panel in panels(card, width))
    if (last := sheet.cards[-1]).is_scrambles:
        # They fill what is left of a page, unless they would take no more pages in one piece.
        whole, filling = panels(last, room), panels(last, room, bottom - y)
        fills = y + filling[0].height <= bottom and any(strip.row for strip in filling[0].strips)
        place(filling if fills and len(filling) <= len(whole) else whole)
    placed = [list(spread(page, top, bottom, gutter)) for page, top in zip(pages, tops, strict=True)]
    return Layout(title, style, instructions, columns, placed, gutter)


def band_height(band: list[Panel]) -> float:
    return max(panel.height for panel in band)


def spread(
    bands: list[list[Panel]], top: float, bottom: float, gutter: float, most: float = _MOST_SPREAD
) -> Iterator[Panel]:
    """Place a page's panels, sharing what room is left among the gaps between rungs: up to `most` each."""
    spare = bottom - top - sum(band_height(band) + gutter for band in bands)
    rungs = sum(max(sum(bool(strip.row) for strip in panel.strips) for panel in band) for band in bands)
    more = min(max(spare, 0) / max(rungs, 1), most)
    for band in bands:
        grown = [
            replace(
                panel,
                shape=replace(panel.shape, gap=panel.shape.gap + more),
                strips=tuple(replace(s, height=s.height + more) if s.row else s for s in panel.strips),
            )
            for panel in band
        ]
        yield from (replace(panel, y=top, frame_height=band_height(grown)) for panel in grown)
        top += band_height(grown) + gutter


def _even(columns: int, cards: int, first: Card, box: float, height: float) -> int:
    """How many `columns` to use: three in place of four, where so many `cards` would leave gaps."""
    is_tall = len(first.rows) * box > height
    return 3 if columns == 4 and cards in (1, 2, 3, 5, 6, 9) and not is_tall else columns


def _panels(
    sheet: Sheet, card: Card, box: float, width: float, first_height: float, height: float, fonts: Fonts
) -> Iterator[Panel]:
    """The `card` cut into frames of a `width`: one of at most `first_height`, and any more of `height`."""
    room = width - 2 * PAD
    shape = scrambles_shape(card, box, room, fonts) if card.is_scrambles else shape_of(card, box, room)
    heading = tuple(fonts.wrap(card.heading, HEADING, room - BADGE - 5))
    is_clear = card.fit is Fit.DENSE and not card.rule and not card.rows[0].clue and not card.right_to_left
    beside = is_clear and fonts.width(card.heading, HEADING) + BADGE + 5 <= shape.clue_room
    head = PAD + len(heading) * HEADING.leading + SMALL.leading + 3
    later = Panel(card, shape, heading, card.caption, (), width, head)
    first = replace(later, head_height=_DENSE_PAD, heads_beside=True) if beside else later
    return filled(first, later, first_height, height, fonts, sheet.phrases)


def filled(
    empty: Panel, later: Panel, first_height: float, height: float, fonts: Fonts, phrases: Phrases
) -> Iterator[Panel]:
    """A card's strips dealt into panels: first `empty`, then as many copies of `later` as are needed.

    The first is at most `first_height` high, and the others at most `height`.
    """
    taken: list[Strip] = []
    left = first_height - empty.height
    for strip in strips_of(empty.card, empty.shape, empty.width - 2 * PAD, fonts, phrases):
        keep = BANK_WORD.leading if strip.label_of else 0  # a label stays with its first line
        if strip.height + keep > left and taken:
            yield replace(empty, strips=tuple(taken))
            empty = replace(later, caption=phrases.say("sheet.continued"), is_continued=True)
            taken, left = [], height - empty.height
        taken.append(strip)
        left -= strip.height
    yield replace(empty, strips=tuple(taken))


def bands_of(panels: Iterable[Panel], left: float, room: float, gutter: float) -> Iterator[list[Panel]]:
    """The panels in bands: as many side by side as fit in the `room` from `left` across a page."""
    band: list[Panel] = []
    x = 0.0
    for panel in panels:
        if x + panel.width > room + 1:
            yield band
            band, x = [], 0.0
        band.append(replace(panel, x=left + x))
        x += panel.width + gutter
    if band:
        yield band
