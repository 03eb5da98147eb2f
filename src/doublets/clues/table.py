"""A teacher's table of words and clues."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.document import read_document
from doublets.files.loose_json import is_json
from doublets.files.table import Table, make_table, numbered, read_tables
from doublets.files.text import bare, mostly
from doublets.files.writing import StrPath
from doublets.letters import fold, is_word
from doublets.lexicon.formats import json
from doublets.lexicon.formats.columns import find_columns, holds_words, with_header
from doublets.lexicon.formats.entries import Job, words_in
from doublets.lexicon.formats.headers import is_header
from doublets.lexicon.formats.text import split_definition

_ADVICE = "each row needs a word and then its clue, such as: cot,a small bed"


class ClueTable(NamedTuple):
    clues: dict[str, str]
    notes: list[str]


def read_clue_table(source: StrPath, *, encoding: str | None = None) -> ClueTable:
    """Read CSV, TSV, a workbook, JSON or lines of `word: clue`, with or without a title and a header."""
    job = Job(read_document(source, encoding))
    clues: dict[str, str] = {}
    lines: dict[str, int] = {}
    for line, entry, clue in (row for table in _tables(job) for row in _rows(job, with_header(job, table))):
        where, words = f"{job.name}, line {line}", words_in(entry)
        if not all(map(is_word, words)):
            if clue:
                raise InputError(f"{where}: {entry!r:.40} is not a word; {_ADVICE}")
            job.note(f"{where}, holds no word and clue, and was skipped")
        elif clue:  # a word alone has a clue yet to be written
            for word in words:
                if fold(word) not in lines:
                    clues[word], lines[fold(word)] = clue, line
                elif clue not in clues.values():
                    job.note(f"{where}: {word} has a clue on line {lines[fold(word)]}, which is used")
    if not clues:
        raise InputError(f"{job.name} has no clues: {'; '.join([_ADVICE, *job.document.notes[:1]])}")
    return ClueTable(clues, job.document.notes)


def _tables(job: Job) -> Iterable[Table]:
    def typed(line: str) -> list[str]:
        return list(split_definition(bare(line)) or [line])

    if is_json(job.document):
        cards = (zip(each.words.split("\n"), each.definitions or (), strict=False) for each in json.read(job))
        return [make_table(numbered(map(list, chain(*cards))), job.document, ["word", "clue"])]
    if mostly(len(typed(line)) > 1 and "\t" not in line for line in job.head):
        return [make_table(numbered(map(typed, job.text.split("\n"))), job.document, is_header)]
    return read_tables(job.document, is_header, holds_words)


def _rows(job: Job, table: Table) -> Iterator[tuple[int, str, str]]:
    """Each row's line, word and clue. With no header for the clues, they are the longest other column."""
    columns = find_columns(job, table, several=False)
    width = len(table.header) or min((len(row.cells) for row in table.sample if row.cells[1:]), default=2)
    others = [i for i in range(max(width, 2)) if i not in columns.words]
    clue = columns.definition if table.header else None
    if clue is None:
        clue = max(others, key=lambda i: sum(map(str.isalpha, "".join(row.cell(i) for row in table.sample))))
    # Cells past the last column are parts of a clue that holds the separator and has no quotes.
    last = None if clue == width - 1 else clue + 1
    for row in table.rows:
        yield row.line, row.cell(columns.words[0]), f"{table.separator.strip()} ".join(row.cells[clue:last])
