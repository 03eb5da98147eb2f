"""The commands that list or count: `ladders`, `count`, `levels` and `words`."""

import click

from doublets.api import analysis, solving
from doublets.api.results import Json
from doublets.cli.context import Files
from doublets.cli.options import Given, job_options
from doublets.cli.output import Exit, ladder_text, show, show_each
from doublets.limits import any_number_of_digits
from doublets.messages import counted


@click.command(short_help="List every shortest ladder, and those nearly as short.")
@click.argument("start")
@click.argument("end")
@job_options(solving.Ladders, "start", "end", "time_limit")
def ladders(start: str, end: str, as_json: bool, given: Given, context: Files) -> Exit:
    """List the ladders from START to END as they are found, fewest steps first.

    The first is the one that solve gives.

    \b
    Examples:
      doublets ladders cold warm
      doublets ladders lead gold --within 1 --limit 10
    """
    request = solving.Ladders(start=start, end=end, **given)
    tiles = context.graph(request, whole=True).tiles
    return show_each(
        solving.ladders(request, context), as_json, lambda each: ladder_text(each["ladder"], tiles)
    )


@click.command(short_help="Count the shortest ladders, without listing them.")
@click.argument("start")
@click.argument("end")
@job_options(solving.Pair, "start", "end", "time_limit")
def count(start: str, end: str, as_json: bool, given: Given, context: Files) -> Exit:
    """Count the shortest ladders from START to END, exactly.

    \b
    Example:
      doublets count cold warm
    """
    found = solving.count(solving.Pair(start=start, end=end, **given), context)
    with any_number_of_digits():
        return show(found, as_json, _as_count)


def _as_count(found: Json) -> str:
    return f"{counted(found['count'], 'shortest ladder')} of {counted(found['steps'], 'step')}"


@click.command(short_help="Show the words at each number of steps from a word.")
@click.argument("word")
@job_options(solving.Levels, "word", "time_limit")
def levels(word: str, as_json: bool, given: Given, context: Files) -> Exit:
    """Show WORD, then the words one step away, then two: a line a level.

    \b
    Example:
      doublets levels chaos --depth 2
    """
    found = solving.levels(solving.Levels(word=word, **given), context)
    return show_each(found, as_json, lambda level: " ".join(level["words"]))


@click.command(short_help="List the words, or those that fit a pattern.")
@job_options(analysis.Listing, "time_limit")
def words(as_json: bool, given: Given, context: Files) -> Exit:
    """List words in alphabetical order, one a line.

    \b
    Examples:
      doublets words --near gold
      doublets words --match 'l??e' --words common
    """
    return show_each(analysis.words(analysis.Listing(**given), context), as_json, lambda each: each["word"])
