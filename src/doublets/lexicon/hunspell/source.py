"""A Hunspell dictionary as a source of words, expanded size by size and cached."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from doublets.files.opening import read_bytes
from doublets.letters import count_letters, fold, is_word
from doublets.lexicon import cache
from doublets.lexicon.familiarity import rank_words
from doublets.lexicon.hunspell.locate import find_files
from doublets.lexicon.language import is_german
from doublets.lexicon.source import Shelf, Source
from doublets.limits import MAX_LETTERS
from doublets.messages import Message, Option, Progress, from_json, to_json

if TYPE_CHECKING:
    from doublets.lexicon.hunspell.expand import Dictionary

_FORMAT = "hunspell 2"  # raise it when the same files would give other words or notes
_WORTH_CACHING = 32_000  # bytes in the two files
_LANGUAGE_IN_NAME = re.compile(
    r"[a-z]{2}$|[a-z]{2,3}(?=[-_]([a-z]{2}|any|latn|cyrl)(?![a-z]))|(de|en|es|fr|pt)(?![a-z])"
)


class HunspellSource(Source):
    """The dictionary that `name` gives: `hunspell:NAME`, or the path of a .dic or an .aff."""

    def __init__(
        self,
        name: str,
        capitals: str = "auto",
        encoding: str | None = None,
        language: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.name = name
        self._capitals, self._encoding = capitals, encoding
        self._progress = progress
        dic, aff = find_files(name)
        self._files = (dic.name, read_bytes(dic)), (aff.name, read_bytes(aff))
        contents = [data for _, data in self._files]
        self.cache_key = None
        if sum(map(len, contents)) >= _WORTH_CACHING:
            self.cache_key = cache.key(_FORMAT, *contents, dic.name, capitals, encoding, language)

        about = self._load("about")
        if about is None:
            about = json.dumps(to_json(describe(self._dictionary, dic.name, capitals, language))).encode()
            self._store("about", about)
        found, *notes = from_json(json.loads(about))
        self.language, self.notes = found or None, tuple(notes)

    def __getstate__(self) -> dict[str, Any]:
        """The parsed rules are made again when they are needed, and progress belongs to one process."""
        return {name: value for name, value in vars(self).items() if name != "_dictionary"} | {
            "_progress": None
        }

    def sizes(self) -> Iterable[int]:
        return range(1, MAX_LETTERS + 1)

    def shelf(self, letters: int) -> Shelf:
        return self.shelves([letters])[letters]

    def shelves(self, sizes: Iterable[int]) -> dict[int, Shelf]:
        cached = {letters: self._load(str(letters)) for letters in sizes}
        packed = {letters: data for letters, data in cached.items() if data is not None}
        if missing := cached.keys() - packed.keys():
            passes = case_test(self._capitals, is_german(self.language))
            progress = self._progress or (lambda done, total: None)
            packed |= self._dictionary.expand(missing, passes, self.language, progress)
            for letters in missing:
                self._store(str(letters), packed[letters])
        return {
            letters: rank_words(packed.pop(letters).decode().split(), letters, self.language)
            for letters in cached
        }

    def capitals(self, letters: int) -> Mapping[str, str]:
        if not keeps_capitals(self._capitals, self.language):
            return {}
        if (found := self._load(f"capitals-{letters}")) is None:
            lower = self._dictionary.expand([letters], str.islower, self.language, lambda *_: None)
            found = with_capitals(self.shelf(letters), lower[letters])
            self._store(f"capitals-{letters}", found)
        return {fold(form, self.language): form for form in found.decode().split()}

    @cached_property
    def _dictionary(self) -> Dictionary:
        from doublets.lexicon.hunspell.expand import Dictionary  # a cached dictionary never needs it

        return Dictionary(*self._files, self._encoding)

    def _load(self, name: str) -> bytes | None:
        return cache.load(self.cache_key, name) if self.cache_key else None

    def _store(self, name: str, data: bytes) -> None:
        if self.cache_key:
            cache.store(self.cache_key, name, data)


def describe(dictionary: Dictionary, name: str, capitals: str, language: str | None) -> list[str]:
    """The language of a `dictionary`, followed by the notes on reading it."""
    affixes = dictionary.affixes
    if not language and (named := _LANGUAGE_IN_NAME.match((affixes.language or Path(name).stem).lower())):
        language = named[0]
    if not language and affixes.check_sharps:
        language = "de"
    notes = skip_notes(dictionary.forms.bare(), name, capitals, is_german(language))
    if dictionary.lacks_rules:
        notes.append(f"{name} has flags, but its .aff has no PFX or SFX rules, so no word is inflected")
    return [language or "", *notes]


def case_test(capitals: str, german: bool) -> Callable[[str], bool]:
    """A test of whether a word's capitals let it count."""
    if capitals == "keep":
        return lambda word: True
    if capitals == "auto" and german:  # a noun has one capital, its first; GmbH and ADAC are not words
        return lambda word: (rest := word[1:]) == rest.lower()
    return lambda word: word == word.lower()


def keeps_capitals(capitals: str, language: str | None) -> bool:
    """Whether any word with a capital counts."""
    return case_test(capitals, is_german(language))("Name")


def with_capitals(words: Iterable[str], lower: bytes) -> bytes:
    """Those `words` that are not among the lines of `lower`, a line each, with a capital first letter."""
    return "\n".join(map(str.capitalize, sorted(set(words).difference(lower.decode().split())))).encode()


def skip_notes(entries: Iterable[str], name: str, capitals: str, german: bool) -> list[str]:
    passes = case_test(capitals, german)
    odd, capitalised = [], []
    for entry in entries:
        if not is_word(entry) or count_letters(entry) > MAX_LETTERS:
            odd.append(entry)
        elif not passes(entry):
            capitalised.append(entry)
    notes = []
    if odd:
        notes.append(f"{name}: skipped {_some(odd, 'that is not a word', 'that are not words')}")
    if capitalised and capitals == "auto":
        kind = "with a capital after the first letter" if german else "with a capital"
        cause = f"{name}: skipped {_some(capitalised, kind, kind)}"
        notes.append(Message(cause, (Option("capitals", "keep"), " counts them")))
    return notes


def _some(entries: list[str], one: str, many: str) -> str:
    count = f"1 entry {one}" if len(entries) == 1 else f"{len(entries):,} entries {many}"
    spread = entries[:: -(-len(entries) // 3)]
    return f"{count} ({', '.join(repr(entry[:24]) for entry in spread)})"
