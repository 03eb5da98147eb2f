"""`doublets site`."""

import shlex

import click

from doublets.cli.context import Files
from doublets.cli.options import file_option, json_option
from doublets.cli.output import emit, say
from doublets.page import writing

_FOLDER = click.Path(readable=False)


@click.command(short_help="Write the game as files for any static web host.")
@click.option("-o", "--output", metavar="DIR", required=True, type=_FOLDER, help="The folder to write.")
@click.option("--title", metavar="T", default=writing.TITLE, show_default=True, help="The site's name.")
@file_option("--puzzles", "Your own puzzles, each with a date, in place of the calendar.")
@click.option("--pyodide", metavar="DIR", type=_FOLDER, help="npm's pyodide, which gives the site every tab.")
@json_option
def site(output: str, title: str, puzzles: str | None, pyodide: str | None, as_json: bool) -> None:
    """Write the page as a site that needs no server. The folder must be new, empty, or an earlier site.

    \b
    Examples:
      doublets site -o public
      doublets site -o public --title "Class 4's ladders"
    """
    context = Files({}, [])
    records = None if puzzles is None else context.records(puzzles)
    notes = writing.site(output, title=title, puzzles=records, pyodide=pyodide)
    context.note(notes)
    if as_json:
        emit({"folder": output, "notes": notes})
    else:
        say(f"Wrote the site. To try it, run: python3 -m http.server --directory {shlex.quote(output)}")
