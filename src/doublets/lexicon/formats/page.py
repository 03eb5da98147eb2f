"""A web page as tables, defined terms and lines of text, less its headings, menus and scripts."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from doublets.files.text import case_of, clean

_CAPTION = re.compile("h[1-6]|button|label|(fig)?caption|legend|summary|sub|sup")
_UNSEEN = re.compile(f"title|script|style|noscript|template|svg|nav|header|footer|aside|{_CAPTION.pattern}")
_UNSEEN_NAMES = {"nav", "navbar", "navigation", "menu", "header", "footer", "sidebar"}  # class, id or role
_BLOCK = re.compile(
    "body|main|article|section|div|center|blockquote|form|p|pre|textarea|[uod]l|li|d[td]|table|t[rdh]|option"
)
_ITEMS = ("li", "dt", "dd", "th")
_POINTS = re.compile(r"\s*\(?\d+( ?(points?|pts?))?\)?\s*")


class Line(NamedTuple):
    tag: str  # of the block that it is in
    list_number: int  # of the last list that began above it
    is_link: bool
    text: str


class Page(HTMLParser):
    """A block lasts until the next one starts, since pages often leave out `</li>`, `</p>` and `</td>`."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.terms: list[tuple[str, str]] = []
        self.tables: list[list[list[list[Line]]]] = []  # rows of cells of lines
        self._open_tables: list[list[list[list[Line]]]] = []
        self._unseen: list[str] = []  # the element that is being passed over, and its like inside it
        self._tag, self._lists, self._in_link = "", 0, False
        self._pieces: list[tuple[str, bool]] = []  # the texts of this line, and whether each is a link
        self._edges = ""  # the tags since the last text: `/` for an end and `<` for a start
        self.feed(html.replace("<![", "<!-["))  # html.parser gives up on the marked sections that Word writes
        self.close()
        self._end_line()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._pass_tag(tag, tag)
        self._edges += "<"
        self._lists += tag in ("ul", "ol")
        if tag in self._unseen[:1] or (not self._unseen and _is_unseen(tag, attrs)):
            self._unseen.append(tag)
        elif tag == "a":
            self._in_link = "href" in dict(attrs)
        elif tag == "table":
            self.tables.append([[]])
            self._open_tables.append(self.tables[-1])
        elif tag in ("tr", "td", "th") and self._open_tables:
            rows = self._open_tables[-1]
            (rows if tag == "tr" else rows[-1]).append([])

    def handle_endtag(self, tag: str) -> None:
        self._pass_tag(tag, "")
        self._edges += "/"
        if tag in self._unseen[:1]:
            self._unseen.pop()
        elif tag == "a":
            self._in_link = False
        elif tag == "table":
            del self._open_tables[-1:]

    def handle_data(self, data: str) -> None:
        if self._unseen or (not self._pieces and data.isspace()):
            return
        if self._pieces and "<" in self._edges:
            if _POINTS.fullmatch(data):  # a word finder puts each word's points beside it
                return
            # Two elements side by side are two words, unless they are a word's letters.
            if "/<" in self._edges and min(len(data), len(self._pieces[-1][0])) > 1:
                data = " " + data
        self._edges = ""
        for number, text in enumerate(data.split("\n") if self._tag in ("pre", "textarea") else [data]):
            if number:
                self._end_line()
            self._pieces.append((text, self._in_link or self._tag == "option"))

    def _pass_tag(self, tag: str, next_block: str) -> None:
        is_block = _BLOCK.fullmatch(tag)
        if is_block or re.fullmatch("br|h[r1-6]", tag):
            self._end_line()
        is_within_item = self._tag in _ITEMS and tag in ("p", "div")
        if is_block and not is_within_item:
            self._tag = next_block
        if is_block and tag not in ("p", "div") and self._unseen and _CAPTION.fullmatch(self._unseen[0]):
            self._unseen.clear()  # it was never closed

    def _end_line(self) -> None:
        pieces, self._pieces = self._pieces, []
        own = "".join(text for text, in_link in pieces if not in_link)
        is_link = not any(map(str.isalpha, own)) and any(in_link for _, in_link in pieces)
        if not is_link and case_of(own) != "mixed":  # a capitalised link beside words is a menu's
            pieces = [(" " if link and case_of(text) == "mixed" else text, link) for text, link in pieces]
        if not (text := " ".join(clean("".join(text for text, _ in pieces)).split())):
            return
        if self._tag == "dt":
            self.terms.append((text, ""))
        elif self._tag == "dd" and self.terms:
            self.terms[-1] = self.terms[-1][0], self.terms[-1][1] or text
        else:
            cells = self._open_tables[-1][-1] if self._open_tables else []
            (cells[-1] if cells else self.lines).append(Line(self._tag, self._lists, is_link, text))


def _is_unseen(tag: str, attrs: list[tuple[str, str | None]]) -> bool:
    names = " ".join(value or "" for name, value in attrs if name in ("class", "id", "role")).lower().split()
    return bool(_UNSEEN.fullmatch(tag)) or (tag in ("div", "ul") and not _UNSEEN_NAMES.isdisjoint(names))
