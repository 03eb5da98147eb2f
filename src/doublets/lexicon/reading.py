"""From a file, or its bytes, to a source of words."""

import os
import sys
from pathlib import Path

from doublets.files.writing import StrPath
from doublets.letters import fold, is_word
from doublets.lexicon.combine import PlainSource
from doublets.lexicon.source import Source
from doublets.limits import MAX_LIST_BYTES
from doublets.progress import Progress


def open_source(
    source: StrPath,
    *,
    capitals: str = "auto",
    encoding: str | None = None,
    language: str | None = None,
    progress: Progress | None = None,
) -> Source:
    name = os.fspath(source)
    if name.startswith("hunspell:") or (name.endswith(".dic") and Path(name).with_suffix(".aff").exists()):
        from doublets.lexicon.hunspell import open_hunspell

        return open_hunspell(name, capitals=capitals, encoding=encoding, language=language, progress=progress)
    data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    return source_from_bytes(data, name, capitals=capitals, encoding=encoding, language=language)


def source_from_bytes(
    data: bytes,
    name: str,
    *,
    capitals: str = "auto",
    encoding: str | None = None,
    language: str | None = None,
    max_bytes: int = MAX_LIST_BYTES,
) -> Source:
    words = fold(data.decode(encoding or "utf-8-sig", "replace"), language).split()
    source = PlainSource(filter(is_word, words), language)
    source.name = name
    return source
