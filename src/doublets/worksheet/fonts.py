"""Which font prints each letter, and how wide text is."""

import hashlib
import io
import json
import re
import threading
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from doublets.errors import InputError, needs_extra
from doublets.files.writing import StrPath
from doublets.letters import split_letters
from doublets.messages import Message, Option
from doublets.worksheet.sheet import Card, is_right_to_left

_FOLDER = Path(__file__).with_name("data") / "fonts"
_PRIMER, _BOOK, _GREEK = "DoubletsPrimer", "DoubletsBook", "DoubletsGreek"
_MAX_FONT_BYTES = 64 * 2**20
# French sets a space beside some marks, and no line may break there.
_BREAK = re.compile("(?<!«) (?![:;?!»])")
_USE_HTML = "write an .html file instead, and print it from a browser"

# reportlab keeps its fonts in one table, and reads each through a shared cursor.
REPORTLAB_LOCK = threading.RLock()


@dataclass(frozen=True, eq=False)
class Face:
    name: str  # as reportlab knows it
    data: bytes
    widths: dict[str, float]  # of each character that it has, at size 1


@dataclass(frozen=True)
class Style:
    size: float
    bold: bool = False
    grey: float = 0.0

    @property
    def leading(self) -> float:
        return self.size * 1.25


def _load(data: bytes) -> Face:
    with needs_extra("pdf", "printing"):
        from reportlab.pdfbase import pdfmetrics, ttfonts

    digest = hashlib.sha256(data).hexdigest()[:8]
    font: Any = ttfonts.TTFont(f"font-{digest}", io.BytesIO(data))
    font.face.name += f"-{digest}".encode()  # reportlab takes two fonts of one name for the same
    with REPORTLAB_LOCK:
        pdfmetrics.registerFont(font)
    glyphs, widths = font.face.charToGlyph, font.face.charWidths
    return Face(font.fontName, data, {chr(c): width / 1000 for c, width in widths.items() if glyphs.get(c)})


@cache
def _shipped(family: str, bold: bool) -> Face:
    path = _FOLDER / f"{family}-{'Bold' if bold else 'Regular'}.ttf"
    if (measured := path.with_suffix(".json")).exists():  # see `measurements`
        return Face(data=path.read_bytes(), **json.loads(measured.read_bytes()))
    return _load(path.read_bytes())


def measurements() -> dict[Path, bytes]:
    """Files to put beside the shipped fonts where reportlab cannot run, so that HTML sheets need none."""
    faces = {path.with_suffix(".json"): _load(path.read_bytes()) for path in _FOLDER.glob("*.ttf")}
    return {path: json.dumps({"name": f.name, "widths": f.widths}).encode() for path, f in faces.items()}


def _read(path: StrPath) -> Face:
    try:
        with Path(path).open("rb") as file:
            data = file.read(_MAX_FONT_BYTES)
    except OSError as error:
        raise InputError(f"cannot read the font {path}: {error.strerror}; give a .ttf file") from None
    try:
        return _load(data)
    except Exception as error:  # reportlab fails on a damaged font in many ways
        cause = f"{path} is not a TrueType font that can be embedded"
        raise InputError(Message(cause, "give a .ttf file", ["leave out ", Option("font")])) from error


class Fonts:
    """The user's font, if any, and behind it those that are shipped: for a class's sheet, or `for_adults`."""

    def __init__(self, path: StrPath | None = None, *, for_adults: bool = False) -> None:
        families = (_BOOK if for_adults else _PRIMER, _GREEK)
        shipped = {bold: [_shipped(family, bold) for family in families] for bold in (False, True)}
        self._ways_out = () if for_adults else (_USE_HTML,)  # only a sheet can be HTML
        own = [] if path is None else [_read(path)]
        self.faces = {bold: own + faces for bold, faces in shipped.items()}
        self._widths: dict[tuple[str, bool], float] = {}

    def runs(self, text: str, bold: bool) -> Iterator[tuple[Face, str]]:
        """Text parted by font. A word stays in one font if any has all of it."""
        faces = self.faces[bold]
        if text.isprintable() and faces[0].widths.keys() >= set(text):
            yield faces[0], text
            return
        chosen: list[tuple[Face, str]] = []
        for _, characters in groupby(text, str.isspace):
            word = [c for c in characters if unicodedata.category(c) != "Cf"]  # those are invisible
            whole = [face for face in faces if all(c in face.widths for c in word)]
            chosen += [(next((f for f in whole or faces if c in f.widths), faces[0]), c) for c in word]
        for face, run in groupby(chosen, lambda pair: pair[0]):
            yield face, "".join(character for _, character in run)

    def width(self, text: str, style: Style) -> float:
        key = (text, style.bold)
        if key not in self._widths:  # a letter that only a browser will have is taken to be square
            self._widths[key] = sum(face.widths.get(c, 1) for face, run in self.runs(*key) for c in run)
        return self._widths[key] * style.size

    def wrap(self, text: str, style: Style, room: float) -> list[str]:
        """Lines no wider than `room`. A word is broken only if it is wider than a whole line."""
        lines: list[str] = []
        left = 0.0
        for word in filter(None, _BREAK.split(text)):
            gap = " "
            for piece in [word] if self.width(word, style) <= room else split_letters(word):
                needed = self.width(gap, style) + self.width(piece, style)
                if lines and needed <= left:
                    lines[-1] += gap + piece
                    left -= needed
                else:
                    lines.append(piece)
                    left = room - self.width(piece, style)
                gap = ""
        return lines

    def check(self, text: str) -> None:
        """Refuse text that a PDF would get wrong."""
        if any(map(_needs_shaping, text)):
            cause = f"{text!r:.60} has letters that the PDF writer cannot shape"
            raise InputError(Message(cause, *self._ways_out or ["print a worksheet as HTML"]), "unprintable")
        if lacking := self.lacking(text):
            cause = f"the font lacks {lacking[0]} (U+{ord(lacking[0]):04X}), in {text!r:.60}"
            own_font = ("give ", Option("font"), " a .ttf file that has it")
            raise InputError(Message(cause, own_font, *self._ways_out), "unprintable")

    def check_words(self, card: Card) -> None:
        """Check a `card` before its boxes are drawn, so that a refusal names a whole word."""
        for row in card.rows:
            self.check(row.word)

    def lacking(self, text: str) -> list[str]:
        return [c for face, run in self.runs(text, bold=False) for c in run if c not in face.widths]


def _needs_shaping(character: str) -> bool:
    """reportlab sets letters left to right, each after the last, and neither joins nor stacks them."""
    is_mongolian = "\u1820" <= character <= "\u18aa"
    return is_right_to_left(character) or unicodedata.category(character)[0] == "M" or is_mongolian
