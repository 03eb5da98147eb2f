"""A saved web page: its list, and not its headings, menus or prose."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.document import Document
from doublets.files.text import case_of, clean, first_few, mostly, usual
from doublets.letters import is_word
from doublets.lexicon.formats import table, text
from doublets.lexicon.formats.entries import Batch, Job

_CAPTION = re.compile("h[1-6]|button|label|(fig)?caption|legend|summary|sub|sup")
_UNSEEN = re.compile(f"title|script|style|noscript|template|svg|nav|header|footer|aside|{_CAPTION.pattern}")
_UNSEEN_NAMES = {"nav", "navbar", "navigation", "menu", "header", "footer", "sidebar"}  # class, id or role
_PARTS = {"ul", "ol", "dl", "table", "pre", "textarea", "select"}
_CELLS = {"td", "th", "dd"}
_BREAK = re.compile("/?([uod]l|li|dt|table|tr|pre|option|br|h[r1-6]|p|div|center|blockquote|section|article)")
_POINTS = re.compile(r"\s*\(?\d+( ?(points?|pts?))?\)?\s*")


class _Part(NamedTuple):
    kind: tuple[str, bool, str | None]  # its element, whether it is made of links, and the case of its words
    words: list[str]
    batches: list[Batch]
    document: Document  # which keeps the part's notes, since it may be left out


def claims(job: Job) -> bool:
    is_marked = job.document.suffix in (".html", ".htm", ".xhtml") or re.match(r"\s*<[!?a-zA-Z]", job.text)
    return bool(is_marked and re.search(r"(?i)</(?![biu]>)\w+>|<(br|li|p|t[dr])\b|<!\[", job.text[: 2**20]))


def read(job: Job) -> Iterator[Batch]:
    """The kind of part with the most words is the list, along with any other parts that are like it."""
    found = [part for part in _parts(job) if part.words]
    parts = list(filter(_is_no_caption, found))
    if not parts:
        column = "" if job.column is None else f" under {job.column!r}"
        raise InputError(f"found no list of words{column} in the page {job.name}: copy them into a text file")
    kinds: dict[object, set[str]] = defaultdict(set)  # a list may come in pieces, as under each initial
    for part in parts:
        kinds[part.kind].update(part.words)

    def weight(part: _Part) -> tuple[float, int]:
        """Links are the list only where they far outnumber the rest. A menu's are capitalised."""
        _, is_link, case = part.kind
        return len(kinds[part.kind]) / (1 if not is_link else 12 if case == "mixed" else 3), len(part.words)

    main = max(parts, key=weight)
    job.document.columns, size, left_out = main.document.columns, usual(len, main.words, 0.9), []
    for part in found:
        _, is_link, case = part.kind
        is_list = not is_link and case != "mixed" and sum(len(word) > 1 for word in part.words) > 2
        is_like = is_list or part.kind[:2] == main.kind[:2] or (size and size == usual(len, part.words, 0.9))
        if _is_no_caption(part) and is_like and main.kind[2] in (None, case):
            yield from part.batches
            job.document.notes += part.document.notes
        else:
            left_out += part.words
    if left_out:
        job.note(f"left out the words on the page {job.name} that are not in its list: {first_few(left_out)}")


def _is_no_caption(part: _Part) -> bool:
    """A capitalised word or two outside any list, such as Advertisement, is a caption."""
    tag, _, case = part.kind
    return bool(tag) or case != "mixed" or len(set(part.words)) > 2


def _parts(job: Job) -> Iterator[_Part]:
    """Each list and table, and the text between them, read as a file of its own would be."""
    page = _Page(job.text)
    for (tag, is_link, _, place), lines in page.parts.items():
        own = Job(Document(job.name, text="\n".join(lines)), job.column)
        if tag in ("ul", "ol") and not mostly(" " in line for line in lines):
            own.layout = "lines"  # among single words, an item of several is a phrase
        if page.first_cells[place] == ["th", "th"] and "\t" in lines[0]:
            header, *rows = (list(map(str.strip, line.split("\t"))) for line in lines)
            read = table.read_rows(own, rows, header)
        elif tag == "table" and (job.column is not None or table.claims(own)):
            read = table.read(own)
        else:
            read = text.read(own) if job.column is None else iter(())
        with suppress(InputError):  # it is prose, or lacks the column that was asked for
            batches = list(read)
            words = [word for batch in batches for word in batch.words.split("\n") if is_word(word)]
            yield _Part((tag, is_link, usual(case_of, words)), words, batches, own.document)


class _Page(HTMLParser):
    """A page as lines of text, with tabs between cells. End tags are not relied on, since pages omit them."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.parts: dict[tuple[str, bool, bool, int], list[str]] = defaultdict(list)
        self.first_cells: dict[int, list[str]] = defaultdict(list)  # two tags, for each table
        self._open = [("", 0)]  # the lists and tables that the text is in, each with its place on the page
        self._unseen: list[str] = []  # the element that is being passed over, and its like inside it
        self._gap: list[str] = []  # the tags since the last text
        self._pieces: list[tuple[str, bool]] = []  # the texts of this line, and whether each is a link
        self._in_link, self._is_broken, self._column, self._count = False, False, 0, 0
        self.feed(html.replace("<![", "<!-["))  # html.parser gives up on the marked sections that Word writes
        self.close()
        self._end_line()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._gap.append(tag)
        if self._unseen and tag in {*_PARTS, *_CELLS, "li"} and _CAPTION.fullmatch(self._unseen[0]):
            self._unseen.clear()  # it was never closed
        names = (value or "" for name, value in attrs if name in ("class", "id", "role"))
        is_menu = tag in ("div", "ul") and not _UNSEEN_NAMES.isdisjoint(" ".join(names).lower().split())
        if tag in self._unseen[:1] or (not self._unseen and (is_menu or _UNSEEN.fullmatch(tag))):
            self._unseen.append(tag)
        if tag in ("a", "select"):
            self._in_link = tag == "select" or "href" in dict(attrs)
        if tag in _PARTS:
            self._end_line()
            self._count += 1
            self._open.append((tag, self._count))
        if tag in _CELLS and len(first := self.first_cells[self._open[-1][1]]) < 2:
            first.append(tag)
        self._column = 0 if tag in ("tr", "dt") or tag in _PARTS else self._column + (tag in _CELLS)

    def handle_endtag(self, tag: str) -> None:
        self._gap.append(f"/{tag}")
        self._in_link &= tag not in ("a", "select")
        if tag in self._unseen[:1]:
            self._unseen.pop()
        if tag == self._open[-1][0]:
            self._end_line()
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if self._unseen or (data.isspace() and (self._gap or not self._pieces) and "\n" in data):
            self._gap.append(" ")
            return
        gap, self._gap = self._gap, []
        cells, opens = sum(map(_CELLS.__contains__, gap)), any(map(str.isalnum, gap))
        tag, is_row = self._open[-1][0], "tr" in gap or "dt" in gap
        in_item = tag == "dl" or (tag in ("ul", "ol") and {"li", "br"}.isdisjoint(gap))
        is_break = not cells and not in_item and any(map(_BREAK.fullmatch, gap))
        # A cell of several lines only lays out the page, so the next cell is no part of its last line.
        if is_row or is_break or (cells and self._is_broken):
            self._end_line()
        self._is_broken = (is_break or self._is_broken) and not cells
        if not self._pieces:
            cells = max(0, self._column - 1) if tag == "table" else 0
        elif not cells and opens and _POINTS.fullmatch(data):  # a word finder puts a word's points beside it
            return
        elif (
            " " in gap
            or "/p" in gap
            or "/div" in gap
            or (opens and gap[0][0] == "/" and min(len(data), len(self._pieces[-1][0])) > 1)
        ):
            data = " " + data  # two elements side by side are two words, unless they are a word's letters
        lines = data.split("\n") if tag in ("pre", "textarea") else [re.sub(r"\s+", " ", data)]
        for number, line in enumerate(lines):
            if number:
                self._end_line()
            self._pieces.append(("\t" * cells + line, self._in_link))

    def _end_line(self) -> None:
        pieces, self._pieces = self._pieces, []
        own = "".join(piece for piece, in_link in pieces if not in_link)
        is_row = any(map(str.isalnum, own)) and any("\t" in piece for piece, _ in pieces[1:])
        is_link = not is_row and not any(map(str.isalpha, own)) and any(in_link for _, in_link in pieces)
        if not (is_link or is_row) and case_of(own) != "mixed":  # a capitalised link beside words is a menu's
            pieces = [
                (re.sub(r"\S", "", p) if link and case_of(p) == "mixed" else p, link) for p, link in pieces
            ]
        line, (tag, place) = clean("".join(piece for piece, _ in pieces)).rstrip(), self._open[-1]
        if line and (tag in ("ul", "ol", "pre") or "\t" in line.strip() or not _is_sentence(line.strip())):
            is_caption = (is_link or not tag) and line.istitle()  # such as Share
            self.parts[tag, is_link, is_caption, place].append(line)


def _is_sentence(line: str) -> bool:
    """Prose starts with a capital or ends with a stop, and has no comma after each word."""
    words = line.split()
    if len(words) < 2 or line.count(",") >= len(words) - 2 > 0 or text.split_definition(line):
        return False
    is_capitalised = words[0].istitle() and not (line.istitle() or line.isupper())
    has_stop = line[-1] in ".!?:" or "©" in line
    if len(words) > 2 and usual(len, line.rstrip(".").split(), 0.9):  # words of one size are mostly a run
        return has_stop and is_capitalised and len(words) < 8
    return has_stop or is_capitalised or text.is_prose(words)
