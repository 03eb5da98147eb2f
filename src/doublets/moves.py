"""What one move is. Each kind is one `Move`, which holds its test and its linker.

`MOVES` lists the kinds, and `Moves` is the set of them that a graph allows. The `chunk` move, which puts
one short run of letters for another, comes first, since other moves share its helpers.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from operator import ne
from typing import TYPE_CHECKING, Any, NamedTuple

from doublets.errors import InputError
from doublets.letters import count_letters, given_word, split_letters, without_finals
from doublets.limits import MAX_LETTERS
from doublets.messages import Message, Option

if TYPE_CHECKING:
    from doublets.kernel.arrays import Ints
    from doublets.kernel.links import Linker
    from doublets.kernel.network import Steps

Letters = Sequence[str]  # a word's letters and tiles

LONGEST_RUN = 3
_LEAST_KEPT = 2
# Every step is stored, so a list far denser than any language's is refused before it fills the memory.
_MOST_COMPARED = 60_000_000


def first_difference(a: Letters, b: Letters) -> int:
    """The first place, from 0, at which two spellings part."""
    place = 0
    for x, y in zip(a, b, strict=False):
        if x != y:
            break
        place += 1
    return place


class Runs(NamedTuple):
    """Two spellings as the letters that stay `before` and `after` a run, and the `old` and `new` run."""

    before: int
    old: int
    new: int
    after: int


def runs(a: Letters, b: Letters) -> Runs:
    """
    >>> runs("wail", "snail")
    Runs(before=0, old=1, new=2, after=3)
    """
    before = first_difference(a, b)
    after = first_difference(a[before:][::-1], b[before:][::-1])
    return Runs(before, len(a) - before - after, len(b) - before - after, after)


def is_chunk(a: Letters, b: Letters) -> bool:
    before, old, new, after = runs(a, b)
    return 0 < max(old, new) <= LONGEST_RUN and before + after >= max(_LEAST_KEPT, min(old, new))


def _is_drop(a: Letters, b: Letters) -> bool:
    place = first_difference(a, b)
    return len(a) == len(b) + 1 and a[place + 1 :] == b[place:]


class Linking(NamedTuple):
    """What a move's linker works with: the moves allowed, and the list's words as the kernel holds them."""

    moves: Moves
    letters: Ints
    offsets: Ints
    linker: Linker


def _link_add(job: Linking) -> Iterator[Steps]:
    job.linker.link_drops()
    yield (job.linker.shorter, job.linker.longer), "drop" in job.moves.names


def _link_drop(job: Linking) -> Iterator[Steps]:
    if "add" not in job.moves.names:  # otherwise add links them both ways
        job.linker.link_drops()
        yield (job.linker.longer, job.linker.shorter), False


def _link_chunk(job: Linking) -> Iterator[Steps]:
    from doublets.kernel.chunks import ChunkLinker

    names = job.moves.names
    linker = ChunkLinker(job.letters, job.offsets, "change" in names, "anagram" in names)
    if not linker.link(_LEAST_KEPT, _MOST_COMPARED):
        cause = "the words of this list are too much alike for the move chunk"
        raise InputError(Message(cause, ["leave it out of ", Option("moves")], "use fewer words"))
    yield from ((pairs, True) for pairs in linker.blocks)
    if "drop" not in names:
        yield (linker.longer, linker.shorter), "add" not in names
    elif "add" not in names:
        yield (linker.shorter, linker.longer), False


class Move(NamedTuple):
    name: str
    opposite: str  # the move that undoes it
    growth: tuple[int, int]  # the least and the most letters that a word gains by it
    test: Callable[[Letters, Letters], bool]
    # Finds what `test` finds, for a whole list at once. It must leave out any step that another allowed move
    # links, or ladders would be counted twice. One that only fills the linker's buckets gives None.
    link: Callable[[Linking], Iterable[Steps] | None]
    hint: str  # for a player; {} is the position
    # What A*'s estimate rests on. The defaults are safe for any move, but tell it little.
    exchanges: int = MAX_LETTERS  # the most letters that a step can take out of a word, or bring in
    in_place: bool = False  # whether all other letters keep their places


# A step that two moves could make is named as the first of them.
MOVES = {
    move.name: move
    for move in (
        Move(
            "change",
            opposite="change",
            growth=(0, 0),
            test=lambda a, b: len(a) == len(b) and sum(map(ne, a, b)) == 1,
            link=lambda job: job.linker.link_changes(),
            hint="change letter {}",
            exchanges=1,
            in_place=True,
        ),
        Move(
            "add",
            opposite="drop",
            growth=(1, 1),
            test=lambda a, b: _is_drop(b, a),
            link=_link_add,
            hint="add a letter at position {}",
            exchanges=1,
        ),
        Move(
            "drop",
            opposite="add",
            growth=(-1, -1),
            test=_is_drop,
            link=_link_drop,
            hint="drop letter {}",
            exchanges=1,
        ),
        Move(
            "anagram",
            opposite="anagram",
            growth=(0, 0),
            test=lambda a, b: a != b and sorted(a) == sorted(b),
            link=lambda job: job.linker.link_anagrams(),
            hint="rearrange the letters",
            exchanges=0,
        ),
        Move(
            "chunk",
            opposite="chunk",
            growth=(-LONGEST_RUN, LONGEST_RUN),
            test=is_chunk,
            link=_link_chunk,
            hint="change, add or drop up to three letters, from position {}",
            exchanges=LONGEST_RUN,
        ),
    )
}


ONE_LETTER = ("change", "add", "drop")


def items(value: str | Iterable[str]) -> list[str]:
    """The items of an option that takes a list, which may be typed as `a,b`."""
    return value.replace(",", " ").split() if isinstance(value, str) else list(value)


@dataclass(frozen=True)
class Moves:
    """The kinds of move allowed, and the letter groups that count as one letter."""

    names: tuple[str, ...] = ("change",)
    tiles: tuple[str, ...] = ()

    @classmethod
    def parse(
        cls, names: str | Iterable[str], tiles: str | Iterable[str] = (), language: str | None = None
    ) -> Moves:
        asked = [str(name).strip().lower() for name in items(names)]
        unknown = [name for name in asked if name not in MOVES]
        if unknown or not asked:
            fault = f"{unknown[0]!r} is not a move" if unknown else "no move is given"
            raise InputError(f"{fault}: choose from {', '.join(MOVES)}", "bad-moves")
        try:
            groups = {without_finals(given_word(tile, language)) for tile in items(tiles)}
        except InputError as error:
            raise InputError(f"bad tile: {error}", "bad-moves") from None
        return cls(
            tuple(name for name in MOVES if name in asked),
            tuple(sorted(tile for tile in groups if count_letters(tile) > 1)),
        )

    @cached_property
    def unusual(self) -> dict[str, Any]:
        """The `moves` and `tiles` that a record must name, since they are not the default."""
        named = {"moves": () if self.names == Moves.names else self.names, "tiles": self.tiles}
        return {name: own for name, own in named.items() if own}

    @cached_property
    def grows(self) -> bool:
        return any(MOVES[name].growth[1] > 0 for name in self.names)

    @cached_property
    def shrinks(self) -> bool:
        return any(MOVES[name].growth[0] < 0 for name in self.names)

    @cached_property
    def reach(self) -> int:
        """The most letters that one step can gain or lose."""
        return max(abs(growth) for name in self.names for growth in MOVES[name].growth)

    @property
    def resizes(self) -> bool:
        return self.reach > 0

    @cached_property
    def reversible(self) -> bool:
        return all(MOVES[name].opposite in self.names for name in self.names)

    def level(self, word: str) -> int:
        """A rank for `word` that one-way moves never lower. A step can be undone if it keeps the level."""
        size = self.size(word)
        if "chunk" in self.names:  # it undoes any step but one from or to a single letter
            size = min(size, 2)
        return size if "add" in self.names else -size

    def link(self, letters: Ints, offsets: Ints, linker: Linker) -> Iterator[Steps]:
        """Run every move's linker."""
        for name in self.names:
            yield from MOVES[name].link(Linking(self, letters, offsets, linker)) or ()

    @cached_property
    def widest_tile(self) -> int:
        return max(map(count_letters, self.tiles), default=1)

    def split(self, word: str) -> list[str]:
        """Part a word into letters and tiles, taking the longest tile at each place.

        >>> Moves(tiles=("ch", "tch")).split("chitchat")
        ['ch', 'i', 'tch', 'a', 't']
        """
        letters = split_letters(word)
        if not self.tiles or not any(map(without_finals(word).__contains__, self.tiles)):
            return letters
        parts, place = [], 0
        while place < len(letters):
            width = min(self.widest_tile, len(letters) - place)
            while width > 1 and without_finals("".join(letters[place : place + width])) not in self.tiles:
                width -= 1
            parts.append("".join(letters[place : place + width]))
            place += width
        return parts

    def in_graphemes(self, words: Sequence[str], graphemes: Sequence[Sequence[str]]) -> Moves:
        """These moves for a phonics chain, whose `words` have these `graphemes`, each of which is one tile.

        >>> moves = Moves().in_graphemes(["pale", "pail"], [["p", "a_e", "l"], ["p", "ai", "l"]])
        >>> moves.between("tale", "tail")
        'change'
        """
        used = sorted({each for word in graphemes for each in word})
        return _ChainMoves(self.names, tuple(used), dict(zip(words, map(list, graphemes), strict=False)))

    def spell(self, word: str) -> list[str]:
        """The letters and tiles of `word`, for comparing: a final form, such as `ς`, is its plain letter."""
        return self.split(without_finals(word))

    def _spellings(self, a: str, b: str) -> tuple[Sequence[str], Sequence[str]]:
        is_plain = not self.tiles and (a + b).isascii()  # then a word is its own spelling
        return (a, b) if is_plain else (self.spell(a), self.spell(b))

    def size(self, word: str) -> int:
        return len(self.split(word)) if self.tiles else count_letters(word)

    def sizes_between(self, first: int, last: int) -> range:
        """The sizes that a ladder can pass through, between words of these sizes."""
        if self.grows and self.shrinks:
            return range(1, MAX_LETTERS + 1)
        margin = self.reach  # takes in the ends' own neighbours
        return range(min(first, last) - margin, max(first, last) + margin + 1)

    def sizes_from(self, size: int) -> range:
        """The sizes that moves can reach from a word of this size."""
        least = 1 if self.shrinks else size
        return range(least, (MAX_LETTERS if self.grows else size) + 1)

    def between(self, a: str, b: str) -> str | None:
        """The name of the move that turns `a` into `b`, if one does."""
        first, second = self._spellings(a, b)
        for name in self.names:
            if MOVES[name].test(first, second):
                if name == "chunk":  # a run of one letter is named as its own move, allowed or not
                    return next((one for one in ONE_LETTER if MOVES[one].test(first, second)), name)
                return name
        return None

    def joins(self, words: Sequence[str]) -> bool:
        """Whether each word is one move from the last."""
        plain = len(self.names) == 1 and not self.tiles and "".join(words).isascii()
        return all(map(MOVES[self.names[0]].test if plain else self.between, words, words[1:]))

    def position(self, a: str, b: str) -> int:
        """Where a move acts, from 1: the letter changed, added or dropped, or the first of several."""
        return first_difference(self.spell(a), self.spell(b)) + 1

    def changed(self, a: str, b: str) -> list[int]:
        """The places in `b`, from 0, that the move from `a` wrote."""
        first, second = self._spellings(a, b)
        if len(first) == len(second):
            return [i for i, (x, y) in enumerate(zip(first, second, strict=True)) if x != y]
        before, _, new, _ = runs(first, second)
        return list(range(before, before + new))

    def check_sizes(self, words: Sequence[str]) -> None:
        """Refuse given words whose sizes differ, unless some move changes a word's size."""
        for a, b in pairwise(() if self.resizes else words):
            if self.size(a) != self.size(b):
                unit = "tiles" if self.tiles else "letters"
                cause = f"{a!r} has {self.size(a)} {unit} and {b!r} has {self.size(b)}"
                allow = ("allow other moves with ", Option("moves", "change,add,drop"))
                raise InputError(Message(cause, "give words of one size", allow), "different-sizes")


@dataclass(frozen=True)
class _ChainMoves(Moves):
    """The chain's words are parted as it says. In any other, a split digraph is a vowel, a tile and e."""

    parted: Mapping[str, list[str]] = field(default_factory=dict, hash=False)

    def split(self, word: str) -> list[str]:
        if word in self.parted:
            return self.parted[word]
        parts = super().split(word)
        for place in range(len(parts) - 2):
            if parts[place + 2] == "e" and (digraph := f"{parts[place]}_e") in self.tiles:
                return [*parts[:place], digraph, parts[place + 1], *parts[place + 3 :]]
        return parts
