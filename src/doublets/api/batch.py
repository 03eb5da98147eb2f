"""Doing a job for each row of a file: in order, and on past any bad row."""

from collections.abc import Callable, Iterator, Sequence

from doublets.api.context import Context, Words
from doublets.api.results import Json
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.records.record import BadRow, Record

Rows = Sequence[Record | BadRow]


def each_row(
    rows: Rows,
    request: Words,
    context: Context,
    job: Callable[[WordGraph, Record], Json],
    *,
    whole: bool = False,
) -> Iterator[Json]:
    """A row's own moves and tiles outrank the request's."""
    usual = context.graph(request, whole=whole)
    for row in rows:
        try:
            if isinstance(row, BadRow):
                raise InputError(row.message, row.code)
            own = row.moves or row.tiles
            answer = job(
                context.graph(request, whole=whole, moves=row.moves, tiles=row.tiles) if own else usual, row
            )
        except InputError as error:
            answer = {"error": error.code, "message": error.message}
        yield answer | {"line": row.line, "input": row.input}
