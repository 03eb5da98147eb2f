"""The built-in lists: five of English words, and `children` in each other language that has clues."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import compress

from doublets.errors import InputError
from doublets.letters import count_letters, language_code
from doublets.lexicon.builtin_clues import builtin_entries, clue_languages
from doublets.lexicon.obscurity import BY_LEVEL, FAMILIAR, UNKNOWN
from doublets.lexicon.offensive import held_out, never_set
from doublets.lexicon.source import Shelf, Source
from doublets.lexicon.word_data import DATA, read_data

# The highest SCOWL level of each list.
BUILTIN_LISTS = {"common": 35, "standard": 60, "large": 80, "children": 35, "enable": 80}
NEXT_BIGGER = {"children": "common", "common": "standard", "standard": "large", "enable": "large"}
# The lists that hold only some words of their levels. Their files in data/picks say which.
_PICKED = ("children", "enable")
# A word that only a gap in a sentence can clue, such as `beim` or `ses`, will do as a rung but is a dull end.
_LITTLE_WORD = 2 * FAMILIAR


@cache
def _sizes() -> tuple[int, ...]:
    return tuple(int(path.stem) for path in (DATA / "words").glob("[0-9][0-9].txt"))


def _read_shelf(letters: int, top_level: int) -> dict[str, int]:
    shelf: dict[str, int] = {}
    if letters in _sizes():
        for section in read_data("words", f"{letters:02}.txt").split("[")[1:]:
            level, words = section.split("]")
            if int(level) <= top_level:
                shelf.update(dict.fromkeys(words.split(), BY_LEVEL[int(level)]))
    for word in shelf.keys() & never_set():  # however well known, a crude word should not win a tie
        shelf[word] = UNKNOWN if word in held_out() else max(shelf[word], BY_LEVEL[50])
    return shelf


def _pick(name: str, letters: int, shelf: Shelf) -> dict[str, int]:
    """A picked list's words of one size, from a shelf that is in the order of its file.

    The list has a line for each size: the size, a hexadecimal number whose bit N is set if it has word N
    of the shelf, and then its words that the shelf lacks.
    """
    for line in read_data("picks", f"{name}.txt").splitlines():
        size, mask, *others = line.split()
        if int(size) == letters:
            bits = map(int, reversed(f"{int(mask, 16):b}"))
            return dict(compress(shelf.items(), bits)) | dict.fromkeys(others, UNKNOWN)
    return {}


def borrow_obscurity(words: Iterable[str], letters: int) -> dict[str, int]:
    """Shelve words of one size from a plain list, which says nothing of how well known they are."""
    shelf = dict.fromkeys(words, UNKNOWN)
    known = _read_shelf(letters, max(BY_LEVEL))
    shelf.update({word: obscurity for word, obscurity in known.items() if word in shelf})
    return shelf


class BuiltinSource(Source):
    language = "en"
    is_builtin = True

    def __init__(self, name: str, allow_offensive: bool) -> None:
        if name not in BUILTIN_LISTS:
            raise InputError(f"there is no built-in list {name!r}: choose from {', '.join(BUILTIN_LISTS)}")
        self.name = name
        self.allow_offensive = allow_offensive

    def sizes(self) -> Iterable[int]:
        return _sizes()

    def shelf(self, letters: int) -> Shelf:
        shelf = _read_shelf(letters, BUILTIN_LISTS[self.name])
        if self.name in _PICKED:
            shelf = _pick(self.name, letters, shelf)
        if not self.allow_offensive:
            for word in held_out():
                shelf.pop(word, None)
        return shelf

    def swapped(self, names: Mapping[str, str]) -> Source | None:
        return BuiltinSource(names[self.name], self.allow_offensive) if self.name in names else None


class ChildrenSource(Source):
    """The list `children` of a language other than English."""

    name = "children"
    is_builtin = True

    def __init__(self, code: str) -> None:
        self.language: str = code

    def sizes(self) -> Iterable[int]:
        return set(map(count_letters, builtin_entries(self.language, False)))

    def shelf(self, letters: int) -> Shelf:
        entries = sorted(builtin_entries(self.language, False).items())
        return {
            word: _LITTLE_WORD * ("____" in entry.clue)
            for word, entry in entries
            if count_letters(word) == letters
        }


def children_language(language: str | None) -> str | None:
    """The code of `language`, if it has a list `children` other than the English one."""
    return code if (code := language_code(language)) != "en" and code in clue_languages() else None
