"""The options that choose the words and the moves."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import click

from doublets.cli.options import (
    Decorator,
    bundled,
    known_encoding,
    language_code,
    refuse_with,
    split_commas,
    together,
    was_given,
)
from doublets.cli.output import notes, progress_bar
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.lexicon.english import BUILTIN_LISTS
from doublets.lexicon.lexicon import Capitals

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from doublets.records import BadRow, Record


@dataclass(frozen=True)
class Words:
    """What the options chose. Nothing is read until it is asked for."""

    sources: tuple[str, ...]
    add: tuple[str, ...]
    avoid: tuple[str, ...]
    allow_offensive: bool
    moves: tuple[str, ...]
    tiles: tuple[str, ...]
    capitals: Capitals
    encoding: str | None
    language: str | None
    column: str | None
    layout: str | None

    @property
    def files(self) -> list[str]:
        return [source for source in self.sources if source not in BUILTIN_LISTS]

    def read(self, source: str) -> Lexicon:
        """One built-in list or file, without `--add` and `--avoid`."""
        if source in BUILTIN_LISTS:
            return Lexicon.builtin(source, allow_offensive=self.allow_offensive, language=self.language)
        with progress_bar(f"reading {source}") as progress:
            lexicon = Lexicon.read(
                source,
                capitals=self.capitals,
                encoding=self.encoding,
                language=self.language,
                column=self.column,
                layout=self.layout,
                progress=progress,
            )
        notes(lexicon.notes)
        return lexicon

    @cached_property
    def whole_graph(self) -> WordGraph:
        """With the avoided words still in, for a search that takes `avoid` and can blame them."""
        if not self.files and not was_given("rungs"):
            refuse_with("a built-in list", "column", "layout")
        first, *others = map(self.read, dict.fromkeys(self.sources))
        lexicon = first.join(*others)
        lexicon.edited(add=self.add, avoid=self.avoid)  # refuses a word that is in both
        return WordGraph(lexicon.edited(add=self.add), moves=self.moves, tiles=self.tiles)

    @cached_property
    def graph(self) -> WordGraph:
        whole = self.whole_graph
        return whole.on(whole.lexicon.edited(avoid=self.avoid)) if self.avoid else whole

    def stops(self, given: Sequence[str]) -> list[str]:
        """Check and fold the given words, and note those that are unlisted."""
        from doublets.advice import unlisted_notes

        stops = self.whole_graph.stops(given)
        self.whole_graph.avoided(self.avoid, stops)
        notes(unlisted_notes(self.whole_graph, stops))
        return stops

    def records(self, source: str) -> "list[Record | BadRow]":
        """The rows of a file of puzzles."""
        from doublets.records import read_records

        if source == "-" and "-" in self.sources:
            raise InputError(
                "standard input cannot be both the word list and the puzzles: save one to a file"
            )
        # An encoding named for an old word list must not garble a newer file beside it.
        spared = self.encoding and self.files and source != "-" and _is_utf8(source)
        file = read_records(source, encoding=None if spared else self.encoding)
        notes(file.notes)
        return file.rows


def _is_utf8(path: str) -> bool:
    from pathlib import Path

    try:
        return Path(path).is_file() and "\0" not in Path(path).read_text("utf-8")
    except (OSError, UnicodeError):
        return False


def _complete_source(_: click.Context, __: click.Parameter, typed: str) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    names = [CompletionItem(name) for name in BUILTIN_LISTS if name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


def word_options(default: str = "standard") -> Decorator:
    """Add the options, and pass them to the command as one `words` argument."""

    def or_default(_: click.Context, __: click.Parameter, sources: tuple[str, ...]) -> tuple[str, ...]:
        # Not click's envvar, which would split a path at its spaces.
        return sources or (os.environ.get("DOUBLETS_WORDS") or default,)

    return together(
        click.option(
            "--words",
            "sources",
            metavar="SOURCE",
            multiple=True,
            callback=or_default,
            shell_complete=_complete_source,
            help=f"{', '.join(BUILTIN_LISTS)}, a file, - or hunspell:NAME. Repeat it to join lists.  "
            f"[default: $DOUBLETS_WORDS or {default}]",
        ),
        _list_option("--add", "W,W", "Allow these words too."),
        _list_option("--avoid", "W,W", "Forbid these words."),
        click.option("--allow-offensive", is_flag=True, help="Put back what the built-in lists hold out."),
        _list_option("--moves", "M,M", "Of change, add, drop and anagram.  [default: change]", "change"),
        _list_option("--tiles", "T,T", "Letter groups that count as one letter, such as qu,ch."),
        click.option(
            "--capitals",
            type=click.Choice(["auto", "keep", "skip"], case_sensitive=False),
            default="auto",
            help="Whether a file's entries with a capital count as words.",
        ),
        click.option(
            "--encoding", metavar="E", callback=known_encoding, help="Of files, if it is misjudged."
        ),
        click.option("--language", metavar="L", callback=language_code, help="Such as tr, for dotless i."),
        click.option("--column", metavar="C", help="A table's column of words, by header or number."),
        click.option(
            "--layout", metavar="L", help="If misjudged: lines, runs, definitions, table, json or html."
        ),
        bundled("words", Words),
    )


def _list_option(name: str, metavar: str, text: str, *default: str) -> Decorator:
    return click.option(
        name, metavar=metavar, multiple=True, default=default, callback=split_commas, help=text
    )
