"""A web page as tables, defined terms and lines of text, less its headings, menus and scripts."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from doublets.files.text import case_of, clean

_UNSEEN = re.compile(
    "title|script|style|noscript|template|svg|nav|header|footer|aside|h[1-6]|button|label|(fig)?caption"
    "|legend|summary|sub|sup"
)
_FURNITURE = re.compile(  # by class, id or role
    r"(?i)(^| )(((site|main|top|page)[-_]?)?(nav|navbar|navigation|menu|header|footer|sidebar|breadcrumbs?"
    r"|pagination)|contentinfo|banner|cookie\S*)( |$)"
)
_BLOCK = re.compile(
    "body|main|article|section|div|center|blockquote|form|p|pre|textarea|[uod]l|li|d[td]|table|t[rdh]|option"
)
_EMPTY = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")
# The open elements that a tag ends without saying so.
_ENDS = {"li": "li", "p": "p", "option": "option", "dt": "dt dd", "dd": "dt dd", "td": "td th", "th": "td th"}
_POINTS = re.compile(r"\s*\(?\d+( ?(points?|pts?))?\)?\s*")
_MOST_DEPTH = 200


class Line(NamedTuple):
    place: tuple[str, ...]  # the blocks round it, outermost first
    is_link: bool
    text: str


class _Element(NamedTuple):
    tag: str
    is_unseen: bool = False
    is_link: bool = False
    place: tuple[str, ...] = ()
    table: list[list[list[Line]]] | None = None  # the rows of cells of the table that it is in


class Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.terms: list[tuple[str, str]] = []
        self.tables: list[tuple[list[list[str]], bool]] = []  # and whether the first row is all `th`
        self._open = [_Element("")]
        self._pieces: list[tuple[str, bool]] = []  # the texts of this line, and whether each is a link
        self._edges = ""  # the tags since the last text: `/` for an end and `<` for a start

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        is_block = _BLOCK.fullmatch(tag)
        if is_block or tag in ("br", "hr"):
            self._end_line()
        if _EMPTY.fullmatch(tag) or len(self._open) > _MOST_DEPTH:
            return
        for ended in ("tr" if tag == "tr" else _ENDS.get(tag, "")).split():
            self._close(ended, within=("ul", "ol", "dl", "table", "div"))
        outer, given = self._open[-1], dict(attrs)
        names = " ".join(given.get(name) or "" for name in ("class", "id", "role"))
        is_furniture = tag not in ("html", "body", "tr", "td", "th") and _FURNITURE.search(names)
        table = [[]] if tag == "table" else outer.table
        if table is not None and tag in ("tr", "td", "th"):
            (table if tag == "tr" else table[-1]).append([])
        is_unseen = outer.is_unseen or bool(_UNSEEN.fullmatch(tag) or is_furniture)
        is_link = outer.is_link or (tag == "a" and "href" in given) or tag == "option"
        self._open.append(
            _Element(tag, is_unseen, is_link, (*outer.place, tag) if is_block else outer.place, table)
        )
        self._edges += "<"

    def handle_endtag(self, tag: str) -> None:
        if _BLOCK.fullmatch(tag) or (_UNSEEN.fullmatch(tag) and tag not in ("sub", "sup")):
            self._end_line()
        self._close(tag)
        self._edges += "/"

    def handle_data(self, data: str) -> None:
        inner = self._open[-1]
        if inner.is_unseen or (not self._pieces and data.isspace()):
            return
        if self._pieces and "<" in self._edges:
            if _POINTS.fullmatch(data):  # a word finder puts each word's points beside it
                return
            # Two elements side by side are two words, unless they are a word's letters.
            if "/<" in self._edges and min(len(data), len(self._pieces[-1][0])) > 1:
                data = " " + data
        self._edges = ""
        *lines, last = data.split("\n") if {"pre", "textarea"}.intersection(inner.place) else [data]
        for line in lines:
            self._pieces.append((line, inner.is_link))
            self._end_line()
        self._pieces.append((last, inner.is_link))

    def close(self) -> None:
        super().close()
        self._end_line()
        self._close_from(1)

    def _close(self, tag: str, within: tuple[str, ...] = ()) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                self._close_from(depth)
                return
            if self._open[depth].tag in within:
                return

    def _close_from(self, depth: int) -> None:
        for rows in (element.table for element in self._open[depth:] if element.tag == "table"):
            cells = [cell for row in rows or () for cell in row if cell]
            lines = [line for cell in cells for line in cell]
            # A table that only lays out the page has several lines, or a whole run, in a cell.
            short = sum(line.text.count(" ") < 2 and not line.is_link for line in lines)
            are_links = all(line.is_link for line in lines)
            has_heads = any("th" in line.place for line in lines)
            if len(lines) < len(cells) * 1.5 and not are_links and (short * 5 >= len(lines) or has_heads):
                filled = [row for row in rows or () if any(row)]
                is_headed = len(filled[0]) > 1 and all(
                    "th" in line.place for cell in filled[0] for line in cell
                )
                texts = [[" ".join(line.text for line in cell) for cell in row] for row in filled]
                self.tables.append((texts, is_headed))
            else:
                self.lines += lines
        del self._open[depth:]

    def _end_line(self) -> None:
        pieces, self._pieces = self._pieces, []
        own = "".join(text for text, is_link in pieces if not is_link)
        is_link = not any(map(str.isalpha, own))
        # A link among the words is one of them only if it is in their case.
        cases = ("lower", "upper", "mixed") if is_link or case_of(own) == "mixed" else (case_of(own),)
        text = "".join(" " if link and case_of(text) not in cases else text for text, link in pieces)
        if not (text := " ".join((text if text.isascii() else clean(text)).split())):
            return
        inner = self._open[-1]
        if "dt" in inner.place:
            self.terms.append((text, ""))
        elif "dd" in inner.place and self.terms:
            self.terms[-1] = self.terms[-1][0], self.terms[-1][1] or text
        else:
            cell = inner.table[-1][-1] if inner.table and inner.table[-1] else self.lines
            cell.append(Line(inner.place, is_link and any(link for _, link in pieces), text))


def read_page(html: str) -> Page:
    page = Page()
    page.feed(html.replace("<![", "<!-["))  # html.parser gives up on the marked sections that Word writes
    page.close()
    return page
