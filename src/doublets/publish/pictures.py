"""`picture`: one puzzle or its solution, cropped to the width of a newspaper's column."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from doublets.clues.sources import ClueSources
from doublets.errors import needs_extra
from doublets.files.record import Record
from doublets.files.writing import StrPath
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.phrases.catalogue import OwnPhrases
from doublets.publish.style import QUIET, TITLE, Block, adult_card, centred, ladder_block, solved, stack, ways
from doublets.puzzle.arguments import AnyPuzzle, as_record, graph_for
from doublets.worksheet.cards import clued_puzzles
from doublets.worksheet.checking import Checked
from doublets.worksheet.fonts import REPORTLAB_LOCK, Fonts
from doublets.worksheet.layout import LEAST_BOX, RAIL
from doublets.worksheet.pen import pdf_pen

FORMATS = ("svg", "png", "pdf")

_COLUMN, _EDGE = 144.0, 5.0  # two inches, and the white round the ink
_BOX, _WIDE_BOX, _MOST_ACROSS = 26.0, 30.0, 12
_DOTS = 600  # to the inch, as a press wants line art
_MOST_DOTS = 20_000  # down a picture, so that a very long ladder takes little memory
_SMALL = replace(QUIET, grey=0)  # newsprint blurs small grey type


@dataclass(frozen=True)
class Picture:
    """A puzzle or its solution. `notes` are what to know before printing it."""

    _body: Block = field(repr=False)
    _room: float = field(repr=False)
    _fonts: Fonts = field(repr=False)
    _description: str
    _record: Record = field(repr=False)
    notes: tuple[str, ...] = ()

    @property
    def _size(self) -> tuple[float, float]:
        return self._room + 2 * _EDGE, self._body.height + 2 * _EDGE

    def svg(self) -> str:
        """Its letters are outlines, so it needs no font."""
        with needs_extra("picture", "an SVG picture"):
            from doublets.publish.svg import SvgPen

        pen = SvgPen(self._fonts)
        self._body.draw(pen, _EDGE, _EDGE)
        return pen.document(*self._size, self._description)

    def pdf(self) -> bytes:
        """One page of the picture's own size, with its fonts embedded."""
        file = io.BytesIO()
        with pdf_pen(file, self._size, self._fonts, self._description) as pen, pen.page():
            self._body.draw(pen, _EDGE, _EDGE)
        return file.getvalue()

    def png(self) -> bytes:
        """In grey, at 600 dots to the inch."""
        with needs_extra("picture", "a PNG picture"):
            import pypdfium2

        file, scale = io.BytesIO(), min(_DOTS / 72, _MOST_DOTS / self._size[1])
        # PDFium is not thread-safe either, so it shares reportlab's lock.
        with REPORTLAB_LOCK, pypdfium2.PdfDocument(self.pdf()) as document:
            document[0].render(scale, grayscale=True).to_pil().save(file, "PNG", dpi=(scale * 72,) * 2)
        return file.getvalue()

    def record(self) -> Record:
        """The puzzle, solved and with its clues. It serves the layers above, and is not public."""
        return self._record


def picture(
    graph: WordGraph | None,
    puzzle: AnyPuzzle,
    *,
    solution: bool = False,
    clues: ClueSources = None,
    given: int = 0,
    shuffle: bool = False,
    font: StrPath | None = None,
    phrases: OwnPhrases | None = None,
    rungs: Lexicon | None = None,
    time_limit: TimeLimit = None,
) -> Picture:
    """Draw a `puzzle`, or its `solution`, for a reader who may use any word of `graph` (None for the usual).

    The other options are those of `worksheet`, but `rungs` is by default `common`.

    >>> picture(None, "cold warm", given=2).svg()[:4], picture(None, "cold warm", solution=True).png()[1:4]
    ('<svg', b'PNG')
    """
    graph = graph_for(graph, as_record(puzzle))
    (made,), notes = pictures(
        graph, [puzzle], solution, clues, given, shuffle, font, phrases, rungs, time_limit
    )
    return replace(made, notes=tuple(notes))


def pictures(
    graph: WordGraph,
    puzzles: Iterable[AnyPuzzle],
    solution: bool,
    clues: ClueSources,
    given: int,
    shuffle: bool,
    font: StrPath | None,
    phrases: OwnPhrases | None,
    rungs: Lexicon | None,
    time_limit: TimeLimit,
) -> tuple[list[Picture], list[str]]:
    """A `picture` of each of the `puzzles`, and the notes on them all. One error names every faulty one."""
    fonts = Fonts(font, for_adults=True)
    checked, notes = clued_puzzles(
        graph, puzzles, clues, shuffle, rungs, phrases, time_limit, given=given, for_class=False
    )
    return [_picture(each, solution, shuffle, fonts) for each in checked], notes


def _picture(checked: Checked, solution: bool, shuffle: bool, fonts: Fonts) -> Picture:
    card, say, number = adult_card(0, checked, None, shuffle), checked.phrases.say, checked.record.number
    fonts.check_words(card)
    letters = min(max(len(row.boxes) for row in card.rows), _MOST_ACROSS)
    room = max(_COLUMN - 2 * _EDGE, letters * LEAST_BOX + 2 * RAIL)
    caption = [say("book.number", number)] if number else []
    caption.append(say("book.solution") if solution else card.caption)
    if solution:
        texts = [*card.remarks, *_others(checked)]
        card = solved(card, checked)
    else:
        texts = [card.rule, *([say("sheet.shuffled")] if card.shuffled_clues else [])]
        card = replace(card, rule="")
    # A clue above its word is as wide as the ladder, which therefore fills the column.
    box = _WIDE_BOX if card.has_clues else _BOX
    blocks = [
        centred(card.title, TITLE, room, fonts),
        centred(" · ".join(caption), _SMALL, room, fonts),
        Block(6),
        ladder_block(card, box, room, fonts, checked.phrases),
        *(part for text in texts for part in (Block(5), centred(text, _SMALL, room, fonts))),
    ]
    shown = (row.word if solution or row.given else row.outline or "_" * len(row.boxes) for row in card.rows)
    return Picture(stack(blocks), room, fonts, f"{card.title}: {', '.join(shown)}", checked.record)


def _others(checked: Checked) -> list[str]:
    """What a solution says if other ladders are as short, and no given letters have settled the matter."""
    return [checked.phrases.say("key.maybe-others")] if ways(checked) > 1 else []
