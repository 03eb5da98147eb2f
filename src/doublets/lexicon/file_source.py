"""A list that has been read, packed so that each size can be cached and unpacked alone."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from doublets.letters import count_letters
from doublets.lexicon import cache
from doublets.lexicon.familiarity import rank_words
from doublets.lexicon.source import Shelf, Source, only_capitalised
from doublets.messages import Progress, from_json, to_json


class Contents(NamedTuple):
    language: str | None
    notes: list[str]
    # A shelf under each size, and perhaps `definitions` and the entries with `capitals`.
    parts: dict[str, bytes]
    columns: Sequence[str] = ()


def pack_shelf(words: bytes, costs: Sequence[int] = ()) -> bytes:
    """A shelf as bytes: its `words`, one a line and unsorted, then a tab and any `costs` in that order."""
    return words + b"\t" + " ".join(map(str, costs)).encode()


def pack_definitions(definitions: dict[str, str]) -> bytes:
    return json.dumps(definitions, ensure_ascii=False).encode("utf-8", "replace")


class FileSource(Source):
    """Reads the file only if the cache under `key` lacks a part, however late that turns out."""

    def __init__(
        self,
        name: str,
        read: Callable[[Progress | None], Contents],
        key: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.name = name
        self._read: Callable[[Progress | None], Contents] | None = read
        self.cache_key = key
        self._parts: dict[str, bytes] = {}
        if key and (index := cache.load(key, "index")):
            self.language, notes, self._names = json.loads(index)
            self.notes = tuple(from_json(notes))
        else:
            self._load(progress)

    def sizes(self) -> Iterable[int]:
        return [int(name) for name in self._names if name.isdecimal()]

    def shelf(self, letters: int) -> Shelf:
        if str(letters) not in self._names:
            return {}
        words, _, costs = self._part(str(letters)).decode().partition("\t")
        if not costs:
            return rank_words(sorted(words.split("\n")), letters, self.language)
        return dict(sorted(zip(words.split("\n"), map(int, costs.split()), strict=True)))

    def capitals(self, letters: int) -> Mapping[str, str]:
        if not {"capitals", str(letters)} <= set(self._names):
            return {}
        words = self._part(str(letters)).decode().partition("\t")[0].split("\n")
        forms = (
            form for form in self._part("capitals").decode().split("\n") if count_letters(form) == letters
        )
        return only_capitalised(words, forms, self.language)

    def definition(self, word: str) -> str | None:
        return self._definitions.get(word)

    @cached_property
    def _definitions(self) -> dict[str, str]:
        return dict(json.loads(self._part("definitions"))) if "definitions" in self._names else {}

    def _part(self, name: str) -> bytes:
        if self._read and self.cache_key and (part := cache.load(self.cache_key, name)):
            return part
        self._load(None)
        return self._parts[name]

    def _load(self, progress: Progress | None) -> None:
        # Two threads may both read the file, which costs only time. A lock would keep this from pickling.
        if (read := self._read) is None:
            return
        self.language, notes, self._parts, self.columns = read(progress)
        self.notes, self._names = tuple(notes), list(self._parts)
        self._read = None  # which frees the file's bytes
        if self.cache_key:
            for name, part in self._parts.items():
                cache.store(self.cache_key, name, part)
            cache.store(
                self.cache_key, "index", json.dumps([self.language, to_json(notes), self._names]).encode()
            )
