"""A saved web page: its list, and not its headings, links or prose."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from doublets.errors import InputError
from doublets.files.rows import make_row
from doublets.files.text import case_of, quoted
from doublets.letters import is_word
from doublets.lexicon.marks import tidy, unnumbered
from doublets.lexicon.readers import layouts, plain
from doublets.lexicon.readers.base import Batch, Job, in_batches
from doublets.lexicon.readers.cells import read_rows
from doublets.lexicon.readers.titles import tokens, usual_case, usual_size

if TYPE_CHECKING:
    from doublets.lexicon.readers.html_parts import Line

_TAG = (
    r"<(!doctype|\?xml|!--|html|head|body|meta|title|div|p|br|"
    r"ul|ol|li|table|pre|h[1-6]|dl|span|a|section|main)\b"
)


class _Part(NamedTuple):
    """The lines that share a place on the page, read as a list."""

    kind: str
    is_link: bool
    batches: list[Batch]
    words: list[str]
    notes: list[str]


def claims(job: Job) -> bool:
    if job.document.suffix in (".html", ".htm", ".xhtml"):
        return re.search(r"<[a-zA-Z!]", job.text) is not None
    head = job.text[: 2**14]
    return bool(
        re.match(rf"\s*{_TAG}", head, re.IGNORECASE)
        and re.search(r"</\w+>|<(br|li|p)\b", head, re.IGNORECASE)
    )


def read(job: Job) -> Iterator[Batch]:
    from doublets.lexicon.readers.html_parts import page_lines

    parts = [part for part in _parts(job, page_lines(job.text)) if part.words]
    if not parts:
        raise InputError(
            f"found no list of words{'' if job.column is None else ' with that --column'} in the page "
            f"{job.name}: copy the words into a text file"
        )
    main = max(parts, key=_weight)
    left_out = []
    for part in parts:
        if part is main or _belongs(part, main):
            yield from part.batches
            for note in part.notes:
                job.note(note)
        elif not part.is_link:
            left_out += part.words
    if left_out:
        job.note(
            f"left out {len(left_out):,} of the words on the page {job.name} as not part of its list, "
            f"such as {', '.join(map(quoted, left_out[:3]))}"
        )


def _weight(part: _Part) -> float:
    """Links are the list only where they far outnumber the rest, as on a word finder's page."""
    return len(part.words) / (1 if not part.is_link else 12 if usual_case(part.words) == "mixed" else 3)


def _belongs(part: _Part, main: _Part) -> bool:
    case, size = usual_case(main.words), usual_size(main.words)
    if (
        case is not None
        and usual_case(part.words) != case
        and (part.is_link or part.kind != main.kind or len(part.words) * 4 < len(main.words))
    ):
        return False
    if part.is_link and not main.is_link:
        return size is not None and usual_size(part.words) == size and part.kind == main.kind
    return (
        part.kind == main.kind
        or (size is not None and usual_size(part.words) == size)
        or len(part.words) * 4 > len(main.words)
    )


def _parts(job: Job, lines: list[Line]) -> Iterator[_Part]:
    tables: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        if line.cell:
            tables[line.cell[0]].append(line)
    # A table that only lays out the page has several lines, or a whole run, in a cell.
    grids = {table for table, held in tables.items() if _is_grid(held)}
    for table in sorted(grids):
        part = job.part()
        try:
            yield _part(
                part, "table", all(line.is_link for line in tables[table]), _read_table(part, tables[table])
            )
        except InputError:  # it lacks the column that was asked for
            continue
    if job.column is not None:
        return
    places: dict[tuple[tuple[str, ...], bool], list[str]] = defaultdict(list)
    terms: list[tuple[str, None, str]] = []
    for line in lines:
        if "dt" in line.place:
            terms.append((line.text, None, ""))
        elif "dd" in line.place and terms:
            terms[-1] = (terms[-1][0], None, terms[-1][2] or line.text)
        elif not line.cell or line.cell[0] not in grids:
            places[line.place, line.is_link].append(line.text)
    yield _part(job.part(), "dt", False, in_batches(terms))
    for (place, is_link), texts in places.items():
        kind = "li" if "li" in place else "".join(place[-1:])
        marked = (
            layouts.has_definitions(texts[:300])
            and not all(map(_is_sentence, texts[:300]))
            and (len(texts) > 1 or kind == "li")
        )
        # Among single words, a list's item of several is a phrase, and is counted as skipped.
        items = kind == "li" and sum(len(tokens(text)) == 1 for text in texts[:300]) * 2 >= len(texts[:300])
        part = job.part("\n".join(texts if marked or items or kind == "pre" else _without_prose(texts)))
        if marked:
            reader = plain.read_definitions
        else:
            reader = plain.read_runs if not items and plain.claims_runs(part) else plain.read_lines
        yield _part(part, kind, is_link, reader(part))


def _part(job: Job, kind: str, is_link: bool, batches: Iterable[Batch]) -> _Part:
    held = list(batches)
    entries = (entry for batch in held for entry in batch.words.split("\n"))
    words = [word for entry in entries if is_word(word := entry if entry.isalpha() else tidy(entry))]
    return _Part(kind, is_link, held, words, job.document.notes)


def _is_grid(lines: list[Line]) -> bool:
    cells = {line.cell for line in lines}
    rows = {line.cell[1] for line in lines if line.cell}
    short = sum(len(tokens(line.text)) <= 2 for line in lines)
    return (
        len(lines) < len(cells) * 1.5 and short * 5 >= len(lines) and (len(rows) > 1 or short == len(lines))
    )


def _read_table(job: Job, lines: list[Line]) -> Iterator[Batch]:
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    for line in lines:
        _, row, column = line.cell or (0, 0, 0)
        rows[row][column] = f"{rows[row].get(column, '')} {line.text}"
    top = min(rows)
    first = [line for line in lines if line.cell and line.cell[1] == top]
    headed = len(first) > 1 and all("th" in line.place for line in first)
    cells = (make_row(n, [row.get(i, "") for i in range(max(row) + 1)]) for n, row in rows.items())
    return read_rows(job, cells, headed)


def _is_sentence(text: str) -> bool:
    """Prose starts with a capital, goes on without, and has no comma after each word."""
    text = unnumbered(text)
    words = tokens(text)
    if (split := layouts.split_definition(text)) and (layouts.is_label(*split) or is_word(split[0])):
        return False
    if len(words) < 2 or text.count(",") >= len(words) - 2 > 0:
        return False
    stopped = text[-1] in ".!?:" or "©" in text
    capitalised = case_of(words[0]) == "mixed" or words[0] in ("A", "I")
    if usual_size(word.rstrip(".") for word in words) and len(words) > 2:
        return stopped and capitalised and len(words) < 8
    return stopped or (capitalised and usual_case(words) != "mixed") or layouts.is_prose([text])


def _without_prose(texts: list[str]) -> list[str]:
    if all(map(str.isalpha, texts)) and len(set(map(case_of, texts))) == 1:
        return texts
    texts = [text for text in texts if not _is_sentence(text)]
    case = usual_case(word for text in texts for word in tokens(text) if is_word(word))
    return [
        text
        for text in texts
        if case is None
        or "," in text
        or any(case_of(word) == case for word in tokens(text) if is_word(tidy(word)))
    ]
