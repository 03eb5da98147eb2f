"""What the command lends a job: files, notes on standard error, and progress bars."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING

from doublets.api.context import Context
from doublets.cli.output import note, progress_bar
from doublets.errors import InputError
from doublets.files.options import ReadOptions
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.messages import Progress

if TYPE_CHECKING:
    from doublets.files.record import BadRow, Record


def is_file(source: str) -> bool:
    """Whether `source` names a file. Bare words that name none are a theme or a spelling list instead."""
    is_words = "," in source or re.sub("[ '’]", "", source).isalpha()
    return not is_words or os.path.exists(source)  # noqa: PTH110 (it never raises)


class Files(Context):
    """`reading` holds the options for how lists are read. `lists` names the files that are word lists."""

    def __init__(self, reading: ReadOptions, lists: list[str]) -> None:
        super().__init__()
        self._reading = reading
        # An encoding named for an old word list must not garble a newer file beside it.
        self._encoding = None if lists else reading.encoding
        self.inputs = list(dict.fromkeys(lists))
        self._told: set[str] = set()

    def claim(self, source: str) -> None:
        """Count a file among the inputs, which an output must not replace."""
        if source == "-" and source in self.inputs:
            raise InputError("standard input can be only one of the inputs: save the others to files")
        self.inputs.append(source)

    def named_list(self, name: str, allow_offensive: bool) -> Lexicon:
        if name not in self.lists and name in BUILTIN_LISTS:
            language = self._reading.language
            self.lists[name] = Lexicon.builtin(name, allow_offensive=allow_offensive, language=language)
        elif name not in self.lists:
            with progress_bar(f"reading {name}") as progress:
                self.lists[name] = Lexicon.read(name, **vars(self._reading), progress=progress)
            self.note(self.lists[name].notes)
        return self.lists[name]

    def has_list(self, name: str) -> bool:
        return name in BUILTIN_LISTS or is_file(name)

    def entries(self, name: str) -> dict[str, str]:
        from doublets.files.opening import read_document
        from doublets.files.word_lists import read_entries

        document, found = read_document(name, self._reading.encoding), dict[str, str]()
        for block in read_entries(document, self._reading.column, self._reading.layout):
            for word, definition in zip(
                block.words.split("\n"), block.definitions or repeat(""), strict=False
            ):
                found[word] = found.get(word) or definition
        self.note(document.notes)
        return found

    def note(self, notes: Iterable[str]) -> None:
        for text in notes:
            if text not in self._told:  # a game asks again at every move
                self._told.add(text)
                note(text)

    def progress(self, label: str) -> AbstractContextManager[Progress | None]:
        return progress_bar(label)

    def records(self, source: str) -> "list[Record | BadRow]":
        """The rows of a file of puzzles."""
        return list(self.stream(source)[0])

    def stream(self, source: str) -> "tuple[Iterator[Record | BadRow], int]":
        """The rows of `source`, lazily, and about how many there are. A long file's notes follow its rows."""
        from doublets.files.opening import read_document
        from doublets.files.puzzle_files import read_puzzles
        from doublets.files.record import JUDGED_ROWS

        def rows() -> "Iterator[Record | BadRow]":
            yield from read_puzzles(document)
            self.note(document.notes)

        self.claim(source)
        document, rest = read_document(source, self._encoding), rows()
        first = list(islice(rest, JUDGED_ROWS + 1))
        lines = document.text.count("\n") + sum(map(len, (document.sheets or {}).values()))
        return chain(first, rest), max(lines, len(first)) if len(first) > JUDGED_ROWS else len(first)

    def excluded(self, sources: Iterable[str]) -> "tuple[Record, ...]":
        from doublets.files.record import Record

        rows = [(source, row) for source in sources for row in self.records(source)]
        faults = ((source, row) for source, row in rows if not isinstance(row, Record))
        self.note(f"{source}, line {row.line}, excludes nothing: {row.message}" for source, row in faults)
        return tuple(row for _, row in rows if isinstance(row, Record))

    def clues(self, source: str) -> str | dict[str, str]:
        from doublets.clues.sources import SOURCE_NAMES
        from doublets.clues.table import read_clue_table

        if source.lower() in SOURCE_NAMES:
            return source
        self.claim(source)
        table = read_clue_table(source, encoding=self._encoding)
        self.note(table.notes)
        return table.clues

    def phrases(self, source: str) -> dict[str, tuple[str, ...]]:
        from doublets.phrases.catalogue import own_phrases

        self.claim(source)
        return own_phrases(source, self._encoding)
