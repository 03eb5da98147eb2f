"""A teacher's file of words and clues."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.columns import definition_column, first_word_column, with_header
from doublets.files.entries import holds_word, words_in
from doublets.files.headers import is_list_header
from doublets.files.json_lists import json_tables
from doublets.files.json_values import is_json
from doublets.files.markdown import markdown_parts
from doublets.files.opening import Document, read_document
from doublets.files.tables import Table, cell, read_tables, tables_in
from doublets.files.text import first_lines, unnumbered, without_emphasis
from doublets.files.typed_lists import is_entry, split_definition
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
        defined = split_definition(unnumbered(line, keep_comment=True))
        return list(defined) if defined and holds_word(defined[0]) else [line]

    if is_json(document):
        return (table for table in json_tables(document, None) if isinstance(table, Table))
    if parts := markdown_parts(document, is_list_header, is_entry):
        return (table for part in parts for table in _tables(part))
    if any("\t" not in line and len(typed(line)) > 1 for line in first_lines(document.text)[-2:]):
        rows = enumerate(map(typed, document.text.split("\n")), document.first_line)
        return tables_in(rows, document, is_list_header)
    # In `cot,a bed, small` only the comma with no space after it parts cells.
    document.text = re.sub(
        r'(?m)^[^\n\t;,"]*,(?! )[^\n"]*$', lambda row: row[0].replace(", ", _KEPT_COMMA), document.text
    )
    return read_tables(document, is_list_header)


def _rows(document: Document, table: Table) -> Iterator[tuple[int, str, str]]:
    """Each row's line, word and clue."""
    table = with_header(document, table)
    words = first_word_column(table)
    clue = definition_column(table, words, any_name=True)
    clue = words + 1 if clue is None else clue
    # Cells past the last column are parts of a clue that holds the separator and has no quotes.
    width = len(table.header) or min((len(cells) for _, cells in table.sample if cells[1:]), default=2)
    last = None if clue == width - 1 else clue + 1
    for line, cells in table.rows:
        text = f"{table.separator.strip()} ".join(cells[clue:last])
        yield line, cell(cells, words), text.replace(_KEPT_COMMA, ", ")
