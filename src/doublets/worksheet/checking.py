"""Solve or check the puzzles for a sheet, and find what its answer key should say of other answers."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise, repeat, starmap
from typing import Any, NamedTuple

from doublets.clues.sources import is_outline
from doublets.errors import InputError, NoLadderError, faulty_rows
from doublets.files.record import SAVED, BadRow, Record
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.letters import UNDETERMINED, is_word, language_code, one_line, split_letters
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin_clues import clue_languages
from doublets.lexicon.slips import refuse_slips
from doublets.limits import MAX_CLUE, Deadline, TimeLimit, at_least
from doublets.messages import Message, Option, Phrase, Progress, counted, some
from doublets.moves import MOVES, Moves, first_difference
from doublets.phrases.catalogue import OwnPhrases, Phrases
from doublets.phrases.prompts import chain_prompt
from doublets.puzzle.arguments import AnyPuzzle, as_record
from doublets.puzzle.everyday import FOR_A_CLASS, FOR_PLAYERS, Everyday, search_without
from doublets.puzzle.givens import Givens, helpful_places, narrowing_places
from doublets.puzzle.marking import faults_at_end, faults_so_far
from doublets.search.query import Query
from doublets.search.shortest import count_shortest
from doublets.worksheet.sheet import MAX_TITLE, boxes

_MADE_PROMPT = re.compile(r"(change|add|take away)( the \w+)? \w+( (to|at|after|before)( the)?( \w+){1,2})?")
_PRINTED_FIELDS = ("title", "clues", "prompts", "graphemes", "hide_end", "scramble", "written")
_MOST_STEPS_SHOWN, _MOST_RARE_NAMED = 12, 8


class Checked(NamedTuple):
    """A record with its ends and a sound ladder, and the words and `phrases` of its language.

    `remarks` are for the key, and `notes` for the user. It has a `query` if other answers can be sought.
    """

    record: Record
    everyday: Everyday
    phrases: Phrases
    remarks: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    query: Query | None = None
    givens: Givens = Givens()
    wants_clues: bool = False  # so a rung that has none gets a prompt

    @property
    def moves(self) -> Moves:
        return self.everyday.graph.rules

    @property
    def lexicon(self) -> Lexicon:
        return self.everyday.graph.lexicon

    @property
    def words(self) -> tuple[str, ...]:
        return self.record.ladder or ()

    @property
    def blanks(self) -> list[str]:
        """The words that a pupil must find."""
        stops = self.record.stops
        return [word for word in self.words if word not in (stops[:-1] if self.record.hide_end else stops)]

    @property
    def parts(self) -> Sequence[Sequence[str]]:
        """The letters, tiles or graphemes of each word."""
        return self.record.graphemes or [self.moves.split(word) for word in self.words]

    def written(self, word: str) -> str:
        """`word` as it is printed. A chain is in lower case, and so is a jumble that happens to be a noun."""
        record = self.record
        is_lower = record.graphemes or (record.scramble and word == record.start)
        return (record.written or {}).get(word) or (word if is_lower else self.lexicon.written(word))


def check_puzzles(
    graph: WordGraph,
    puzzles: Iterable[AnyPuzzle],
    rungs: Lexicon | None,
    clued: Collection[str],
    own_phrases: OwnPhrases,
    time_limit: TimeLimit,
    *,
    given: int = 0,
    for_class: bool = True,
    progress: Progress | None = None,
) -> list[Checked]:
    """The `puzzles`, each solved in `rungs` or checked on `graph`. A ladder of `clued` words is preferred.

    Each has so many letters `given`. Unless they are `for_class`, the usual rungs are an adult's, and the
    key's remarks are left to the caller. Raises one error that names every faulty puzzle,
    so that a file can be mended in one go.
    """

    @cache
    def everyday(moves: tuple[str, ...], tiles: tuple[str, ...], language: str) -> Everyday:
        lexicon = _lexicon_for(language, graph.lexicon)
        same = (lexicon, moves, tiles) == (graph.lexicon, graph.moves, graph.tiles)
        own = graph if same else WordGraph(lexicon, moves=moves, tiles=tiles)
        usual = FOR_A_CLASS if for_class else FOR_PLAYERS
        return Everyday(own, usual if rungs is None or lexicon is not graph.lexicon else rungs)

    phrases = cache(lambda language: Phrases(language, own_phrases))
    deadline = None if time_limit is None else Deadline.of(time_limit)
    sound: list[Checked] = []
    faults: list[Message] = []
    is_one = isinstance(puzzles, Ladder | Mapping | str) or not isinstance(puzzles, Iterable)
    listed: list[Any] = [puzzles] if is_one else list(puzzles)
    at_least(0, given, "given")
    for number, puzzle in enumerate(listed, 1):
        if progress:
            progress(number - 1, len(listed))
        line = puzzle.line if isinstance(puzzle, Record | BadRow) else 0
        where = f"line {line}: " if line else f"puzzle {number}: "
        if deadline:
            deadline.check("the next puzzle's answer")
        try:
            record = as_record(puzzle)
            language = _language_of(record, graph.lexicon)
            usual_moves = ("anagram",) if record.scramble else graph.moves
            rules = everyday(record.moves or usual_moves, record.tiles or graph.tiles, language)
            checked = _checked(Checked(record, rules, phrases(language)), clued, deadline)
            checked = _with_givens(checked, given) if given else checked
            if for_class and checked.query:
                checked = checked._replace(remarks=tuple(_key_remarks(checked, checked.query)))
            forms = {
                word: form
                for word in checked.words
                if (form := checked.written(word)) != word or word in (checked.record.written or ())
            }
            named = None if language in ("en", UNDETERMINED) else language
            record = replace(_fitted(checked.record), written=forms or None, language=named)
            notes = tuple(Message([where, note]) for note in (*checked.notes, *_cautions(checked, for_class)))
            sound.append(checked._replace(record=record, notes=notes))
        except (InputError, NoLadderError) as error:
            faults.append(Message([where, error.message]))
    if faults:
        raise faulty_rows(faults, "printed")
    if not sound:
        raise InputError("there are no puzzles: give at least one, such as a line that says: cat dog")
    return sound


def _language_of(record: Record, lexicon: Lexicon) -> str:
    """The language that `record` names, or else that of `lexicon`.

    A saved English record names no language. So a saved record is taken for English if `lexicon` is built in
    and lacks a word of its ladder.
    """
    if record.language:
        return language_code(record.language)
    is_english = (
        record.format and lexicon.is_builtin and not all(map(lexicon.__contains__, record.ladder or ()))
    )
    return "en" if is_english else lexicon.language_code


def _lexicon_for(language: str, lexicon: Lexicon) -> Lexicon:
    """`lexicon`; but if it is built in and of another `language`, any built-in list of that one."""
    if lexicon.is_builtin and language != lexicon.language_code and language in clue_languages():
        return Lexicon.builtin("large" if language == "en" else FOR_A_CLASS, language=language)
    return lexicon


def _checked(puzzle: Checked, clued: Collection[str], deadline: Deadline | None) -> Checked:
    """`puzzle`, whose record is as it was given, with a sound ladder and what must be said of it."""
    everyday, graph = puzzle.everyday, puzzle.everyday.graph
    record = _folded(graph, puzzle.record.resolved(graph.rules, graph.lexicon.language))
    puzzle, stops, notes = puzzle._replace(record=record), record.stops, []
    if record.bare and any(starmap(graph.rules.between, pairwise(stops))) and record.via:
        # Some steps are moves and some are not. A mistyped ladder must not be printed as Set Links.
        way_out = f"write {stops[0]} to {stops[-1]} via {' '.join(record.via)}, if those are Set Links"
        _refuse_faults(graph, stops, stops, ("unknown-word",), "mend the ladder", way_out)
    if record.scramble:
        if record.ladder not in ((), stops) or record.via or not graph.rules.between(*stops):
            raise InputError(
                f"{stops[0]} is not the letters of {stops[-1]} out of order, as a scramble's are"
            )
        record = replace(record, ladder=stops, hide_end=True)
        return puzzle._replace(record=record, notes=_doubts(graph, record, stops[1:]))
    if record.ladder and record.graphemes:
        _refuse_faults(graph, record.ladder, stops, ("unknown-word", "not-one-move"))
        return puzzle._replace(record=replace(record, prompts=_chain_prompts(record)))
    if record.ladder and record.hide_end:
        # Its clues allow one answer, so there are no others to count. A spelling word may be in no list.
        _refuse_faults(graph, record.ladder, stops, ("unknown-word",))
        return puzzle._replace(notes=_doubts(graph, record, record.ladder))
    if record.ladder:
        unlisted = graph.indexes.unlisted(record.ladder)
        # Where every word is unlisted, or a saved puzzle's end is, it was set on another list and is no slip.
        foreign = len(unlisted) == len(record.ladder) or bool(record.solutions and set(stops) & set(unlisted))
        _refuse_faults(graph, record.ladder, stops, ("unknown-word",) if foreign else ())
        if not set(unlisted) <= set(stops):
            return _unchecked(puzzle, unlisted)

    if not (record.format and record.ladder):  # what we saved was accepted then, and must still print
        refuse_slips(graph.lexicon, stops)
    query = graph.indexes.query(stops, (), deadline)
    words = record.ladder
    if not words:
        ends = f"{stops[0]} to {stops[-1]}"
        words = _class_ladder(everyday, query, {*clued, *(record.clues or ())}).words
        if rare := everyday.rare(query, words):
            notes.append(f"{ends} needs less familiar words: {some(rare)}")
        if (fewest := shortcut(query, words)) is not None:
            steps = counted(len(words) - 1, "step")
            notes.append(f"{ends} is set in {steps}; with rarer or unfit words it takes {fewest}")
    notes[:0] = [f"{word} is not in the word list" for word in graph.indexes.unlisted(stops)]
    return puzzle._replace(record=replace(record, ladder=words), notes=tuple(notes), query=query)


def _with_givens(puzzle: Checked, count: int) -> Checked:
    """`puzzle` with `count` of its hidden letters given, or with all but one if it has no more."""
    words, blanks = puzzle.words, puzzle.blanks
    rows = [[box.text for box in boxes(parts)] for parts in puzzle.parts]
    hidden = [row for row, word in enumerate(words) if word in blanks]
    if not hidden:
        return puzzle
    if count >= (letters := sum(len(rows[row]) for row in hidden)):
        count = letters - 1
        note = f"{words[0]} to {words[-1]} hides only {counted(letters, 'letter')}, so one is left blank"
        puzzle = puzzle._replace(notes=(*puzzle.notes, note))
    if puzzle.query:
        return puzzle._replace(givens=narrowing_places(puzzle.everyday, puzzle.query, words, hidden, count))
    return puzzle._replace(givens=Givens(frozenset(helpful_places(rows, hidden, count))))


def rival_remark(puzzle: Checked) -> Iterator[str]:
    """What a key says if another ladder fits the given letters too. It cites one only in everyday words."""
    if (rival := puzzle.givens.rival) and puzzle.query:
        if puzzle.everyday.rare(puzzle.query, set(rival).difference(puzzle.words)):
            yield puzzle.phrases.say("key.fits-if-rare")
        elif rival.steps > _MOST_STEPS_SHOWN:
            yield _several(puzzle.phrases, None, rival.steps)
        else:
            yield puzzle.phrases.say("key.fits", words=", ".join(map(puzzle.written, rival)))


def _doubts(graph: WordGraph, record: Record, words: Sequence[str]) -> tuple[str, ...]:
    """A note for each of a lesson's `words` that may be misspelt: it is unlisted, unclued and not a name."""
    clued = {word for word, clue in (record.clues or {}).items() if not is_outline(clue)}
    known = clued.union(record.written or (), filter(graph.lexicon.builtin_clue, words))
    return tuple(
        f"{word} is not in the word list" for word in graph.indexes.unlisted(words) if word not in known
    )


def _folded(graph: WordGraph, record: Record) -> Record:
    """The record with its ends named, and its words as the list spells them."""
    if unread := [name for name in record.unread if name in _PRINTED_FIELDS]:
        raise InputError(
            f"its {unread[0]} cannot be read ({SAVED[unread[0]].metadata['about'].lower().rstrip('.')})"
        )
    lexicon = graph.lexicon
    start, *via, end = lexicon.given(record.stops)
    if start == end:
        raise InputError(f"it starts and ends at {start}: give two different words")
    ladder = tuple(lexicon.given(record.ladder or record.answer_words))
    clues = {lexicon.fold(word): clue for word, clue in (record.clues or {}).items() if clue}
    written = {lexicon.fold(word): one_line(form) for word, form in (record.written or {}).items() if form}
    for word, form in written.items():
        if (
            lexicon.fold("".join(filter(is_word, split_letters(form)))) != word
            or len(form) > 2 * len(word) + 1
        ):
            raise InputError(f"{form!r:.40} is not a way to write {word[:40]}: mend its field written")
    return replace(record, start=start, via=tuple(via), end=end, ladder=ladder, clues=clues, written=written)


def _fitted(record: Record) -> Record:
    """The record, if its own title and prompts fit the sheet and its ladder."""
    steps = len(record.ladder or ()) - 1
    if len(record.title or "") > MAX_TITLE:
        raise InputError(f"its title is too long: cut it to {MAX_TITLE} characters")
    if record.prompts and len(record.prompts) != steps:
        has = f"{counted(len(record.prompts), 'prompt')} for {counted(steps, 'step')}"
        raise InputError(f"it has {has}: give one for each step, and the ladder that they follow")
    if any(len(text) > MAX_CLUE // 3 for text in record.prompts or ()):
        raise InputError(f"a prompt is too long: cut it to {MAX_CLUE // 3} characters")
    return record


def _unchecked(puzzle: Checked, unlisted: Sequence[str]) -> Checked:
    phrases, total = puzzle.phrases, puzzle.record.solutions
    remark = _several(phrases, total, len(puzzle.words) - 1) if total else phrases.say("key.maybe-others")
    cause = f"the word list lacks {some(unlisted)}, so spelling was not checked"
    note = Message(cause, ["give the list with ", Option("words")])
    return puzzle._replace(remarks=() if total == 1 else (remark,), notes=(note,))


def _refuse_faults(
    graph: WordGraph, words: Sequence[str], stops: Sequence[str], ignore: Collection[str], *ways_out: str
) -> None:
    for problem in (*faults_so_far(graph, words, stops), *faults_at_end(words, stops)):
        if problem.code in ignore:
            continue
        remedies: list[Phrase] = [*ways_out]
        if problem.code == "unknown-word":
            remedies += [
                "mend it",
                ["allow it with ", Option("add", problem.word)],
                ["choose another list with ", Option("words")],
            ]
        elif problem.code == "not-one-move" and problem.step:
            move = Moves(tuple(MOVES), graph.tiles).between(*words[problem.step - 1 : problem.step + 1])
            if move:
                remedies.append(["allow that with ", Option("moves", ",".join((*graph.moves, move)))])
        raise InputError(Message(problem.message, *remedies))


def _chain_prompts(record: Record) -> tuple[str, ...]:
    """Check a phonics chain's graphemes against its words, and give a prompt for each step.

    Prompts in our own form are made afresh, since a file's may be stale after an edit. A teacher's are kept.
    """
    words, graphemes = record.ladder or (), record.graphemes or ()
    if len(graphemes) != len(words) or not all(
        parts and all(p[:1].isalpha() for p in parts) for parts in graphemes
    ):
        raise InputError("graphemes must hold a list for each word, as a saved chain's do")
    for word, parts in zip(words, graphemes, strict=True):
        if "".join(box.text for box in boxes(parts)) != word or "_" in parts[-1]:
            raise InputError(f"the graphemes {' '.join(parts)!r:.80} do not spell {word}")
    for (before, word), (a, b) in zip(pairwise(words), pairwise(graphemes), strict=True):
        place = first_difference(a, b)
        if a[place + (len(a) >= len(b)) :] != b[place + (len(b) >= len(a)) :]:
            raise InputError(f"{before} to {word} changes more than one grapheme")
    saved = [text if text and not _MADE_PROMPT.fullmatch(text) else None for text in record.prompts or ()]
    if any(saved):
        _fitted(record)
    fresh = (chain_prompt(Phrases(), *step) for step in pairwise(graphemes))
    return tuple(own or made for own, made in zip(saved if any(saved) else repeat(None), fresh, strict=False))


def _cautions(checked: Checked, for_class: bool) -> Iterator[str]:
    words = checked.words
    if crude := [word for word in words if word in checked.lexicon.never_set()]:
        yield f"printed as given, but may {'not suit a class' if for_class else 'offend'}: {some(crude)}"
    if not checked.blanks:
        yield f"{words[0]} to {words[-1]} leaves nothing to fill in"
    if unused := [word for word in checked.record.clues or () if word not in words]:
        yield f"the ladder does not hold {some(unused)}, so that clue is not printed"


def _class_ladder(everyday: Everyday, query: Query, clued: Collection[str]) -> Ladder:
    """The best everyday ladder; but one that the teacher wrote every clue for, if it is as short."""
    index, barred = query.index, everyday.barred(query.index)
    found = everyday.best(query)
    if clued:
        unclued = barred.never_set.union(i for i, word in enumerate(index.words) if word not in clued)
        meant = search_without(query, unclued)
        if meant and meant.steps <= found.steps:
            return meant
    return found


def _key_remarks(puzzle: Checked, query: Query) -> Iterator[str]:
    """What a marker needs to know. Other answers are counted and cited only in everyday words."""
    everyday, words, say = puzzle.everyday, puzzle.words, puzzle.phrases.say
    index, steps = query.index, len(words) - 1

    def listed(some_words: Iterable[str]) -> str:
        return ", ".join(map(puzzle.written, some_words))

    rungs = {index.ids[word] for word in words}.difference(query.stops)
    barred = everyday.barred(index).rare - rungs
    best = search_without(query, barred) or Ladder(words)
    yield from rival_remark(puzzle)
    if best.steps < steps:
        is_shown = best.steps <= _MOST_STEPS_SHOWN
        yield say("key.shorter-shown" if is_shown else "key.shorter", best.steps, words=listed(best))
    elif not puzzle.givens.places and (other := _another(query, barred, rungs, steps)):
        total = count_shortest(query.without(barred)) if len(query.stops) == 2 else None
        example = f" {say('key.another', words=listed(other))}" if steps <= _MOST_STEPS_SHOWN else ""
        yield _several(puzzle.phrases, total, steps) + example
    if (fewest := shortcut(query, words)) is not None and fewest < best.steps:
        yield say("key.shorter-if-rare", fewest)
    if rare := everyday.rare(query, words):
        named, more = listed(rare[:_MOST_RARE_NAMED]), len(rare) - _MOST_RARE_NAMED
        yield say("key.rare", words=say("key.more", more, words=named) if more > 0 else named)


def shortcut(query: Query | None, words: Sequence[str]) -> int | None:
    """The fewest steps in any word, if that is fewer than the ladder of `words` takes."""
    shortest = query and search_without(query, frozenset())
    return shortest.steps if shortest and shortest.steps < len(words) - 1 else None


def _several(phrases: Phrases, total: int | None, steps: int) -> str:
    if not total:
        return phrases.say("key.several", steps)
    return phrases.say("key.others", steps, total=phrases.figure(total))


def _another(query: Query, barred: frozenset[int], rungs: Collection[int], steps: int) -> Ladder | None:
    """The least obscure ladder of so many `steps` that lacks one of the key's `rungs`, if there is one."""
    index = query.index
    found = (search_without(query, barred | {rung}) for rung in sorted(rungs))
    return min(
        (ladder for ladder in found if ladder and ladder.steps == steps),
        key=lambda ladder: sum(index.obscurity[index.ids[word]] for word in ladder),
        default=None,
    )
