"""A setter's own dated puzzles, checked and solved, to take the calendar's place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from doublets.api.request import DAY
from doublets.errors import InputError, NoAnswerError, faulty_rows
from doublets.files.dates import iso_dates
from doublets.files.fields import from_fields
from doublets.files.record import BadRow, Record
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.lexicon.slips import SLIP, refuse_slips
from doublets.messages import Message, worded
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.marking import faults_at_end, faults_so_far

AnyDay = Record | BadRow | Mapping[str, Any]


def solved_days(rows: Iterable[AnyDay], add: Iterable[str] = ()) -> tuple[list[Record], list[str]]:
    """The days, and notes on them. One error names every faulty row, so that a file is mended in one go.

    The words of `add` may be a puzzle's ends or Set Links although no list has them.
    """
    everyday = Everyday(WordGraph(Lexicon.builtin("large")))
    allowed = everyday.graph.lexicon.given(add)
    records = [_as_record(row) if isinstance(row, Mapping) else row for row in rows]
    dates = iso_dates([row.date for row in records if isinstance(row, Record) and row.date])
    days: list[Record] = []
    taken: dict[str, str] = {}
    faults, notes = [], []
    for number, row in enumerate(records, 1):
        where = f"line {row.line}" if row.line else f"puzzle {number}"
        try:
            if isinstance(row, BadRow):
                raise InputError(row.message)
            date = _date(dates.get(row.date or "", row.date))
            if taken.setdefault(date, where) != where:
                raise InputError(f"{date} is also the date of {taken[date]}: give each day one puzzle")
            day, remarks = _solved(everyday, replace(row, date=date), allowed)
            days.append(day)
            notes += [f"{where}: {remark}" for remark in remarks]
        except (InputError, NoAnswerError) as error:
            faults.append(Message([where, ": ", _for_a_site(error.message)]))
    if faults:
        raise faulty_rows(faults, "used")
    if not days:
        raise InputError("there are no puzzles: give a table with the columns date, start and end")
    return days, notes


def _for_a_site(message: Message) -> str:
    """A site has no option for other words or moves but `add`, so no other remedy may name one."""
    return message if message.code == SLIP else worded(message, lambda _: None)


def _as_record(fields: Mapping[str, Any]) -> Record | BadRow:
    return from_fields(0, {**fields, "date": str(fields.get("date") or "")})  # it may be a datetime.date


def _date(text: str | None) -> str:
    if not text:
        raise InputError("the puzzle has no date: give it one such as 2027-03-02, in a column headed date")
    try:
        return str(DAY.read(text))
    except ValueError as error:
        raise InputError(f"the date{error}") from None


def _solved(everyday: Everyday, record: Record, allowed: list[str]) -> tuple[Record, list[str]]:
    graph = everyday.graph
    if record.moves not in (None, graph.moves) or record.tiles:
        raise InputError("a daily puzzle changes one letter at a step: leave out its moves and tiles")
    record = record.resolved(graph.rules)
    stops = graph.indexes.stops(record.stops)
    if stops[0] == stops[-1]:
        raise InputError(f"the puzzle starts and ends at {stops[0]}: give it two different ends")
    refuse_slips(graph.lexicon, (word for word in stops if word not in allowed))
    query = graph.indexes.query(stops)
    ladder = tuple(map(graph.lexicon.fold, record.ladder or everyday.best(query).words))
    for problem in chain(faults_so_far(graph, ladder, stops), faults_at_end(ladder, stops)):
        raise InputError(f"{problem.message}: mend the ladder, or leave it out")
    remarks = [
        f"{word} is not in the word list" for word in graph.indexes.unlisted(stops) if word not in allowed
    ]
    if rare := everyday.rare(query, ladder):
        remarks.append(f"the answer has less familiar words: {', '.join(rare)}")
    return replace(record, start=stops[0], via=tuple(stops[1:-1]), end=stops[-1], ladder=ladder), remarks
