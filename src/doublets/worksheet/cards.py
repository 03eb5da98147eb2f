"""`worksheet`: a card for each puzzle, with its clues, prompts and word bank."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from doublets.chance import Chance
from doublets.clues.builtin import builtin_clue
from doublets.clues.sources import Cluer, Clues
from doublets.clues.spoilers import blanked, words_of
from doublets.errors import InputError, needs_extra
from doublets.files.record import FORMAT, Record
from doublets.files.writing import StrPath
from doublets.graph import WordGraph
from doublets.letters import one_line
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.messages import Message, Option, counted, some
from doublets.phrases import Phrases
from doublets.phrases.prompts import lesson_prompt, rule, step_prompt
from doublets.puzzle.arguments import AnyPuzzle
from doublets.puzzle.everyday import FOR_A_CLASS, Everyday
from doublets.puzzle.pairs import related_pairs
from doublets.worksheet.checking import Checked, check_puzzles
from doublets.worksheet.fonts import Fonts
from doublets.worksheet.layout import arrange, choose_paper
from doublets.worksheet.sheet import MAX_TITLE, Card, Sheet, WordRow, boxes, written

TITLE = "Word ladders"
CHAIN_RULE = "Change one sound at a time to make each new word."
LESSON_RULE = "Read each clue, and change the word above to make the new word."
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
            from doublets.worksheet.pdf import to_pdf

        return to_pdf(self._sheet, self._fonts)

    def html(self) -> str:
        """One page that needs no other file, for screen or print."""
        with needs_extra("pdf", "a worksheet"):
            from doublets.worksheet.html import to_html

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
    checked = [each._replace(record=_with_clues(each, cluer, graph.lexicon)) for each in checked]
    rules = list(map(_rule, checked))
    shared, language = len(set(rules)) == 1, graph.lexicon.language
    cards = tuple(
        Card(
            number,
            tuple(_rows(each, bool(cluer), shade)),
            counted(len(each.words) - 1, "step"),
            "" if shared else rule,
            _bank(each, Everyday(graph, FOR_A_CLASS if rungs is None else rungs)) if word_bank else (),
            each.remarks,
            _heading(each, language),
            large=bool(each.record.graphemes or each.record.hide_end),
        )
        for number, (each, rule) in enumerate(zip(checked, rules, strict=True), 1)
    )
    instructions = _instructions(cards, rules[0] if shared else None)
    sheet = Sheet(title, instructions, cards, paper, _key_advice(cards))
    notes = (*(note for each in checked for note in each.notes), *cluer.notes(), *_font_notes(sheet, fonts))
    ends = {each.words[-1] for each in checked if each.record.hide_end and title != TITLE}
    notes += tuple(
        f"the title gives away {word}, a hidden last word" for word in words_of(title) if word in ends
    )
    return Worksheet(sheet, fonts, notes, tuple(each.record for each in checked))


def _with_clues(checked: Checked, cluer: Cluer, lexicon: Lexicon) -> Record:
    """The record with just the clues that are to be printed."""
    record, blanks, clues = checked.record, checked.blanks, {}
    pair = related_pairs().get((checked.words[0], checked.words[-1]))
    for word in checked.words:
        clue = cluer.own(record.clues or {}, word)
        if word in blanks:
            # A saved lesson holds our clues, and a teacher's must still outrank them.
            ours = (builtin_clue(word), pair and pair.clue)
            if not clue or (word in cluer.teachers_words and clue in ours):
                clue = cluer.clue(word, blanks) or clue
            if not clue and record.hide_end and lexicon.is_english:
                clue = builtin_clue(word)
        if clue:
            clues[word] = clue
    return replace(record, format=FORMAT, answer=None, clues=clues or None)


def _rule(checked: Checked) -> str:
    record = checked.record
    return (
        CHAIN_RULE if record.graphemes else LESSON_RULE if record.hide_end else rule(Phrases(), checked.moves)
    )


def _heading(checked: Checked, language: str | None) -> str:
    title = one_line(checked.record.title or "")
    return blanked(title, checked.words[-1], language) if checked.record.hide_end else title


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


def _rows(checked: Checked, wants_clues: bool, shade: bool) -> Iterable[WordRow]:
    record, words, moves = checked.record, checked.words, checked.moves
    parts = record.graphemes or [moves.split(word) for word in words]
    hidden, clues = checked.blanks, record.clues or {}
    yield WordRow(words[0], boxes(parts[0]), True, clues.get(words[0], ""))
    for step, (before, word) in enumerate(pairwise(words)):
        new = written(parts[step], parts[step + 1]) if record.graphemes else moves.changed(before, word)
        prompt = one_line(record.prompts[step]) if record.prompts else ""
        clue = clues.get(word)
        if word in hidden and record.hide_end:
            prompt = prompt or lesson_prompt(Phrases(), moves, before, word, clued=bool(clue))
        elif word in hidden:
            prompt = prompt or (
                "" if clue or not (wants_clues or clues) else step_prompt(Phrases(), moves, before, word)
            )
        elif record.graphemes:  # a chain's last word is given, so its prompt would say nothing new
            prompt = ""
        text = ": ".join(filter(None, [prompt, clue]))
        yield WordRow(word, boxes(parts[step + 1], new if shade else ()), word not in hidden, text)


def _bank(checked: Checked, everyday: Everyday) -> tuple[str, ...]:
    """The blanks in neither the ladder's order nor its reverse.

    Fewer than three words have no other order, so decoys make them up to three, in any order.
    """
    blanks = checked.blanks
    chance = Chance(" ".join(checked.words))
    bank = list(
        chance.shuffled([*blanks, *(_decoys(checked, everyday, chance) if 0 < len(blanks) < 3 else ())])
    )
    while len(blanks) > 2 and blanks in (bank, bank[::-1]):
        bank = list(chance.shuffled(bank))
    return tuple(bank)


def _decoys(checked: Checked, everyday: Everyday, chance: Chance) -> list[str]:
    """Words like the blanks that are no move from a given word, and so can be in no other answer."""
    moves, blanks = checked.moves, checked.blanks
    given, size = [word for word in checked.words if word not in blanks], everyday.graph.rules.size(blanks[0])
    taught = set("".join(checked.words))
    words = [
        word
        for word in sorted(everyday.shown(range(size, size + 1)))
        # A beginner may know no letters but the chain's own.
        if word not in checked.words and (not checked.record.graphemes or taught.issuperset(word))
        if not any(moves.between(word, other) or moves.between(other, word) for other in given)
    ]
    return sorted(chance.shuffled(words), key=lambda word: len(set(word) - taught))[: 3 - len(blanks)]


def _instructions(cards: Sequence[Card], shared_rule: str | None) -> str:
    sentences = ["Start at the top.", shared_rule or "Write a real word on every rung."]
    if any(len(card.bank) > sum(not row.given for row in card.rows) for card in cards):
        sentences.append("A word bank may have words that you do not need.")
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
    return "" if all(card.is_lesson for card in cards) else _ANY
