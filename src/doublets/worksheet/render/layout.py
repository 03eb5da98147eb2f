"""Cards in columns, and on pages. Sizes are in points, down from the top of the page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from doublets.worksheet.render.fonts import Fonts, Style
from doublets.worksheet.render.paper import PAPERS
from doublets.worksheet.render.strips import (
    BADGE,
    BANK_WORD,
    HEADING,
    PAD,
    SMALL,
    Shape,
    Strip,
    least_width,
    shape_of,
    strips_of,
)
from doublets.worksheet.sheet import CONTINUED, Card, Sheet

MARGIN = 38.0
GUTTER = 12.0
NAME_LINE = 32.0
INSTRUCTIONS = Style(10.5)
_BOXES = (34.0, 31.0, 28.0, 26.0, 24.0)  # a child needs 8 mm to write in
_LESSON_BOXES = (42.0, 38.0, 34.0, 31.0)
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
    x: float = 0
    y: float = 0
    frame_height: float = 0  # that of the tallest beside it

    @property
    def starts_bank(self) -> bool:
        return any(strip.ruled for strip in self.strips)

    @property
    def head_height(self) -> float:
        return PAD + len(self.heading) * HEADING.leading + SMALL.leading + 3

    @property
    def height(self) -> float:
        return self.head_height + sum(strip.height for strip in self.strips) + PAD - 2


@dataclass(frozen=True)
class Layout:
    title: list[str]
    title_style: Style
    instructions: list[str]
    columns: int
    pages: list[list[Panel]]


def arrange(sheet: Sheet, fonts: Fonts, *, tight: bool = False) -> Layout:
    """With the largest boxes that take no more pages, and are no less tidy, than the smallest."""
    boxes = _LESSON_BOXES if all(card.is_lesson for card in sheet.cards) else _BOXES
    layouts = [_arrange(sheet, fonts, box) for box in (boxes[-2:-1] if tight else boxes)]
    return min(layouts, key=_waste)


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
    panels = [
        panel
        for card, width in zip(sheet.cards, widths, strict=True)
        for panel in _panels(card, box, width, bottom - top, fonts)
    ]

    pages: list[list[list[Panel]]] = [[]]
    tops, y = [top], top
    for shelf in _shelves(panels, room):
        if y + _height(shelf) > bottom and pages[-1]:
            pages.append([])
            tops.append(y := MARGIN + NAME_LINE)
        pages[-1].append(shelf)
        y += _height(shelf) + GUTTER
    placed = [list(_spread(page, top, bottom)) for page, top in zip(pages, tops, strict=True)]
    return Layout(title, style, instructions, columns, placed)


def _height(shelf: list[Panel]) -> float:
    return max(panel.height for panel in shelf)


def _spread(shelves: list[list[Panel]], top: float, bottom: float) -> Iterator[Panel]:
    """Place a page's panels, sharing the room that is left among the gaps between rungs."""
    spare = bottom - top - sum(_height(shelf) + GUTTER for shelf in shelves)
    rungs = sum(max(sum(bool(strip.row) for strip in panel.strips) for panel in shelf) for shelf in shelves)
    more = min(max(spare, 0) / max(rungs, 1), _MOST_SPREAD)
    for shelf in shelves:
        grown = [
            replace(
                panel,
                shape=replace(panel.shape, gap=panel.shape.gap + more),
                strips=tuple(replace(s, height=s.height + more) if s.row else s for s in panel.strips),
            )
            for panel in shelf
        ]
        yield from (replace(panel, y=top, frame_height=_height(grown)) for panel in grown)
        top += _height(grown) + GUTTER


def _even(columns: int, cards: int, first: Card, box: float, height: float) -> int:
    """Three columns rather than four with gaps."""
    is_tall = len(first.rows) * box > height
    return 3 if columns == 4 and cards in (1, 2, 3, 5, 6, 9) and not is_tall else columns


def _panels(card: Card, box: float, width: float, height: float, fonts: Fonts) -> Iterator[Panel]:
    room = width - 2 * PAD
    shape = shape_of(card, box, room)
    heading = tuple(fonts.wrap(card.heading, HEADING, room - BADGE - 5))
    empty = Panel(card, shape, heading, card.caption, (), width)
    taken: list[Strip] = []
    left = height - empty.height
    for strip in strips_of(card, shape, room, fonts):
        keep = BANK_WORD.leading if strip.ruled else 0  # a label stays with its first line
        if strip.height + keep > left and taken:
            yield replace(empty, strips=tuple(taken))
            empty, taken, left = replace(empty, caption=CONTINUED), [], height - empty.height
        taken.append(strip)
        left -= strip.height
    yield replace(empty, strips=tuple(taken))


def _shelves(panels: list[Panel], room: float) -> Iterator[list[Panel]]:
    """Panels side by side."""
    shelf: list[Panel] = []
    x = 0.0
    for panel in panels:
        if x + panel.width > room + 1:
            yield shelf
            shelf, x = [], 0.0
        shelf.append(replace(panel, x=MARGIN + x))
        x += panel.width + GUTTER
    yield shelf
