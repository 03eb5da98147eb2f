"""`book`: puzzles in order from easy to hard, as a paperback's inside pages."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from doublets.clues.sources import ClueSources
from doublets.errors import NoAnswerError
from doublets.files.record import Record
from doublets.files.writing import StrPath
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.messages import Progress, counted, some
from doublets.phrases.catalogue import OwnPhrases
from doublets.publish.pages import BookText, Page, Typesetter
from doublets.publish.style import QUIET, adult_card, solved, ways
from doublets.publish.trim import INCH, LEAST_PAGES, SPINES, USUAL_SIZE, Trim, trim_of
from doublets.puzzle import generate
from doublets.puzzle.arguments import AnyPuzzle, graph_for
from doublets.puzzle.puzzle import hardness
from doublets.search.shortest import count_shortest
from doublets.worksheet.cards import checked_title, clued_puzzles, rule_of_all
from doublets.worksheet.checking import Checked, shortcut
from doublets.worksheet.fonts import Fonts, Style
from doublets.worksheet.pen import pdf_pen
from doublets.worksheet.sheet import Card

_EXAMPLES = ("cold cord card ward warm", "lead load goad gold", "cat cot dot dog", "less loss lose lore more")
_FOLIO = Style(9.5, bold=True)


@dataclass(frozen=True)
class Book:
    """A book of so many `pages`. `puzzles` are its records, in order. `notes` are for its publisher."""

    pages: int
    puzzles: tuple[dict[str, Any], ...] = field(repr=False)
    notes: tuple[str, ...]
    _pdf: bytes = field(repr=False)

    def pdf(self) -> bytes:
        """The inside pages, with every font embedded."""
        return self._pdf


def book(
    graph: WordGraph | None,
    puzzles: Iterable[AnyPuzzle],
    *,
    size: str = USUAL_SIZE,
    title: str | None = None,
    author: str | None = None,
    clues: ClueSources = None,
    given: int = 0,
    shuffle: bool = False,
    font: StrPath | None = None,
    phrases: OwnPhrases | None = None,
    rungs: Lexicon | None = None,
    time_limit: TimeLimit = None,
    progress: Progress | None = None,
) -> Book:
    """Make a book of `puzzles`, for a reader who may use any word of `graph`: for None, the list `large`.

    `size` is in inches, or is "a4", "a5" or such as "148x210mm". The other options are those of `worksheet`,
    but `rungs` is by default `common`. A pair that is given twice is printed once.

    >>> made = book(None, generate(related=True, unbeatable=True, count=100, seed=1), title="Step by Step")
    >>> made.pdf()[:5], made.pages % 2, len(made.puzzles)
    (b'%PDF-', 0, 100)
    """
    trim, title, author = trim_of(size), checked_title(title), checked_title(author, "author") or ""
    fonts = Fonts(font, for_adults=True)
    checked, notes = clued_puzzles(
        graph_for(graph),
        puzzles,
        clues,
        shuffle,
        rungs,
        phrases,
        time_limit,
        given=given,
        for_class=False,
        progress=progress,
    )
    checked = sorted(_once_each(checked, notes), key=_hardness)
    shared_rule, wording = rule_of_all(checked), checked[0].phrases
    cards = [adult_card(number, each, shared_rule, shuffle) for number, each in enumerate(checked, 1)]
    for card in cards:
        fonts.check_words(card)
    beaten = [
        str(number) for number, each in enumerate(checked, 1) if shortcut(each.query, each.words) is not None
    ]
    text = _text(title or wording.say("book.title"), author, checked, cards, shared_rule, bool(beaten))
    # A thicker book needs a wider margin at the spine, which may make it thicker still.
    for most_pages, spine in SPINES.items():
        trim = trim._replace(spine=spine * INCH)
        if len(pages := Typesetter(*trim.room, fonts, wording).book(cards, text)) <= most_pages:
            break
    if beaten:
        notes.append(
            f"a shorter ladder beats {counted(len(beaten), 'puzzle')} ({some(beaten)}), as the key says"
        )
    if len(pages) < LEAST_PAGES:
        notes.append(
            f"the book has {len(pages)} pages, and printers refuse fewer than {LEAST_PAGES}: add puzzles"
        )
    records = tuple(each.record.to_dict() for each in checked)
    return Book(len(pages), records, tuple(notes), _pdf(pages, trim, fonts, text, progress))


def _once_each(puzzles: Iterable[Checked], notes: list[str]) -> list[Checked]:
    """The `puzzles` without any that repeats another, either way round. Those are added to the `notes`."""
    kept: dict[tuple[str, ...], Checked] = {}
    for puzzle in puzzles:
        stops = puzzle.record.stops
        if kept.setdefault(min(stops, stops[::-1]), puzzle) is not puzzle:
            notes.append(f"{stops[0]} to {stops[-1]} repeats an earlier pair, so it is left out")
    return list(kept.values())


def _hardness(puzzle: Checked) -> float:
    """Ways are counted in everyday words, since a solver will think of no others."""
    ladder, query = Ladder(puzzle.words), puzzle.query
    if query is None:
        return hardness(ladder, 1, (), puzzle.moves)
    index = query.index
    plain_ways = (
        count_shortest(query.without(puzzle.everyday.barred(index).rare)) if len(query.stops) == 2 else 1
    )
    return hardness(
        ladder, plain_ways, (index.obscurity[index.ids[word]] for word in puzzle.blanks), puzzle.moves
    )


def _text(
    title: str,
    author: str,
    puzzles: Sequence[Checked],
    cards: Sequence[Card],
    shared_rule: str | None,
    some_beaten: bool,
) -> BookText:
    say = puzzles[0].phrases.say

    def sentences(due: dict[str, bool]) -> str:
        return " ".join(say(name) for name, is_due in due.items() if is_due)

    is_plain = all(each.query for each in puzzles)
    aim = " ".join(
        filter(
            None,
            [
                sentences({"book.aim": not any(card.is_lesson for card in cards)}),
                shared_rule or say("book.own-rules"),
            ],
        )
    )
    helps = {
        "book.given": any(each.givens.places for each in puzzles),
        "book.clues": any(card.has_clues and not card.shuffled_clues for card in cards),
        "sheet.shuffled": any(card.shuffled_clues for card in cards),
        "sheet.ties": any(card.has_ties for card in cards),
    }
    totals = list(map(ways, puzzles))
    answers = [
        ", ".join(row.word for row in card.rows)
        + (f"\xa0({each.phrases.figure(total)})" if total > 1 else "")
        for card, each, total in zip(cards, puzzles, totals, strict=True)
    ]
    return BookText(
        title,
        author,
        [aim, sentences({"book.real-words": True, "book.unbeatable": is_plain and not some_beaten})],
        _example(puzzles),
        list(filter(None, [sentences(helps), sentences({"book.tip": is_plain})])),
        sentences({"key.any": is_plain and not any(helps.values()), "book.ways": max(totals) > 1}),
        answers,
    )


def _example(puzzles: Sequence[Checked]) -> tuple[Card, Card] | None:
    """A ladder in the book's own words and moves that gives none of its `puzzles` away: blank, and solved."""
    first = puzzles[0]
    graph, taken = first.everyday.graph, [each.record.stops for each in puzzles]

    def ladders() -> Iterator[Sequence[str]]:
        yield from (
            words
            for words in map(str.split, _EXAMPLES if graph.lexicon.is_english else ())
            if not graph.indexes.unlisted(words)
        )
        order = partial(generate, graph, steps="3-4", seed=1, exclude=taken, time_limit=2)
        for difficulty in ("easy", None):
            with suppress(NoAnswerError):
                yield order(letters=graph.rules.size(first.words[0]), difficulty=difficulty)[0].ladder.words

    ends = {frozenset((stops[0], stops[-1])) for stops in taken}
    for words in ladders():
        if graph.rules.joins(words) and frozenset((words[0], words[-1])) not in ends:
            example = Checked(Record(0, ladder=tuple(words)), first.everyday, first.phrases)
            blank = replace(adult_card(0, example, None, shuffle=False), rule="")
            return blank, solved(blank, example, explained=True)
    return None


def _pdf(pages: Sequence[Page], trim: Trim, fonts: Fonts, text: BookText, progress: Progress | None) -> bytes:
    file, (room, height) = io.BytesIO(), trim.room
    with pdf_pen(file, (trim.width, trim.height), fonts, text.title, text.author) as pen:
        for number, (body, footer) in enumerate(pages, 1):
            if progress:
                progress(number, len(pages))
            with pen.page(*trim.corner(number), trim.scale):
                body.draw(pen, 0, 0)
                if footer is not None:  # at the outer corner
                    side, y = number % 2, height + 14 / trim.scale
                    inset = (fonts.width(str(number), _FOLIO) + 8) * (-1 if side else 1)
                    pen.text(room * side, y, str(number), _FOLIO, side)
                    pen.lines(
                        room * side + inset, y + 0.9, fonts.wrap(footer, QUIET, room - 40)[:1], QUIET, side
                    )
    return file.getvalue()
