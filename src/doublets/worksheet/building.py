"""`worksheet`: puzzles in, a sheet out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from doublets.chance import Chance
from doublets.errors import InputError, needs_extra
from doublets.files.writing import StrPath
from doublets.graph import WordGraph
from doublets.messages import Message, Option, counted, some
from doublets.worksheet import wording
from doublets.worksheet.boxes import boxes, written
from doublets.worksheet.clues.sources import Cluer, Clues
from doublets.worksheet.entries import AnyPuzzle, Entry, read_entries
from doublets.worksheet.render.fonts import Fonts
from doublets.worksheet.render.layout import arrange
from doublets.worksheet.render.paper import choose_paper
from doublets.worksheet.sheet import MAX_TITLE, Card, Row, Sheet, one_line

TITLE = "Word ladders"


@dataclass(frozen=True)
class Worksheet:
    """Puzzles and their answer key. `notes` are what the teacher should know before printing."""

    _sheet: Sheet = field(repr=False)
    _fonts: Fonts = field(repr=False, compare=False)
    notes: tuple[str, ...] = ()

    def pdf(self) -> bytes:
        """Raises InputError for letters that the font lacks or that only a browser can shape."""
        from doublets.worksheet.render.pdf import to_pdf

        return to_pdf(self._sheet, self._fonts)

    def html(self) -> str:
        """One page that needs no other file, for screen or print."""
        with needs_extra("pdf", "a worksheet"):
            from doublets.worksheet.render.html import to_html

        return to_html(self._sheet, self._fonts)

    # The rest serves the layers above, and is not public.

    def pageful(self) -> int:
        """How many of the puzzles end on the first page; at least one."""
        pages = arrange(self._sheet, self._fonts, tight=True).pages
        return max(pages[1][0].card.number - 1, 1) if len(pages) > 1 else len(self._sheet.cards)


def worksheet(
    graph: WordGraph,
    puzzles: Iterable[AnyPuzzle],
    *,
    title: str = TITLE,
    clues: Clues = None,
    shade: bool = False,
    word_bank: bool = False,
    paper: str | None = None,
    font: StrPath | None = None,
) -> Worksheet:
    """Make a sheet of puzzles, ladders, phonics chains or records (also as dicts), checked on `graph`.

    `clues` is "wordnet", "list" (the word list's definitions), a mapping from words to clues, or a list
    of these to try in turn. `paper` is "a4" or "letter", by default the locale's. `font` is a TrueType file.

    >>> graph = WordGraph()
    >>> sheet = worksheet(graph, [graph.solve("cat", "dog")], clues={"cot": "a small bed"})
    >>> sheet.pdf()[:5], "a small bed" in sheet.html()
    (b'%PDF-', True)
    """
    if not isinstance(title, str) or len(title := one_line(title)) > MAX_TITLE:
        raise InputError(f"the title must be text of at most {MAX_TITLE} characters")
    paper, fonts, cluer = choose_paper(paper), Fonts(font), Cluer(clues, graph.lexicon)
    entries = read_entries(graph, puzzles, cluer.teachers_words)
    rules = [wording.CHAIN_RULE if entry.sounds else entry.moves.rule() for entry in entries]
    shared = len(set(rules)) == 1
    cards = tuple(
        Card(
            number,
            tuple(_rows(entry, cluer, shade)),
            counted(len(entry.words) - 1, "step"),
            "" if shared else rule,
            _bank([word for word in entry.words if word not in entry.stops]) if word_bank else (),
            entry.remarks,
        )
        for number, (entry, rule) in enumerate(zip(entries, rules, strict=True), 1)
    )
    instructions = wording.instructions(cards, rules[0] if shared else None)
    sheet = Sheet(title, instructions, cards, paper, wording.key_advice(cards), cluer.credit)
    notes = (*(note for entry in entries for note in entry.notes), *cluer.notes(), *_font_notes(sheet, fonts))
    return Worksheet(sheet, fonts, notes)


def _font_notes(sheet: Sheet, fonts: Fonts) -> Iterable[str]:
    texts = [sheet.title, *(row.word + row.clue for card in sheet.cards for row in card.rows)]
    if lacking := fonts.lacking("".join({c: None for text in texts for c in text})):
        yield Message(
            f"the sheet's font lacks {some(lacking, 3)}, so HTML needs a computer that has a font for them",
            ["embed one with ", Option("font")],
        )


def _rows(entry: Entry, cluer: Cluer, shade: bool) -> Iterable[Row]:
    words, moves, sounds = entry.words, entry.moves, entry.sounds
    parts = sounds.graphemes if sounds else [moves.split(word) for word in words]
    hidden = frozenset(words).difference(entry.stops)
    yield Row(words[0], boxes(parts[0]), given=True)
    for step, (before, word) in enumerate(pairwise(words)):
        if sounds:  # a chain wanders, so it cannot be done without its prompts
            new, prompt = written(parts[step], parts[step + 1]), sounds.prompts[step]
        else:
            new, prompt = moves.changed(before, word), moves.prompt(before, word) if cluer else ""
        clue = (cluer.clue(word, hidden) or prompt) if word in hidden else ""
        yield Row(word, boxes(parts[step + 1], new if shade else ()), word not in hidden, clue)


def _bank(rungs: Sequence[str]) -> tuple[str, ...]:
    """The rungs in neither the ladder's order nor its reverse.

    Two rungs have no third order, and always to swap them would tell as much as never to.
    """
    bank = sorted(rungs)
    chance = Chance(" ".join(bank))
    while len(rungs) > 2 and list(rungs) in (bank, bank[::-1]):
        bank = list(chance.shuffled(bank))
    return tuple(bank)
