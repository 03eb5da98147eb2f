"""`Lexicon`: the one class through which every word list is used, whatever its source."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from doublets.errors import InputError
from doublets.letters import (
    UNDETERMINED,
    count_letters,
    fold,
    given_word,
    is_unaccented,
    is_word,
    language_code,
    normalized,
)
from doublets.lexicon.builtin import (
    BUILTIN_LISTS,
    NEXT_BIGGER,
    BuiltinSource,
    ChildrenSource,
    children_language,
)
from doublets.lexicon.builtin_clues import Entry, builtin_entries
from doublets.lexicon.combined import EditedSource, JoinedSource, PlainSource, UnaccentedSource
from doublets.lexicon.language import detect_language, is_german
from doublets.lexicon.offensive import SCREENED, never_set
from doublets.lexicon.source import Shelf, Source
from doublets.limits import MAX_LETTERS
from doublets.messages import Message, Option, Phrase, Progress, either

if TYPE_CHECKING:
    from doublets.files.options import Capitals

_SAMPLE = 5000  # words enough to tell a language by


class Lexicon:
    """An immutable set of words, in lower case and NFC, each with how well known it is.

    >>> lexicon = Lexicon(["Hot", "dot"])
    >>> "HOT" in lexicon, list(lexicon)
    (True, ['dot', 'hot'])
    """

    def __init__(self, words: Iterable[str] | Source, *, language: str | None = None) -> None:
        if isinstance(words, str | bytes | os.PathLike):
            raise InputError(
                f"Lexicon takes words, not {words!r:.60}: use Lexicon.read for a file "
                "or Lexicon.builtin for a built-in list"
            )
        self._source = words if isinstance(words, Source) else _plain_source(words, language)
        self._language = language or self._source.language
        self._shelves: dict[int, Shelf] = {}
        self._capitals: dict[int, Mapping[str, str]] = {}
        self._lock = threading.Lock()

    @classmethod
    def builtin(
        cls, name: str = "standard", *, allow_offensive: bool = False, language: str | None = None
    ) -> Lexicon:
        """The English list `common`, `standard`, `large`, `children` or `enable`.

        With the `language` de, es or fr, `children` is that language's.
        """
        if name == "children" and (code := children_language(language)):
            return cls(ChildrenSource(code), language=language)
        return cls(BuiltinSource(name, allow_offensive), language=language)

    @classmethod
    def read(
        cls,
        source: str | os.PathLike[str],
        *,
        capitals: Capitals = "auto",
        encoding: str | None = None,
        language: str | None = None,
        column: str | int | None = None,
        layout: str | None = None,
        progress: Progress | None = None,
    ) -> Lexicon:
        """Read a file in any known format, `-` for standard input, or `hunspell:NAME`.

        Where a file can be read two ways, `column` picks the words' column by its header or its number
        from 1, and `layout` names the format: `lines`, `runs`, `definitions`, `table`, `json` or `html`.
        """
        from doublets.files.options import ReadOptions
        from doublets.lexicon.loading import open_source  # the readers are slow to import

        return cls(open_source(source, ReadOptions(capitals, encoding, language, column, layout), progress))

    def join(self, *others: Lexicon) -> Lexicon:
        """A lexicon with the words of this one and the others."""
        if not others:
            return self
        parts = (self, *others)
        joined = JoinedSource([part._source for part in parts])
        unaccented = any(is_unaccented(part._language) for part in parts)
        return Lexicon(UnaccentedSource(joined) if unaccented else joined)

    def edited(self, *, add: Iterable[str] = (), avoid: Iterable[str] = ()) -> Lexicon:
        """A lexicon with some words put in and some taken out."""
        added, avoided = frozenset(self.given(add)), frozenset(self.given(avoid))
        if both := added & avoided:
            raise InputError(f"{min(both)!r} is both added and avoided: leave it out of one")
        if not added and not avoided:
            return self
        return Lexicon(EditedSource(self._source, added, avoided), language=self._language)

    def without_accents(self) -> Lexicon:
        """A lexicon that ignores accents, in its own words and in any that it is given.

        >>> lexicon = Lexicon(["été", "cœur"]).without_accents()
        >>> list(lexicon), "Été" in lexicon
        (['coeur', 'ete'], True)
        """
        return self if is_unaccented(self._language) else Lexicon(UnaccentedSource(self._source))

    @property
    def name(self) -> str:
        return self._source.name

    @property
    def language(self) -> str | None:
        return self._language

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped or guessed in reading the list."""
        return self._source.notes

    def words(self, letters: int | None = None) -> list[str]:
        """All the words, or those of one size, in alphabetical order."""
        sizes = self.sizes() if letters is None else [letters]
        return sorted(word for shelf in self.shelves(sizes) for word in shelf)

    def definition(self, word: str) -> str | None:
        """The definition that the list gave, if any."""
        return self._source.definition(self._looked_up(word))

    def clue(self, word: str) -> str | None:
        """The list's own definition of `word`, or else the built-in clue in the list's language, if any.

        >>> Lexicon.builtin().clue("cat"), Lexicon.builtin("children", language="es").clue("abeja")
        ('a pet that purrs', 'hace la miel')
        """
        return self.definition(word) or self.builtin_clue(self.fold(word))

    def written(self, word: str) -> str:
        """`word` as it is printed: with a capital if the list, or its language, always gives it one.

        >>> Lexicon.builtin("children", language="de").written("haus"), Lexicon(["Oslo"]).written("oslo")
        ('Haus', 'Oslo')
        """
        word = self._looked_up(word)
        if (letters := count_letters(word)) not in self._capitals:
            self._capitals[letters] = self._source.capitals(letters)
        entry = self._entry(word)
        form = self._capitals[letters].get(word) or (entry.written if entry else word)
        if is_unaccented(self._language) and not form.isascii():
            return word.capitalize() if form[0].isupper() else word
        return form

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        word = fold(word, self._language)
        return word in self.shelf(count_letters(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __len__(self) -> int:
        return sum(map(len, self.shelves(self.sizes())))

    def __bool__(self) -> bool:
        return any(self.shelf(letters) for letters in self.sizes())  # spares a big list the count

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Lexicon, language=self._language), (self._source,)

    # The rest serves the layers above, and is not public.

    def given(self, words: Iterable[str]) -> list[str]:
        """Check and fold words that a user gave. A bare string is one word, not its letters."""
        return [given_word(word, self._language) for word in ([words] if isinstance(words, str) else words)]

    def fold(self, text: str) -> str:
        """Text as the list spells its words, with no check that it is a word."""
        return fold(text.strip(), self._language)

    def never_set(self) -> frozenset[str]:
        """The words of this list's language that are never shown unasked."""
        return never_set(*sorted(self._source.languages()))

    @cached_property
    def is_english(self) -> bool:
        """Whether English clues and themes suit the words. A list of names joined on does not change that."""
        return self._source.languages() - {UNDETERMINED} == {"en"}

    @cached_property
    def language_code(self) -> str:
        """The language of the list's clues and sheets. A built-in English list is English under any other."""
        return "en" if self.is_english else language_code(self._language)

    @property
    def recorded_language(self) -> str | None:
        """The `language` of a record that is set in this list: none if it is English or not known."""
        return None if self.language_code in ("en", UNDETERMINED) else self.language_code

    def builtin_clue(self, word: str) -> str | None:
        """Our own clue for a folded `word`, in the list's language."""
        entry = self._entry(word)
        if entry and entry.written.islower() and is_german(self.language_code) and self.written(word) != word:
            return None  # the list has the noun Morgen, and our clue is for morgen
        return entry.clue if entry else None

    def _looked_up(self, word: object) -> str:
        if not isinstance(word, str):
            raise TypeError(f"{word!r:.60} is no word: give text")
        return self.fold(word)

    def _entry(self, word: str) -> Entry | None:
        return builtin_entries(self.language_code, is_unaccented(self._language)).get(word)

    def screening_note(self) -> Message | None:
        """A warning for whoever sets puzzles, if we have no list of the language's offensive words."""
        unscreened = sorted(self._source.languages() - SCREENED)
        if not unscreened:
            return None
        cause = f"nothing in {self.name} was screened for offensive words, as "
        read = "read the puzzles before you hand them out"
        if unscreened == [UNDETERMINED]:
            name: Phrase = ["name it with ", Option("language")]
            return Message(cause + "its language is not known", name, read, code="not-screened")
        return Message(
            cause + f"there is no list of them for {either(unscreened)!r}", read, code="not-screened"
        )

    def sizes(self) -> list[int]:
        return sorted(self._source.sizes())

    def shelf(self, letters: int) -> Shelf:
        shelf = self._shelves.get(letters)
        return self.shelves([letters])[0] if shelf is None else shelf

    def shelves(self, sizes: Iterable[int]) -> list[Shelf]:
        wanted = list(sizes)
        with self._lock:
            if missing := [n for n in wanted if n not in self._shelves and 0 < n <= MAX_LETTERS]:
                self._shelves.update(self._source.shelves(missing))
        return [self._shelves.get(letters, {}) for letters in wanted]

    @property
    def is_builtin(self) -> bool:
        return self._source.is_builtin

    @property
    def cache_key(self) -> str | None:
        return self._source.cache_key

    def bigger(self) -> Lexicon | None:
        """This lexicon with the next built-in list in place of its own, if there is one."""
        return self._swapped(NEXT_BIGGER)

    def with_builtin(self, name: str) -> Lexicon | None:
        """This lexicon with the named list in place of each of its built-in ones; None if it has none."""
        names = dict.fromkeys(BUILTIN_LISTS, name)
        if name == "common":  # Whoever chose `children` wants no harder words.
            names["children"] = "children"
        return self._swapped(names)

    def _swapped(self, names: dict[str, str]) -> Lexicon | None:
        source = self._source.swapped(names)
        return Lexicon(source, language=self._language) if source else None


def _plain_source(entries: Iterable[str], language: str | None) -> Source:
    words, capitalised, skipped = [], [], []
    for entry in entries:
        if not isinstance(entry, str):
            raise InputError(f"a word must be text, not {entry!r:.40}")
        word = fold(entry.strip(), language)
        if is_word(word) and count_letters(word) <= MAX_LETTERS:
            words.append(word)
            if entry != entry.lower():
                capitalised.append(normalized(entry.strip()))
        elif word:
            skipped.append(entry)
    if language is None:
        language = detect_language(words[:: len(words) // _SAMPLE + 1])
        if language == "tr":  # the words are folded already, and given ones must be folded the same way
            language = UNDETERMINED
    source = PlainSource(words, language, capitalised)
    if skipped:
        source.notes = (f"skipped {len(skipped):,} that are not words, such as {skipped[0]!r:.40}",)
    return source
