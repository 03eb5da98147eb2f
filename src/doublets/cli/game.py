"""The commands `hint` and `play`, a game in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress

import click

from doublets.api import game as jobs
from doublets.api import marks
from doublets.api.answers import Spelled
from doublets.api.puzzles import PlayerOptions, PuzzleOptions
from doublets.cli.context import Files
from doublets.cli.marks import faults
from doublets.cli.options import Given, job_command, job_options
from doublets.cli.output import Exit, emit, ladder_text, plain, say, show, styled
from doublets.errors import InputError, NoLadderError, TimeLimitError
from doublets.files.splitting import split_words
from doublets.messages import counted

_LONGEST_LINE = 10_000
_HELP = "Type the next word; or ? for a hint (twice for the word), /undo, or /quit to give up."
_COMMANDS = {
    **dict.fromkeys(["?", "??", "hint", "h"], "hint"),
    **dict.fromkeys(["<", "undo", "back", "u"], "undo"),
    **dict.fromkeys(["quit", "give up", "giveup", "exit", "q"], "quit"),
    "help": "help",
}


@job_command(short_help="Get a hint from where you stand.")
@click.argument("answer", nargs=-1, metavar="[WORD]...")
@job_options(jobs.AskHint, "answer")
def hint(answer: tuple[str, ...], as_json: bool, given: Given, context: Files) -> Exit:
    """Give a hint for the next step after the words so far, on the shortest way through everyday words.

    \b
    Examples:
      doublets hint --puzzle lead,gold
      doublets hint lead load --puzzle lead,gold --reveal
    """
    found = jobs.hint(jobs.AskHint(answer=(" ".join(answer),), **given), context)
    left = f" ({counted(found['steps_left'] or 0, 'step')} left)" if found["next"] else ""
    status = show(found, as_json, lambda _: "\n".join(faults(found["problems"])) or found["message"] + left)
    return Exit.NO if found["problems"] else status


@job_command(short_help="Play a puzzle in the terminal.")
@click.argument("stops", nargs=-1, metavar="[START [VIA]... END]")
@job_options(PuzzleOptions, "time_limit")
def play(stops: tuple[str, ...], as_json: bool, given: Given, context: Files) -> Exit:
    """Play from START to END, or play a new puzzle. A slip is explained and costs nothing.

    \b
    Examples:
      doublets play --related --daily
      doublets play --theme animals
      doublets play lead gold
    """
    if "-" in context.inputs:
        raise click.UsageError("play reads your moves from standard input: give the list as a file")
    if len(stops) == 1:
        raise click.UsageError("give a start and an end, or neither for a new puzzle")
    order, title = PuzzleOptions(**given), None
    if stops:
        order.refuse_order("a start and an end")
        stops = tuple(context.stops(order, stops))
    else:
        (puzzle,), notes = order.new_puzzles(context, 1, order.resolve_rungs(context))
        context.note(notes)
        stops, title = (puzzle.start, puzzle.end), puzzle.title

    rules: Given = {name: value for name, value in given.items() if name in PlayerOptions.parameters}
    rules["puzzle"] = stops
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        game = _Talk(rules, context).run(title)
    if as_json:
        emit(marks.check(marks.Check(answer=_words(game["rows"]), **rules), context))
    return Exit.DONE if game["won"] else Exit.NO


def _words(rows: list[Spelled]) -> tuple[str, ...]:
    return tuple(row["word"] for row in rows)


def _par(game: jobs.Played) -> str:
    par, everyday = game["par"], game["everyday_par"]
    if everyday is None:
        return f"Par is {par}, and it needs rare words."
    return f"Par is {everyday}." + (
        f" It can be done in {par} with rare words." if par and par < everyday else ""
    )


class _Talk:
    """The talk between the player and a game."""

    def __init__(self, rules: Given, context: Files) -> None:
        self.rules, self.context = rules, context
        self.game = self.after(())
        self.hinted: jobs.Played | None = None

    @property
    def played(self) -> tuple[str, ...]:
        return _words(self.game["rows"][1:])

    def after(self, played: tuple[str, ...], reveal: bool = False) -> jobs.Played:
        return jobs.play(jobs.Play(played=played, reveal=reveal, **self.rules), self.context)

    def run(self, title: str | None) -> jobs.Played:
        game = self.game
        if reason := game.get("reason"):
            raise (
                TimeLimitError(game["message"])
                if reason == TimeLimitError.reason
                else NoLadderError(game["message"])
            )
        via, moves = game.get("via", ()), game.get("moves")
        through = f", through {', '.join(via)}{' in turn' if len(via) > 1 else ''}" if via else ""
        rule = f"a move ({', '.join(moves)})" if moves else "a letter"
        if title:
            say(styled(title, bold=True))
        say(f"Turn {game['start']} into {game['end']}{through}, {rule} at a time. {_par(game)}")
        say(_HELP)
        self.show()
        lines = _lines()
        while not self.game["won"] and (line := next(lines, None)) is not None and self.answer(line):
            pass
        self.sum_up()
        return self.game

    def answer(self, line: str) -> bool:
        """Act on a line. False means that the player gave up."""
        command = _COMMANDS.get(line.lower().lstrip("/:!"))
        # "hint" and "quit" are words too, and a good move comes first.
        if command and line.isalpha() and not self.after((*self.played, line))["slip"]:
            command = None
        if command == "hint":
            answer = _words(self.game["rows"])
            request = jobs.AskHint(
                answer=answer, reveal=line == "??" or self.hinted == self.game, **self.rules
            )
            say(f"     hint: {plain(jobs.hint(request, self.context)['message'])}")
            self.hinted = self.game
        elif command == "undo":
            self.game = self.after(self.played[:-1])
            self.show()
        elif command == "help" or (not command and line[:1] in ("/", ":")):
            say(_HELP)
        elif not command:
            self.move(split_words(line))
        return command != "quit"

    def move(self, words: list[str]) -> None:
        for word in words[len(words) > 1 and words[0].lower() == self.game["rows"][-1]["word"] :]:
            game = self.after((*self.played, word))
            if game["slip"]:
                say(f"     {plain(game['slip'].message)}; try again")
                return
            self.game = game
            self.show()

    def show(self) -> None:
        """The last word, with the letters that are already right in green."""
        last = self.game["rows"][-1]
        goal = next(iter(self.game["ahead"]), last)
        tiles = "".join(
            styled(part, bold=True, fg="green" if [part] == goal["letters"][place : place + 1] else "yellow")
            for place, part in enumerate(last["letters"])
        )
        ahead = "" if self.game["won"] else styled(f"  ... {goal['word']}", dim=True)
        say(f"{self.game['steps']:3}  {tiles}{ahead}")

    def sum_up(self) -> None:
        game = self.after(self.played, reveal=True)
        if game["best"]:
            rare = f" (rare: {', '.join(game['rare'])})" if game["rare"] else ""
            say(f"A best ladder: {ladder_text(_words(game['best']), game.get('tiles', ()))}{rare}")
        say(f"{_par(game)} You score {counted(game['marks'], 'mark')} of {game['full_marks']}.")
        feat = " You beat par!" if game["won"] and game["steps"] < (game["everyday_par"] or 0) else ""
        say(f"{'Solved in' if game['won'] else 'You stopped after'} {counted(game['steps'], 'step')}.{feat}")


def _lines() -> Iterator[str]:
    prompt = "   > " if sys.stdin.isatty() else ""
    if prompt and sys.platform != "win32":
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` line editing)
    with suppress(EOFError):
        while line := f"{input(prompt)}\n" if prompt else sys.stdin.readline(_LONGEST_LINE):
            if len(line) >= _LONGEST_LINE:
                raise InputError(f"a line has over {_LONGEST_LINE:,} characters: give a word on each line")
            yield line.strip().lstrip("\ufeff")
            sys.stdout.flush()  # a program that plays through a pipe waits for the reply
    if prompt:
        say()
