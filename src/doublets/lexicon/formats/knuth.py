"""`words.dat` of the Stanford GraphBase: `abbey*3,1,3` is a word, its class and its counts."""

import re
from collections.abc import Iterator

from doublets.lexicon.formats.entries import Batch, Entry, Job, in_batches

_LINE = re.compile(r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?")
# Knuth's default weights: for common and advanced words, and for his seven corpora.
_CLASSES = {"*": 100, "+": 10}
_CORPORA = (4, 2, 2, 1, 1, 1, 1)


def claims(job: Job) -> bool:
    found = [_LINE.fullmatch(line) for line in job.head if not line.startswith("* ")]
    return all(found) and any(line and line[2] in _CLASSES and line[3] for line in found)


def read(job: Job) -> Iterator[Batch]:
    lines = (line.strip() for chunk in job.chunks() for line in chunk.split("\n"))
    return in_batches(_entry(line) for line in lines if line and not line.startswith("*"))


def _entry(line: str) -> Entry:
    found = _LINE.fullmatch(line)
    if not found:
        return line, None, ""
    counts = zip(_CORPORA, (found[3] or "").split(","), strict=False)
    return found[1], _CLASSES.get(found[2], 0) + sum(weight * int(count or 0) for weight, count in counts), ""
