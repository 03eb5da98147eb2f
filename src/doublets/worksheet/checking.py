"""Solve or check the puzzles for a sheet, and find what its answer key should say of other answers."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise, repeat, starmap
from typing import Any, NamedTuple

from doublets.errors import InputError, NoLadderError, faulty_rows
from doublets.files.record import SAVED, BadRow, Record
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.lexicon import Lexicon
from doublets.lexicon.slips import refuse_slips
from doublets.limits import MAX_CLUE, Deadline, TimeLimit
from doublets.messages import Message, Option, Phrase, counted, some
from doublets.moves import MOVES, Moves, first_difference
from doublets.phrases import Phrases
from doublets.phrases.prompts import chain_prompt
from doublets.puzzle.arguments import AnyPuzzle, as_record
from doublets.puzzle.everyday import FOR_A_CLASS, Everyday, search_without
from doublets.puzzle.marking import faults_at_end, faults_so_far
from doublets.search.query import Query
from doublets.search.shortest import count_shortest
from doublets.worksheet.sheet import MAX_TITLE, boxes

_MADE_PROMPT = re.compile(r"(change|add|take away)( the \w+)? \w+( (to|at|after|before)( the)?( \w+){1,2})?")


class Checked(NamedTuple):
    """A record with its ends and a sound ladder. `remarks` are for the key, and `notes` for the user."""

    record: Record
    moves: Moves
    remarks: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return self.record.ladder or ()

    @property
    def blanks(self) -> list[str]:
        """The words that a pupil must find."""
        stops = self.record.stops
        return [word for word in self.words if word not in (stops[:-1] if self.record.hide_end else stops)]


def check_puzzles(
    graph: WordGraph,
    puzzles: Iterable[AnyPuzzle],
    rungs: Lexicon | None,
    clued: Collection[str],
    time_limit: TimeLimit,
) -> list[Checked]:
    """Raises one error that names every faulty puzzle, so that a file can be mended in one go."""

    @cache
    def everyday(moves: tuple[str, ...], tiles: tuple[str, ...]) -> Everyday:
        same = (moves, tiles) == (graph.moves, graph.tiles)
        own = graph if same else WordGraph(graph.lexicon, moves=moves, tiles=tiles)
        return Everyday(own, FOR_A_CLASS if rungs is None else rungs)

    deadline = None if time_limit is None else Deadline.of(time_limit)
    sound: list[Checked] = []
    faults: list[Message] = []
    is_one = isinstance(puzzles, Ladder | Mapping | str) or not isinstance(puzzles, Iterable)
    listed: Iterable[Any] = [puzzles] if is_one else puzzles
    for number, puzzle in enumerate(listed, 1):
        line = puzzle.line if isinstance(puzzle, Record | BadRow) else 0
        where = f"line {line}: " if line else f"puzzle {number}: "
        if deadline:
            deadline.check("the next puzzle's answer")
        try:
            record = as_record(puzzle)
            rules = everyday(record.moves or graph.moves, record.tiles or graph.tiles)
            checked = _checked(rules, record, clued, deadline)
            notes = (*checked.notes, *_cautions(checked, graph.lexicon))
            sound.append(checked._replace(notes=tuple(Message([where, note]) for note in notes)))
        except (InputError, NoLadderError) as error:
            faults.append(Message([where, error.message]))
    if faults:
        raise faulty_rows(faults, "printed")
    if not sound:
        raise InputError("there are no puzzles: give at least one, such as a line that says: cat dog")
    return sound


def _checked(
    everyday: Everyday, record: Record, clued: Collection[str], deadline: Deadline | None
) -> Checked:
    graph = everyday.graph
    record = _folded(graph, record.resolved(graph.rules, graph.lexicon.language))
    stops, notes = record.stops, []
    if record.bare and any(starmap(graph.rules.between, pairwise(stops))) and record.via:
        # Some steps are moves and some are not. A mistyped ladder must not be printed as Set Links.
        way_out = f"write {stops[0]} to {stops[-1]} via {' '.join(record.via)}, if those are Set Links"
        _refuse_faults(graph, stops, stops, ("unknown-word",), "mend the ladder", way_out)
    if record.ladder and record.graphemes:
        _refuse_faults(graph, record.ladder, stops, ("unknown-word", "not-one-move"))
        return Checked(_fitted(replace(record, prompts=_chain_prompts(record))), graph.rules)
    if record.ladder and record.hide_end:
        # Its clues allow one answer, so there are no others to count. A spelling word may be in no list.
        _refuse_faults(graph, record.ladder, stops, ("unknown-word",))
        notes = [f"{word} is not in the word list" for word in graph.indexes.unlisted(record.ladder)]
        return Checked(_fitted(record), graph.rules, (), tuple(notes))
    if record.ladder:
        unlisted = graph.indexes.unlisted(record.ladder)
        # A ladder that was set from another list is no typing mistake.
        foreign = len(unlisted) == len(record.ladder) or bool(record.solutions and set(stops) & set(unlisted))
        _refuse_faults(graph, record.ladder, stops, ("unknown-word",) if foreign else ())
        if not set(unlisted) <= set(stops):
            return _unchecked(_fitted(record), graph.rules, unlisted)

    if not (record.format and record.ladder):  # what we saved was accepted then, and must still print
        refuse_slips(graph.lexicon, stops)
    query = graph.indexes.query(stops, (), deadline)
    words = record.ladder
    if not words:
        ends = f"{stops[0]} to {stops[-1]}"
        words = _class_ladder(everyday, query, {*clued, *(record.clues or ())}).words
        if rare := everyday.rare(query, words):
            notes.append(f"{ends} needs less familiar words: {some(rare)}")
        if (shortest := search_without(query, frozenset())) and shortest.steps < len(words) - 1:
            steps = counted(len(words) - 1, "step")
            notes.append(f"{ends} is set in {steps}; with rarer or unfit words it takes {shortest.steps}")
    notes[:0] = [f"{word} is not in the word list" for word in graph.indexes.unlisted(stops)]
    remarks = tuple(_key_remarks(everyday, query, words))
    return Checked(_fitted(replace(record, ladder=words)), graph.rules, remarks, tuple(notes))


def _folded(graph: WordGraph, record: Record) -> Record:
    """The record with its ends named, and its words as the list spells them."""
    if unread := [
        name for name in record.unread if name in ("title", "clues", "prompts", "graphemes", "hide_end")
    ]:
        raise InputError(
            f"its {unread[0]} cannot be read ({SAVED[unread[0]].metadata['about'].lower().rstrip('.')})"
        )
    lexicon = graph.lexicon
    start, *via, end = lexicon.given(record.stops)
    if start == end:
        raise InputError(f"it starts and ends at {start}: give two different words")
    ladder = tuple(lexicon.given(record.ladder or record.answer_words))
    clues = {lexicon.fold(word): clue for word, clue in (record.clues or {}).items() if clue}
    return replace(record, start=start, via=tuple(via), end=end, ladder=ladder, clues=clues)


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


def _unchecked(record: Record, moves: Moves, unlisted: Sequence[str]) -> Checked:
    total, steps = record.solutions, len(record.ladder or ()) - 1
    remark = f"{_several(total, steps)}." if total else "Other answers may be right too."
    cause = f"the word list lacks {some(unlisted)}, so spelling was not checked"
    note = Message(cause, ["give the list with ", Option("words")])
    return Checked(record, moves, () if total == 1 else (remark,), (note,))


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
                ["give other ", Option("words")],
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


def _cautions(checked: Checked, lexicon: Lexicon) -> Iterator[str]:
    words = checked.words
    if crude := [word for word in words if word in lexicon.never_set()]:
        yield f"printed as given, but may not suit a class: {some(crude)}"
    if not checked.blanks:
        yield f"{words[0]} to {words[-1]} leaves nothing to fill in"
    if unused := [word for word in checked.record.clues or () if word not in words]:
        yield f"the ladder does not hold {some(unused)}, so that clue is not printed"


_MOST_STEPS_SHOWN = 12
OTHERS = "Other answers are right too"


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


def _key_remarks(everyday: Everyday, query: Query, words: Sequence[str]) -> Iterator[str]:
    """What a marker needs to know. Other answers are counted and cited only in everyday words."""
    index, steps = query.index, len(words) - 1
    rungs = {index.ids[word] for word in words}.difference(query.stops)
    barred = everyday.barred(index).rare - rungs
    best = search_without(query, barred) or Ladder(words)
    if best.steps < steps:
        yield f"{OTHERS}. It can be done in {counted(best.steps, 'step')}{_example(best, '')}"
    elif other := _another(query, barred, rungs, steps):
        total = count_shortest(query.without(barred)) if len(query.stops) == 2 else None
        yield _several(total, steps) + _example(other, ". Another is")
    shortest = search_without(query, frozenset())
    if shortest and shortest.steps < min(best.steps, steps):
        yield f"With rare words it can be done in {counted(shortest.steps, 'step')}."
    if rare := everyday.rare(query, words):
        yield f"Rarer words that the class may not know: {some(rare)}."


def _several(total: int | None, steps: int) -> str:
    return f"{OTHERS}: there are {f'{total:,}' if total else 'several'} ladders of {counted(steps, 'step')}"


def _another(query: Query, barred: frozenset[int], rungs: Collection[int], steps: int) -> Ladder | None:
    """The plainest ladder of as many steps that lacks one of the rungs."""
    index = query.index
    found = (search_without(query, barred | {rung}) for rung in sorted(rungs))
    return min(
        (ladder for ladder in found if ladder and ladder.steps == steps),
        key=lambda ladder: sum(index.obscurity[index.ids[word]] for word in ladder),
        default=None,
    )


def _example(ladder: Ladder, lead: str) -> str:
    return f"{lead}: {', '.join(ladder)}." if ladder.steps <= _MOST_STEPS_SHOWN else "."
