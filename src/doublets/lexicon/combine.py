"""Sources made from words in memory, and from other sources."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from doublets.letters import count_letters
from doublets.lexicon.english import borrow_obscurity
from doublets.lexicon.source import Shelf, Source


class PlainSource(Source):
    """Folded words with nothing known of them."""

    def __init__(self, words: Iterable[str], language: str | None = None) -> None:
        self.language = language
        self._by_size: dict[int, list[str]] = defaultdict(list)
        for word in words:
            self._by_size[count_letters(word)].append(word)

    def sizes(self) -> Iterable[int]:
        return list(self._by_size)

    def shelf(self, letters: int) -> Shelf:
        return borrow_obscurity(self._by_size[letters], letters) if letters in self._by_size else {}


class JoinedSource(Source):
    """Several lists as one. A word is as familiar as the list that knows it best says."""

    def __init__(self, parts: Sequence[Source]) -> None:
        self.parts = parts
        self.name = " + ".join(part.name for part in parts)
        # The built-in lists are English, which must not hide a file's own language.
        languages = [part.language for part in parts if part.language]
        self.language = min(languages, key=lambda language: language == "en", default=None)
        self.is_builtin = all(part.is_builtin for part in parts)
        self.notes = tuple(note for part in parts for note in part.notes)

    def sizes(self) -> Iterable[int]:
        return {letters for part in self.parts for letters in part.sizes()}

    def shelf(self, letters: int) -> Shelf:
        return self.shelves([letters])[letters]

    def shelves(self, sizes: Iterable[int]) -> dict[int, Shelf]:
        joined: dict[int, dict[str, int]] = {letters: {} for letters in sizes}
        for part in self.parts:
            for letters, shelf in part.shelves(joined).items():
                best = joined[letters]
                best.update({word: min(cost, best.get(word, cost)) for word, cost in shelf.items()})
        return dict(joined)

    def definition(self, word: str) -> str | None:
        return next(filter(None, (part.definition(word) for part in self.parts)), None)

    def swapped(self, names: Mapping[str, str]) -> Source | None:
        swapped = [part.swapped(names) for part in self.parts]
        if not any(swapped):
            return None
        return JoinedSource([new or old for new, old in zip(swapped, self.parts, strict=True)])


class EditedSource(Source):
    """A list with some words put in and some taken out."""

    def __init__(self, base: Source, add: frozenset[str], avoid: frozenset[str]) -> None:
        self.base, self.add, self.avoid = base, add, avoid
        self.name, self.language, self.notes = base.name, base.language, base.notes
        self.is_builtin = base.is_builtin
        self._added = PlainSource(add)

    def sizes(self) -> Iterable[int]:
        return {*self.base.sizes(), *self._added.sizes()}

    def shelf(self, letters: int) -> Shelf:
        return self.shelves([letters])[letters]

    def shelves(self, sizes: Iterable[int]) -> dict[int, Shelf]:
        edited: dict[int, Shelf] = {}
        for letters, base in self.base.shelves(sizes).items():
            shelf = edited[letters] = {**self._added.shelf(letters), **base}
            for word in self.avoid:
                shelf.pop(word, None)
        return edited

    def definition(self, word: str) -> str | None:
        return self.base.definition(word)

    def swapped(self, names: Mapping[str, str]) -> Source | None:
        base = self.base.swapped(names)
        return base and EditedSource(base, self.add, self.avoid)
