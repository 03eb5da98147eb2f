"""The library's own clues, written for children: a file for each language in `data/clues`.

Outside English, the words that have a clue are also the language's list `children`.
"""

from functools import cache
from typing import NamedTuple

from doublets.letters import UNACCENTED, fold
from doublets.lexicon.word_data import DATA, read_data


class Entry(NamedTuple):
    written: str  # the word with any capital that it always has: February, Haus
    clue: str


@cache
def clue_languages() -> tuple[str, ...]:
    """The codes of the languages that have clues."""
    return tuple(sorted(path.stem for path in (DATA / "clues").glob("*.txt")))


@cache
def builtin_entries(code: str = "en", unaccented: bool = False) -> dict[str, Entry]:
    """The entries of the language `code`, by their folded words, which may be `unaccented`.

    >>> builtin_entries()["cat"].clue, builtin_entries("de")["haus"].written
    ('a pet that purrs', 'Haus')
    """
    if code not in clue_languages():
        return {}
    if unaccented:
        entries = builtin_entries(code, False)
        # A word that never had an accent keeps its own clue: `ou` is not given that of `où`.
        return {fold(word, code + UNACCENTED): entry for word, entry in entries.items()} | entries
    lines = read_data("clues", f"{code}.txt").split("\n")
    rows = [Entry._make(line.split(": ", 1)) for line in lines if line and line[0] != "#"]
    return dict(zip(fold("\n".join([entry.written for entry in rows])).split("\n"), rows, strict=True))
