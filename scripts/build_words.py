#!/usr/bin/env python3
"""Build the built-in word lists from SCOWL, patch.txt, children.txt and ENABLE.

Writes words/, picks/ and VERSION in src/doublets/lexicon/data. See docs/architecture.md.
"""

import argparse
import hashlib
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "src" / "doublets" / "lexicon" / "data"
PUZZLE_DATA = DATA.parents[1] / "puzzle" / "data"
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")

# SCOWL's lists do not name their release, so it is recognised by a digest of the words read from them.
SCOWL_VERSION = "2020.12.07"
SCOWL_DIGEST = "efaa652c"
ENABLE_DIGEST = "76904830"

COMMON = 35
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
OFFENSIVE_LISTS = ("held-out.txt", "never-set.txt")
# What a seed chooses ends from: each pair's words and mark of "adult", and each theme's name and words.
CHOSEN_FROM = {"pairs.txt": r"[A-Z]{3,}|\badult\b", "themes.txt": r"^\[.*\]|^[a-z ]+$"}
# The languages whose list `children` is the words of their file of clues, and whose lessons have pairs.
OTHER_LANGUAGES = ("de", "es", "fr")

# The spelling categories that are read, each with the best level that its words may have. SCOWL gives
# a variant the level of the usual spelling, which would make `clipt` as familiar as `clipped`.
SPELLINGS = {
    "english": 10,
    "american": 10,
    "british": 10,
    "british_z": 10,
    "variant_1": 50,
    "british_variant_1": 50,
    "variant_2": 70,
    "british_variant_2": 70,
    "variant_3": 80,
}

WORD = re.compile("[a-z]+")
LETTER_OR_ITS_PLURAL = re.compile("[a-z]s?")
WORDS_THAT_LOOK_LIKE_LETTERS = frozenset({"a", "i", "o", "as", "is", "us", "os"})


class BuildError(Exception):
    """The inputs are missing or wrong; the message says how."""


@dataclass(frozen=True)
class Edit:
    """What the patch does to one word. `level` is None for `remove`."""

    line: int
    action: str
    word: str
    level: int | None


def read_scowl(folder: Path) -> dict[str, int]:
    """Each lower-case word at its lowest level.

    Only the `*-words.*` lists are read, which leaves out SCOWL's names, abbreviations, contractions and
    roman numerals. Possessives go with their apostrophe.
    """
    if not (folder / "english-words.10").is_file():
        raise BuildError(
            f"no SCOWL word lists in {folder}: install Debian's package scowl, "
            "or name the folder that holds english-words.10"
        )
    levels: dict[str, int] = {}
    for spelling, best in SPELLINGS.items():
        for size in LEVELS:
            level = max(size, best)
            for word in map(fold_accents, read_entries(folder / f"{spelling}-words.{size}")):
                if WORD.fullmatch(word):
                    levels[word] = min(level, levels.get(word, level))
    return levels


def read_entries(path: Path) -> list[str]:
    """The entries of one SCOWL list. Not every category has a list at every level."""
    if not path.exists():
        return []
    raw = path.read_bytes()
    try:
        return raw.decode("utf-8").split()
    except UnicodeDecodeError:  # Debian recodes the lists; SCOWL's own are Latin-1.
        return raw.decode("latin-1").split()


def fold_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))


def check_release(levels: Mapping[str, int]) -> None:
    """Refuse another release of SCOWL, which VERSION would misname."""
    found = digest("".join(f"{word} {level}\n" for word, level in sorted(levels.items())))
    if found != SCOWL_DIGEST:
        raise BuildError(
            f"these are not the words of SCOWL {SCOWL_VERSION}: to take another release or other SPELLINGS, "
            f"set SCOWL_VERSION, set SCOWL_DIGEST to {found} and renew SCOWL-COPYRIGHT"
        )


def is_letter(word: str) -> bool:
    """Whether this is only a letter or its plural (`k`, `ks`), which SCOWL lists as words."""
    return bool(LETTER_OR_ITS_PLURAL.fullmatch(word)) and word not in WORDS_THAT_LOOK_LIKE_LETTERS


def parse_patch(text: str) -> Iterator[Edit]:
    for number, line in enumerate(text.splitlines(), start=1):
        level: int | None
        match line.partition("#")[0].split():
            case []:
                continue
            case ["remove" as action, *words] if words:
                level = None
            case ["add" | "move" as action, size, *words] if words and size in map(str, LEVELS):
                level = int(size)
            case _:
                raise BuildError(
                    f"patch.txt line {number}: expected 'remove WORD...', 'add LEVEL WORD...' or "
                    f"'move LEVEL WORD...', where LEVEL is one of {', '.join(map(str, LEVELS))}"
                )
        for word in words:
            yield Edit(number, action, word, level)


def fault_in(edit: Edit, level_now: int | None) -> str | None:
    """Why this edit is wrong or does nothing, if it is or does."""
    if not WORD.fullmatch(edit.word):
        return "is not all lower-case a-z"
    if edit.action == "add":
        return None if level_now is None else f"is already listed, at level {level_now}: use move"
    if level_now is None:
        return f"is not listed, so there is nothing to {edit.action}"
    return f"is already at level {level_now}" if level_now == edit.level else None


def apply_patch(levels: Mapping[str, int], patch: str) -> dict[str, int]:
    """The levels after the patch. Raises one BuildError that names every faulty edit."""
    patched = dict(levels)
    first_line: dict[str, int] = {}
    faults = []
    for edit in parse_patch(patch):
        if edit.word in first_line:
            fault: str | None = f"is patched twice, first on line {first_line[edit.word]}"
        else:
            fault = fault_in(edit, levels.get(edit.word))
            first_line[edit.word] = edit.line
        if fault:
            faults.append(f"patch.txt line {edit.line}: '{edit.word}' {fault}")
        elif edit.level is None:
            del patched[edit.word]
        else:
            patched[edit.word] = edit.level
    if faults:
        raise BuildError("\n".join(faults))
    return patched


def word_files(levels: Mapping[str, int]) -> dict[str, str]:
    """The text of each words/NN.txt, by its path in the data folder, fewest letters first."""
    groups: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    for word, level in levels.items():
        groups[len(word), level].append(word)
    files: defaultdict[str, str] = defaultdict(str)
    for (letters, level), words in sorted(groups.items()):
        files[f"words/{letters:02}.txt"] += "\n".join([f"[{level}]", *sorted(words), ""])
    return dict(files)


def listed(text: str) -> list[str]:
    return re.sub("#.*", "", text).split()


def inflections(word: str) -> set[str]:
    """The regular spellings of this word's -s, -ed and -ing forms, and some that no word has."""
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies", word[:-1] + "ied", word + "ing"}
    plurals = {word + "es"} if word.endswith(("s", "x", "z", "ch", "sh")) else {word + "s"}
    if word.endswith("o"):
        plurals.add(word + "es")
    stems = {word.removesuffix("e")}
    if re.fullmatch("(qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        stems = {word + word[-1]}
    elif re.search("[^aeiou][aeiou][^aeiouwxy]$", word):  # Stress decides: `visited`, but `admitted`.
        stems.add(word + word[-1])
    return plurals | {stem + ending for stem in stems for ending in ("ed", "ing")}


def children_words(source: str, allowed: Set[str]) -> set[str]:
    """The words of children.txt and their `allowed` inflections, less those under [except]."""
    above, _, below = source.partition("\n[except]\n")
    bases, excepted = set(listed(above)), set(listed(below))
    # Two-letter words are not inflected, or `be` would give `bed` and `as` would give `ass`.
    forms = {form for word in bases if len(word) > 2 for form in inflections(word) if form in allowed} - bases
    faults = [f"'{word}' is not in common, or is never set" for word in sorted(bases - allowed)]
    faults += [f"'{word}' is excepted, but would not be added" for word in sorted(excepted - forms)]
    if faults:
        raise BuildError("\n".join(f"children.txt: {fault}" for fault in faults))
    return bases | (forms - excepted)


def in_file_order(text: str) -> list[str]:
    """The words of one words/NN.txt."""
    return WORD.findall(text)


def picks_file(words: Set[str], files: Mapping[str, str]) -> str:
    """A list as its difference from words/, in a line for each size of word.

    A line holds the size, a hexadecimal number whose bit N is set if the list has word N of that size's
    file, and then the list's words that the file lacks.
    """
    lines = []
    for letters in sorted(set(map(len, words))):
        known = in_file_order(files[f"words/{letters:02}.txt"])
        mask = int("".join("01"[word in words] for word in reversed(known)), 2)
        others = sorted({word for word in words if len(word) == letters}.difference(known))
        lines.append(" ".join([str(letters), f"{mask:x}", *others]) + "\n")
    return "".join(lines)


def read_enable(file: Path | None, data: Path) -> set[str]:
    """ENABLE's words, from its own file or else from the last build, so that a mend needs only SCOWL."""
    words = set(file.read_text(encoding="utf-8").split()) if file else set()
    if not file:
        for line in (data / "picks" / "enable.txt").read_text(encoding="utf-8").splitlines():
            letters, mask, *others = line.split()
            known = in_file_order((data / "words" / f"{letters:0>2}.txt").read_text(encoding="utf-8"))
            words.update(others, compress(known, map(int, reversed(f"{int(mask, 16):b}"))))
    if digest(" ".join(sorted(words))) != ENABLE_DIGEST:
        raise BuildError(f"{file or data / 'picks'} does not give ENABLE's words: pass --enable enable1.txt")
    return words


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def data_lines(path: Path) -> list[str]:
    """The lines of the file at `path` that are neither empty nor comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def pair_key(line: str) -> str:
    """What a seed depends on in a `line` of pairs, in any alphabet: its ends, and any mark of "adult"."""
    title, marks, *_ = f"{line}|".split("|")
    ends = [word for word in re.findall(r"\w{3,}", title) if word.isupper()]
    return " ".join(ends + [mark for mark in marks.split() if mark == "adult"])


def version(files: Mapping[str, str], data: Path) -> str:
    """SCOWL's release and a digest of the words, their levels, lists and offensive grades, and the ends.

    It covers the other languages' words and pairs too. Seeds and ties hold per version, so a change to
    comments, layout, titles or clues must not make a new one.
    """
    parts = [files[name] for name in sorted(files)]
    for name in OFFENSIVE_LISTS:
        words = listed((data / name).read_text(encoding="utf-8"))
        parts.append("\n".join([f"[{name}]", *sorted(words), ""]))
    for name, pattern in CHOSEN_FROM.items():
        text = re.sub("#.*", "", (PUZZLE_DATA / name).read_text(encoding="utf-8"))
        parts.append(" ".join(" ".join(re.findall(pattern, text, re.MULTILINE)).split()))
    for code in OTHER_LANGUAGES:
        clued = [line.partition(":")[0] for line in data_lines(data / "clues" / f"{code}.txt")]
        pairs = [pair_key(line) for line in data_lines(PUZZLE_DATA / f"pairs-{code}.txt")]
        parts.append("\n".join([f"[{code}]", *sorted(clued), *filter(None, pairs), ""]))
    return f"{SCOWL_VERSION}+{digest(''.join(parts))}\n"


def build(scowl: Path, data: Path = DATA, enable: Path | None = None) -> dict[str, str]:
    """The text of every generated file, by its path in the data folder."""
    levels = read_scowl(scowl)
    check_release(levels)
    levels = {word: level for word, level in levels.items() if not is_letter(word)}
    levels = apply_patch(levels, (data / "patch.txt").read_text(encoding="utf-8"))
    files = word_files(levels)
    offensive = {
        word for name in OFFENSIVE_LISTS for word in listed((data / name).read_text(encoding="utf-8"))
    }
    fit = {word for word, level in levels.items() if level <= COMMON} - offensive
    children = children_words((data / "children.txt").read_text(encoding="utf-8"), fit)
    files["picks/children.txt"] = picks_file(children, files)
    files["picks/enable.txt"] = picks_file(read_enable(enable, data), files)
    return {**files, "VERSION": version(files, data)}


def write(files: Mapping[str, str], data: Path = DATA) -> None:
    for name, text in files.items():
        (data / name).parent.mkdir(exist_ok=True)
        (data / name).write_bytes(text.encode())  # As bytes, so that lines end in LF on Windows too.
    for path in (data / "words").glob("*.txt"):
        if f"words/{path.name}" not in files:
            path.unlink()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scowl",
        nargs="?",
        type=Path,
        default=DEBIAN_SCOWL,
        help="the folder of SCOWL's lists: final/ in its release (default: %(default)s)",
    )
    parser.add_argument("--enable", type=Path, help="ENABLE's enable1.txt (default: as last built)")
    arguments = parser.parse_args()
    try:
        files = build(arguments.scowl, enable=arguments.enable)
        write(files)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    print(f"Built word data {files['VERSION'].strip()}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
