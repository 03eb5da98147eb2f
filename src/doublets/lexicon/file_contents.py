"""A file's contents as a lexicon keeps them: its entries checked, folded and sorted by size."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import compress, filterfalse, groupby, repeat
from math import isnan, nan
from operator import not_
from typing import TYPE_CHECKING

from doublets.errors import InputError
from doublets.files.text import quoted
from doublets.letters import count_letters, fold, is_word, normalized
from doublets.lexicon.file_source import Contents, pack_definitions, pack_shelf
from doublets.lexicon.language import detect_language, is_german
from doublets.lexicon.obscurity import UNKNOWN, from_scores
from doublets.limits import MAX_LETTERS, MAX_LIST_WORDS
from doublets.messages import Message, Option

if TYPE_CHECKING:
    from doublets.files.entries import Entries
    from doublets.files.opening import Document
    from doublets.files.options import ReadOptions

# Capitals mark names only in a list that is big enough to be a dictionary.
_DICTIONARY_WORDS = 1000
_SAMPLE = 20_000
# In a list this short, the note on what was skipped is warning enough.
_FEW = 10
_INSIDE_WORDS = str.maketrans("", "", "'’-")


@dataclass
class _Tally:
    count: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, entries: list[str]) -> None:
        self.count += len(entries)
        self.examples = list(dict.fromkeys(self.examples + entries[:3]))[:3]

    def describe(self, name: str, one: str, several: str) -> str:
        shown = ", ".join(map(quoted, self.examples))
        if self.count == 1:
            return f"skipped 1 entry in {name} that {one}: {shown}"
        return f"skipped {self.count:,} entries in {name} that {several}, such as {shown}"


def contents_of(
    document: Document, blocks: Iterable[Entries], options: ReadOptions, report: Callable[[float], None]
) -> Contents:
    """Check, fold and sort a list's entries, or say why there are none."""
    held: list[Entries] = []
    count = read = 0
    for block in blocks:
        words = block.words.strip("\n")
        # Blank lines are no entries, but are rare enough to look for first.
        count += len(re.findall(".+", words)) if "\n\n" in words else words.count("\n") + 1
        if count > MAX_LIST_WORDS:
            limit = f"the limit of {MAX_LIST_WORDS:,} words"
            raise InputError(f"{document.name} is over {limit}: keep only those that you need")
        held.append(block)
        read += len(block.words)
        report(0.3 * min(1, read / (len(document.text) or 1)))
    document.text = ""  # the blocks hold all that is needed of it
    stride = count // _SAMPLE + 1
    sample = [word for block in held for word in _sample(block.words, stride) if is_word(word)]
    language, capitals = options.language or detect_language(sample), options.capitals
    is_dictionary = len(sample) * stride > _DICTIONARY_WORDS and len(_capitalised(sample)) * 2 < len(sample)
    skip = capitals == "skip" or (capitals == "auto" and is_dictionary and not is_german(language))
    shelves = _Shelves(language, skip)
    total = len(held)
    held.reverse()
    while held:
        shelves.add(held.pop())
        report(0.8 - 0.5 * len(held) / total)
    notes = list(dict.fromkeys(document.notes + shelves.notes(document.name)))
    if not shelves.by_size:
        why = [part for note in notes for part in ("; ", note)]
        cause = (f"{document.name} holds no words", *why)
        another = [("give another ", Option("column"))] * (len(document.columns) > 1)
        raise InputError(Message(cause, *another, "give a file with a word on each line, or a table of them"))
    if shelves.strange > max(_FEW, count / 2) and options.layout is None and options.column is None:
        cause = (
            f"most of {document.name} is not words, so it may be misread; ",
            shelves.notes(document.name)[0],
        )
        remedies = ("name its ", Option("layout"), " to read it all the same"), ("give a ", Option("column"))
        raise InputError(Message(cause, *remedies))
    parts = shelves.pack(lambda share: report(0.8 + 0.2 * share))
    return Contents(language, notes, parts, document.columns)


def _sample(words: str, stride: int) -> list[str]:
    """About one entry in `stride`, from all through a block. A sparse sample spares splitting it all."""
    if stride < 20:
        return words.split("\n")[::stride]
    entry = re.compile(r"\n(.*)")
    found = (entry.search(words, start) for start in range(0, len(words), stride * 10))
    return [each[1] for each in found if each]


def _capitalised(words: list[str]) -> list[str]:
    return [word for word in words if word.istitle() or word != word.lower()]


class _Shelves:
    def __init__(self, language: str | None, skip_capitals: bool) -> None:
        self.language, self.skip_capitals = language, skip_capitals
        # Joined words take a fifth of the memory of separate ones.
        self.by_size: dict[int, list[bytes]] = defaultdict(list)
        self.scores: dict[str, float] = {}
        self.definitions: dict[str, str] = {}
        self.capitalised: list[bytes] = []  # entries as they were written, a block at a time
        self.strange = 0  # entries that no dictionary holds, unlike `cat's` and `x-ray`
        self.not_words, self.too_long, self.capitals = _Tally(), _Tally(), _Tally()

    def add(self, block: Entries) -> None:
        entries = block.words.split("\n")
        words = list(filter(None, entries))
        if not (plain := "".join(words).isalpha()):
            words = list(filter(is_word, entries))
            skipped = [entry for entry in filterfalse(is_word, entries) if entry]
            self.not_words.add(skipped)
            self.strange += sum(not entry.translate(_INSIDE_WORDS).isalpha() for entry in skipped)
        # Most words are in lower case already, and need no folding.
        are_lower = list(map(str.islower, words))
        ready, rest = list(compress(words, are_lower)), list(compress(words, map(not_, are_lower)))
        if self.skip_capitals and (capitalised := _capitalised(rest)):
            self.capitals.add(capitalised)
            rest = list(filterfalse(set(capitalised).__contains__, rest))
        if written := _capitalised(list(filterfalse(str.isupper, rest))):
            self.capitalised.append(normalized("\n".join(written)).encode())
        if "σ" in block.words or not unicodedata.is_normalized("NFKC", block.words):
            ready, rest = [], ready + rest
        folded = ready + fold("\n".join(rest), self.language).split("\n") if rest else ready
        if block.scores or block.definitions:
            self._describe(block, entries, dict(zip(ready + rest, folded, strict=True)))
        unmarked = plain and all(map(str.isalpha, folded[len(ready) :]))
        size: Callable[[str], int] = len if unmarked else count_letters
        folded.sort(key=size)
        for letters, same in groupby(folded, size):
            if letters > MAX_LETTERS:
                self.too_long.add(list(same))
            else:
                self.by_size[letters].append("\n".join(same).encode())

    def _describe(self, block: Entries, entries: list[str], folded: dict[str, str]) -> None:
        about = zip(entries, block.scores or repeat(nan), block.definitions or repeat(""), strict=False)
        for entry, score, definition in about:
            if word := folded.get(entry):
                if not isnan(score) and score >= self.scores.get(word, score):
                    self.scores[word] = score
                if definition:
                    self.definitions.setdefault(word, " ".join(definition.split()))

    def notes(self, name: str) -> list[str]:
        notes: list[str] = []
        if self.not_words.count:
            notes.append(self.not_words.describe(name, "is not a word", "are not words"))
        if self.too_long.count:
            over = f"over {MAX_LETTERS} letters"
            notes.append(self.too_long.describe(name, f"has {over}", f"have {over}"))
        if self.capitals.count:
            described = self.capitals.describe(name, "holds a capital", "hold a capital")
            notes.append(Message(described, (Option("capitals", "keep"), " counts them as words")))
        return notes

    def pack(self, report: Callable[[float], None]) -> dict[str, bytes]:
        # Scores that are all the same, as in {"cat": 1, "cot": 1}, say nothing.
        costs = from_scores(self.scores) if len(set(self.scores.values())) > 1 else {}
        parts = {"definitions": pack_definitions(self.definitions)} if self.definitions else {}
        if any(self.capitalised):
            parts["capitals"] = b"\n".join(self.capitalised)
        sizes = sorted(self.by_size)
        for done, letters in enumerate(sizes, 1):
            words = b"\n".join(self.by_size.pop(letters))
            listed = words.decode().split("\n") if costs else []
            parts[str(letters)] = pack_shelf(words, [costs.get(word, UNKNOWN) for word in listed])
            report(done / len(sizes))
        return parts
