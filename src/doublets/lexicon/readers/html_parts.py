"""A web page as lines of text and tables, less its headings, menus and scripts."""

# Lists of short names read better as text.
# ruff: noqa: SIM905

import re
from collections import Counter
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from doublets.files.text import case_of, clean

_UNSEEN = set(
    "title noscript template svg nav header footer aside h1 h2 h3 h4 h5 h6 "
    "button label caption figcaption legend summary sub sup".split()
)
_BLOCKS = set(
    "body main article section div center blockquote form p pre textarea ul ol li dl dt dd "
    "table tr td th select option".split()
)
_EMPTY = set("area base br col embed hr img input link meta source track wbr".split())
# What a tag ends without saying so.
_ENDS = {
    **{tag: (tag,) for tag in ("li", "p", "option")},
    **dict.fromkeys(("dt", "dd"), ("dt", "dd")),
    **dict.fromkeys(("td", "th"), ("td", "th")),
    "tr": ("td", "th", "tr"),
}
_SCOPES = ("ul", "ol", "dl", "table", "div", "select")
_LINE_ENDS = _BLOCKS | _UNSEEN - {"sub", "sup"}
# html.parser takes several times as long, and gives up on the marked sections that Word writes.
_TOKEN = re.compile(
    r"""([^<]++|<(?![a-z/!?]))
    | <(script|style)\b.*?(?:</\2[^>]*+>|\Z)
    | <(/?)([a-z][^\s/>]*+)((?:[^>=]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|=)*+)>?
    | <!--.*?(?:-->|\Z) | <[^>]*+>?""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_NAMES = re.compile(r"""\s(?:class|id|role)\s*=\s*("[^"]*|'[^']*|\S+)""", re.IGNORECASE)
_FURNITURE = re.compile(
    r"((site|main|top|page)[-_]?)?(nav|navbar|navigation|menu|header|footer|sidebar|breadcrumbs?|pagination)"
    r"|contentinfo|banner|cookie.*"
)
_POINTS = re.compile(r"\s*\(?\d+( ?(points?|pts?))?\)?\s*")
_MAX_DEPTH = 200


class Line(NamedTuple):
    place: tuple[str, ...]  # the blocks round it, outermost first
    text: str
    is_link: bool
    cell: tuple[int, int, int] | None  # its table, row and column


class _Open(NamedTuple):
    tag: str
    unseen: bool
    is_link: bool
    place: tuple[str, ...]
    cell: tuple[int, int, int] | None


def page_lines(html: str) -> list[Line]:
    parser = _Parser()
    for token in _TOKEN.finditer(html):
        text, _, closing, tag, attributes = token.groups()
        if text:
            parser.add_text(unescape(text))
        elif closing:
            parser.end_tag(tag.lower())
        elif tag:
            parser.start_tag(tag.lower(), attributes)
            if attributes.endswith("/") and "href" not in attributes:
                parser.end_tag(tag.lower())
    parser.end_line()
    return parser.lines


def _joined(pieces: list[tuple[str, bool]]) -> tuple[str, bool]:
    """A line's text, and whether it is all links."""
    own = "".join(text for text, is_link in pieces if not is_link)
    if not any(map(str.isalpha, own)):
        return "".join(text for text, _ in pieces), any(is_link for _, is_link in pieces)
    # A link among the words is one of them only if it looks like them.
    case = case_of(own)
    return "".join(
        " " if link and case not in ("mixed", case_of(text)) else text for text, link in pieces
    ), False


@lru_cache(maxsize=1024)
def _is_furniture(names: str) -> bool:
    return any(map(_FURNITURE.fullmatch, names.strip("\"'").lower().split()))


class _Parser:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._open = [_Open("", False, False, (), None)]
        self._pieces: list[tuple[str, bool]] = []  # the line's texts, and whether each is a link
        self._edges = ""  # the tags since the last text: `/` for an end and `<` for a start
        self._tables = 0
        self._counts: Counter[tuple[int, int]] = Counter()

    def start_tag(self, tag: str, attributes: str) -> None:
        if tag in _BLOCKS or tag in ("br", "hr"):
            self.end_line()
        if tag in _EMPTY or len(self._open) > _MAX_DEPTH:
            return
        for ended in _ENDS.get(tag, ()):
            self._close(ended, within=_SCOPES)
        outer = self._open[-1]
        furniture = (
            attributes != ""
            and tag not in ("html", "body", "tr", "td", "th")
            and any(map(_is_furniture, _NAMES.findall(attributes)))
        )
        self._open.append(
            _Open(
                tag,
                outer.unseen or tag in _UNSEEN or furniture,
                outer.is_link or (tag == "a" and "href" in attributes.lower()) or tag == "option",
                (*outer.place, tag) if tag in _BLOCKS else outer.place,
                self._cell(tag, outer.cell),
            )
        )
        self._edges += "<"

    def _cell(self, tag: str, outer: tuple[int, int, int] | None) -> tuple[int, int, int] | None:
        if tag == "table":
            self._tables += 1
            return self._tables, 0, 0
        if outer is None or tag not in ("tr", "td", "th"):
            return outer
        table, row, _ = outer
        key = (table, -1 if tag == "tr" else row)
        self._counts[key] += 1
        return (table, self._counts[key], 0) if tag == "tr" else (table, row, self._counts[key] - 1)

    def end_tag(self, tag: str) -> None:
        if tag in _LINE_ENDS:
            self.end_line()
        self._close(tag)
        self._edges += "/"

    def _close(self, tag: str, within: tuple[str, ...] = ()) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return
            if self._open[depth].tag in within:
                return

    def add_text(self, text: str) -> None:
        inner = self._open[-1]
        if inner.unseen or (not self._pieces and text.isspace()):
            return
        if self._pieces:
            before = self._pieces[-1][0]
            # A word finder puts each word's points in an element beside it.
            if (
                "<" in self._edges
                and _POINTS.fullmatch(text)
                and (before[-1:].isalpha() or "li" in inner.place)
            ):
                return
            # Two elements side by side are two words, unless they are a word's letters.
            if "/<" in self._edges and min(len(text), len(before)) > 1:
                text = " " + text
        self._edges = ""
        if "\n" in text and ("pre" in inner.place or "textarea" in inner.place):
            *lines, text = text.split("\n")
            for line in lines:
                self._pieces.append((line, inner.is_link))
                self.end_line()
        self._pieces.append((text, inner.is_link))

    def end_line(self) -> None:
        if not self._pieces:
            return
        pieces, self._pieces = self._pieces, []
        text, is_link = pieces[0] if len(pieces) == 1 else _joined(pieces)
        text = " ".join((text if text.isascii() else clean(text)).split())
        if text:
            self.lines.append(Line(self._open[-1].place, text, is_link, self._open[-1].cell))
