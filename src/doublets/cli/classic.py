"""The classic exercises that have commands of their own: `sweep` and `bst`."""

import sys

import click

from doublets.cli.options import json_option
from doublets.cli.output import Exit, emit, ladder_text, plain, say
from doublets.cli.word_options import Words, word_options
from doublets.messages import counted
from doublets.payloads.solving import sweep_payload
from doublets.tree import SearchTree, parse_keys


@click.command(short_help="Run the classic chain-reporting sweep.")
@click.argument("start")
@click.argument("end")
@json_option
@word_options()
def sweep(start: str, end: str, as_json: bool, words: Words) -> Exit:
    """Search breadth first from START, and report a word chain each time END is met.

    The sweep overwrites parents, so its shortest and longest chains need not be the extremes of all
    ladders. For those, use solve.

    \b
    Example:
      doublets sweep lead gold
    """
    graph = words.whole_graph
    payload = sweep_payload(graph, *words.stops((start, end)), avoid=words.avoid)
    if as_json:
        emit(payload)
    elif chains := payload["chains"]:
        for extreme in ("longest", "shortest"):
            chain = payload[extreme]
            say(f"{extreme} chain: {ladder_text(chain, graph.rules)} ({counted(len(chain), 'word')})")
        say(f"{counted(len(chains), 'chain')} reported:")
        for chain in chains:
            say(f"  {ladder_text(chain, graph.rules)}")
        say("These need not be the extremes of all ladders; for those, use doublets solve.")
    else:
        say(payload["message"])
    return Exit.DONE if payload["chains"] else Exit.NO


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
    tree = SearchTree(parse_keys(sys.stdin.read() if keys == ("-",) else " ".join(keys)))
    inorder, levels = tree.inorder(), tree.levels()
    if not inorder:
        raise click.UsageError("give at least one key, as in: doublets bst 8 3 10")
    if as_json:
        emit({"inorder": inorder, "levels": levels})
    else:
        say("\n".join(plain(" ".join(map(str, row))) for row in (inorder, *levels)))
