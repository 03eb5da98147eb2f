"""An index in the cache on disk. It is read as a few arrays, with no work for each word."""

import sys
from array import array
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import Any

from doublets.kernel.arrays import Ints
from doublets.kernel.network import Arcs, Network
from doublets.lexicon import cache
from doublets.lexicon.word_data import data_version
from doublets.moves import Moves
from doublets.search.index import MOST_HASHED, Index

_PARTS = 9


def _name(moves: Moves, sizes: range) -> str:
    """All else that an index depends on. Another install, or wordfreq, may rank the words otherwise."""
    installed = Path(__file__).stat().st_mtime
    return repr((moves, sizes, installed, data_version(), bool(find_spec("wordfreq")), sys.byteorder))


def store(key: str, index: Index) -> None:
    """Keep an index under its list's key."""
    network = index.network
    lines = [f"{word}\n".encode() for word in index.words]
    text = b"".join(lines)
    into = (array("i"), array("i")) if network.into is network.out else network.into
    parts = [
        array("i", text + bytes(-len(text) % 4)),
        array("i", accumulate(map(len, lines), initial=0)),
        array("i", network[:3]),
        *(index.obscurity, index.components, *network.out, *into),
    ]
    cache.store(key, _name(index.moves, index.sizes), b"".join([array("i", map(len, parts)), *parts]))


def load(key: str, moves: Moves, sizes: range) -> Index | None:
    data = cache.load(key, _name(moves, sizes))
    return _Stored(memoryview(data), moves, sizes) if data else None


class _Stored(Index):
    def __init__(self, data: memoryview, moves: Moves, sizes: range) -> None:
        self.moves, self.sizes = moves, sizes
        parts, start = [array("i") for _ in range(_PARTS)], 4 * _PARTS
        for part, length in zip(parts, data[:start].cast("i"), strict=True):
            part.frombytes(data[start : (start := start + 4 * length)])
        text, starts, (words, nodes, stride), self.obscurity, self.components, *arcs = parts
        out = Arcs(*arcs[:2])
        lines = _Lines(text.tobytes(), starts)
        self.words = list(lines) if words <= MOST_HASHED else lines
        self.network = Network(words, nodes, stride, out, Arcs(*arcs[2:]) if arcs[2] else out)
        self._prepare()


class _Lines(Sequence[str]):
    """Words that are decoded only when they are looked at."""

    def __init__(self, text: bytes, starts: Ints) -> None:
        self._text, self._starts = text, starts

    def __getitem__(self, place: Any) -> Any:
        return self._text[self._starts[place] : self._starts[place + 1] - 1].decode()

    def __iter__(self) -> Iterator[str]:
        return iter(self._text[: self._starts[-1]].decode().split("\n")[:-1])

    def __len__(self) -> int:
        return len(self._starts) - 1
