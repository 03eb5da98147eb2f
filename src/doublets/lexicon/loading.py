"""From a file, or its bytes, to a source of words."""

import os
from dataclasses import astuple
from functools import partial
from pathlib import Path

from doublets.errors import InputError
from doublets.files.opening import load_document, name_of, packing_of, read_bytes
from doublets.files.options import ReadOptions
from doublets.files.writing import StrPath
from doublets.lexicon import cache
from doublets.lexicon.file_source import Contents, FileSource
from doublets.lexicon.source import Source
from doublets.limits import MAX_LIST_BYTES
from doublets.messages import Message, Option, Progress

# Anything smaller is read as fast as it is fetched from the cache. Packed files hold more for their size.
_CACHED_FROM = 2**18
_CACHED_PACKED_FROM = 2**15
_PROGRESS_UNITS = 1000


def open_source(source: StrPath, options: ReadOptions, progress: Progress | None = None) -> Source:
    """Read a file, `-` for standard input, or `hunspell:NAME`."""
    path, name = os.fspath(source), name_of(source)
    data = None if path.startswith("hunspell:") else read_bytes(source)
    if data is None or (options.layout is None and _is_hunspell(path, data)):
        if options.column is not None or options.layout is not None:
            remedy = ("leave out ", Option("column"), " and ", Option("layout"))
            raise InputError(Message(f"{name} is a Hunspell dictionary", remedy))
        from doublets.lexicon.hunspell.source import HunspellSource

        return HunspellSource(path, options.capitals, options.encoding, options.language, progress)
    slow = len(data) >= (_CACHED_PACKED_FROM if packing_of(data) else _CACHED_FROM)
    # The name is in the notes, and its suffix may settle the format.
    key = cache.key(data, name, repr(astuple(options))) if slow else None
    return FileSource(name, partial(_read, data, name, options, MAX_LIST_BYTES), key, progress)


def source_from_bytes(
    data: bytes, name: str, options: ReadOptions, max_bytes: int = MAX_LIST_BYTES
) -> Source:
    """Read an upload, without touching the disk. `max_bytes` bounds its unpacked size."""
    return FileSource(name, partial(_read, data, name, options, max_bytes))


def _is_hunspell(name: str, data: bytes) -> bool:
    path = Path(name)
    if path.suffix.lower() != ".dic":
        return path.suffix.lower() == ".aff"
    if any(path.with_suffix(suffix).expanduser().is_file() for suffix in (".aff", ".AFF")):
        return True
    from doublets.files.word_lists import is_stems

    # If so, the user is told that it needs its .aff.
    return is_stems(load_document(data, name, "latin-1"))


def _read(
    data: bytes, name: str, options: ReadOptions, max_bytes: int, progress: Progress | None
) -> Contents:
    # A list that is in the cache needs neither of these.
    from doublets.files.word_lists import read_entries
    from doublets.lexicon.file_contents import contents_of

    def report(share: float) -> None:
        if progress:
            progress(round(share * _PROGRESS_UNITS), _PROGRESS_UNITS)

    report(0)
    document = load_document(data, name, options.encoding, max_bytes, options.language)
    return contents_of(document, read_entries(document, options.column, options.layout), options, report)
