"""A saved web page: its list, and not its headings, menus or prose."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.document import Document
from doublets.files.table import make_table, numbered
from doublets.files.text import case_of, first_few, mostly, usual
from doublets.letters import is_word
from doublets.lexicon.formats import table, text
from doublets.lexicon.formats.entries import Batch, Job, in_batches

_OPENING_TAG = re.compile(
    r"(?i)\s*<(!doctype|\?xml|!--|html|head|body|meta|title|div|p|br|[uod]l|li|table|pre|h\d|span|a|section|main)\b"
)


class _Part(NamedTuple):
    """A table, or the lines that share a place on the page, read as a list."""

    tag: str
    is_link: bool
    batches: list[Batch]
    words: list[str]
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
    main = max(parts, key=_weight)
    left_out = []
    for part in parts:
        if part is main or _is_like(part, main):
            yield from part.batches
            job.note(*part.notes)
        else:
            left_out += part.words
    if left_out:
        job.note(f"left out the words on the page {job.name} that are not in its list: {first_few(left_out)}")


def _weight(part: _Part) -> float:
    """Links are the list only where they far outnumber the rest. A menu's are capitalised."""
    return len(part.words) / (1 if not part.is_link else 12 if usual(case_of, part.words) == "mixed" else 3)


def _is_like(part: _Part, main: _Part) -> bool:
    case, size = usual(case_of, main.words), usual(len, main.words, 0.9)
    same_case = case in (None, usual(case_of, part.words))
    same_size = size is not None and usual(len, part.words, 0.9) == size
    same_tag, is_big = part.tag == main.tag, len(part.words) * 4 > len(main.words)
    if part.is_link and not main.is_link:
        return same_case and same_size and same_tag
    return (same_case and (same_size or same_tag or is_big)) or (same_tag and is_big and not part.is_link)


def _parts(job: Job) -> Iterator[_Part]:
    from doublets.lexicon.formats.page import read_page  # html.parser is slow to import

    def fresh(lines: Iterable[str] = (), layout: str | None = None) -> Job:
        return Job(Document(job.name, text="\n".join(lines)), job.column, layout)

    page = read_page(job.text)
    for rows, is_headed in page.tables:
        own = fresh()
        test, header = (None, rows.pop(0)) if is_headed else (table.header_test(job), None)
        found = make_table(numbered(rows), job.name, test, header)
        try:
            batches = list(table.read_table(own, found))
        except InputError:  # it lacks the column that was asked for, or is prose
            continue
        own.note(*found.notes)
        job.document.columns = max(job.document.columns, own.document.columns, key=len)
        yield _part(own, "table", False, batches)
    if job.column is not None:
        return
    yield _part(fresh(), "dt", False, in_batches((term, None, about) for term, about in page.terms))
    places = defaultdict(list)
    for place, is_link, line in page.lines:
        if "li" in place or "pre" in place or not _is_sentence(line):
            is_caption = line.isalpha() and line.istitle() and "li" not in place  # such as Share
            places[place, is_link, is_caption].append(line)
    for (place, is_link, _), lines in places.items():
        tag = "li" if "li" in place else "".join(place[-1:])
        # Among single words, an item of several is a phrase.
        are_items = tag == "li" and not mostly(" " in line for line in lines)
        own = fresh(lines, "lines" if are_items else None)
        try:
            yield _part(own, tag, is_link, text.read(own))
        except InputError:  # it is prose
            continue


def _part(job: Job, tag: str, is_link: bool, batches: Iterable[Batch]) -> _Part:
    held = list(batches)
    words = [word for batch in held for word in batch.words.split("\n") if is_word(word)]
    return _Part(tag, is_link, held, words, job.document.notes)


def _is_sentence(line: str) -> bool:
    """Prose starts with a capital or ends with a stop, and has no comma after each word."""
    words = line.split()
    if len(words) < 2 or line.count(",") >= len(words) - 2 > 0 or text.split_definition(line):
        return False
    is_capitalised = case_of(words[0]) == "mixed" or words[0] in ("A", "I")
    has_stop = line[-1] in ".!?:" or "©" in line
    if len(words) > 2 and usual(len, (word.rstrip(".") for word in words), 0.9):
        return has_stop and is_capitalised and len(words) < 8
    return has_stop or (is_capitalised and usual(case_of, words) != "mixed") or text.is_prose(words)
