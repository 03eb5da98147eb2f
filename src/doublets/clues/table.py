"""A teacher's file of words and clues."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.columns import find_columns, holds_words, is_header, with_header
from doublets.files.entries import words_in
from doublets.files.json_lists import json_tables
from doublets.files.json_values import is_json
from doublets.files.markup import markdown_parts, without_emphasis
from doublets.files.opening import Document, read_document
from doublets.files.tables import Table, cell, sheet_tables, tables_in, text_tables
from doublets.files.text import BULLET, first_lines, unnumbered
from doublets.files.typed_lists import split_definition
from doublets.files.writing import StrPath
from doublets.letters import fold, is_word

_ADVICE = "each row needs a word and then its clue, such as: cot,a small bed"
_KEPT_COMMA = "\0"  # which clean text never holds


class ClueTable(NamedTuple):
    clues: dict[str, str]
    notes: list[str]


def read_clue_table(source: StrPath, *, encoding: str | None = None) -> ClueTable:
    """The clues in a table, a workbook, JSON or lines of `word: clue`, each as it was typed."""
    document = read_document(source, encoding)
    clues: dict[str, str] = {}
    lines: dict[str, int] = {}
    for line, entry, clue in (row for table in _tables(document) for row in _rows(document, table)):
        where, words = f"{document.name}, line {line}", words_in(entry)
        if not all(map(is_word, words)):
            if clue:
                raise InputError(f"{where}: {entry!r:.40} is not a word; {_ADVICE}")
            document.note(f"{where}, holds no word and clue, and was skipped")
        elif clue:  # a word alone has a clue yet to be written
            for word in words:
                if fold(word) not in lines:
                    clues[word], lines[fold(word)] = clue, line
                elif clue not in clues.values():
                    document.note(f"{where}: {word} has a clue on line {lines[fold(word)]}, which is used")
    if not clues:
        raise InputError(f"{document.name} has no clues: {'; '.join([_ADVICE, *document.notes[:1]])}")
    return ClueTable(clues, document.notes)


def _tables(document: Document) -> Iterable[Table]:
    def typed(line: str) -> list[str]:
        line = without_emphasis(line) if document.suffix == ".md" or "**" in line[:8] else line
        return list(split_definition(unnumbered(line, keep_comment=True)) or [line])

    if document.sheets is not None:
        return sheet_tables(document, is_header, holds_words)
    if is_json(document):
        return (table for table in json_tables(document, None) if isinstance(table, Table))
    if marked := markdown_parts(document.text).tables:
        return (table for top, *rows in marked for table in tables_in(rows, document, is_header, top[1]))
    lines = (BULLET.sub("", line, 1) if BULLET.match(line) else line for line in first_lines(document.text))
    if any("\t" not in line and len(typed(line)) > 1 for line in list(lines)[-2:]):
        return tables_in(enumerate(map(typed, document.text.split("\n")), 1), document, is_header)
    # In `cot,a bed, small` only the comma with no space after it parts cells.
    document.text = re.sub(
        r'(?m)^[^\n\t;,"]*,(?! )[^\n"]*$', lambda row: row[0].replace(", ", _KEPT_COMMA), document.text
    )
    return text_tables(document, is_header)


def _rows(document: Document, table: Table) -> Iterator[tuple[int, str, str]]:
    """Each row's line, word and clue."""
    table = with_header(document, table)
    columns = find_columns(document, table, None, several=False)
    clue = columns.words[0] + 1 if columns.definition is None else columns.definition
    # Cells past the last column are parts of a clue that holds the separator and has no quotes.
    width = len(table.header) or min((len(cells) for _, cells in table.sample if cells[1:]), default=2)
    last = None if clue == width - 1 else clue + 1
    for line, cells in table.rows:
        text = f"{table.separator.strip()} ".join(cells[clue:last])
        yield line, cell(cells, columns.words[0]), text.replace(_KEPT_COMMA, ", ")
