"""Sources made from words in memory, and from other sources."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from doublets.letters import UNACCENTED, count_letters, fold, is_unaccented, language_code, strip_accents
from doublets.lexicon.familiarity import rank_words
from doublets.lexicon.source import Shelf, Source, only_capitalised

# Writing œ as oe makes a word longer, so a shelf without accents draws on the shorter ones too.
_MOST_LIGATURES = 2


class PlainSource(Source):
    """Folded `words`, and those entries that were `capitalised`, as they were written."""

    def __init__(
        self, words: Iterable[str], language: str | None = None, capitalised: Sequence[str] = ()
    ) -> None:
        self.language, self._capitalised = language, capitalised
        self._by_size: dict[int, list[str]] = defaultdict(list)
        for word in words:
            self._by_size[count_letters(word)].append(word)

    def sizes(self) -> Iterable[int]:
        return list(self._by_size)

    def shelf(self, letters: int) -> Shelf:
        return rank_words(self._by_size[letters], letters, self.language) if letters in self._by_size else {}

    def capitals(self, letters: int) -> Mapping[str, str]:
        return only_capitalised(self._by_size.get(letters, ()), self._capitalised, self.language)


class JoinedSource(Source):
    """Several lists as one. A word is as familiar as the list that knows it best says."""

    def __init__(self, parts: Sequence[Source]) -> None:
        self.parts = parts
        self.name = " + ".join(part.name for part in parts)
        # The built-in lists are English, which must not hide a file's own language.
        languages = [part.language for part in parts if part.language]
        self.language = min(languages, key=lambda language: language_code(language) == "en", default=None)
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

    def languages(self) -> frozenset[str]:
        return frozenset().union(*(part.languages() for part in self.parts))

    def definition(self, word: str) -> str | None:
        return next(filter(None, (part.definition(word) for part in self.parts)), None)

    def capitals(self, letters: int) -> Mapping[str, str]:
        return {word: form for part in self.parts for word, form in part.capitals(letters).items()}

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
        self._added = PlainSource(add, base.language)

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

    def languages(self) -> frozenset[str]:
        return self.base.languages()

    def definition(self, word: str) -> str | None:
        return self.base.definition(word)

    def capitals(self, letters: int) -> Mapping[str, str]:
        return self.base.capitals(letters)

    def swapped(self, names: Mapping[str, str]) -> Source | None:
        base = self.base.swapped(names)
        return base and EditedSource(base, self.add, self.avoid)


class UnaccentedSource(Source):
    """A list without its accents. Of words that become one, the best known gives its familiarity."""

    def __init__(self, base: Source) -> None:
        self.base = base
        self.name, self.notes, self.is_builtin = base.name, base.notes, base.is_builtin
        self.language = (base.language or "en") + ("" if is_unaccented(base.language) else UNACCENTED)
        self._definitions: dict[int, dict[str, str]] = {}

    def sizes(self) -> Iterable[int]:
        return {letters + more for letters in self.base.sizes() for more in range(_MOST_LIGATURES + 1)}

    def shelf(self, letters: int) -> Shelf:
        return self.shelves([letters])[letters]

    def shelves(self, sizes: Iterable[int]) -> dict[int, Shelf]:
        shelves: dict[int, dict[str, int]] = {letters: {} for letters in sizes}
        definitions: dict[int, dict[str, str]] = {letters: {} for letters in shelves}
        shorter = {letters - fewer for letters in shelves for fewer in range(_MOST_LIGATURES + 1)}
        for base in self.base.shelves(shorter.intersection(self.base.sizes())).values():
            for word in sorted(base, key=base.__getitem__):
                bare = word if word.isascii() else strip_accents(word, self.language)
                if (letters := count_letters(bare)) in shelves:
                    shelves[letters][bare] = min(base[word], shelves[letters].get(bare, base[word]))
                    if definition := self.base.definition(word):
                        definitions[letters].setdefault(bare, definition)
        self._definitions.update(definitions)
        return dict(shelves)

    def languages(self) -> frozenset[str]:
        return self.base.languages()

    def definition(self, word: str) -> str | None:
        if (letters := count_letters(word)) not in self._definitions:
            self.shelf(letters)
        return self._definitions[letters].get(word)

    def capitals(self, letters: int) -> Mapping[str, str]:
        forms = self.base.capitals(letters).values()
        return {fold(form, self.language): form for form in forms}

    def swapped(self, names: Mapping[str, str]) -> Source | None:
        base = self.base.swapped(names)
        return base and UnaccentedSource(base)
