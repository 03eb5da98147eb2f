"""Running a job on each row of a file: in order, and on past any bad row."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

import click

from doublets.cli.output import Exit, as_flag, emit, plain, progress_bar, say
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.messages import counted
from doublets.payloads import Payload
from doublets.records import BadRow, Record


def row_stops(row: Record) -> tuple[str, ...]:
    """A row's start, Set Links and end; failing those, the ends of its ladder."""
    if row.start is not None and row.end is not None:
        return (row.start, *row.via, row.end)
    if row.ladder:
        return (row.ladder[0], *row.via, row.ladder[-1])
    raise InputError("the row needs a start and an end", "bad-row")


def run_batch(
    rows: Sequence[Record | BadRow],
    graph: WordGraph,
    job: Callable[[WordGraph, Record], Payload],
    outcome: Callable[[Payload], str],
    as_text: Callable[[Payload], str] | None,
) -> Exit:
    """Print a line a row, as JSON unless `as_text` is given; then the tally of outcomes."""

    @cache
    def graph_for(moves: tuple[str, ...], tiles: tuple[str, ...]) -> WordGraph:
        same = (moves, tiles) == (graph.moves, graph.tiles)
        return graph if same else WordGraph(graph.lexicon, moves=moves, tiles=tiles)

    def attempt(row: Record | BadRow) -> Payload:
        if isinstance(row, BadRow):
            return {"error": row.code, "message": row.message}
        try:
            return job(graph_for(row.moves or graph.moves, row.tiles or graph.tiles), row)
        except InputError as error:
            return {"error": error.code, "message": error.message.worded(as_flag)}

    tally: Counter[str] = Counter()
    with progress_bar("working", beside_results=True) as progress:
        for done, row in enumerate(rows):
            payload = attempt(row) | {"line": row.line, "input": row.input}
            tally["bad" if "error" in payload else outcome(payload)] += 1
            if as_text is None:
                emit(payload)
            elif "error" in payload:
                say(f"line {row.line}: {plain(payload['message'])}")
            else:
                say(as_text(payload))
            if progress:
                progress(done, len(rows))
    outcomes = ", ".join(f"{number:,} {name}" for name, number in tally.most_common())
    sys.stdout.flush()
    click.echo(f"{counted(len(rows), 'row')}: {outcomes or 'nothing to do'}", err=True)
    return Exit.BAD_INPUT if "bad" in tally else Exit.DONE
