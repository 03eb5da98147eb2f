"""A clue for each rung: the teacher's if there is one, or else the word list's, or else a built-in one."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from doublets.clues.spoilers import blanked, crude_words, gives_away, holds_form, words_of
from doublets.errors import InputError
from doublets.letters import fold, one_line
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin_clues import clue_languages
from doublets.lexicon.language import is_german
from doublets.limits import MAX_CLUE
from doublets.messages import Message, Option, some

ClueSource = str | Mapping[str, str]
ClueSources = ClueSource | Sequence[ClueSource] | None

SOURCE_NAMES = ("builtin", "list")
_LONGEST_DEFINITION = 160


def no_clue_note(words: Sequence[str]) -> Message:
    """Tells a teacher which `words` have no clue, and where to write one."""
    return Message(
        f"there is no clue for {some(words, 20)}, so solvers are told only about the letters",
        ["write your own, and add them with ", Option("clues")],
        code="no-clue",
    )


def is_outline(clue: str) -> bool:
    """Whether `clue` is just what a lesson gives a scramble that has none.

    >>> is_outline("d _ _ ' _"), is_outline("a ____")
    (True, False)
    """
    return bool(re.fullmatch(r"\S+( [^\w\s]| _)+", clue)) and " _" in clue


class Cluer:
    """Picks each word's clue. It tries the teacher's `clues` in order, then the list's, and last ours."""

    def __init__(self, clues: ClueSources, lexicon: Lexicon) -> None:
        self._lexicon, self._language = lexicon, lexicon.language_code
        self._tables: list[Mapping[str, str] | None] = []  # None stands for the list's definitions
        self._wants_builtin = False
        self._unclued: dict[str, None] = {}
        self._refused: dict[str, str] = {}
        self.teachers_words: set[str] = set()
        sources = [] if clues is None else clues if isinstance(clues, list | tuple) else [clues]
        for source in sources:
            self._add(source)
        if sources and None not in self._tables:
            self._tables.append(None)

    def _add(self, source: object) -> None:
        if isinstance(source, Mapping):
            table = self._read_table(source)
            self.teachers_words.update(table)
            self._tables.append(table)
        elif source == "builtin":
            self._wants_builtin = True
        elif source == "list":
            if self._lexicon.is_builtin:
                cause = "the built-in lists have no definitions"
                raise InputError(
                    Message(cause, ["use ", Option("clues", "builtin")], "use a list of your own")
                )
            self._tables.append(None)
        else:
            raise InputError(
                f"{source!r:.40} is no source of clues: give 'builtin', 'list' or a mapping of words to clues"
            )

    def __bool__(self) -> bool:
        return bool(self._tables)

    def clue(self, word: str, hidden: Collection[str], written: str | None = None) -> str | None:
        """The clue for `word`, which a note names as it is `written`.

        `hidden` are the ladder's other answers, which a definition should avoid if it can.
        """
        for table in self._tables:
            if found := self._from_list(word, hidden) if table is None else self.own(table, word):
                return found
        # A German capital makes another word: Morgen is not morgen.
        is_ours = not (written and is_german(self._language) and written != self._lexicon.written(word))
        if self._wants_builtin and is_ours and (found := self._lexicon.builtin_clue(word)):
            return found
        if self:
            self._unclued[written or word] = None
        return None

    def own(self, clues: Mapping[str, str], word: str) -> str | None:
        """A word's clue among those that a teacher wrote, in a table or a record."""
        clue = blanked(one_line(clues.get(word, "")), word, self._lexicon.language)
        if len(clue) > MAX_CLUE:
            raise InputError(f"the clue for {word} has {len(clue):,} characters: cut it to {MAX_CLUE}")
        return clue if clue.strip("_ .") and not self._refuses(word, clue) else None

    def refusals(self) -> Iterator[str]:
        for word, reason in self._refused.items():
            yield f"the clue for {word} was left out, since {reason}: reword it"

    def notes(self) -> Iterator[str]:
        yield from self.refusals()
        if self._wants_builtin and self._unclued and self._language not in clue_languages():
            yield Message(
                f"there are no built-in clues in the language of {self._lexicon.name}",
                ["give your own with ", Option("clues")],
            )
        if self._unclued:
            yield no_clue_note(list(self._unclued))

    def _refuses(self, word: str, clue: str) -> bool:
        if crude := crude_words(clue, self._language):
            self._refused[word] = f"{crude[0]!r} may not suit a class"
        return bool(crude)

    def _read_table(self, table: Mapping[object, object]) -> dict[str, str]:
        clues = {}
        for word, clue in table.items():
            if not isinstance(word, str) or not isinstance(clue, str):
                raise InputError(f"a word and its clue must be text, not {word!r:.40} and {clue!r:.40}")
            if clue.strip():
                clues[fold(word.strip(), self._lexicon.language)] = clue
        return clues

    def _from_list(self, word: str, hidden: Collection[str]) -> str | None:
        """The list's definition of `word` as a clue, or None.

        If it is too long or gives a word away, one of its senses, which semicolons part, is tried instead.
        """
        definition = one_line(self._lexicon.definition(word) or "")
        if not words_of(definition) or self._refuses(word, definition):
            return None
        parts = [definition, *map(str.strip, definition.split(";"))]
        parts = [part for part in parts if words_of(part) and len(part) <= _LONGEST_DEFINITION]
        for part in sorted(parts, key=lambda part: gives_away(part, [word], hidden, self._language)):
            clue = blanked(part, word, self._lexicon.language)
            if words_of(clue) and not holds_form(clue, word, self._language):
                return clue
        self._refused[word] = "it gives the word away" if parts else "it is too long"
        return None
