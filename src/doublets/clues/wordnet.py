"""Finding an installed WordNet, and looking words up in it without loading it into objects."""

import os
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from doublets.errors import InputError

# For each part of speech, its regular endings, each with what it may have replaced.
_ENDINGS = {
    "noun": (("s", ""), ("es", ""), ("ies", "y")),
    "verb": (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")),
    "adj": (("er", ""), ("er", "e"), ("est", ""), ("est", "e")),
    "adv": (),
}
_KEY_DIGITS = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
# The lexicographer files of animals, artifacts, the body, food, natural objects, plants and substances.
_CONCRETE = {"05", "06", "08", "13", "17", "20", "27"}
# WordNet's counts are of adults' prose; a child thinks first of things that can be seen.
_CONCRETE_BONUS = 2.5
_FOLDERS = ("/usr/share/wordnet", "/usr/share/wordnet-3.0/dict", "/usr/local/WordNet-3.0/dict")


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    weight: float  # how likely a child is to think of it
    is_plain: bool  # the word is the usual name for it, and has no label of use such as slang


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

    def likeliest_sense(self, word: str) -> Sense | None:
        """Names and abbreviations, which have capitals, are left out."""
        try:
            found = [sense for part in _ENDINGS for sense in self._senses(word, part)]
        except (ValueError, IndexError, KeyError):
            raise InputError(f"the WordNet at {self._place} is damaged: install it again") from None
        return max(found, key=lambda sense: sense.weight, default=None)

    def _senses(self, word: str, part: str) -> Iterator[Sense]:
        for fields in self._lines(f"index.{part}", f"{word} "):
            for rank, offset in enumerate(fields[-int(fields[2]) :], 1):
                head, words, gloss = self._synset(part, offset)
                if word in words:
                    # Where there are no counts, WordNet's order decides.
                    weight = self._count(word, part, head, words) + 1 / rank**2
                    bonus = _CONCRETE_BONUS if head[1] in _CONCRETE else 1
                    yield Sense(part, gloss, weight * bonus, words[0] == word and ";u" not in head)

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

    def is_inflected(self, word: str) -> bool:
        """Whether a word may be a plural, a tense or a comparative of another."""
        for part, endings in _ENDINGS.items():
            if any(fields[1] != word for fields in self._lines(f"{part}.exc", f"{word} ")):
                return True
            bases = (word.removesuffix(new) + old for new, old in endings if word.endswith(new))
            if any(any(self._lines(f"index.{part}", f"{base} ")) for base in bases):
                return True
        return False


def find_wordnet() -> WordNet | None:
    """The one that WNSEARCHDIR names, or else the system's or NLTK's, if there is one."""
    if named := os.environ.get("WNSEARCHDIR"):
        if not _holds_wordnet(Path(named)):
            raise InputError(
                f"WNSEARCHDIR is {named}, which has no index.noun: set it to WordNet's dict folder"
            )
        return _opened(Path(named))
    return next(map(_opened, filter(_holds_wordnet, _places())), None)


_opened = cache(WordNet)


def _holds_wordnet(place: Path) -> bool:
    return zipfile.is_zipfile(place) or os.access(place / "index.noun", os.R_OK)


def _places() -> Iterator[Path]:
    yield from map(Path, _FOLDERS)
    for folder in _nltk_folders():
        yield from (Path(folder, "corpora", name) for name in ("wordnet", "wordnet.zip"))


def _nltk_folders() -> list[str]:
    """Those of `nltk.data.path`, in its order."""
    parents = ["~", sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib"]
    if sys.platform == "win32":
        parents += [os.environ.get("APPDATA", "C:"), "C:", "D:", "E:"]
    else:
        parents += ["/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib"]
    named = filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep))
    folders = [*named, *(f"{parent}/nltk_data" for parent in parents)]
    # Path.expanduser would raise for a user with no home folder.
    return list(map(os.path.expanduser, folders))
