"""What a lexicon needs of whatever holds its words."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from doublets.letters import fold, language_code

# Words of one size, folded, each with its obscurity.
Shelf = Mapping[str, int]


class Source(ABC):
    """Gives words one size at a time, so that a big list costs only the sizes that a query needs."""

    name = "the list"
    language: str | None = None
    is_builtin = False  # made of built-in lists alone, perhaps edited
    cache_key: str | None = None  # names these very words in the cache, if they are there
    notes: tuple[str, ...] = ()  # what the user should know of how the list was read
    columns: Sequence[str] = ()  # a table's headers, "" where it has none; not kept in the cache

    @abstractmethod
    def sizes(self) -> Iterable[int]:
        """Every size at which there may be words."""

    @abstractmethod
    def shelf(self, letters: int) -> Shelf:
        """The words of one size. A lexicon asks once for each."""

    def shelves(self, sizes: Iterable[int]) -> dict[int, Shelf]:
        """Several shelves, for a source that can make them in one pass."""
        return {letters: self.shelf(letters) for letters in sizes}

    def languages(self) -> frozenset[str]:
        """The code of each language that the words are in."""
        return frozenset([language_code(self.language)])

    def definition(self, word: str) -> str | None:
        return None

    def capitals(self, letters: int) -> Mapping[str, str]:
        """The words of one size that the list never writes in lower case, as it writes them. Asked once."""
        return {}

    def swapped(self, names: Mapping[str, str]) -> "Source | None":
        """This source with its built-in lists replaced as `names` says; None if none is."""
        return None


def only_capitalised(
    words: Iterable[str], capitalised: Iterable[str], language: str | None
) -> dict[str, str]:
    """The `capitalised` entries of a list whose words it has in no other form, by their folded words.

    `words` has each entry folded, so a word that is there more often than it is capitalised has another form.
    An entry that is all capitals says nothing, since many lists are typed so.

    >>> only_capitalised(["haus", "essen", "essen", "tor"], ["Haus", "Essen", "TOR"], "de")
    {'haus': 'Haus'}
    """
    forms = [(fold(form, language), form) for form in capitalised if not form.isupper()]
    entries, with_capital = Counter(words if forms else ()), Counter(word for word, _ in forms)
    return {word: form for word, form in forms if entries[word] == with_capital[word]}
