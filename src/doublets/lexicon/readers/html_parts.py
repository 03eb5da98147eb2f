"""A web page as lines of text and tables, less its headings, menus and scripts."""

# Lists of short names read better as text.
# ruff: noqa: SIM905

import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

from doublets.files.text import case_of, clean

_UNSEEN = set(
    "title script style noscript template svg nav header footer aside h1 h2 h3 h4 h5 h6 "
    "button label caption figcaption legend summary sub sup".split()
)
_BLOCKS = set(
    "body main article section div center blockquote form p pre textarea ul ol li dl dt dd "
    "table tr td th select option".split()
)
_EMPTY = set("area base br col embed hr img input link meta source track wbr".split())
# What a tag ends without saying so.
_ENDS = {
    "li": "li",
    "p": "p",
    "dt": "dt dd",
    "dd": "dt dd",
    "td": "td th",
    "th": "td th",
    "tr": "td th tr",
    "option": "option",
}
_FURNITURE = re.compile(
    r"((site|main|top|page)[-_]?)?(nav|navbar|navigation|menu|header|footer|sidebar|breadcrumbs?|pagination)"
    r"|contentinfo|banner|cookie.*"
)
_MAX_DEPTH = 200


class Line(NamedTuple):
    place: tuple[str, ...]  # the blocks round it, outermost first
    text: str
    is_link: bool
    cell: tuple[int, int, int] | None  # its table, row and column


class _Piece(NamedTuple):
    text: str
    is_link: bool


class _Open(NamedTuple):
    tag: str
    unseen: bool
    is_link: bool
    place: tuple[str, ...]
    cell: tuple[int, int, int] | None


def page_lines(html: str) -> list[Line]:
    parser = _Parser()
    # html.parser gives up on marked sections that it does not know, which Word writes.
    parser.feed(re.sub(r"<!\[[^<>]*>?", "", html).replace("<![", ""))
    parser.close()
    parser.end_line()
    return parser.lines


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._open = [_Open("", False, False, (), None)]
        self._pieces: list[_Piece] = []
        self._edges = ""  # the tags since the last text: `/` for an end and `<` for a start
        self._tables = 0
        self._counts: Counter[tuple[int, int]] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS or tag in ("br", "hr"):
            self.end_line()
        if tag in _EMPTY or len(self._open) > _MAX_DEPTH:
            return
        for ended in _ENDS.get(tag, "").split():
            self._close(ended, within=("ul", "ol", "dl", "table", "div", "select"))
        outer, given = self._open[-1], dict(attrs)
        names = " ".join(given.get(key) or "" for key in ("class", "id", "role")).lower().split()
        furniture = tag not in ("html", "body", "tr", "td", "th") and any(map(_FURNITURE.fullmatch, names))
        self._open.append(
            _Open(
                tag,
                outer.unseen or tag in _UNSEEN or furniture,
                outer.is_link or (tag == "a" and "href" in given) or tag == "option",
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

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS or tag in _UNSEEN - {"sub", "sup"}:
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

    def handle_data(self, data: str) -> None:
        inner = self._open[-1]
        if inner.unseen:
            return
        # Two elements side by side are two words, unless they are a word's letters.
        if "/<" in self._edges and self._pieces and min(len(data), len(self._pieces[-1].text)) > 1:
            data = " " + data
        self._edges = ""
        first, *more = data.split("\n") if {"pre", "textarea"} & set(inner.place) else [data]
        self._pieces.append(_Piece(first, inner.is_link))
        for text in more:
            self.end_line()
            self._pieces.append(_Piece(text, inner.is_link))

    def end_line(self) -> None:
        pieces, self._pieces = self._pieces, []
        own = "".join(piece.text for piece in pieces if not piece.is_link)
        is_link = not any(map(str.isalpha, own)) and any(piece.is_link for piece in pieces)
        # A link among the words is one of them only if it looks like them.
        kept = (
            p.text
            if is_link or not p.is_link or case_of(p.text) == case_of(own) or case_of(own) == "mixed"
            else " "
            for p in pieces
        )
        text = "".join(kept)
        text = " ".join((text if text.isascii() else clean(text)).split())
        if text:
            self.lines.append(Line(self._open[-1].place, text, is_link, self._open[-1].cell))
