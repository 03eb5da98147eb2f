"""How a puzzle looks in print for adults: capitals in its boxes, fine lines and no frame.

Text is set as `Block`s, which are stacked down a page or a picture.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from doublets.letters import capitals
from doublets.phrases import Phrases
from doublets.phrases.prompts import lesson_title, step_prompt
from doublets.search.shortest import count_shortest
from doublets.worksheet.cards import ladder_card
from doublets.worksheet.checking import Checked, rival_remark, shortcut
from doublets.worksheet.drawing import draw_strips
from doublets.worksheet.fonts import Fonts, Style
from doublets.worksheet.layout import CLUE, PAD, Panel, Shape, filled, shape_of
from doublets.worksheet.pen import Pen
from doublets.worksheet.sheet import Card, WordRow

TITLE = Style(11.5, bold=True)
QUIET = Style(8.5, grey=0.3)
_RAIL = 1.3
_GAP = 5.0  # between rungs


class Block(NamedTuple):
    """Something `height` high, and how to `draw` it from a left edge and a top."""

    height: float
    draw: Callable[[Pen, float, float], object] = lambda pen, x, y: None


def stack(blocks: Iterable[Block]) -> Block:
    """The `blocks` as one, each below the last."""
    parts = list(blocks)

    def draw(pen: Pen, x: float, y: float) -> None:
        for part in parts:
            part.draw(pen, x, y)
            y += part.height

    return Block(sum(part.height for part in parts), draw)


def text_block(lines: list[str], style: Style, room: float = 0, align: float = 0) -> Block:
    """Some `lines`, to the left of a `room` or, with `align` 0.5, in its middle."""
    return Block(
        len(lines) * style.leading, lambda pen, x, y: pen.lines(x + room * align, y, lines, style, align)
    )


def centred(text: str, style: Style, room: float, fonts: Fonts) -> Block:
    return text_block(balanced(text, style, room, fonts), style, room, 0.5)


def balanced(text: str, style: Style, room: float, fonts: Fonts) -> list[str]:
    """The `text` in as few lines as fit the `room`, of about one length, so that no word is left alone."""
    lines = fonts.wrap(text, style, room)
    widest_word = max((fonts.width(word, style) for word in text.split()), default=0)
    while len(lines) > 1 and (room := room * 0.92) > widest_word:
        if len(narrower := fonts.wrap(text, style, room)) > len(lines):
            break
        lines = narrower
    return lines


def adult_card(number: int, checked: Checked, shared_rule: str | None, shuffle: bool) -> Card:
    """A puzzle's card, with a title whether or not it had one, and with a key's remarks for an adult."""
    card, language = ladder_card(number, checked, shared_rule, shuffle=shuffle), checked.lexicon.language

    def in_capitals(row: WordRow) -> WordRow:
        return replace(row, boxes=tuple(replace(box, text=capitals(box.text, language)) for box in row.boxes))

    ends = (
        capitals(word, language) for word in (checked.words[0], "?" if card.is_lesson else checked.words[-1])
    )
    remarks = [*checked.remarks, *rival_remark(checked)]
    if (fewest := shortcut(checked.query, checked.words)) is not None:
        plain = checked.query and checked.everyday.ladder(checked.query)
        remarks.append(
            checked.phrases.say(
                "book.shorter" if plain and plain.steps == fewest else "key.shorter-if-rare", fewest
            )
        )
    return replace(
        card,
        rows=tuple(map(in_capitals, card.rows)),
        title=card.title or lesson_title(checked.phrases, *ends),
        remarks=tuple(remarks),
        large=False,
    )


def ways(puzzle: Checked) -> int:
    """How many ladders are as short as the key's; or 0, if that is unknown or given letters make it moot."""
    query = puzzle.query
    if (
        query is None
        or puzzle.givens.places
        or len(query.stops) > 2
        or shortcut(query, puzzle.words) is not None
    ):
        return 0
    return count_shortest(query)


def solved(card: Card, checked: Checked, *, explained: bool = False) -> Card:
    """The `card` with every letter, the new ones shaded, and no clues. If `explained`, it names each step."""
    words, rows = checked.words, []
    for place, (row, shaded) in enumerate(
        zip(card.rows, ladder_card(0, checked, None, shade=True).rows, strict=True)
    ):
        boxes = (
            replace(box, given=True, shaded=other.shaded)
            for box, other in zip(row.boxes, shaded.boxes, strict=True)
        )
        prompt = (
            step_prompt(checked.phrases, checked.moves, *words[place - 1 : place + 1])
            if explained and place
            else ""
        )
        rows.append(replace(row, boxes=tuple(boxes), clue=prompt))
    return replace(card, rows=tuple(rows), shuffled_clues=(), rule="")


def adult_shape(card: Card, box: float, room: float) -> Shape:
    shape = shape_of(card, box, room)
    return replace(shape, gap=max(shape.gap, _GAP), text=CLUE, rail=_RAIL)


def adult_panels(
    card: Card,
    box: float,
    room: float,
    heading: Iterable[str],
    head_height: float,
    height: float,
    fonts: Fonts,
    phrases: Phrases,
) -> Iterator[Panel]:
    """The `card` cut into panels of a `height`. No frame is drawn, so the contents get all of the `room`."""
    shape = adult_shape(card, box, room)
    empty = Panel(card, shape, tuple(heading), card.caption, (), room + 2 * PAD, head_height)
    return filled(empty, empty, height, height, fonts, phrases)


def ladder_block(card: Card, box: float, room: float, fonts: Fonts, phrases: Phrases) -> Block:
    """The ladder and clues of `card`, with no head."""
    (panel,) = adult_panels(card, box, room, (), 0, inf, fonts, phrases)
    return Block(
        sum(strip.height for strip in panel.strips),
        lambda pen, x, y: draw_strips(pen, replace(panel, x=x - PAD, y=y)),
    )
