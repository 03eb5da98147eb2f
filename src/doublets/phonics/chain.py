"""A phonics chain as an immutable value, and what the teacher says at each step."""

from collections.abc import Sequence
from dataclasses import dataclass

from doublets.files.record import FORMAT, Record
from doublets.ladder import Ladder
from doublets.moves import ORDINALS, Moves, first_difference


@dataclass(frozen=True)
class Chain:
    """A ladder in which each step changes, adds or drops one grapheme.

    `graphemes` has each word's, in the order that they are sounded. A split digraph is written with an
    underscore and stands where its vowel does: cakes is `("c", "a_e", "k", "s")`, and the e is written
    after the next grapheme. `prompts` has one for each step, and `seed` makes the same batch again.
    `harder` has any words that a young child may not know, which are used only if the rest are too few.
    """

    ladder: Ladder
    graphemes: tuple[tuple[str, ...], ...]
    prompts: tuple[str, ...]
    seed: int | str
    moves: tuple[str, ...] = ("change",)
    harder: tuple[str, ...] = ()

    @property
    def start(self) -> str:
        return self.ladder.start

    @property
    def end(self) -> str:
        return self.ladder.end

    @property
    def steps(self) -> int:
        return self.ladder.steps

    def record(self) -> Record:
        return Record.of(
            (self.start, self.end),
            Moves(self.moves),
            format=FORMAT,
            ladder=self.ladder.words,
            steps=self.steps,
            graphemes=self.graphemes,
            prompts=self.prompts,
            harder=self.harder,
            seed=self.seed,
        )


def prompt(before: Sequence[str], after: Sequence[str]) -> str:
    """How to turn one word into the next, given their graphemes.

    >>> prompt("pop", "top"), prompt("sip", "slip"), prompt("pant", "pan")
    ('change the first p to t', 'add l after s', 'take away t')
    """
    place = first_difference(before, after)
    if len(before) == len(after):
        return f"change {_which(before, place)} to {after[place]}"
    if len(before) > len(after):
        return f"take away {_which(before, place)}"
    if place in (0, len(before)):
        return f"add {after[place]} at the {'end' if place else 'start'}"
    if place > 1 and "_" in before[place - 2]:  # "after k" would put it ahead of a split digraph's e
        return f"add {after[place]} before {_which(before, place)}"
    return f"add {after[place]} after {_which(before, place - 1)}"


def _which(graphemes: Sequence[str], place: int) -> str:
    grapheme = graphemes[place]
    if graphemes.count(grapheme) == 1:
        return grapheme
    if grapheme not in graphemes[place + 1 :]:
        return f"the last {grapheme}"
    return f"the {ORDINALS[graphemes[:place].count(grapheme)]} {grapheme}"
