"""`doublets site`."""

import shlex

import click

from doublets.cli.context import Files
from doublets.cli.options import file_option, json_option
from doublets.cli.output import emit, say
from doublets.errors import InputError
from doublets.files.options import ReadOptions
from doublets.files.splitting import split_words
from doublets.page import static_site

_FOLDER = click.Path(readable=False)


@click.command(short_help="Write the game as files for any static web host.")
@click.option("-o", "--output", metavar="DIR", required=True, type=_FOLDER, help="The folder to write.")
@click.option("--title", metavar="T", default=static_site.TITLE, show_default=True, help="The site's name.")
@file_option("--puzzles", "Your own puzzles, each with a date, in place of the calendar.")
@click.option(
    "--add", metavar="W,W", multiple=True, help="Allow these words in --puzzles, though no list has them."
)
@click.option(
    "--drop-days", is_flag=True, help="Do not keep the days that an earlier build in DIR published."
)
@click.option("--pyodide", metavar="DIR", type=_FOLDER, help="npm's pyodide, which gives the site every tab.")
@json_option
def site(
    output: str,
    title: str,
    puzzles: str | None,
    add: tuple[str, ...],
    drop_days: bool,
    pyodide: str | None,
    as_json: bool,
) -> None:
    """Write the page as a site that needs no server. The folder must be new, empty, or an earlier site.

    \b
    Examples:
      doublets site -o public
      doublets site -o public --title "Class 4's ladders"
    """
    if add and puzzles is None:
        raise InputError("--add allows words in your own puzzles: give --puzzles, or leave it out")
    context = Files(ReadOptions(), [])
    records = None if puzzles is None else context.records(puzzles)
    notes = static_site.site(
        output,
        title=title,
        puzzles=records,
        add=split_words(",".join(add)),
        pyodide=pyodide,
        drop_days=drop_days,
    )
    context.note(notes)
    if as_json:
        emit({"folder": output, "notes": notes})
    else:
        say(f"Wrote the site. To try it, run: python3 -m http.server --directory {shlex.quote(output)}")
