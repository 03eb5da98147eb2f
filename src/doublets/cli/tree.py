"""The command `bst`."""

import sys

import click

from doublets.cli.options import json_option
from doublets.cli.output import emit, plain, say
from doublets.errors import InputError
from doublets.limits import MAX_TREE_BYTES
from doublets.tree import SearchTree, parse_keys


# Unknown options are let through, so that -5 is a key.
@click.command(
    short_help="Print a binary search tree by levels.", context_settings={"ignore_unknown_options": True}
)
@click.argument("keys", nargs=-1, metavar="KEY...")
@json_option
def bst(keys: tuple[str, ...], as_json: bool) -> None:
    """Insert keys into a binary search tree; print it in order, then a line a level.

    Keys are numbers if all are, else words. A repeated key is ignored. - reads standard input.

    \b
    Example:
      doublets bst 8 3 10 1 6 14 4 7 13
    """
    for key in keys:
        if key.startswith("--"):
            raise click.NoSuchOption(key, ctx=click.get_current_context())
    if "-" in keys and len(keys) > 1:
        raise click.UsageError("give keys, or - for standard input, but not both")
    tree = SearchTree(parse_keys(_standard_input() if keys == ("-",) else " ".join(keys)))
    inorder, levels = tree.inorder(), tree.levels()
    if not inorder:
        raise click.UsageError("give at least one key, as in: doublets bst 8 3 10")
    if as_json:
        emit({"inorder": inorder, "levels": levels})
    else:
        say("\n".join(plain(" ".join(map(str, row))) for row in (inorder, *levels)))


def _standard_input() -> str:
    text = sys.stdin.read(MAX_TREE_BYTES + 1)
    if len(text) > MAX_TREE_BYTES:
        raise InputError(f"standard input is over the limit of {MAX_TREE_BYTES >> 20} MiB: give fewer keys")
    return text
