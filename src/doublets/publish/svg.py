"""A pen for SVG. Its letters are outlines, so they look the same where our fonts are not installed."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from xml.sax.saxutils import escape

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from doublets.worksheet.fonts import Face, Fonts, Style
from doublets.worksheet.pen import TIE_WEIGHT, Pen


class SvgPen(Pen):
    def __init__(self, fonts: Fonts) -> None:
        super().__init__(fonts)
        self._marks: list[str] = []

    def document(self, width: float, height: float, description: str) -> str:
        """What has been drawn, on white. The `description` is for a screen reader."""
        w, h = _number(width), _number(height)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}pt" height="{h}pt" '
                f'viewBox="0 0 {w} {h}" role="img">',
                f"<title>{escape(description)}</title>",
                f'<rect width="{w}" height="{h}" fill="#ffffff"/>',
                *self._marks,
                "</svg>\n",
            ]
        )

    def write(self, x: float, baseline: float, runs: Iterable[tuple[Face, str]], style: Style) -> None:
        outlines = []
        for face, run in runs:
            glyphs, names, units = _glyphs(face)
            path, scale = SVGPathPen(glyphs, _number), style.size / units
            for character in run:
                glyphs[names[ord(character)]].draw(TransformPen(path, (scale, 0, 0, -scale, x, baseline)))
                x += face.widths[character] * style.size
            outlines.append(path.getCommands())
        self._marks.append(f'<path fill="{_colour(style.grey)}" d="{"".join(outlines)}"/>')

    def line(self, x: float, y: float, to_x: float, to_y: float, weight: float, grey: float = 0) -> None:
        self._stroke(f"M{_numbers(x, y)}L{_numbers(to_x, to_y)}", weight, grey)

    def square(self, x: float, top: float, side: float, weight: float, fill: float) -> None:
        across = _number(side)
        self._stroke(f"M{_numbers(x, top)}h{across}v{across}h-{across}z", weight, 0, _colour(fill))

    def curve(self, x: float, to_x: float, y: float, depth: float) -> None:
        low = y + depth * 4 / 3
        self._stroke(
            f"M{_numbers(x, y)}C{_numbers(x + depth, low, to_x - depth, low, to_x, y)}", TIE_WEIGHT, 0
        )

    def _stroke(self, path: str, weight: float, grey: float, fill: str = "none") -> None:
        stroke = f'stroke="{_colour(grey)}" stroke-width="{weight}" stroke-linecap="round"'
        self._marks.append(f'<path fill="{fill}" {stroke} d="{path}"/>')


@lru_cache(maxsize=8)
def _glyphs(face: Face) -> tuple[Any, dict[int, str], int]:
    """The outlines of a `face` by name, their names by character, and its units to the em."""
    font = TTFont(io.BytesIO(face.data))
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm


def _number(value: float) -> str:
    return f"{round(value, 2):.10g}"


def _numbers(*values: float) -> str:
    return " ".join(map(_number, values))


def _colour(grey: float) -> str:
    return "#" + f"{round(grey * 255):02x}" * 3
