"""The options that ask for puzzles, which `generate`, `play` and `worksheet` share."""

import datetime
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING

import click

from doublets.cli.options import Decorator, bundled, refuse_with, seed_option, together
from doublets.cli.output import note, note_seed, progress_bar
from doublets.cli.word_options import Words

if TYPE_CHECKING:
    from doublets.puzzle import Puzzles


@dataclass(frozen=True)
class Order:
    """What the options chose."""

    letters: int
    steps: str
    difficulty: str | None
    unique: bool
    seed: int | str | None
    daily: bool
    date: datetime.datetime | None
    rungs: str | None
    exclude: tuple[str, ...]

    def refuse(self, what: str) -> None:
        """Refuse each of these options, and `--count`, where `what` gives the puzzles instead."""
        refuse_with(what, "count", *(field.name for field in fields(self)))

    def generate(self, words: Words, count: int, time_limit: float | None = None) -> "Puzzles":
        from doublets.puzzle import generate

        if self.daily:
            refuse_with("--daily", "seed", "date")
        elif self.date:
            refuse_with("--date", "seed")
        graph, rungs = words.graph, None if self.rungs is None else words.read(self.rungs)
        excluded = [pair for source in self.exclude for pair in _pairs_in(source, words)]
        if rungs is not None and not rungs.is_builtin:
            _note_unplayable(rungs.words(self.letters), words)
        with progress_bar("setting puzzles") as progress:
            batch = generate(
                graph,
                letters=self.letters,
                steps=self.steps,
                difficulty=self.difficulty,
                unique=self.unique,
                count=count,
                seed=self.seed,
                date=datetime.date.today() if self.daily else self.date.date() if self.date else None,
                rungs=rungs,
                exclude=excluded,
                time_limit=time_limit,
                progress=progress,
            )
        if self.seed is None and batch.seed is not None:
            note_seed(batch.seed)
        return batch


def _note_unplayable(rungs: list[str], words: Words) -> None:
    if lacking := words.whole_graph.indexes.unlisted(rungs):
        note(f"--words lacks {len(lacking):,} of the --rungs, such as {lacking[0]}, so they are not set")


def _pairs_in(source: str, words: Words) -> list[tuple[str, str]]:
    from doublets.records import BadRow

    pairs = []
    for row in words.records(source):
        if isinstance(row, BadRow):
            note(f"{source}, line {row.line}, excludes nothing: {row.message}")
        elif ends := (row.start, row.end) if row.start and row.end else row.ladder or row.answer:
            pairs.append((ends[0], ends[-1]))
    return pairs


order_options: Decorator = together(
    click.option(
        "--letters", metavar="N", type=click.IntRange(1), default=4, help="Letters a word.  [default: 4]"
    ),
    click.option("--steps", metavar="N|N-M", default="4-6", help="Par.  [default: 4-6]"),
    click.option(
        "--difficulty",
        type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
        help="By how far the ladder must stray.",
    ),
    click.option("--unique", is_flag=True, help="Only puzzles with one shortest ladder."),
    seed_option,
    click.option("--daily", is_flag=True, help="Today's puzzle, the same for everyone."),
    click.option(
        "--date", metavar="YYYY-MM-DD", type=click.DateTime(["%Y-%m-%d"]), help="That day's puzzle."
    ),
    click.option(
        "--rungs",
        metavar="SOURCE",
        help="The words of the ends and solution.  [default: common for a built-in list, else --words]",
    ),
    click.option("--exclude", metavar="FILE", multiple=True, help="Skip the pairs in an earlier file."),
    bundled("order", Order),
)
