"""`worksheet`: puzzles in, a sheet out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from doublets.chance import Chance
from doublets.deadline import TimeLimit
from doublets.errors import InputError, needs_extra
from doublets.files.writing import StrPath
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.messages import Message, Option, counted, some
from doublets.records.record import FORMAT, Record
from doublets.worksheet.clues.sources import Cluer, Clues
from doublets.worksheet.puzzles import AnyPuzzle, Checked, check_puzzles
from doublets.worksheet.render.fonts import Fonts
from doublets.worksheet.render.layout import arrange
from doublets.worksheet.render.paper import choose_paper
from doublets.worksheet.sheet import MAX_TITLE, Card, Row, Sheet, boxes, one_line, written

TITLE = "Word ladders"
CHAIN_RULE = "Change one sound at a time to make each new word."
_ANY = "Any ladder of real words that keeps to the rule is right."


@dataclass(frozen=True)
class Worksheet:
    """Puzzles and their answer key. `notes` are what the teacher should know before printing."""

    _sheet: Sheet = field(repr=False)
    _fonts: Fonts = field(repr=False, compare=False)
    notes: tuple[str, ...] = ()
    _records: tuple[Record, ...] = field(default=(), repr=False, compare=False)

    def pdf(self) -> bytes:
        """Raises InputError for letters that the font lacks or that only a browser can shape."""
        with needs_extra("pdf", "a worksheet"):
            from doublets.worksheet.render.pdf import to_pdf

        return to_pdf(self._sheet, self._fonts)

    def html(self) -> str:
        """One page that needs no other file, for screen or print."""
        with needs_extra("pdf", "a worksheet"):
            from doublets.worksheet.render.html import to_html

        return to_html(self._sheet, self._fonts)

    # The rest serves the layers above, and is not public.

    def records(self) -> tuple[Record, ...]:
        """The puzzles, solved and with their clues, so that they give the same sheet again."""
        return self._records

    def pages(self) -> int:
        """How many pages a pupil gets, which leaves out the key."""
        return len(arrange(self._sheet, self._fonts).pages)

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
    rungs: Lexicon | None = None,
    time_limit: TimeLimit = None,
) -> Worksheet:
    """Make a sheet of puzzles, ladders, phonics chains or records (also as dicts), checked on `graph`.

    `clues` is "builtin", "list" (the word list's definitions), a mapping from words to clues, or a list
    of these to try in turn. `paper` is "a4" or "letter", by default the locale's. `font` is a TrueType file.
    Pairs are solved, and other answers counted, in `rungs`: by default `children` beside a built-in list.

    >>> graph = WordGraph()
    >>> sheet = worksheet(graph, [graph.solve("cat", "dog")], clues={"cot": "a small bed"})
    >>> sheet.pdf()[:5], "a small bed" in sheet.html()
    (b'%PDF-', True)
    """
    if not isinstance(title, str) or len(title := one_line(title)) > MAX_TITLE:
        raise InputError(f"the title must be text of at most {MAX_TITLE} characters")
    paper, fonts, cluer = choose_paper(paper), Fonts(font), Cluer(clues, graph.lexicon)
    checked = check_puzzles(graph, puzzles, rungs, cluer.teachers_words, time_limit)
    rules = [CHAIN_RULE if each.record.graphemes else each.moves.rule() for each in checked]
    shared = len(set(rules)) == 1
    cards = tuple(
        Card(
            number,
            tuple(_rows(each, cluer, shade)),
            counted(len(each.words) - 1, "step"),
            "" if shared else rule,
            _bank([word for word in each.words if word not in each.record.stops]) if word_bank else (),
            each.remarks,
            one_line(each.record.title or ""),
        )
        for number, (each, rule) in enumerate(zip(checked, rules, strict=True), 1)
    )
    instructions = _instructions(cards, rules[0] if shared else None)
    sheet = Sheet(title, instructions, cards, paper, _key_advice(cards), cluer.credit)
    notes = (*(note for each in checked for note in each.notes), *cluer.notes(), *_font_notes(sheet, fonts))
    return Worksheet(sheet, fonts, notes, tuple(_with_clues(each, cluer) for each in checked))


def _with_clues(checked: Checked, cluer: Cluer) -> Record:
    record = checked.record
    own, hidden = record.clues or {}, frozenset(checked.words).difference(record.stops)
    clues = {
        word: clue
        for word in checked.words
        if (clue := cluer.own(own, word) or (word in hidden and cluer.clue(word, hidden)))
    }
    return replace(record, format=FORMAT, answer=None, clues=clues or None)


def _font_notes(sheet: Sheet, fonts: Fonts) -> Iterable[str]:
    texts = [
        sheet.title,
        *(card.title for card in sheet.cards),
        *(row.word + row.clue for card in sheet.cards for row in card.rows),
    ]
    if lacking := fonts.lacking("".join({c: None for text in texts for c in text})):
        yield Message(
            f"the sheet's font lacks {some(lacking, 3)}, so HTML needs a computer that has a font for them",
            ["embed one with ", Option("font")],
        )


def _rows(checked: Checked, cluer: Cluer, shade: bool) -> Iterable[Row]:
    record, words, moves = checked.record, checked.words, checked.moves
    parts = record.graphemes or [moves.split(word) for word in words]
    hidden, clues = frozenset(words).difference(record.stops), record.clues or {}
    yield Row(words[0], boxes(parts[0]), True, cluer.own(clues, words[0]) or "")
    for step, (before, word) in enumerate(pairwise(words)):
        new = written(parts[step], parts[step + 1]) if record.graphemes else moves.changed(before, word)
        prompt = one_line(record.prompts[step]) if record.prompts else ""
        clue = cluer.own(clues, word)
        if word in hidden:
            clue = clue or cluer.clue(word, hidden)
            prompt = prompt or ("" if clue or not (cluer or clues) else moves.prompt(before, word))
        elif record.graphemes:  # a chain's last word is given, so its prompt would say nothing new
            prompt = ""
        text = ": ".join(filter(None, [prompt, clue]))
        yield Row(word, boxes(parts[step + 1], new if shade else ()), word not in hidden, text)


def _bank(rungs: Sequence[str]) -> tuple[str, ...]:
    """The rungs in neither the ladder's order nor its reverse.

    Two rungs have no third order, and always to swap them would tell as much as never to.
    """
    bank = sorted(rungs)
    chance = Chance(" ".join(bank))
    while len(rungs) > 2 and list(rungs) in (bank, bank[::-1]):
        bank = list(chance.shuffled(bank))
    return tuple(bank)


def _instructions(cards: Sequence[Card], shared_rule: str | None) -> str:
    sentences = ["Start at the top.", shared_rule or "Write a real word on every rung."]
    if any(card.has_shading for card in cards):
        sentences.append("A shaded box shows what is new.")
    if any(card.has_ties for card in cards):
        sentences.append("Boxes joined by a curve make one sound.")
    return " ".join(sentences)


def _key_advice(cards: Sequence[Card]) -> str:
    if any(card.remarks and (card.has_clues or card.has_shading or card.bank) for card in cards):
        return (
            "Where other answers are right, any clues, shading and word bank follow the first one given. "
            + _ANY
        )
    return _ANY
