"""`worksheet`: a card for each puzzle, with its clues, prompts and word bank."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from doublets.chance import Chance
from doublets.clues.sources import Cluer, ClueSources, is_outline
from doublets.clues.spoilers import blanked, spoiler_notes, words_of
from doublets.errors import InputError, needs_extra
from doublets.files.record import FORMAT, Record
from doublets.files.writing import StrPath
from doublets.graph import WordGraph
from doublets.letters import one_line
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.messages import Message, Option, Progress, some
from doublets.phrases.catalogue import OwnPhrases, Phrases, own_phrases
from doublets.phrases.prompts import chain_prompt, lesson_prompt, lesson_title, rule, step_prompt, with_clue
from doublets.puzzle.arguments import AnyPuzzle, graph_for
from doublets.puzzle.pairs import related_pairs
from doublets.worksheet.checking import Checked, check_puzzles
from doublets.worksheet.fonts import Fonts
from doublets.worksheet.layout import arrange, choose_paper
from doublets.worksheet.pdf import to_pdf
from doublets.worksheet.sheet import MAX_TITLE, Card, Sheet, WordRow, boxes, new_grapheme, printed_boxes


@dataclass(frozen=True)
class Worksheet:
    """Puzzles and their answer key. `notes` are what the teacher should know before printing."""

    _sheet: Sheet = field(repr=False)
    _fonts: Fonts = field(repr=False, compare=False)
    notes: tuple[str, ...] = ()
    _records: tuple[Record, ...] = field(default=(), repr=False, compare=False)

    def pdf(self) -> bytes:
        """Raises InputError for letters that the font lacks or that only a browser can shape."""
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
    graph: WordGraph | None,
    puzzles: Iterable[AnyPuzzle],
    *,
    title: str | None = None,
    clues: ClueSources = None,
    shade: bool = False,
    word_bank: bool = False,
    given: int = 0,
    shuffle: bool = False,
    paper: str | None = None,
    font: StrPath | None = None,
    phrases: OwnPhrases | None = None,
    rungs: Lexicon | None = None,
    time_limit: TimeLimit = None,
) -> Worksheet:
    """Make a sheet of puzzles, ladders, phonics chains or records (also as dicts), checked on `graph`.

    For None the list is `large`.
    `clues` is "builtin", "list" (the word list's definitions), a mapping from words to clues, or a list
    of these to try in turn. `paper` is "a4" or "letter", by default the locale's. `font` is a TrueType file.
    So many hidden letters are `given`, and `shuffle` lists the clues (by default built in) out of order.
    The sheet is in its puzzles' language; `phrases`, a file or a mapping, replaces any of the wording.
    Pairs are solved, and other answers counted, in `rungs`: by default `children` beside a built-in list.

    >>> graph = WordGraph()
    >>> sheet = worksheet(graph, [graph.solve("cat", "dog")], clues={"cot": "a small bed"})
    >>> sheet.pdf()[:5], "a small bed" in sheet.html()
    (b'%PDF-', True)
    """
    title = checked_title(title)
    paper, fonts = choose_paper(paper), Fonts(font)
    checked, clue_notes = clued_puzzles(
        graph_for(graph), puzzles, clues, shuffle, rungs, phrases, time_limit, given=given
    )
    ladders = [each for each in checked if not each.record.scramble]
    scrambles = [each for each in checked if each.record.scramble]
    shared_rule = rule_of_all(ladders or scrambles)
    cards = [
        ladder_card(number, each, shared_rule, shade=shade, shuffle=shuffle, word_bank=word_bank)
        for number, each in enumerate(ladders, 1)
    ]
    if scrambles:
        cards.append(_scramble_card(len(cards) + 1, scrambles, word_bank))
    wording = checked[0].phrases
    sheet = Sheet(
        wording.say("sheet.title") if title is None else title,
        _instructions(wording, cards, shared_rule),
        tuple(cards),
        paper,
        wording,
        _key_advice(wording, cards),
    )
    ends = {each.words[-1] for each in checked if each.record.hide_end}
    notes = (
        *clue_notes,
        *_font_notes(sheet, fonts),
        *(
            f"the title gives away {word}, a hidden last word"
            for word in words_of(title or "")
            if word in ends
        ),
    )
    return Worksheet(sheet, fonts, notes, tuple(each.record for each in checked))


def checked_title(title: str | None, name: str = "title") -> str | None:
    """A user's `title` on one line. `name` is what an error calls it."""
    if title is not None and (not isinstance(title, str) or len(title := one_line(title)) > MAX_TITLE):
        raise InputError(f"the {name} must be text of at most {MAX_TITLE} characters")
    return title


def clued_puzzles(
    graph: WordGraph,
    puzzles: Iterable[AnyPuzzle],
    clues: ClueSources,
    shuffle: bool,
    rungs: Lexicon | None,
    phrases: OwnPhrases | None,
    time_limit: TimeLimit,
    *,
    given: int,
    for_class: bool = True,
    progress: Progress | None = None,
) -> tuple[list[Checked], list[str]]:
    """The `puzzles`, as `check_puzzles` gives them but with the clues to print; and the notes on them all."""
    clues = clues or ("builtin" if shuffle else None)
    cluers = {graph.lexicon: Cluer(clues, graph.lexicon)}
    clued, own = cluers[graph.lexicon].teachers_words, own_phrases(phrases)
    checked = check_puzzles(
        graph, puzzles, rungs, clued, own, time_limit, given=given, for_class=for_class, progress=progress
    )
    for place, each in enumerate(checked):
        if each.lexicon not in cluers:
            cluers[each.lexicon] = Cluer(clues, each.lexicon)
        cluer = cluers[each.lexicon]
        checked[place] = each._replace(record=_with_clues(each, cluer), wants_clues=bool(cluer))
    return checked, [
        *(note for each in checked for note in each.notes),
        *(note for cluer in cluers.values() for note in cluer.notes()),
        *(note for each in checked for note in spoiler_notes(_own_clues(each), each.blanks)),
    ]


def rule_of_all(puzzles: Iterable[Checked]) -> str | None:
    """The rule that the `puzzles` share, if they do."""
    rules = set(map(_rule, puzzles))
    return min(rules) if len(rules) == 1 else None


def ladder_card(
    number: int,
    checked: Checked,
    shared_rule: str | None,
    *,
    shade: bool = False,
    shuffle: bool = False,
    word_bank: bool = False,
) -> Card:
    """The card of a `checked` puzzle. It states its own rule unless there is a `shared_rule`."""
    clues = checked.record.clues or {}
    apart = {word: clues[word] for word in checked.blanks if shuffle and word in clues}
    order = list(apart)[::-1] if len(apart) < 3 else _disordered(list(apart), Chance(" ".join(apart)))
    return Card(
        number,
        tuple(_rows(checked, shade, apart)),
        checked.phrases.say("sheet.steps", len(checked.words) - 1),
        "" if shared_rule else _rule(checked),
        tuple(map(checked.written, _bank(checked))) if word_bank else (),
        checked.remarks,
        _heading(checked),
        large=bool(checked.record.graphemes or checked.record.hide_end),
        shuffled_clues=tuple(apart[word] for word in order),
    )


def _own_clues(checked: Checked) -> dict[str, str]:
    """The printed clues that are not built in."""
    clues = checked.record.clues or {}
    return {word: clue for word, clue in clues.items() if clue != checked.lexicon.builtin_clue(word)}


def _with_clues(checked: Checked, cluer: Cluer) -> Record:
    """The record of `checked`, with just the clues that are to be printed, as `cluer` picks them."""
    record, lexicon, blanks, clues = checked.record, checked.lexicon, checked.blanks, {}
    pair = related_pairs(lexicon.language_code).get((checked.words[0], checked.words[-1]))
    for word in checked.words:
        clue = cluer.own(record.clues or {}, word)
        if word in blanks:
            # A saved lesson holds our clues, and a teacher's must still outrank them.
            ours = (lexicon.builtin_clue(word), pair and pair.clue)
            if not clue or is_outline(clue) or (word in cluer.teachers_words and clue in ours):
                clue = cluer.clue(word, blanks, checked.written(word)) or clue
            # A capital may make another word: our clue for `may` would be wrong for `May`.
            if not clue and record.hide_end and checked.written(word) == lexicon.written(word):
                clue = lexicon.builtin_clue(word)
        if clue:
            clues[word] = clue
    return replace(record, format=FORMAT, answer=None, clues=clues or None)


def _rule(checked: Checked) -> str:
    record = checked.record
    kind = (
        "scramble"
        if record.scramble
        else "chain"
        if record.graphemes
        else "lesson"
        if record.hide_end
        else None
    )
    return checked.phrases.say(f"sheet.{kind}-rule") if kind else rule(checked.phrases, checked.moves)


def _heading(checked: Checked) -> str:
    title, start, end = one_line(checked.record.title or ""), checked.words[0], checked.words[-1]
    # A title in our usual wording is put in the teacher's own phrases.
    if title == lesson_title(Phrases(checked.phrases.language), start, end):
        title = lesson_title(checked.phrases, start, end)
    return blanked(title, end, checked.lexicon.language) if checked.record.hide_end else title


def _font_notes(sheet: Sheet, fonts: Fonts) -> Iterable[str]:
    texts = [
        sheet.title,
        sheet.instructions,
        *(card.title + "".join(card.shuffled_clues) for card in sheet.cards),
        *(row.word + row.clue + row.jumble for card in sheet.cards for row in card.rows),
    ]
    if lacking := fonts.lacking("".join({c: None for text in texts for c in text})):
        yield Message(
            f"the sheet's font lacks {some(lacking, 3)}, so HTML needs a computer that has a font for them",
            ["embed one with ", Option("font")],
        )


def _rows(checked: Checked, shade: bool = False, apart: Container[str] = ()) -> Iterable[WordRow]:
    """A row for each word of a `checked` puzzle. Words in `apart` have their clues listed below instead."""
    record, words, moves, phrases = checked.record, checked.words, checked.moves, checked.phrases
    parts, hidden, clues = checked.parts, checked.blanks, record.clues or {}

    def row(place: int, new: Sequence[int], prompt: str) -> WordRow:
        word = words[place]
        written, text = (
            checked.written(word),
            with_clue(phrases, prompt, None if word in apart else clues.get(word)),
        )
        own = [
            replace(box, given=True) if (place, column) in checked.givens.places else box
            for column, box in enumerate(boxes(parts[place], new))
        ]
        return WordRow(written, printed_boxes(own, written), word not in hidden, text)

    yield row(0, (), "")
    for step, (before, word) in enumerate(pairwise(words)):
        new = new_grapheme(parts[step], parts[step + 1]) if record.graphemes else moves.changed(before, word)
        prompt, clued = _saved_prompt(checked, step), word in clues
        if record.scramble and moves.between(before, word) == "anagram":
            prompt = ""  # the card's rule says it once for all
        elif word in hidden and record.hide_end:
            prompt = prompt or lesson_prompt(phrases, moves, before, word, clued=clued)
        elif word in hidden and not clued and (checked.wants_clues or clues):
            prompt = prompt or step_prompt(phrases, moves, before, word)
        elif word not in hidden and record.graphemes:  # a chain's last word is given, so needs no prompt
            prompt = ""
        yield row(step + 1, new if shade else (), prompt)


def _saved_prompt(checked: Checked, step: int) -> str:
    """The record's prompt for a `step`. One in our usual words is put in the teacher's own phrases."""
    record, (before, word) = checked.record, checked.words[step : step + 2]
    saved = one_line(record.prompts[step]) if record.prompts else ""
    if record.graphemes:
        spellings = record.graphemes[step : step + 2]
        return (
            chain_prompt(checked.phrases, *spellings)
            if saved == chain_prompt(Phrases(), *spellings)
            else saved
        )
    usual = Phrases(checked.phrases.language)
    for clued in (True, False) if saved else ():
        if saved == lesson_prompt(usual, checked.moves, before, word, clued=clued):
            return lesson_prompt(checked.phrases, checked.moves, before, word, clued=clued)
    return saved


def _scramble_card(number: int, scrambles: Sequence[Checked], word_bank: bool) -> Card:
    """All the `scrambles`, a row each."""
    say, rows = scrambles[0].phrases.say, []
    for each in scrambles:
        jumble, answer = _rows(each)
        rows.append(replace(answer, jumble=" ".join(box.text for box in jumble.boxes)))
    words = [row.word for row in rows]
    bank = _disordered(words, Chance(" ".join(words))) if word_bank and len(set(words)) > 2 else ()
    caption, title = say("sheet.words", len(rows)), say("sheet.scrambles")
    return Card(number, tuple(rows), caption, _rule(scrambles[0]) if number > 1 else "", bank, title=title)


def _bank(checked: Checked) -> tuple[str, ...]:
    """The blanks in neither the ladder's order nor its reverse.

    Fewer than three words have no other order, so decoys make them up to three, in any order.
    """
    blanks = checked.blanks
    chance = Chance(" ".join(checked.words))
    decoys = _decoys(checked, chance) if 0 < len(blanks) < 3 else ()
    return tuple(chance.shuffled([*blanks, *decoys])) if len(blanks) < 3 else _disordered(blanks, chance)


def _disordered(words: list[str], chance: Chance) -> tuple[str, ...]:
    """Three or more different `words`, in neither their order nor its reverse."""
    bank = words
    while words in (bank, bank[::-1]):
        bank = list(chance.shuffled(bank))
    return tuple(bank)


def _decoys(checked: Checked, chance: Chance) -> list[str]:
    """Words like the blanks that are no move from a given word, and so can be in no other answer."""
    everyday, moves, blanks = checked.everyday, checked.moves, checked.blanks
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


def _instructions(phrases: Phrases, cards: Sequence[Card], shared_rule: str | None) -> str:
    hints = {
        "decoys": any(len(card.bank) > sum(not row.given for row in card.rows) for card in cards),
        "shuffled": any(card.shuffled_clues for card in cards),
        "shading": any(card.has_shading for card in cards),
        "ties": any(card.has_ties for card in cards),
    }
    sentences = [] if cards[0].is_scrambles else [phrases.say("sheet.start")]
    sentences.append(shared_rule or phrases.say("sheet.any-rule"))
    return " ".join([*sentences, *(phrases.say(f"sheet.{name}") for name, due in hints.items() if due)])


def _key_advice(phrases: Phrases, cards: Sequence[Card]) -> str:
    if any(
        card.remarks and (card.has_clues or card.shuffled_clues or card.has_shading or card.bank)
        for card in cards
    ):
        return f"{phrases.say('key.follow-first')} {phrases.say('key.any')}"
    return "" if all(card.is_lesson for card in cards) else phrases.say("key.any")
