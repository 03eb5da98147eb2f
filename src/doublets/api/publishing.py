"""Puzzles for adults to print: `book` and `picture`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NotRequired, TypedDict

from doublets import publish
from doublets.api.answers import Outcome
from doublets.api.context import Context, seconds
from doublets.api.puzzles import RECORDS, SavedRecord
from doublets.api.request import TEXT, choice, flag, parameter, whole
from doublets.api.worksheets import PrintOptions
from doublets.errors import NoPuzzleError
from doublets.files.record import BadRow, Record
from doublets.messages import Message, Option
from doublets.publish.pictures import FORMATS, pictures
from doublets.publish.selection import varied
from doublets.publish.trim import USUAL_SIZE, trim_of
from doublets.puzzle import Puzzles
from doublets.puzzle.pairs import related_pairs

_BOOKFUL = 100


class PublishOptions(PrintOptions):
    """What a book and a picture share."""

    puzzles: tuple[Record | BadRow, ...] | None = parameter(
        RECORDS, "Pairs, whole ladders or records. By default new ones.", "FILE", default=None
    )
    time_limit: float | None = seconds("For setting the puzzles, and again for solving them.")

    def own_puzzles(self) -> Sequence[Record | BadRow] | None:
        if self.puzzles is not None:
            self.refuse_order(Option("puzzles"))
        return self.puzzles

    def all_new(
        self, context: Context, count: int, *ways_out: Sequence[str | Option]
    ) -> tuple[Puzzles, list[str]]:
        """So many new puzzles, and the notes on them. Too few are refused, with the `ways_out`."""
        self.refuse_mistyped_ends(context)
        try:
            made, notes = self.new_puzzles(context, count, self.resolve_rungs(context))
        except NoPuzzleError as error:
            raise NoPuzzleError(
                Message([error.message, *(part for way in ways_out for part in ("; or ", *way))])
            ) from None
        if made.shortfall:
            raise NoPuzzleError(
                Message(made.shortfall, ["give ", Option("count", str(len(made)))], *ways_out)
            )
        return made, notes


class Book(PublishOptions):
    count: int = parameter(whole(1), "How many new puzzles.", "N", default=_BOOKFUL)
    size: str = parameter(TEXT, "The page: WxH in inches, WxHmm, a4 or a5.", "WxH", default=USUAL_SIZE)
    title: str | None = parameter(TEXT, "By default Word Ladders.", "T", default=None)
    author: str | None = parameter(TEXT, "For the title page.", "A", default=None)
    any_ends: bool = flag("Ends that need not be related, of which there are far more.")


class Paperback(Outcome):
    """`content` is the PDF, and `puzzles` are in its order. `notes` are what to know before printing."""

    notes: list[str]
    pages: NotRequired[int]
    puzzles: NotRequired[list[SavedRecord]]
    content: NotRequired[Any]


def book(request: Book, context: Context) -> Paperback:
    """A paperback's inside pages. New puzzles are unbeatable, and by default have related ends."""
    trim_of(request.size)  # before the wait for puzzles
    notes: list[str] = []
    if (puzzles := request.own_puzzles()) is None:
        puzzles, notes = _set_for_a_book(request, context)
    else:
        request.refuse(Option("puzzles"), "any_ends")
    with context.progress("making the book") as progress:
        made = context.call(
            publish.book,
            request,
            graph=context.graph(request),
            puzzles=puzzles,
            font=context.font,
            progress=progress,
        )
    return {
        "notes": [*notes, *made.notes],
        "pages": made.pages,
        "puzzles": list(made.puzzles),
        "content": made.pdf(),
    }


def _set_for_a_book(request: Book, context: Context) -> tuple[list[Record], list[str]]:
    if request.any_ends:
        request.refuse(Option("any_ends"), "related")
    lexicon, is_dated = context.graph(request).lexicon, bool(request.daily or request.date)
    has_choice = request.any_ends or request.theme or request.start or request.end or is_dated
    by_default = not (request.related or has_choice) and lexicon.is_builtin and lexicon.is_english
    related = request.related or by_default
    # The calendar's puzzles are fixed, so there the key must say which can be beaten.
    unbeatable = request.unbeatable or not (related and is_dated)
    order = Book(**{**request.stated, "related": related, "unbeatable": unbeatable})
    ways_out: list[list[str | Option]] = [["give ", Option("any_ends")]] if by_default else []
    made, notes = order.all_new(context, request.count, *ways_out)
    chosen = list(made)
    if related and not is_dated:
        pool, _ = order.new_puzzles(context, 2 * len(related_pairs()), order.resolve_rungs(context))
        fit = list(pool if len(pool) >= len(made) else made)
        if "builtin" in request.clues or (request.shuffle and not request.clues):
            # A rung with no clue gets a prompt beside its boxes, which takes the whole width of a page.
            clued = [each for each in fit if all(map(lexicon.builtin_clue, each.ladder.rungs))]
            fit = clued if len(clued) >= request.count else fit
        chosen = varied(fit, request.count)
    return [replace(each.record(), seed=made.seed) for each in chosen], notes


class Picture(PublishOptions):
    format: str = parameter(choice(FORMATS), "The kind of file.", default="svg")
    count: int = parameter(whole(1), "How many new puzzles, or days.", "N", default=1)
    solution: bool = flag("Draw the solution.")


class Drawn(TypedDict):
    """`content` is the file: text for SVG, and otherwise bytes."""

    puzzle: SavedRecord
    content: Any


class Pictures(Outcome):
    notes: list[str]
    pictures: NotRequired[list[Drawn]]


def picture(request: Picture, context: Context) -> Pictures:
    """A picture of each puzzle, or of its solution, for a column or a post."""
    notes: list[str] = []
    if (puzzles := request.own_puzzles()) is None:
        new, notes = request.all_new(context, request.count)
        puzzles = [replace(each.record(), seed=new.seed) for each in new]
    made, more = context.call(
        pictures, request, graph=context.graph(request), puzzles=puzzles, font=context.font
    )
    drawn: list[Drawn] = []
    with context.progress("drawing") as progress:
        for each in made:
            drawn.append({"puzzle": each.record().to_dict(), "content": getattr(each, request.format)()})
            if progress:
                progress(len(drawn), len(made))
    return {"notes": [*notes, *more], "pictures": drawn}
