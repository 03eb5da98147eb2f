"""`doublets serve`."""

import re

import click

from doublets.cli.output import note, progress_bar
from doublets.errors import InputError, needs_extra
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS


@click.command(short_help="Play, solve and print in the browser, and serve the HTTP API.")
@click.option(
    "--host", default="127.0.0.1", help="Where to listen.  [default: 127.0.0.1, this computer alone]"
)
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), default=8000, help="0 takes any.  [default: 8000]"
)
@click.option("--list", "lists", metavar="NAME=FILE", multiple=True, help="Offer a list of your own too.")
@click.option(
    "--allow-host", "names", metavar="NAME", multiple=True, help="Answer to this name, as behind a proxy."
)
def serve(host: str, port: int, lists: tuple[str, ...], names: tuple[str, ...]) -> None:
    """Serve the page, and routes under /api/ that mirror the commands. /openapi.json describes them.

    \b
    Examples:
      doublets serve
      doublets serve --port 8080 --list spellings=year3.txt
      doublets serve --host 0.0.0.0
    """
    with needs_extra("web", "serve"):
        from doublets.web import create_app
        from doublets.web.guard import is_loopback
        from doublets.web.listener import address_of, listen, run

    with listen(host, port) as listener:
        private = is_loopback(listener.getsockname()[0])
        app = create_app(_read_lists(lists), hosts=[host, *names] if private or names else None)
        if not private:
            note("anyone who can reach this computer can use the server and read its lists")
        click.echo(f"Doublets is at {address_of(listener)} (Ctrl-C stops it)")
        run(app, listener)


def _read_lists(options: tuple[str, ...]) -> dict[str, Lexicon]:
    from doublets.api.uploads import PREFIX

    lists: dict[str, Lexicon] = {}
    for option in options:
        name, _, source = option.partition("=")
        if not source or not re.fullmatch(r"[\w.-]{1,40}", name):
            raise InputError(f"--list takes a short name and a file, as in mine=words.txt, not {option!r}")
        if name in lists or name in BUILTIN_LISTS or name.startswith(PREFIX):
            raise InputError(f"the name {name!r} is taken: give that --list another")
        with progress_bar(f"reading {source}") as progress:
            lists[name] = Lexicon.read(source, progress=progress)
        for text in lists[name].notes:
            note(text)
    return lists
