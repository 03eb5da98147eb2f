"""A book's pages: the title, the rules, the sections of puzzles and the key.

Each is a `Block` as wide as the room between the margins, which `paperback.py` puts on paper.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from typing import NamedTuple

from doublets.phrases import Phrases
from doublets.publish.style import (
    QUIET,
    TITLE,
    Block,
    adult_panels,
    balanced,
    centred,
    ladder_block,
    stack,
    text_block,
)
from doublets.worksheet.drawing import draw_strips
from doublets.worksheet.fonts import Fonts, Style
from doublets.worksheet.layout import (
    CLUE,
    CLUE_GAP,
    LEAST_BOX,
    PAD,
    RAIL,
    Panel,
    band_height,
    bands_of,
    spread,
)
from doublets.worksheet.pen import Pen
from doublets.worksheet.sheet import Card

_HEADING, _NUMBER, _TEXT = Style(20, bold=True), Style(14, bold=True), Style(10.5)
_ANSWER, _REMARK = Style(9.5), Style(8, grey=0.3)
_KEY_SIZES = (_ANSWER.size, 9, 8.5)
_TITLE_SIZES = (36, 30, 24, 18, 14, 11, 8)
_BOXES = (30.0, 28.0, 26.0, 24.0, 22.0)  # an adult's pencil is at ease in 8 mm
_COLUMN_GAP, _BAND_GAP = 18.0, 8.0
_NUMBER_LINE, _UNDER_TITLE = 24.0, 7.0
_LEAST_KEY_COLUMN = 110.0
_LEAST_IN_SECTIONS = 12  # puzzles
_RULED = 24.0  # between the lines of a page for notes


class Page(NamedTuple):
    body: Block
    footer: str | None  # None for a page with no number


class Section(NamedTuple):
    """An entry in the contents. `detail` is the range of its puzzles."""

    name: str
    detail: str
    pages: list[Page]


class BookText(NamedTuple):
    """What a book says, besides its puzzles. Its `example` is the card of one, blank and then solved."""

    title: str
    author: str
    rules: Sequence[str]  # paragraphs, which come before the example
    example: tuple[Card, Card] | None
    advice: Sequence[str]  # paragraphs, which come after it
    key_advice: str
    answers: Sequence[str]  # a line for each puzzle


@dataclass(frozen=True)
class Typesetter:
    """Makes pages that have so much `room` across and `height` down."""

    room: float
    height: float
    fonts: Fonts
    phrases: Phrases

    def book(self, cards: Sequence[Card], text: BookText) -> list[Page]:
        """Every page. There is an even number of them."""
        parts = [*self._sections(cards), self._key(cards, text)]
        # The rules end with the contents, whose numbers depend on how many pages the rules take.
        front = 1 + len(self._rules(text, parts, 0))
        pages = [self._title_page(text, len(cards)), *self._rules(text, parts, front)]
        pages += [page for part in parts for page in part.pages]
        return [*pages, self._notes()] if len(pages) % 2 else pages

    def _centred(self, text: str, style: Style) -> Block:
        return centred(text, style, self.room, self.fonts)

    def _paragraph(self, text: str, style: Style = _TEXT) -> Block:
        return text_block(self.fonts.wrap(text, style, self.room), style)

    def _heading(self, name: str, detail: str = "") -> Block:
        return stack([self._centred(name, _HEADING), self._centred(detail, QUIET), Block(14)])

    def _rule(self, share: float, weight: float = 0.5) -> Block:
        """A line across the middle `share` of the page."""
        left, right = self.room * (1 - share) / 2, self.room * (1 + share) / 2
        return Block(0, lambda pen, x, y: pen.line(x + left, y, x + right, y, weight))

    def _title_page(self, text: BookText, count: int) -> Page:
        subtitle = self._centred(self.phrases.say("book.subtitle", count), Style(12))
        for size in _TITLE_SIZES:
            style = Style(size, bold=True)
            title, author = self._centred(text.title, style), self._centred(text.author, Style(min(size, 15)))
            is_whole = all(self.fonts.width(word, style) <= self.room for word in text.title.split())
            if is_whole and title.height + author.height <= self.height * 0.3:
                break
        head = stack([title, Block(12), self._rule(0.2, 1), Block(14), subtitle])
        emblem = (
            ladder_block(text.example[0], 26, self.room, self.fonts, self.phrases)
            if text.example
            else Block(0)
        )
        if head.height + emblem.height + author.height > self.height * 0.85:
            emblem = Block(0)
        gap = Block((self.height - head.height - emblem.height - author.height) / 4)
        return Page(stack([gap, head, gap, emblem, gap, author]), None)

    def _rules(self, text: BookText, parts: Sequence[Section], pages_before: int) -> list[Page]:
        """The rules, the example and the contents: in smaller type, or with no contents, to fit one page."""
        name, choices = self.phrases.say("book.rules"), []
        for style, box in ((_TEXT, 24.0), (_ANSWER, 20.0), (Style(8.5), LEAST_BOX)):
            blocks = [self._heading(name), *(self._paragraph(each, style) for each in text.rules)]
            blocks += [self._example(text.example[1], style, box)] if text.example else []
            blocks += [self._paragraph(each, style) for each in text.advice]
            contents = stack(self._contents(parts, pages_before, style))
            choices.append(list(_columns([*blocks, contents], self.height, gap=6)))
        choices.append(list(_columns(blocks, self.height, gap=6)))
        pages = []
        for blocks in min(choices, key=len):
            gap = Block(min((self.height - stack(blocks).height) / max(len(blocks) - 1, 1), 24))
            pages.append(Page(stack(part for block in blocks for part in (block, gap)), name))
        return pages

    def _example(self, card: Card, style: Style, box: float) -> Block:
        start, end = ("".join(each.text for each in card.rows[row].boxes) for row in (0, -1))
        widest = max(len(row.boxes) for row in card.rows) * box + 2 * RAIL + CLUE_GAP
        widest += max(self.fonts.width(row.clue, CLUE) for row in card.rows)
        indent = max((self.room - max(widest, self.room * 0.8)) / 2, (self.room - widest) / 2 - 12, 0)
        ladder = ladder_block(card, box, self.room - indent, self.fonts, self.phrases)
        indented = Block(ladder.height, lambda pen, x, y: ladder.draw(pen, x + indent, y))
        return stack(
            [
                self._paragraph(self.phrases.say("book.example", start=start, end=end), style),
                Block(8),
                indented,
            ]
        )

    def _contents(self, parts: Sequence[Section], pages_before: int, style: Style) -> Iterator[Block]:
        def entry(part: Section, page: int) -> Block:
            names = self.fonts.wrap(part.name, style, self.room * 0.48)
            details = self.fonts.wrap(part.detail, QUIET, self.room * 0.4)

            def draw(pen: Pen, x: float, y: float) -> None:
                pen.line(x, y, x + self.room, y, 0.4, 0.55)
                pen.lines(x, y + 3, names, style)
                pen.lines(x + self.room / 2, y + 3 + (style.size - QUIET.size) * 0.92, details, QUIET)
                pen.text(x + self.room, y + 3, str(page), style, 1)

            return Block(max(len(names), len(details)) * style.leading + 5, draw)

        yield from (Block(4), self._paragraph(self.phrases.say("book.contents"), TITLE), Block(3))
        for part in parts:
            yield entry(part, pages_before + 1)
            pages_before += len(part.pages)

    def _sections(self, cards: Sequence[Card]) -> Iterator[Section]:
        """Thirds of the `cards`, cut where a page ends so that none is left part empty."""
        keys = ["easy", "medium", "hard"] if len(cards) >= _LEAST_IN_SECTIONS else ["puzzles"]
        names = [self.phrases.say(f"book.{key}") for key in keys]
        opening = self.height - max(self._heading(name, self._range(0, len(cards))).height for name in names)
        # Cards 1 and 2 may both be on the book's first page of puzzles, so they must fit under its heading.
        panels = (
            panel for card in cards for panel in self._cut(card, self.height if card.number > 2 else opening)
        )
        bands = list(self._bands(panels))
        for place, name in enumerate(names, 1):
            pages: list[list[list[Panel]]] = []
            while bands:
                first = bands[0][0]
                can_open = not first.is_continued and band_height(bands[0]) <= opening
                if (
                    pages
                    and can_open
                    and place < len(names)
                    and first.card.number + 1 > len(cards) * place / len(names)
                ):
                    break
                taken = self._pageful(bands, self.height if pages else opening)
                pages.append(bands[:taken])
                del bands[:taken]
            if pages:
                detail = self._range(pages[0][0][0].card.number, pages[-1][-1][-1].card.number)
                heads = [self._heading(name, detail), *[Block(0)] * (len(pages) - 1)]
                yield Section(name, detail, [Page(body, name) for body in map(self._puzzles, pages, heads)])

    def _range(self, first: int, last: int) -> str:
        return self.phrases.say("book.range", first=str(first), last=str(last)) if first < last else ""

    def _cut(self, card: Card, height: float) -> list[Panel]:
        """The `card` cut evenly into the fewest panels of a `height`. Boxes shrink to save a panel."""
        if len(panels := self._panels(card, _BOXES[-1], height)) == 1:
            return panels
        box = LEAST_BOX if len(self._panels(card, LEAST_BOX, height)) < len(panels) else _BOXES[-1]
        panels = self._panels(card, box, height)
        while len(panels) > 1 and (height := height - 10) > panels[0].head_height:
            if len(shorter := self._panels(card, box, height)) > len(panels):
                break
            panels = shorter
        return panels

    def _panels(self, card: Card, box: float, height: float = inf) -> list[Panel]:
        """A card takes half the width, unless it needs more for its words, its clues or a very long title."""
        half = (self.room - _COLUMN_GAP) / 2
        is_narrow = max(len(row.boxes) for row in card.rows) * LEAST_BOX + 2 * RAIL <= half
        is_narrow = is_narrow and not card.has_clues and len(self.fonts.wrap(card.title, TITLE, half)) <= 4
        room = half if is_narrow else self.room
        heading = balanced(card.title, TITLE, room, self.fonts)
        head = _NUMBER_LINE + len(heading) * TITLE.leading + _UNDER_TITLE
        return list(adult_panels(card, box, room, heading, head, height, self.fonts, self.phrases))

    def _bands(self, panels: Iterable[Panel]) -> Iterator[list[Panel]]:
        """Panels side by side have their first words level, and one by itself is in the middle."""
        for band in bands_of(panels, -PAD, self.room + 2 * PAD, _COLUMN_GAP - 2 * PAD):
            head = max(panel.head_height for panel in band)
            shift = (self.room + PAD - band[-1].x - band[-1].width) / 2
            yield [replace(panel, head_height=head, x=panel.x + shift) for panel in band]

    def _pageful(self, bands: Sequence[list[Panel]], height: float) -> int:
        """How many of the `bands` go on a page. Four puzzles are enough, and leave room for large boxes."""
        taken = 1
        while (
            taken < len(bands) and sum(map(len, more := bands[: taken + 1])) <= 4 and _needed(more) <= height
        ):
            taken += 1
        return taken

    def _puzzles(self, bands: list[list[Panel]], head: Block) -> Block:
        """A page of `bands` below a `head`, with the largest boxes that it has room for."""
        height, panels = self.height - head.height, [panel for band in bands for panel in band]
        if all(panel.is_whole for panel in panels):
            larger = (list(self._bands(self._panels(each.card, box)[0] for each in panels)) for box in _BOXES)
            bands = next((each for each in larger if _needed(each) <= height), bands)
        placed = list(spread(bands, 0, height + _BAND_GAP, _BAND_GAP, most=8 if len(bands) > 1 else 20))
        tops = sorted({panel.y for panel in placed})
        spare = max(height - max(panel.y + panel.height for panel in placed), 0) / len(bands)

        def draw(pen: Pen, x: float, y: float) -> None:
            for panel in placed:
                _draw_panel(pen, replace(panel, x=x + panel.x, y=y + panel.y + spare * tops.index(panel.y)))

        return stack([head, Block(height, draw)])

    def _key(self, cards: Sequence[Card], text: BookText) -> Section:
        """The answers, in smaller type if that keeps a few of them from having a page to themselves."""
        for size in _KEY_SIZES:
            key = self._key_in(Style(size), cards, text)
            if len(key.pages) == 1 or key.pages[-1].body.height >= self.height / 4:
                return key
        return self._key_in(_ANSWER, cards, text)

    def _key_in(self, style: Style, cards: Sequence[Card], text: BookText) -> Section:
        name = self.phrases.say("book.key")
        head = stack([self._heading(name), self._paragraph(text.key_advice, QUIET), Block(12)])
        indent = self.fonts.width(str(len(cards)), replace(style, bold=True)) + 6
        across = 2 if self.room - _COLUMN_GAP >= 2 * _LEAST_KEY_COLUMN else 1
        room = (self.room + _COLUMN_GAP) / across - _COLUMN_GAP
        entries = [
            block
            for card, answer in zip(cards, text.answers, strict=True)
            for block in self._entry(card, answer, style, indent, room - indent, self.height - head.height)
        ]
        pages: list[Page] = []
        while entries:
            height = self.height - head.height
            if across == 2 and stack(entries).height < 2 * height:  # the last page's columns end level
                height = min(height, stack(entries).height / 2 + max(entry.height for entry in entries))
            left, right, *_ = *islice(_columns(entries, height), across), []
            del entries[: len(left) + len(right)]
            pages.append(Page(stack([head, _beside(stack(left), stack(right), room + _COLUMN_GAP)]), name))
            head = Block(0)
        return Section(name, "", pages)

    def _entry(
        self, card: Card, answer: str, style: Style, indent: float, room: float, height: float
    ) -> list[Block]:
        """A puzzle's place in the key: one block, unless it is longer than a column's `height`."""
        texts = [(answer, style), *((remark, _REMARK) for remark in card.remarks)]
        lines = [text_block([line], own) for text, own in texts for line in self.fonts.wrap(text, own, room)]
        number = text_block([str(card.number)], replace(style, bold=True), indent - 6, 1)
        blocks = [
            _beside(number if place == 0 else Block(0), line, indent) for place, line in enumerate(lines)
        ]
        whole = stack([*blocks, Block(3.5)])
        return [whole] if whole.height <= height / 2 else [*blocks, Block(3.5)]

    def _notes(self) -> Page:
        """A ruled page, to make the number even."""
        name = self.phrases.say("book.notes")
        head = self._heading(name)
        line = Block(_RULED, lambda pen, x, y: pen.line(x, y + _RULED, x + self.room, y + _RULED, 0.4, 0.55))
        return Page(stack([head, *[line] * int((self.height - head.height) // _RULED)]), name)


def _needed(bands: Sequence[list[Panel]]) -> float:
    return sum(band_height(band) + _BAND_GAP for band in bands) - _BAND_GAP


def _columns(blocks: Iterable[Block], height: float, gap: float = 0) -> Iterator[list[Block]]:
    """The `blocks` in runs that each fit a `height`, with a `gap` between one block and the next."""
    column: list[Block] = []
    left = height
    for block in blocks:
        if block.height > left and column:
            yield column
            column, left = [], height
        column.append(block)
        left -= block.height + gap
    yield column


def _beside(left: Block, right: Block, distance: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        left.draw(pen, x, y)
        right.draw(pen, x + distance, y)

    return Block(max(left.height, right.height), draw)


def _draw_panel(pen: Pen, panel: Panel) -> None:
    """A number and the steps over a line; then the title, and the ladder."""
    left, right, y = panel.x + PAD, panel.x + panel.width - PAD, panel.y
    pen.text(left, y, str(panel.card.number), _NUMBER)
    pen.text(right, y + (_NUMBER.size - QUIET.size) * 0.92, panel.caption, QUIET, 1)
    pen.line(left, y + _NUMBER.leading, right, y + _NUMBER.leading, 0.5)
    spare = panel.head_height - _NUMBER_LINE - len(panel.heading) * TITLE.leading - _UNDER_TITLE
    align = 0 if panel.shape.clue_room else 0.5
    pen.lines(left + (right - left) * align, y + _NUMBER_LINE + spare / 2, panel.heading, TITLE, align)
    draw_strips(pen, panel)
