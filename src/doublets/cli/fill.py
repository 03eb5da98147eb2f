"""`doublets fill`."""

import click

from doublets.api import filling
from doublets.cli.context import Files
from doublets.cli.options import Given, job_options
from doublets.cli.output import Exit, ladder_text, note, show_each
from doublets.errors import TimeLimitError


@click.command(short_help="Fill a printed ladder: so many rungs, some letters given.")
@click.argument("slots", nargs=-1, metavar="SLOT...")
@job_options(filling.Fill, "slots", "explain")
def fill(slots: tuple[str, ...], as_json: bool, given: Given, context: Files) -> Exit:
    """List the ladders that fit the SLOTs as they are found, the most familiar first.

    A slot is a word, _ for any word, or a pattern in which ? or . is any one letter. Put a pattern with ? in
    quotes, or the shell may take it for the name of a file.

    \b
    Examples:
      doublets fill head _ .e.l _ _ tail --limit 3
      doublets fill cold _ _ _ warm --bank ward,card,cord
    """
    request = filling.Fill(slots=slots, **given)
    tiles = context.graph(request, whole=True).tiles
    found = filling.fill(request, context)  # which has the first ladder, or has raised
    try:
        return show_each(found, as_json, lambda each: ladder_text(each["ladder"], tiles))
    except TimeLimitError:
        note("time ran out, so more ladders may fit")
        return Exit.DONE
