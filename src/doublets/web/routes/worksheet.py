"""`worksheet`."""

import json
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Annotated, Any, Literal

from fastapi import Response
from pydantic import BaseModel, BeforeValidator, Field

from doublets.errors import InputError, NoPuzzleError, TimeLimitError
from doublets.graph import WordGraph
from doublets.payloads import Payload
from doublets.records import Record, split_words
from doublets.web import answers
from doublets.web.asks import Chain, Items, Word
from doublets.web.graphs import pace_of
from doublets.web.lanes import Pace
from doublets.web.routes.ordering import OrderAsk, PlayerAsk
from doublets.web.routes.results import answer_no
from doublets.web.routing import Desk, Route
from doublets.worksheet import Worksheet
from doublets.worksheet import worksheet as make_worksheet
from doublets.worksheet.building import TITLE
from doublets.worksheet.entries import AnyPuzzle

MOST_PUZZLES = 100
_MOST_ON_A_PAGE = 16
_MOST_WORDS = 100  # in one ladder

# A sheet is one file, with its styles and fonts inside. It may run nothing and fetch nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'self'"


class SheetPuzzle(BaseModel):
    """A record, such as `generate` or `phonics` gives. Its other fields are passed over."""

    start: Word | None = None
    end: Word | None = None
    via: Items = Field((), max_length=3)
    moves: Items = ()
    tiles: Items = Field((), max_length=100)
    ladder: Chain = Field((), max_length=_MOST_WORDS)
    graphemes: list[list[Word]] | None = Field(None, max_length=_MOST_WORDS)
    solutions: int | None = Field(None, le=2**63)

    def record(self) -> Record:
        extras = {"graphemes": self.graphemes, "solutions": self.solutions}
        rules: dict[str, Any] = {"moves": self.moves or None, "tiles": self.tiles or None}
        return Record(0, self.start, self.end, self.via, ladder=self.ladder or None, input=extras, **rules)


def _from_line(value: Any) -> Any:
    """As in a file of puzzles: a JSON line, a pair of words, or a whole ladder."""
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("{"):
        try:
            return json.loads(value)
        except RecursionError:
            raise ValueError("the record is nested too deeply") from None
    words = split_words(value)
    return dict(zip(("start", "end"), words, strict=True)) if len(words) == 2 else {"ladder": words}


Line = Annotated[SheetPuzzle, BeforeValidator(_from_line, json_schema_input_type=SheetPuzzle | str)]


class WorksheetAsk(OrderAsk):
    format: Literal["pdf", "html", "json"] = Field("pdf", description="json gives only the sheet's `notes`.")
    puzzles: tuple[Line, ...] = Field(
        (),
        max_length=MOST_PUZZLES,
        description="Each a pair, a whole ladder or a record. By default new ones.",
    )
    count: int = Field(1, ge=1, le=MOST_PUZZLES, description="How many new puzzles; if left out, a page.")
    title: Word = TITLE
    clues: Literal["wordnet"] | None = Field(None, description="Needs WordNet on the server.")
    shade: bool = Field(False, description="Shade the box that changes.")
    word_bank: bool = Field(False, description="List each puzzle's missing words, out of order.")
    paper: Literal["a4", "letter"] | None = Field(
        None, description="By default, that of the server's locale."
    )


def worksheet(desk: Desk, ask: WorksheetAsk) -> Payload | Response:
    """A sheet to print, with its key. With no sheet to give, it is JSON that says why, whatever `format`."""
    try:
        sheet, shortfall = _sheet(desk, ask)
    except (NoPuzzleError, TimeLimitError) as error:
        return {"notes": []} | answer_no(error)
    if ask.format == "json":
        return {"notes": [*sheet.notes, *filter(None, [shortfall])]}
    if ask.format == "html":
        return Response(sheet.html(), media_type="text/html", headers={"Content-Security-Policy": _POLICY})
    attached = {"Content-Disposition": 'attachment; filename="worksheet.pdf"'}
    return Response(sheet.pdf(), media_type="application/pdf", headers=attached)


def _sheet(desk: Desk, ask: WorksheetAsk) -> tuple[Worksheet, str | None]:
    deadline = monotonic() + desk.seconds
    look = ask.model_dump(include={"title", "clues", "shade", "word_bank", "paper"})

    def make(puzzles: Iterable[AnyPuzzle]) -> Worksheet:
        return make_worksheet(desk.graph, _in_time(puzzles, deadline), **look)

    if ask.puzzles:
        if clash := ask.model_fields_set & (OrderAsk.model_fields.keys() - PlayerAsk.model_fields.keys()):
            raise InputError(f"{min(clash)} cannot go with puzzles: leave one out")
        return make(puzzle.record() for puzzle in ask.puzzles), None
    if "count" in ask.model_fields_set or ask.daily or ask.date:
        batch = ask.generate(desk, ask.count)
        return make(batch), batch.shortfall
    plenty = ask.generate(desk, _MOST_ON_A_PAGE).puzzles
    return make(plenty[: make(plenty).pageful()]), None


def _in_time(puzzles: Iterable[AnyPuzzle], deadline: float) -> Iterator[AnyPuzzle]:
    for puzzle in puzzles:
        if monotonic() > deadline:
            raise TimeLimitError("time ran out before the sheet was made: ask for fewer or plainer puzzles")
        yield puzzle


def _pace(graph: WordGraph, ask: WorksheetAsk) -> Pace:
    own_rules = any(puzzle.via or puzzle.moves or puzzle.tiles for puzzle in ask.puzzles)
    return pace_of(graph, Pace.SLOW if own_rules else Pace.UNSURE)


ROUTES: list[Route[Any]] = [
    Route(worksheet, WorksheetAsk, answers.Sheet, _pace, files=("application/pdf", "text/html"))
]
