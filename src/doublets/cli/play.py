"""`doublets play`: a game in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress

import click

from doublets.cli.options import json_option
from doublets.cli.output import Exit, emit, ladder_text, plain, say, styled
from doublets.cli.puzzle_options import Order, order_options
from doublets.cli.word_options import Words, word_options
from doublets.errors import InputError, TimeLimitError
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.messages import counted
from doublets.payloads.puzzles import check_payload
from doublets.puzzle import Game, check, hint
from doublets.puzzle.decent import solution
from doublets.puzzle.marking import full_marks
from doublets.records import split_words

_HELP = "Type the next word; or ? for a hint (twice for the word), /undo, or /quit to give up."
_COMMANDS = {
    **dict.fromkeys(["?", "??", "hint", "h"], "hint"),
    **dict.fromkeys(["<", "undo", "back", "u"], "undo"),
    **dict.fromkeys(["quit", "give up", "giveup", "exit", "q"], "quit"),
    "help": "help",
}


@click.command(short_help="Play a puzzle in the terminal.")
@click.argument("given", nargs=-1, metavar="[START [VIA]... END]")
@order_options
@json_option
@word_options("large")
def play(given: tuple[str, ...], order: Order, as_json: bool, words: Words) -> Exit:
    """Play from START to END, or play a new puzzle. A slip is explained and costs nothing.

    \b
    Examples:
      doublets play lead gold
      doublets play --daily
    """
    if "-" in (*words.sources, order.rungs, *order.exclude):
        raise click.UsageError("play reads your moves from standard input: give the list as a file")
    if len(given) == 1:
        raise click.UsageError("give a start and an end, or neither for a new puzzle")
    graph = words.graph
    best: Ladder
    if given:
        order.refuse("a start and an end")
        stops = words.stops(given)
        best = solution(words.whole_graph, stops, words.avoid)
    else:
        best = order.generate(words, 1)[0].ladder
        stops = [best.start, best.end]
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        game = _Table(graph, Game.begin(graph, stops), best).run()
    if as_json:
        emit(check_payload(graph, game.words, stops))
    return Exit.DONE if game.won else Exit.NO


class _Table:
    """The talk between the player and a game."""

    def __init__(self, graph: WordGraph, game: Game, best: Ladder) -> None:
        self.graph, self.game, self.best = graph, game, best
        self.hinted: Game | None = None

    def run(self) -> Game:
        start, *via, end = self.game.stops
        through = (
            f", through {', '.join(via)} in turn" if len(via) > 1 else "".join(f", through {v}" for v in via)
        )
        rule = "a letter" if self.graph.moves == ("change",) else f"a move ({', '.join(self.graph.moves)})"
        say(f"Turn {start} into {end}{through}, {rule} at a time. Par is {self.best.steps}.")
        say(_HELP)
        self.show()
        lines = _lines()
        while not self.game.won and (line := next(lines, None)) is not None and self.answer(line):
            pass
        self.sum_up()
        return self.game

    def answer(self, line: str) -> bool:
        """Act on a line. False means that the player gave up."""
        command = _COMMANDS.get(line.lower().lstrip("/:!"))
        # "hint" and "quit" are words too, and a good move comes first.
        if command and line.isalpha():
            with suppress(InputError):
                self.game.play(self.graph, line)
                command = None
        if command == "hint":
            self.hint(reveal=line == "??" or self.hinted == self.game)
        elif command == "undo":
            self.game = self.game.undo()
            self.show()
        elif command == "help" or (not command and line[:1] in ("/", ":")):
            say(_HELP)
        elif not command:
            self.move(split_words(line))
        return command != "quit"

    def move(self, words: list[str]) -> None:
        for word in words[len(words) > 1 and words[0].lower() == self.game.words[-1] :]:
            try:
                self.game = self.game.play(self.graph, word)
            except InputError as slip:
                say(f"     {plain(slip)}; try again")
                return
            self.show()

    def hint(self, reveal: bool) -> None:
        try:
            found = hint(self.graph, self.game.words, self.game.stops)
            say(f"     hint: {found.advice(reveal=reveal)}")
        except TimeLimitError:
            say("     no hint was found in time")
        self.hinted = self.game

    def show(self) -> None:
        """The last word, with the letters that are already right in green."""
        parts, goal = map(self.graph.rules.split, (self.game.words[-1], self.game.goal))
        tiles = "".join(
            styled(part, bold=True, fg="green" if [part] == goal[place : place + 1] else "yellow")
            for place, part in enumerate(parts)
        )
        say(
            f"{self.game.steps:3}  {tiles}"
            + ("" if self.game.won else styled(f"  ... {self.game.goal}", dim=True))
        )

    def sum_up(self) -> None:
        game, rules = self.game, self.graph.rules
        marks = check(self.graph, game.words, game.stops).marks
        best = game.words if game.won and game.steps < self.best.steps else self.best.words
        say(f"A best ladder: {ladder_text(best, rules)}")
        say(f"Par is {len(best) - 1}. You score {counted(marks, 'mark')} of {full_marks(game.stops, rules)}.")
        say(f"{'Solved in' if game.won else 'You stopped after'} {counted(game.steps, 'step')}.")


def _lines() -> Iterator[str]:
    prompt = "   > " if sys.stdin.isatty() else ""
    if prompt and sys.platform != "win32":
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` line editing)
    while True:
        try:
            yield input(prompt).strip().lstrip("\ufeff")
        except EOFError:
            if prompt:
                say()
            return
