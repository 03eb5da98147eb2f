"""A phonics chain as an immutable value."""

from dataclasses import dataclass

from doublets.files.record import FORMAT, Record
from doublets.ladder import Ladder
from doublets.moves import Moves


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
