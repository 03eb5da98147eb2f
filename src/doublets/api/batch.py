"""Doing a job for each row of a file: in order, and on past any bad row."""

from collections.abc import Callable, Iterable, Iterator

from doublets.api.context import Context, Words
from doublets.api.results import Json
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.records.record import BadRow, Record

Row = Record | BadRow
Rows = Iterable[Row]
# A row's answer as a line of JSON, and its outcome; or None if the row is not a usual one.
Shortcut = Callable[[Record], tuple[str, str] | None]


class Batch(Iterator[Json]):
    """The answers to some rows. A front end may instead take `rows`, and `answer` them where it likes."""

    def __init__(self, rows: Rows, answer: Callable[[Row], Json], shortcut: Shortcut | None = None) -> None:
        self.rows, self.answer, self._shortcut = iter(rows), answer, shortcut

    def written(self, row: Row) -> tuple[str, str] | None:
        """What the short cut gives, for a row that has no rules of its own."""
        if (
            self._shortcut
            and isinstance(row, Record)
            and not (row.moves or row.tiles or row.graphemes or row.words)
        ):
            try:
                return self._shortcut(row)
            except InputError:  # which the long way reports
                pass
        return None

    def __next__(self) -> Json:
        return self.answer(next(self.rows))


def each_row(
    rows: Rows,
    request: Words,
    context: Context,
    job: Callable[[WordGraph, Record], Json],
    *,
    whole: bool = False,
    shortcut: Shortcut | None = None,
) -> Batch:
    """A row's own moves, tiles and built-in list outrank the request's."""
    usual = context.graph(request, whole=whole)
    usual.lexicon.given(request.avoid)  # a fault in the request gets one message, not one a row

    def answer(row: Row) -> Json:
        try:
            if isinstance(row, BadRow):
                raise InputError(row.message, row.code)
            graph = usual
            if row.moves or row.tiles or row.words:
                graph = context.graph(request, whole=whole, moves=row.moves, tiles=row.tiles, words=row.words)
            found = job(graph, row)
        except InputError as error:
            found = {"error": error.code, "message": error.message}
        found["line"], found["input"] = row.line, row.input
        return found

    return Batch(rows, answer, None if request.avoid else shortcut)
