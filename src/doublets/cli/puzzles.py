"""The commands `generate` and `themes`."""

from itertools import count

import click

from doublets.api import Context
from doublets.api import puzzles as jobs
from doublets.api.request import Request
from doublets.cli.context import Files
from doublets.cli.options import Given, job_command, job_options, json_option
from doublets.cli.output import Exit, ladder_text, show_each
from doublets.messages import counted


@job_command(short_help="Set puzzles in everyday words.")
@click.option("--solutions", is_flag=True, help="Show each puzzle's ladder. JSON always has it.")
@job_options(jobs.Generate)
def generate(solutions: bool, as_json: bool, given: Given, context: Files) -> Exit:
    """Set puzzles in everyday words (--rungs), for a player who may use any word (--words).

    \b
    Examples:
      doublets generate --related --count 5
      doublets generate --theme animals --count 10 --solutions
      doublets generate --letters 3 --steps 3 --unique --seed 1
      doublets generate --related --daily
    """
    request, numbers = jobs.Generate(**given), count(1)

    def as_text(puzzle: jobs.SavedRecord) -> str:
        label = (
            f"{puzzle['date']}: " if "date" in puzzle else f"{next(numbers)}. " if request.count > 1 else ""
        )
        ends = f"{puzzle['start']} -> {puzzle['end']}"
        shown = ladder_text(puzzle["ladder"], puzzle.get("tiles", ())) if solutions else ends
        size = f"({counted(len(puzzle['ladder']) - 1, 'step')}, {puzzle['difficulty']})"
        return f"{label}{shown}  {size}  {puzzle.get('title', '')}".rstrip()

    return show_each(jobs.generate(request, context), as_json, as_text)


@job_command(short_help="List the themes that puzzles can be set on.")
@json_option
def themes(as_json: bool) -> Exit:
    """List the built-in themes, each with its words. Give one to generate, play or worksheet as --theme.

    \b
    Example:
      doublets themes
    """
    found = jobs.themes(Request(), Context())
    return show_each(found, as_json, lambda each: f"{each['theme']}: {' '.join(each['words'])}")
