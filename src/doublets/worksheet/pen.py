"""Pens: what a ladder is drawn with. They measure in points, down from the top of the page."""

import io
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from doublets.errors import needs_extra
from doublets.worksheet.fonts import REPORTLAB_LOCK, Face, Fonts, Style

TIE_WEIGHT = 1.1


class Pen(ABC):
    """Places text. A kind of pen makes the marks themselves, in which a grey runs from 0, black, to 1."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts

    def text(self, x: float, top: float, text: str, style: Style, align: float = 0) -> None:
        """One line. `align` is the share of it that lies left of `x`."""
        self.fonts.check(text)
        left = x - align * self.fonts.width(text, style)
        self.write(left, top + style.size * 0.92, self.fonts.runs(text, style.bold), style)

    def lines(self, x: float, top: float, lines: Iterable[str], style: Style, align: float = 0) -> float:
        """Write `lines` downwards from `top`, and give the height on the page at which they end."""
        for line in lines:
            self.text(x, top, line, style, align)
            top += style.leading
        return top

    def centred(self, x: float, y: float, text: str, style: Style, room: float) -> None:
        """Text about a point, made smaller if it is wider than `room`."""
        size = style.size * min(1, room / (self.fonts.width(text, style) or 1))
        self.text(x, y - size * 0.62, text, Style(size, style.bold, style.grey), align=0.5)

    @abstractmethod
    def write(self, x: float, baseline: float, runs: Iterable[tuple[Face, str]], style: Style) -> None: ...

    @abstractmethod
    def line(self, x: float, y: float, to_x: float, to_y: float, weight: float, grey: float = 0) -> None: ...

    @abstractmethod
    def square(self, x: float, top: float, side: float, weight: float, fill: float) -> None: ...

    @abstractmethod
    def curve(self, x: float, to_x: float, y: float, depth: float) -> None:
        """A tie that hangs between two points."""


class PdfPen(Pen):
    """Draws on reportlab's canvas."""

    def __init__(self, canvas: Any, page_height: float, fonts: Fonts) -> None:
        super().__init__(fonts)
        self.canvas, self._height = canvas, page_height

    def write(self, x: float, baseline: float, runs: Iterable[tuple[Face, str]], style: Style) -> None:
        line = self.canvas.beginText(x, self._height - baseline)
        line.setFillGray(style.grey)
        for face, run in runs:
            line.setFont(face.name, style.size)
            line.textOut(run)
        self.canvas.drawText(line)

    @contextmanager
    def page(self, left: float = 0, top: float = 0, scale: float = 1) -> Iterator[None]:
        """A page on which what the block draws is measured from `left` and `top`, and enlarged by `scale`."""
        self.canvas.translate(left, self._height * (1 - scale) - top)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.showPage()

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
        self._stroke(TIE_WEIGHT, 0)
        y, low = self._height - y, self._height - y - depth * 4 / 3
        self.canvas.bezier(x, y, x + depth, low, to_x - depth, low, to_x, y)

    def _stroke(self, weight: float, grey: float) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(grey)
        self.canvas.setLineCap(1)


@contextmanager
def pdf_pen(
    file: io.BytesIO, size: tuple[float, float], fonts: Fonts, title: str, author: str = ""
) -> Iterator[PdfPen]:
    """A pen for pages of a `size`, which are saved in `file` when the block ends."""
    with needs_extra("pdf", "a PDF"):
        from reportlab.pdfgen.canvas import Canvas

    with REPORTLAB_LOCK:
        # `invariant` leaves out the time, so that the same pages are the same bytes. Naming a first font
        # keeps out reportlab's Helvetica, which is not embedded.
        canvas = Canvas(file, size, invariant=True, initialFontName=fonts.faces[False][0].name)
        canvas.setTitle(title)
        canvas.setCreator("doublets")
        canvas.setAuthor(author)
        canvas.setSubject("")
        yield PdfPen(canvas, size[1], fonts)
        canvas.save()
