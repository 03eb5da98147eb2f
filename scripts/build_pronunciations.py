#!/usr/bin/env python3
"""Build the pronunciations that phonics chains use, from the CMU dictionary and corrections.txt.

Writes pronunciations.txt in src/doublets/phonics/data. See docs/phonics.md.
"""

import argparse
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from doublets import Lexicon
from doublets.phonics.graphemes import VOWELS

DATA = Path(__file__).resolve().parents[1] / "src" / "doublets" / "phonics" / "data"
DEBIAN_CMUDICT = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")

HEADER = """\
# From the CMU Pronouncing Dictionary (see CMUDICT-LICENSE), with corrections.txt applied.
# Made by scripts/build_pronunciations.py: do not edit.
"""
MAX_SYLLABLES = 2
HISSING = frozenset({"S", "Z", "SH", "ZH", "CH", "JH"})
VOICELESS = frozenset({"P", "T", "K", "F", "TH"})

Entries = dict[str, list[str]]


class BuildError(Exception):
    """The inputs are missing or wrong; the message says how."""


def read_entries(path: Path) -> Entries:
    """A word's later pronunciations are entered as `word(2)`, so the word itself has its first."""
    if not path.is_file():
        raise BuildError(f"{path} is missing: install pocketsphinx-en-us, or give its cmudict-en-us.dict")
    rows = (line.partition("#")[0].split() for line in path.read_text("utf-8").splitlines())
    return {row[0]: row[1:] for row in rows if row}


def corrected(entries: Entries, corrections: Entries) -> Entries:
    symbols = {sound for sounds in entries.values() for sound in sounds}
    for word, sounds in corrections.items():
        if entries.get(word) == sounds:
            raise BuildError(f"the correction of {word!r} changes nothing")
        if not sounds or not symbols.issuperset(sounds):
            raise BuildError(f"the correction of {word!r} is not in the dictionary's symbols")
    return entries | corrections


def with_endings(entries: Entries, words: Iterable[str]) -> Entries:
    """Add the regular -s forms that the dictionary lacks, such as chins and yaks."""
    added = {}
    for word in words:
        stem = entries.get(word[:-1]) if word.endswith("s") and not word.endswith("ss") else None
        if stem and stem[-1] not in HISSING:
            added[word] = [*stem, "S" if stem[-1] in VOICELESS else "Z"]
    return added | entries


def render(entries: Mapping[str, list[str]], words: Iterable[str]) -> str:
    lines = (
        f"{word} {' '.join(entries[word])}\n"
        for word in sorted(words)
        if 0 < sum(sound in VOWELS for sound in entries.get(word, ())) <= MAX_SYLLABLES
    )
    return HEADER + "".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cmudict", nargs="?", type=Path, default=DEBIAN_CMUDICT, help="cmudict-en-us.dict")
    try:
        entries = corrected(read_entries(parser.parse_args().cmudict), read_entries(DATA / "corrections.txt"))
    except BuildError as error:
        sys.exit(f"error: {error}")
    # Beyond `common`, for teachers' own lists and for words that move level.
    words = Lexicon.builtin("standard").words()
    text = render(with_endings(entries, words), words)
    (DATA / "pronunciations.txt").write_text(text, "ascii", newline="\n")
    print(f"{len(text.splitlines()) - len(HEADER.splitlines()):,} words")


if __name__ == "__main__":
    main()
