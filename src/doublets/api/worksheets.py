"""A sheet to print: `worksheet`, and the `phrases` that it is worded in."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NotRequired, TypedDict

from doublets import worksheet as sheets
from doublets.api.answers import Outcome
from doublets.api.context import Context, seconds
from doublets.api.lessons import LessonOptions, WordingOptions
from doublets.api.puzzles import RECORDS, PuzzleOptions, SavedRecord
from doublets.api.request import TEXT, Request, choice, flag, parameter, whole
from doublets.errors import NoPuzzleError, TimeLimitError
from doublets.files.record import BadRow, Record
from doublets.lesson.generator import DOUBTFUL_SPELLING
from doublets.lexicon.slips import refuse_slips
from doublets.limits import MAX_SHEET_PUZZLES
from doublets.messages import Message, Option
from doublets.phrases import phrases_file
from doublets.puzzle import Puzzles
from doublets.puzzle.arguments import AnyPuzzle
from doublets.puzzle.everyday import FOR_A_CLASS
from doublets.worksheet.layout import PAPERS

_MOST_ON_A_PAGE = 16


class PrintOptions(PuzzleOptions, WordingOptions):
    """What a sheet, a book and a picture are all made from."""

    given: int = parameter(
        whole(0),
        "Print so many of each puzzle's hidden letters: those that most narrow the answers.",
        "N",
        default=0,
    )
    shuffle: bool = flag("List each puzzle's clues out of order. By default they are the built-in ones.")

    def refuse_mistyped_ends(self, context: Context) -> None:
        """Refuse a `start` or an `end` that is in no list and has a near spelling."""
        lexicon = context.graph(self).lexicon
        refuse_slips(lexicon, lexicon.given(filter(None, [self.start, self.end])))


class Worksheet(PrintOptions, LessonOptions):
    format: str = parameter(
        choice(["pdf", "html", "json"]),
        "json gives the sheet's `notes`, `pages` and `puzzles`.",
        default="pdf",
    )
    puzzles: tuple[Record | BadRow, ...] | None = parameter(
        RECORDS,
        "Pairs, whole ladders or records. By default new ones.",
        "FILE",
        default=None,
        most=MAX_SHEET_PUZZLES,
    )
    count: int | None = parameter(
        whole(1), "How many new puzzles. By default a page.", "N", default=None, most=MAX_SHEET_PUZZLES
    )
    title: str | None = parameter(TEXT, "The sheet's heading. By default Word ladders.", "T", default=None)
    lesson: bool = flag("Print lessons: a clue and a prompt for each rung, and the last word hidden.")
    shade: bool = flag("Shade the box that changes.")
    word_bank: bool = flag("List each puzzle's missing words, out of order.")
    paper: str | None = parameter(choice(list(PAPERS)), "By default the locale's.", default=None)
    time_limit: float | None = seconds("For setting the puzzles, and again for solving them.")


class Sheet(Outcome):
    """`notes` are what to know before printing. It is `complete` if it has every puzzle asked for.

    As JSON it has its `pages` before the key, and its finished `puzzles`. Otherwise `content` is the file.
    """

    notes: list[str]
    complete: NotRequired[bool]
    pages: NotRequired[int]
    puzzles: NotRequired[list[SavedRecord]]
    content: NotRequired[Any]


def worksheet(request: Worksheet, context: Context) -> Sheet:
    """A sheet to print, with its key. With no sheet to give, it is JSON that says why, whatever `format`."""
    graph = context.graph(request)

    def make(puzzles: Iterable[AnyPuzzle]) -> sheets.Worksheet:
        return context.call(sheets.worksheet, request, graph=graph, puzzles=puzzles, font=context.font)

    notes: list[str] = []
    shortfall = None
    if request.puzzles is not None:
        request.refuse_order(Option("puzzles"))
        request.refuse(Option("puzzles"), "lesson", "through")
        sheet = make(request.puzzles)
    elif request.lesson or request.through is not None:
        request.refuse(Option("lesson"), "letters", "difficulty", "unique", "unbeatable", "daily", "date")
        made = request.new_lessons(context, request.count or 1)
        sheet, shortfall = make(made), made.shortfall
        # The sheet doubts the same spellings, and says in which puzzle each is.
        notes = [note for note in made.notes if getattr(note, "code", None) != DOUBTFUL_SPELLING]
        notes = [note for note in notes if note not in sheet.notes]
    else:
        count = request.count or (1 if request.daily or request.date else None)
        batch, notes = _set_for_a_class(request, context, count)
        sheet, shortfall = make(batch), batch.shortfall if count else None
        if not count:
            sheet = make(batch.puzzles[: sheet.pageful()])
    answer: Sheet = {"notes": [*notes, *sheet.notes, *filter(None, [shortfall])], "complete": not shortfall}
    if request.format == "json":
        answer["pages"], answer["puzzles"] = sheet.pages(), [record.to_dict() for record in sheet.records()]
    else:
        answer["content"] = sheet.pdf() if request.format == "pdf" else sheet.html()
    return answer


def _set_for_a_class(request: Worksheet, context: Context, count: int | None) -> tuple[Puzzles, list[str]]:
    """By default in children's words; but in common ones where those cannot give what was asked for."""
    rungs, children = (
        request.resolve_rungs(context),
        context.graph(request).lexicon.with_builtin(FOR_A_CLASS),
    )
    if rungs is None and children is not None:
        with suppress(NoPuzzleError):
            batch, notes = request.new_puzzles(context, count or _MOST_ON_A_PAGE, children)
            timed_out = isinstance(batch.shortfall, Message) and batch.shortfall.code == TimeLimitError.reason
            if len(batch) >= (count or 1) or timed_out:
                return batch, notes
    batch, notes = request.new_puzzles(context, count or _MOST_ON_A_PAGE, rungs)
    if rungs is None and children is not None:
        notes.append(
            "children's words make too few such puzzles, so harder words are used: the key names them"
        )
    return batch, notes


class AskPhrases(Request):
    language: str | None = parameter(TEXT, "de, en, es or fr. By default English.", "L", default=None)


class PhrasesFile(TypedDict):
    """`text` is TOML. Edited, it is what `lesson` and `worksheet` take as `phrases`."""

    text: str


def phrases(request: AskPhrases, context: Context) -> PhrasesFile:
    """Every phrase of a sheet, its key and its prompts, as a file to edit."""
    return {"text": phrases_file(request.language)}
