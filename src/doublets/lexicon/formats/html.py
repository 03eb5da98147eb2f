"""A saved web page: its list, and not its headings, menus or prose."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.document import Document
from doublets.files.text import case_of, first_few, mostly, usual
from doublets.letters import is_word
from doublets.lexicon.formats import table, text
from doublets.lexicon.formats.entries import Batch, Job, in_batches

_OPENING_TAG = re.compile(
    r"(?i)\s*<(!doctype|\?xml|!--|html|head|body|meta|title|div|p|br|[uod]l|li|table|pre|h\d|span|a|section|main)\b"
)


class _Part(NamedTuple):
    """A table, a list, or the lines in one kind of element, read as a list of words."""

    kind: tuple[str, bool]  # its element, and whether it is made of links
    batches: list[Batch]
    words: list[str]
    case: str | None
    size: int | None
    notes: list[str]


def claims(job: Job) -> bool:
    is_named = job.document.suffix in (".html", ".htm", ".xhtml")
    has_tags = re.search(r"(?i)</\w+>|<(br|li|p|t[dr])\b|<!\[", job.text[: 2**20])
    return bool(has_tags and (is_named or _OPENING_TAG.match(job.text)))


def read(job: Job) -> Iterator[Batch]:
    """The part with the most words is the list, along with any other parts that are like it."""
    parts = [part for part in _parts(job) if part.words]
    if not parts:
        column = "" if job.column is None else f" under {job.column!r}"
        raise InputError(f"found no list of words{column} in the page {job.name}: copy them into a text file")
    totals: dict[object, float] = defaultdict(float)  # a list may come in pieces, as under each initial
    for part in parts:
        totals[part.kind, part.case] += _weight(part)
    main = max(parts, key=lambda part: (totals[part.kind, part.case], len(part.words)))
    left_out = []
    for part in parts:
        if _is_like(part, main):
            yield from part.batches
            job.note(*part.notes)
        else:
            left_out += part.words
    if left_out:
        job.note(f"left out the words on the page {job.name} that are not in its list: {first_few(left_out)}")


def _weight(part: _Part) -> float:
    """Links are the list only where they far outnumber the rest. A menu's are capitalised."""
    is_link = part.kind[1]
    return len(part.words) / (1 if not is_link else 12 if part.case == "mixed" else 3)


def _is_like(part: _Part, main: _Part) -> bool:
    same_size = main.size is not None and part.size == main.size
    return main.case in (None, part.case) and (same_size or part.kind == main.kind)


def _parts(job: Job) -> Iterator[_Part]:
    from doublets.lexicon.formats.page import Page  # html.parser is slow to import

    page = Page(job.text)
    for rows in page.tables:
        cells = [cell for row in rows for cell in row if cell]
        lines = [line for cell in cells for line in cell]
        # A table that only lays out the page holds links, or several lines or a whole run to a cell.
        has_entries = any(line.text.count(" ") < 2 and not line.is_link for line in lines)
        if not has_entries or len(lines) >= len(cells) * 1.5:
            page.lines += lines
            continue
        texts = [[" ".join(line.text for line in cell) for cell in row] for row in rows if any(row)]
        is_headed = len(texts[0]) > 1 and all(line.tag == "th" for line in lines[:2])
        header = texts.pop(0) if is_headed else None
        yield _part(job, "table", False, partial(table.read_rows, rows=texts, header=header))
    if job.column is not None:
        return
    yield _part(job, "dt", False, lambda _: in_batches((term, None, about) for term, about in page.terms))
    groups = defaultdict(list)
    for tag, list_number, is_link, line in page.lines:
        if tag in ("li", "pre") or not _is_sentence(line):
            is_caption = (is_link or tag != "li") and line.istitle()  # such as Share
            groups[tag, is_link, is_caption, list_number].append(line)
    for (tag, is_link, *_), group in groups.items():
        # Among single words, an item of several is a phrase.
        layout = "lines" if tag == "li" and not mostly(" " in line for line in group) else None
        yield _part(job, tag, is_link, partial(_read_lines, lines=group, layout=layout))


def _read_lines(job: Job, lines: list[str], layout: str | None) -> Iterable[Batch]:
    return text.read(job.part("\n".join(lines), layout))


def _part(job: Job, tag: str, is_link: bool, read: Callable[[Job], Iterable[Batch]]) -> _Part:
    """A part keeps its notes to itself, since it may be left out."""
    own = Job(Document(job.name), job.column)
    try:
        batches = list(read(own))
    except InputError:  # it is prose, or lacks the column that was asked for
        batches = []
    job.document.columns = max(job.document.columns, own.document.columns, key=len)
    words = [word for batch in batches for word in batch.words.split("\n") if is_word(word)]
    case, size = usual(case_of, words), usual(len, words, 0.9)
    return _Part((tag, is_link), batches, words, case, size, own.document.notes)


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
