"""The list items, tables and code blocks of Markdown or a web page, apart from the text round them."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser

from doublets.files.opening import Document, Row
from doublets.files.text import BULLET, HEAD, clean, is_capitalised, is_filler

_EMPHASIS = re.compile(r"\*\*|`|\[([^\[\]]+)\]\([^()\s]*[/.#][^()\s]*\)")
_TAG = re.compile(r"(?i)(</?(?:br|div|p|li)\b[^<>]*>)|</?[a-z][^<>]*>|\[sound:[^\]]*\]")
_FENCE = re.compile(r"\s*(```|~~~)[\w -]*")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+")

_UNSEEN = re.compile(
    "title|script|style|noscript|template|svg|nav|header|footer|aside|select|button|label|h[1-6]|caption|su[bp]"
)
_MENU = re.compile(r"(?i)(?<![\w-])(nav|navbar|navigation|menu|header|footer|sidebar)(?![\w-])")
_POINTS = re.compile(r"\d+( ?(points?|pts?))?")  # which a word finder puts beside each word
_BREAK = re.compile("[uod]l|li|d[td]|table|t[rdh]|pre|textarea|br|h[r1-6]|p|div|center|blockquote|section")


@dataclass
class Parts:
    """Each item and line has its line number. A table's first row is its header, which may be empty."""

    items: list[tuple[int, str]] = field(default_factory=list)
    tables: list[list[Row]] = field(default_factory=list)
    blocks: list[tuple[int, str]] = field(default_factory=list)
    rest: list[tuple[int, str]] = field(default_factory=list)


def without_emphasis(text: str) -> str:
    """`text` without Markdown's bold, code and links."""
    return _EMPHASIS.sub(lambda found: found[1] or "", text)


def without_tags(text: str) -> str:
    """What `text`, which is HTML, shows."""
    return clean(unescape(_TAG.sub(lambda found: " " * bool(found[1]), text))).strip()


def is_page(document: Document) -> bool:
    is_named = document.suffix in (".html", ".htm", ".xhtml")
    opens = re.match(r"\s*<[!?a-zA-Z]", document.text)
    return bool(is_named or opens) and bool(re.search(r"(?i)</(?![biu]>)\w+>|<(br|li|p|td)\b", document.text))


def has_parts(text: str) -> bool:
    """Whether `text` has a list item, a Markdown table or a code block."""
    lines = text[:HEAD].split("\n")
    return any(BULLET.match(s) or _FENCE.fullmatch(s) or _TABLE_RULE.fullmatch(s) for s in lines)


def markdown_parts(text: str) -> Parts:
    """The parts of Markdown, or of plain text with bullets or numbers. Headings are comments."""
    parts = Parts()
    table: list[Row] | None = None
    front = re.match(r"(?s)---\n\w+:.*?\n---\n", text)
    lines = text.split("\n")
    numbered = enumerate(zip(lines, [*lines[1:], ""], strict=True), 1)
    for number, (line, below) in numbered:
        if front and number <= front[0].count("\n"):
            continue
        if _FENCE.fullmatch(line):
            end = next((end for end, (inner, _) in numbered if _FENCE.fullmatch(inner)), len(lines) + 1)
            if block := "\n".join(lines[number : end - 1]):
                parts.blocks.append((number + 1, block))
        elif "|" in line and (table is not None or _TABLE_RULE.fullmatch(below)):
            if table is None or _TABLE_RULE.fullmatch(below):
                parts.tables.append(table := [])
            if not _TABLE_RULE.fullmatch(line):
                cells = re.split(r"(?<!\\)\|", without_emphasis(line).strip().removeprefix("|"))
                table.append(
                    (number, [re.sub(r"<br ?/?>", " ", c).replace("\\|", "|").strip() for c in cells])
                )
            continue
        elif not is_filler(line):
            bullet = BULLET.match(line)
            item = without_emphasis(line[bullet.end() if bullet else 0 :]).strip()
            is_above_items = BULLET.match(below) and _indent(below) > _indent(line)
            is_heading = is_above_items and is_capitalised(item) and item.isalpha()
            (parts.items if bullet and not is_heading else parts.rest).append((number, item))
        table = None
    parts.tables = list(filter(None, parts.tables))
    return parts


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def page_parts(html: str) -> Parts:
    """The parts of a web page, without its headings and menus."""
    page = _Page()
    page.feed(html.replace("<![", "<!-[") + "<p>")  # html.parser gives up on Word's marked sections
    page.close()
    return page.parts


class _Page(HTMLParser):
    """Text is gathered up to each tag that breaks a line. End tags are not relied on, as pages omit them."""

    def __init__(self) -> None:
        super().__init__()
        self.parts = Parts()
        self._text = ""
        self._inside: list[str] = []  # the open lists, tables and code blocks
        self._tables: list[list[Row]] = []  # the open ones
        self._unseen: list[str] = []  # the element that is being passed over, and its like inside it
        self._in_link = self._is_definition = self._has_closed = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        names = " ".join(value or "" for name, value in attrs if name in ("class", "id", "role"))
        if self._unseen and tag in ("li", "td", "ul", "ol") and re.fullmatch(r"h\d|su.", self._unseen[0]):
            self._unseen.clear()  # it was never closed
        is_unseen = _UNSEEN.fullmatch(tag) or (tag in ("div", "ul") and _MENU.search(names))
        if tag in self._unseen[:1] or (is_unseen and not self._unseen):
            self._unseen.append(tag)
        if self._unseen:
            return
        if _BREAK.fullmatch(tag):
            self._end_line()
        elif self._has_closed and len(self._text.rpartition(" ")[2]) > 1:
            self._text += " "  # two elements side by side are two words, unless they are a word's letters
        self._in_link |= tag == "a" and "href" in dict(attrs)
        self._is_definition = tag == "dd" or (self._is_definition and tag not in ("dt", "li"))
        if tag in ("ul", "ol", "dl", "table", "pre", "textarea"):
            self._inside.append(tag)
        if tag == "table":
            self._tables.append([(0, [])])
            self.parts.tables.append(self._tables[-1])
        elif self._tables and tag == "tr":
            self._tables[-1].append((self.getpos()[0], []))
        elif self._tables and tag in ("td", "th"):
            rows = self._tables[-1]
            if tag == "th" and len(rows) == 2 and rows[1][1] and not rows[0][1]:
                del rows[0]  # the first row has a second `th`, so it is the header
            rows[-1][1].append("")

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            if tag == self._unseen[0]:
                self._unseen.pop()
            return
        self._has_closed = True
        self._in_link &= tag != "a"
        if _BREAK.fullmatch(tag):
            self._end_line()
        if tag in self._inside[-1:] and self._inside.pop() == "table":
            self._tables.pop()

    def handle_data(self, data: str) -> None:
        self._has_closed = False
        if self._unseen or (self._text.strip().isalpha() and _POINTS.fullmatch(data)):
            return
        if self._in_link and is_capitalised(data.strip()) and not (self._tables and self._tables[-1][0][1]):
            self.parts.rest.append((0, f"{data.strip()}:"))  # a menu's link, kept as a title for the note
        else:
            self._text += data

    def _end_line(self) -> None:
        text, self._text = clean(self._text), ""
        line, number, inside = " ".join(text.split()), self.getpos()[0], "".join(self._inside[-1:])
        if not line:
            return
        if inside in ("pre", "textarea"):
            self.parts.blocks.append((number, text))
        elif inside == "table" and (cells := self._tables[-1][-1][1]):
            cells[-1] = f"{cells[-1]}\n{line}".strip()
        elif inside == "dl" and self._is_definition and self.parts.items:
            number, term = self.parts.items.pop()
            self.parts.items.append((number, f"{term}\t{line}"))
        else:
            (self.parts.items if inside else self.parts.rest).append((number, line))
