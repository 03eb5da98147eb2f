"""A clue for each rung, from the first source that has a good one."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial

from doublets.errors import InputError
from doublets.letters import fold
from doublets.lexicon import Lexicon
from doublets.messages import Message, Option, some
from doublets.worksheet.clues.senses import wordnet_clue
from doublets.worksheet.clues.spoilers import blanked, crude_words, gives_away, words_of
from doublets.worksheet.clues.wordnet import open_wordnet
from doublets.worksheet.sheet import MAX_CLUE, one_line

Source = str | Mapping[str, str]
Clues = Source | Sequence[Source] | None

SOURCE_NAMES = ("wordnet", "list")
_LONGEST_DEFINITION = 160
_WORDNET_CREDIT = "Clues draw on WordNet, copyright Princeton University."


class Cluer:
    """Behind the sources that were asked for stand the word list's own definitions."""

    def __init__(self, clues: Clues, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._finders: list[Callable[[str, Collection[str]], str | None]] = []
        self._unclued: dict[str, None] = {}
        self._refused: dict[str, str] = {}
        self.teachers_words: set[str] = set()
        self.credit = ""
        sources = [] if clues is None else clues if isinstance(clues, list | tuple) else [clues]
        for source in sources:
            self._add(source)
        if sources and "list" not in sources:
            self._finders.append(self._from_list)

    def _add(self, source: object) -> None:
        if isinstance(source, Mapping):
            table = self._read_table(source)
            self.teachers_words.update(table)
            self._finders.append(partial(self._from_table, table))
        elif source == "wordnet":
            self._finders.append(partial(wordnet_clue, open_wordnet()))
            self.credit = _WORDNET_CREDIT
        elif source == "list":
            if self._lexicon.is_builtin:
                cause = "the built-in lists have no definitions"
                raise InputError(
                    Message(cause, ["use ", Option("clues", "wordnet")], "use a list of your own")
                )
            self._finders.append(self._from_list)
        else:
            raise InputError(
                f"{source!r:.40} is no source of clues: give 'wordnet', 'list' or a mapping of words to clues"
            )

    def __bool__(self) -> bool:
        return bool(self._finders)

    def clue(self, word: str, hidden: Collection[str]) -> str | None:
        """`hidden` are the words of the same ladder that a clue must not let slip."""
        found = next(filter(None, (find(word, hidden) for find in self._finders)), None)
        if found is None and self:
            self._unclued[word] = None
        return found

    def own(self, clues: Mapping[str, str], word: str) -> str | None:
        """A word's clue among a record's own, which outrank every source."""
        return self._from_table(clues, word, ())

    def notes(self) -> Iterator[str]:
        for word, crude in self._refused.items():
            yield f"the clue for {word} was left out, since {crude!r} may not suit a class: reword it"
        if self._unclued:
            yield f"a plain prompt stands in for a clue to {some(list(self._unclued), 20)}"

    def _read_table(self, table: Mapping[object, object]) -> dict[str, str]:
        clues = {}
        for word, clue in table.items():
            if not isinstance(word, str) or not isinstance(clue, str):
                raise InputError(f"a word and its clue must be text, not {word!r:.40} and {clue!r:.40}")
            if clue.strip():
                clues[fold(word.strip(), self._lexicon.language)] = clue
        return clues

    def _from_table(self, table: Mapping[str, str], word: str, _: Collection[str]) -> str | None:
        clue = blanked(one_line(table.get(word, "")), word, self._lexicon.language)
        if len(clue) > MAX_CLUE:
            raise InputError(f"the clue for {word} has {len(clue):,} characters: cut it to {MAX_CLUE}")
        if crude := crude_words(clue):
            self._refused[word] = crude[0]
            return None
        return clue if clue.strip("_ .") else None

    def _from_list(self, word: str, hidden: Collection[str]) -> str | None:
        definition = one_line(self._lexicon.definition(word) or "")
        if crude_words(definition) or not words_of(definition):
            return None
        for clue in (definition, *map(str.strip, definition.split(";"))):
            if words_of(clue) and len(clue) <= _LONGEST_DEFINITION and not gives_away(clue, [word], hidden):
                return clue
        return None
