"""The one record that describes a puzzle or a chain.

Its fields are read from files, written as JSON and typed for OpenAPI from this definition alone. A field's
type says how it is read (see `fields.py`), so a new field of a known type needs no other code.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, TypeAlias

from doublets.errors import InputError
from doublets.letters import fold
from doublets.moves import Moves

# Saved puzzles carry this. Raise it only with a migration from each earlier one.
FORMAT = 1
# A file is judged by this many of its first rows, so that the rest can be used as they are read.
JUDGED_ROWS = 10_000

Words: TypeAlias = tuple[str, ...]
Answer: TypeAlias = str | Words  # a reply's text, or words to be marked as they stand
Texts: TypeAlias = tuple[str, ...]
Clues: TypeAlias = dict[str, str]
Spellings: TypeAlias = tuple[tuple[str, ...], ...]
Seed: TypeAlias = int | str


def _saved(about: str, names: str = "", default: Any = None) -> Any:
    """A field that files hold. `names` are other headers that it may go by, best first."""
    return field(default=default, metadata={"about": about, "names": names.split()})


@dataclass(slots=True)  # not frozen, since making one would then take as long as a search
class Record:
    """A record that was read has its words as the file spells them: not folded, and not checked."""

    line: int  # in the file, from 1; 0 if it came from none
    start: str | None = _saved(
        "The first word.",
        "starting begin beginning from source src origin initial first top 1 a "
        "von anfang depart debut inicio",
    )
    end: str | None = _saved(
        "The last word.",
        "ending target goal to finish destination dest dst final last second bottom 2 b "
        "ziel nach arrivee fin",
    )
    via: Words = _saved("Set Links: words to pass through, in order.", "through setlinks setlink", ())
    moves: Words | None = _saved("The moves allowed, if not `change` alone.")
    tiles: Words | None = _saved("Letter groups that count as one letter.")
    words: str | None = _saved("The word list that it was set on, if not the default.")
    par: int | None = _saved("The fewest steps possible.")
    ladder: Words | None = _saved("The setter's solution.", "solution chain path")
    answer: Answer | None = _saved(
        "A ladder to be marked. It is empty where the field is blank.",
        "answers attempt guess antwort reponse respuesta",
    )
    input: dict[str, Any] = field(default_factory=dict)  # the row's other fields, as given
    bare: bool = False  # it was just words on a line: see `resolved`
    unread: tuple[str, ...] = ()  # fields that the row had, but in a form that makes no sense for them
    format: int | None = _saved("The version of this format.")
    everyday_par: int | None = _saved("The fewest steps in everyday words.")
    steps: int | None = _saved("The steps of `ladder`.")
    solutions: int | None = _saved("How many shortest ladders a player has.")
    difficulty: str | None = _saved("easy, medium or hard.")
    title: str | None = _saved("Text that a worksheet prints above the puzzle.")
    clues: Clues | None = _saved(
        "An object, or text such as `cot: a small bed; dot: a spot`, that gives words clues."
    )
    graphemes: Spellings | None = _saved("In a phonics chain, a list for each word.")
    prompts: Texts | None = _saved("A list that says, for each step, what to do with the letters.")
    hide_end: bool = _saved("True in a lesson, where the last word is a blank too.", default=False)
    scramble: bool = _saved("True where the start is the end's letters out of order.", default=False)
    written: Clues | None = _saved("An object that gives words their capitals, as in `february: February`.")
    language: str | None = _saved("The code of the words' language, if it is not English.")
    harder: Words | None = _saved("In a phonics chain, the words that a young child may not know.")
    number: int | None = _saved("Its place in the calendar, from 1.")
    date: str | None = _saved("The day whose puzzle it is.")
    seed: Seed | None = _saved("What gives the same again.")

    @classmethod
    def of(cls, stops: Sequence[str], moves: Moves, /, **others: Any) -> Record:
        """The record of a start, any Set Links and an end."""
        return cls(0, stops[0], stops[-1], tuple(stops[1:-1]), **(moves.unusual | others))

    @property
    def stops(self) -> Words:
        """The start, any Set Links and the end. Where it names no ends, they are its ladder's."""
        if self.start is not None and self.end is not None:
            return (self.start, *self.via, self.end) if self.via else (self.start, self.end)
        if words := self.ladder or self.answer_words:
            return (words[0], *self.via, words[-1])
        raise InputError("the row needs a start and an end", "bad-row")

    @property
    def answer_words(self) -> Words:
        """The ladder in `answer`, without any prose round it."""
        from doublets.files.replies import Ends, read_reply  # whose patterns take a while to compile

        return read_reply(
            self.answer, Ends(self.start and self.start.lower(), self.end and self.end.lower())
        ).words

    def resolved(self, moves: Moves, language: str | None = None) -> Record:
        """A bare line of words is a whole ladder if every step is a move. If not, it has Set Links."""
        if self.bare and self.via:
            words = [fold(word, language) for word in self.stops]
            if moves.joins(words):
                return replace(self, via=(), ladder=self.stops, bare=False)
        return self

    def with_chain_rules(self) -> Record:
        """A chain's steps as moves on tiles. A split digraph is no tile: its e is added or dropped."""
        if self.tiles or not self.graphemes:
            return self
        used = {grapheme for word in self.graphemes for grapheme in word}
        tiles = tuple(sorted(each for each in used if len(each) > 1 and each.isalpha()))
        split = any("_" in each for each in used)
        return replace(self, tiles=tiles or None, moves=("change", "add", "drop") if split else self.moves)

    def to_dict(self) -> dict[str, Any]:
        """The fields that are set, as they are saved."""
        return {name: _plain(value) for name, unset in _UNSET if (value := getattr(self, name)) != unset}


# What files hold. The version comes first, where a person who opens the file will see it.
SAVED: dict[str, Field[Any]] = {
    each.name: each
    for each in sorted(fields(Record), key=lambda each: each.name != "format")
    if each.metadata
}
_UNSET = [(name, each.default) for name, each in SAVED.items()]


def _plain(value: Any) -> Any:
    return list(map(_plain, value)) if isinstance(value, tuple) else value


@dataclass(frozen=True)
class BadRow:
    line: int
    code: str
    message: str
    input: dict[str, Any] = field(default_factory=dict)
