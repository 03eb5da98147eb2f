"""The entries of a word list: which kind of file it is, and which reader it needs."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from doublets.errors import InputError
from doublets.files.columns import Column, are_numbers, table_entries
from doublets.files.entries import Entries, Entry, holds_word, in_blocks, words_alone
from doublets.files.headers import header_test, is_list_header
from doublets.files.json_lists import json_tables
from doublets.files.json_values import is_json, is_script
from doublets.files.markdown import markdown_parts
from doublets.files.numbers import is_number
from doublets.files.opening import Document, Row
from doublets.files.pages import as_markdown, is_page
from doublets.files.tables import Table, filled, has_header, read_tables, tables_in, text_tables, top_table
from doublets.files.text import HEAD, chunks, first_lines, without_tags
from doublets.files.titles import Titles
from doublets.files.typed_lists import every_word, is_entry, read_typed
from doublets.messages import Message, Option

_TYPED = ("lines", "runs", "definitions", "hooks")
# A word and its counts, with spaces between: `the 1,270`, `cat: 9`, `900 cat`, `1 900 cat n`.
_COUNTED = re.compile(r"[^\t,;|]+[ :=]\(?-?\d[\d.,e%-]*\)?|\d+(,\d{3})* +[^\s,;]+|\d+ +[\d.,]+ +[^\t,;|]+")
# `abbey*3,1,3` in the Stanford GraphBase is a word, its class and its counts. The weights are Knuth's.
_KNUTH = re.compile(r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?")
_CLASS_WEIGHTS, _CORPUS_WEIGHTS = {"*": 100, "+": 10}, (4, 2, 2, 1, 1, 1, 1)


def read_entries(document: Document, column: Column = None, layout: str | None = None) -> Iterator[Entries]:
    """The entries of `document`. `column` and `layout` are the user's, as in `ReadOptions`."""
    is_header = header_test(column)
    if document.sheets is not None and layout not in _TYPED:
        return _read_tables(document, read_tables(document, is_header), column)
    if layout in _TYPED:
        document = document.part(_as_text(document, layout))
    elif layout == "html" or (not layout and is_page(document)):
        document, layout = as_markdown(document), None
    if not (layout or is_json(document)) and (parts := markdown_parts(document, is_header, is_entry)):
        return _read_parts(document, parts, column)
    kind = layout or _kind(document, column)
    if column is not None and kind not in ("table", "json"):
        remedies = ("leave out ", Option("column")), ("use ", Option("layout", "table"))
        raise InputError(Message(f"{document.name} is not read as a table", *remedies))
    match kind:
        case "json":
            return _read_tables(document, json_tables(document, column), column)
        case "knuth":
            return in_blocks(map(_knuth_entry, re.findall(r"(?m)^[^*\n].*", document.text)))
        case "stems":
            return _read_stems(document)
        case "table" if _has_counts(document) or (
            column and not top_table(document.text, is_header).separator
        ):
            return _read_tables(document, tables_in(_spaced_rows(document), document, is_header), column)
        case "table":
            return _read_tables(document, text_tables(document, is_header, quotes=not layout), column)
        case "runs":
            return every_word(document.text)
    return read_typed(document, layout)


def _kind(document: Document, column: Column) -> str:
    """The first kind of file that `document` shows itself to be."""
    if is_json(document) or is_script(document):
        return "json"
    if re.search(r"(?m)^[a-z]{5}[*+]\d*,\d", document.text[:HEAD]):
        return "knuth"
    if is_stems(document):
        return "stems"
    is_table = document.is_delimited or column is not None or _has_counts(document)
    return "table" if is_table or _has_columns(top_table(document.text, is_list_header)) else "text"


def is_stems(document: Document) -> bool:
    """Whether `document` is a Hunspell `.dic`: one number, and then lines such as `cat/SM`."""
    head = document.text[:HEAD]
    is_counted = re.match(r"\s*\d+ *(#.*)?\n(?!\d+\s*$)", head, re.MULTILINE)
    flags = r"\S" if is_counted and document.suffix == ".dic" else r"\S*[A-Z\d]"
    return bool((is_counted or document.suffix == ".dic") and re.search(rf"(?m)^[^\s/]+/{flags}", head))


def _has_columns(table: Table) -> bool:
    """Whether plain text has a header, tabs or bars, or rows that are even or have no word second.

    The marks of a typed list, as in `cat - a pet, furry`, outrank a comma.
    """
    rows = [cells for _, cells in table.sample]
    if has_header(table) or not rows or len(middle := rows[len(rows) // 2]) < 2:
        return has_header(table)
    if table.separator in "\t|":
        return True
    first = next((column for column in table.columns if column and not are_numbers(column)), [])
    if len(rows) < 2 or not any(map(str.isalpha, first)) or any(re.search(r": | - |->|\(", s) for s in first):
        return False
    is_even = all(len(cells) == len(middle) for cells in rows)
    return is_even or all(len(cells) > 1 and not holds_word(cells[1]) for cells in rows)


def _has_counts(document: Document) -> bool:
    """Whether every line below the titles and a header is a word and its numbers, with spaces between."""
    titles = Titles(lines := first_lines(document.text))
    lines = [line for line in lines if line not in titles]
    return bool(lines) and all(map(_COUNTED.fullmatch, lines[1:] or lines))


def _spaced_rows(document: Document) -> Iterator[Row]:
    """The words beside a single number are one cell, as in `ice cream 70`."""
    texts = (re.sub(r"[:=] *(?=-?\d)|\((?=\d)|(?<=\d)\)", " ", chunk) for chunk in chunks(document.text))
    for number, line in enumerate(chain.from_iterable(s.removesuffix("\n").split("\n") for s in texts), 1):
        cells = line.split()
        if len(cells) > 2 and sum(map(is_number, cells)) == 1:
            cells = line.split(maxsplit=1) if is_number(cells[0]) else line.rsplit(maxsplit=1)
        yield number, cells


def _as_text(document: Document, layout: str | None) -> str:
    """A workbook's cells or a page's words, for a `layout` of typed text."""
    if document.sheets is not None:
        gap = "\t" if layout == "definitions" else "\n"
        rows = (cells for _, cells in chain(*document.sheets.values()))
        return "\n".join(gap.join(cell for cell in filled(cells) if not is_number(cell)) for cells in rows)
    if layout == "runs" and is_page(document):
        visible = re.sub(r"(?is)<(script|style)\b.*?(</\1>|\Z)", "", document.text)
        return without_tags(visible.replace("><", "> <").replace("<t", " <t"))
    return document.text


def _read_parts(document: Document, parts: list[Document], column: Column) -> Iterator[Entries]:
    """Each of a text's `parts` is read as a file of its own, but list items are never a table."""
    if column is not None and all(part.form == "items" for part in parts):
        yield from read_entries(document, column, "table")
        return
    for part in parts:
        if part.form != "items":
            yield from read_entries(part, column)
        elif column is None:
            yield from read_typed(part.part(re.sub(r"\n+", "\n", part.text)))


def _read_tables(
    document: Document, tables: Iterable[Table | list[str]], column: Column
) -> Iterator[Entries]:
    for table in tables:
        if isinstance(table, list):
            yield from words_alone(table)
        elif column is None and _is_one_column(table):
            document.note_titles(filled(table.header))
            rows = pairwise([(0, []), *table.rows])  # empty rows stay, since they set a title apart
            lines = (
                "\n" * min(line - above, 2) + "\t".join(filled(cells)) for (above, _), (line, cells) in rows
            )
            yield from read_typed(document.part("".join(lines)), "lines" if table.header else None)
        elif table.sample:
            yield from in_blocks(table_entries(document, table, column))


def _is_one_column(table: Table) -> bool:
    """Whether `table` is just a typed list."""
    used = list(filter(None, table.columns))
    return len(used) == 1 and len(filled(table.header)) < 2 and not are_numbers(used[0][1:])


def _knuth_entry(line: str) -> Entry:
    if not (found := _KNUTH.fullmatch(line.strip())):
        return line, None, ""
    counts = zip(_CORPUS_WEIGHTS, (found[3] or "").split(","), strict=False)
    return found[1], _CLASS_WEIGHTS.get(found[2], 0) + sum(w * int(count or 0) for w, count in counts), ""


def _read_stems(document: Document) -> Iterator[Entries]:
    document.note(
        f"{document.name} is half of a Hunspell dictionary, so only its stems were read; "
        "for every form, give the .dic as a file, with its .aff beside it"
    )
    for chunk in chunks(document.text):
        yield Entries(re.sub(r"(?m)^\d+ *$|^[#\t].*| *[/\t].*| \w\w:.*| +$", "", chunk))
