"""The commands that list or count: `ladders`, `count`, `levels` and `words`."""

import sys
from itertools import islice

import click

from doublets.cli.options import json_option, was_given
from doublets.cli.output import Exit, emit, ladder_text, note, say
from doublets.cli.word_options import Words, word_options
from doublets.messages import counted
from doublets.payloads.solving import count_payload, ladder_payload, level_payloads
from doublets.search.why import why_not

_COUNT = click.IntRange(0)


@click.command(short_help="List every shortest ladder, and those nearly as short.")
@click.argument("start")
@click.argument("end")
@click.option("--within", metavar="N", type=_COUNT, default=0, help="Also those up to N steps over par.")
@click.option("--limit", metavar="N", type=_COUNT, help="Stop after N ladders.")
@json_option
@word_options()
def ladders(start: str, end: str, within: int, limit: int | None, as_json: bool, words: Words) -> None:
    """List the ladders from START to END as they are found, fewest steps first.

    The first is the one that solve gives.

    \b
    Examples:
      doublets ladders cold warm
      doublets ladders lead gold --within 1 --limit 10
    """
    graph, stops = words.whole_graph, words.stops((start, end))
    if (query := graph.query(stops, words.avoid)).par() < 0:
        raise why_not(query)
    found = graph.ladders(start, end, within=within, avoid=words.avoid)
    for ladder in islice(found, None if limit is None else min(limit, sys.maxsize)):
        if as_json:
            emit(ladder_payload(ladder))
        else:
            say(ladder_text(ladder.words, graph.rules))


@click.command(short_help="Count the shortest ladders, without listing them.")
@click.argument("start")
@click.argument("end")
@json_option
@word_options()
def count(start: str, end: str, as_json: bool, words: Words) -> Exit:
    """Count the shortest ladders from START to END, exactly.

    \b
    Example:
      doublets count cold warm
    """
    payload = count_payload(words.whole_graph, *words.stops((start, end)), avoid=words.avoid)
    if as_json:
        emit(payload)
    elif payload["count"]:
        say(f"{counted(payload['count'], 'shortest ladder')} of {counted(payload['steps'], 'step')}")
    else:
        say(payload["message"])
    return Exit.DONE if payload["count"] else Exit.NO


@click.command(short_help="Show the words at each number of steps from a word.")
@click.argument("word")
@click.option("--depth", metavar="N", type=_COUNT, help="Stop at N steps.")
@json_option
@word_options()
def levels(word: str, depth: int | None, as_json: bool, words: Words) -> None:
    """Show WORD, then the words one step away, then two: a line a level.

    \b
    Example:
      doublets levels chaos --depth 2
    """
    for level in level_payloads(words.graph, *words.stops([word]), depth=depth):
        if as_json:
            emit(level)
        else:
            say(" ".join(level["words"]))


@click.command(short_help="List the words, or those that fit a pattern.")
@click.option("--letters", metavar="N", type=click.IntRange(1), help="Only words of N letters.")
@click.option("--near", metavar="WORD", help="Only words one move from WORD.")
@click.option("--match", metavar="PATTERN", help="Only words like c?t; ? is one letter and * any run.")
@json_option
@word_options()
def words(letters: int | None, near: str | None, match: str | None, as_json: bool, words: Words) -> None:
    """List words in alphabetical order, one a line.

    \b
    Examples:
      doublets words --near gold
      doublets words --match 'l??e' --words common
    """
    if near is not None:
        words.stops([near])
    elif was_given("moves"):
        raise click.UsageError("--moves says what is near: give --near too, or leave it out")
    found = words.graph.words(letters=letters, near=near, match=match)
    if not found:
        note("no word fits")
    elif as_json:
        for word in found:
            emit({"word": word})
    else:
        say("\n".join(found))
