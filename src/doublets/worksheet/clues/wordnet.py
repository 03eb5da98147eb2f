"""Finding an installed WordNet, and looking words up in it without loading it into objects."""

import os
import re
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from doublets.errors import InputError

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
_KEY_DIGITS = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
# The lexicographer files of animals, artifacts, the body, food, natural objects, plants and substances.
_CONCRETE = {"05", "06", "08", "13", "17", "20", "27"}
_FOLDERS = ("/usr/share/wordnet", "/usr/share/wordnet-3.0/dict", "/usr/local/WordNet-3.0/dict")


@dataclass(frozen=True)
class Sense:
    """`count` is how often WordNet's sample texts use the word so, and `usage` is a label such as slang."""

    gloss: str
    count: int
    usage: tuple[str, ...]
    is_concrete: bool


class WordNet:
    def __init__(self, place: Path) -> None:
        self._place = place
        self._file = cache(self._read)

    def _read(self, name: str) -> bytes:
        try:
            if self._place.is_dir():
                return (self._place / name).read_bytes()
            with zipfile.ZipFile(self._place) as archive:
                return archive.read(f"wordnet/{name}")
        except (OSError, KeyError, zipfile.BadZipFile):
            if name == "cntlist.rev":  # some copies have no counts, and the order of senses must do
                return b""
            raise InputError(
                f"cannot read {name} in the WordNet at {self._place}: install it again"
            ) from None

    def _lines(self, name: str, prefix: str) -> Iterator[list[str]]:
        """The fields of the lines that start so, by binary search: the files are sorted."""
        data, key = self._file(name), prefix.encode()
        low, high = 0, len(data)
        while low < high:
            start = data.rfind(b"\n", 0, (low + high) // 2) + 1
            if data[start : start + len(key)] < key:
                low = data.find(b"\n", start) + 1 or len(data)
            else:
                high = start
        while data.startswith(key, low):
            end = data.find(b"\n", low) + 1 or len(data)
            yield data[low:end].decode("latin-1").split()
            low = end

    def senses(self, lemma: str, part: str) -> list[Sense]:
        """The commonest first. Names and abbreviations, which have capitals, are left out."""
        senses = []
        try:
            for fields in self._lines(f"index.{part}", f"{lemma} "):
                for offset in fields[-int(fields[2]) :]:
                    head, words, gloss = self._synset(part, offset)
                    if lemma in words:
                        usage = [head[i + 1 : i + 3] for i, mark in enumerate(head) if mark == ";u"]
                        labels = tuple(self._synset("noun", label)[1][0] for label, _ in usage)
                        count = self._count(lemma, part, head, words)
                        senses.append(Sense(gloss, count, labels, head[1] in _CONCRETE))
        except (ValueError, IndexError, KeyError):
            raise InputError(f"the WordNet at {self._place} is damaged: install it again") from None
        return senses

    def _synset(self, part: str, offset: str) -> tuple[list[str], tuple[str, ...], str]:
        data, start = self._file(f"data.{part}"), int(offset)
        if not data.startswith(offset.encode(), start):  # offsets go wrong if line ends were converted
            start = data.index(f"\n{offset} ".encode()) + 1
        line, _, gloss = data[start : data.index(b"\n", start)].decode("latin-1").partition("|")
        head = line.split()
        words = tuple(word.partition("(")[0] for word in head[4 : 4 + 2 * int(head[3], 16) : 2])
        return head, words, gloss.strip()

    def _count(self, lemma: str, part: str, head: list[str], words: tuple[str, ...]) -> int:
        """The counts are filed by sense key, which for some adjectives names a more general one."""
        key = f"{lemma}%{_KEY_DIGITS[head[2]]}:{head[1]}:{int(head[5 + 2 * words.index(lemma)], 16):02}:"
        if head[2] == "s":
            key += self._synset(part, head[head.index("&") + 1])[1][0].lower()
        return next((int(fields[2]) for fields in self._lines("cntlist.rev", key)), 0)

    def bases(self, word: str, part: str) -> list[str]:
        """What an irregular form is a form of."""
        return [base for fields in self._lines(f"{part}.exc", f"{word} ") for base in fields[1:]]

    @cached_property
    def irregular_verbs(self) -> frozenset[str]:
        """Those with a past that is not made by adding -ed or -d. Burnt and spelt leave room for both."""
        lines = self._file("verb.exc").decode("latin-1")
        return frozenset(re.findall(r"^\w+(?<!ing)(?<!s)(?<!en)(?<![lnp]t) (\w+)", lines, re.MULTILINE))


def open_wordnet() -> WordNet:
    """The one that WNSEARCHDIR names, or else the system's or NLTK's."""
    if named := os.environ.get("WNSEARCHDIR"):
        if not _holds_wordnet(Path(named)):
            raise InputError(
                f"WNSEARCHDIR is {named}, which has no index.noun: set it to WordNet's dict folder"
            )
        return _opened(Path(named))
    for place in filter(_holds_wordnet, _places()):
        return _opened(place)
    raise InputError(
        "WordNet is not installed: install wordnet-base (Debian, Ubuntu), or run "
        "'python -m nltk.downloader wordnet', or set WNSEARCHDIR to its dict folder"
    )


_opened = cache(WordNet)


def _holds_wordnet(place: Path) -> bool:
    return zipfile.is_zipfile(place) or os.access(place / "index.noun", os.R_OK)


def _places() -> Iterator[Path]:
    yield from map(Path, _FOLDERS)
    roots = [Path(root) for root in os.environ.get("NLTK_DATA", "").split(os.pathsep) if root]
    homes = [os.environ.get(name) for name in ("HOME", "USERPROFILE", "APPDATA")]
    for home in filter(None, [*homes, sys.prefix, f"{sys.prefix}/share", "/usr/share", "/usr/local/share"]):
        roots.append(Path(home, "nltk_data"))
    for root in roots:
        yield from (root / "corpora" / name for name in ("wordnet", "wordnet.zip"))
