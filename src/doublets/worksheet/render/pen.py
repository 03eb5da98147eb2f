"""Drawing on reportlab's canvas, down from the top of the page."""

from collections.abc import Iterable
from typing import Any

from doublets.worksheet.render.fonts import Fonts, Style


class Pen:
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
