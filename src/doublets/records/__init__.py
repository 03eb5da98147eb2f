"""The one record that describes a puzzle in every file."""

import os

from doublets.records.record import BadRow, Record, RecordFile
from doublets.records.splitting import split_words

__all__ = ["BadRow", "Record", "RecordFile", "read_records", "split_words"]


def read_records(source: "str | os.PathLike[str]", *, encoding: str | None = None) -> RecordFile:
    """Read JSON, a table, or words on lines; `-` is standard input. A bad row never stops the rest."""
    # Most commands need only the types.
    from doublets.files.document import read_document
    from doublets.records.reading import read

    document = read_document(source, encoding)
    return RecordFile(list(read(document)), tuple(dict.fromkeys(document.notes)))
