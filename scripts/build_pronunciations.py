#!/usr/bin/env python3
"""Build the pronunciations that phonics chains use, from a dictionary and the accent's corrections.txt.

Writes pronunciations.txt in src/doublets/phonics/data/us or uk. See docs/phonics.md.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from doublets import Lexicon
from doublets.phonics.graphemes import VOWELS

DATA = Path(__file__).resolve().parents[1] / "src" / "doublets" / "phonics" / "data"
DEBIAN_CMUDICT = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")

HEADER = """\
# From {}, with corrections.txt applied.
# Made by scripts/build_pronunciations.py: do not edit.
"""
SOURCES = {
    "us": "the CMU Pronouncing Dictionary (see CMUDICT-LICENSE)",
    "uk": "Britfone (see BRITFONE-LICENSE)",
}
# Britfone's symbols, and ours for each.
_SYMBOLS = """
    aɪ:AY aʊ:AW eɪ:EY i:IY iː:IY uː:UW æ:AE ɐ:AH ɑː:AA ɒ:OH ɔɪ:OY ɔː:AO ə:AX əʊ:OW ɛ:EH ɛə:EA ɜː:ER ɪ:IH
    ɪə:IA ʊ:UH ʊə:UA b:B d:D dʒ:JH f:F g:G h:HH j:Y k:K l:L m:M n:N p:P s:S t:T tʃ:CH v:V w:W z:Z ð:DH ŋ:NG
    ɹ:R ʃ:SH ʒ:ZH θ:TH"""
IPA = dict(pair.split(":") for pair in _SYMBOLS.split())
MAX_SYLLABLES = 2
HISSING = frozenset({"S", "Z", "SH", "ZH", "CH", "JH"})
VOICELESS = frozenset({"P", "T", "K", "F", "TH"})

Entries = dict[str, list[str]]


class BuildError(Exception):
    """The inputs are missing or wrong; the message says how."""


def read_entries(path: Path) -> Entries:
    """A word's later pronunciations are entered as `word(2)`, so the word itself has its first."""
    rows = (line.partition("#")[0].split() for line in path.read_text("utf-8").splitlines())
    return {row[0]: row[1:] for row in rows if row}


def read_britfone(path: Path) -> Entries:
    """Each word's first pronunciation with a stress, since weak forms, as of `and` and `can`, come first."""
    ways = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        word, _, sounds = line.partition(",")
        ways[word.partition("(")[0].lower()].append(sounds)
    chosen = {word: min(own, key=lambda sounds: "ˈ" not in sounds) for word, own in ways.items()}
    return {
        word: [IPA[sound.lstrip("ˈˌ")] for sound in own.split()]
        for word, own in chosen.items()
        if word.isalpha()
    }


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
    return "".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("accent", choices=SOURCES)
    parser.add_argument(
        "dictionary", nargs="?", type=Path, help="cmudict-en-us.dict, or britfone.main.3.0.1.csv"
    )
    given = parser.parse_args()
    if given.accent == "uk" and not given.dictionary:
        parser.error("give the path of britfone.main.3.0.1.csv")
    folder, read = DATA / given.accent, read_britfone if given.accent == "uk" else read_entries
    try:
        entries = corrected(
            read(given.dictionary or DEBIAN_CMUDICT), read_entries(folder / "corrections.txt")
        )
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")
    # Beyond `common`, for teachers' own lists and for words that move level.
    words = Lexicon.builtin("standard").words()
    text = render(with_endings(entries, words), words)
    header = HEADER.format(SOURCES[given.accent])
    (folder / "pronunciations.txt").write_text(header + text, "ascii", newline="\n")
    print(f"{len(text.splitlines()):,} words")


if __name__ == "__main__":
    main()
