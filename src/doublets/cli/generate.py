"""`doublets generate`."""

import click

from doublets.cli.options import json_option, time_limit_option
from doublets.cli.output import Exit, emit, ladder_text, note, say
from doublets.cli.puzzle_options import Order, order_options
from doublets.cli.word_options import Words, word_options
from doublets.messages import counted
from doublets.payloads.puzzles import puzzle_payloads


@click.command(short_help="Set fair puzzles in familiar words.")
@order_options
@click.option("--count", metavar="N", type=click.IntRange(1), default=1, help="How many puzzles, or days.")
@click.option("--solutions", is_flag=True, help="Show each puzzle's ladder.")
@time_limit_option("Stop with the puzzles so far.  [default: when a minute brings no new one]")
@json_option
@word_options("large")
def generate(
    order: Order, count: int, solutions: bool, time_limit: float | None, as_json: bool, words: Words
) -> Exit:
    """Set puzzles whose par holds against every word that a player may use (--words).

    \b
    Examples:
      doublets generate --count 10 --letters 3 --steps 3
      doublets generate --steps 5 --unique --seed 1 --solutions
      doublets generate --daily
    """
    batch = order.generate(words, count, time_limit)
    for number, puzzle in enumerate(puzzle_payloads(batch, words.graph.rules), 1):
        if as_json:
            emit(puzzle)
            continue
        label = f"{puzzle['date']}: " if "date" in puzzle else f"{number}. " if count > 1 else ""
        ends = f"{puzzle['start']} -> {puzzle['end']}"
        shown = ladder_text(puzzle["ladder"], words.graph.rules) if solutions else ends
        say(f"{label}{shown}  ({counted(puzzle['par'], 'step')}, {puzzle['difficulty']})")
    if batch.shortfall:
        note(batch.shortfall)
    return Exit.NO if batch.shortfall else Exit.DONE
