"""`records` and `amend`: a teacher's own puzzles, read from a file or altered a rung at a time."""

from base64 import b64decode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import Any, NotRequired, TypedDict

from doublets.api.answers import Outcome
from doublets.api.context import Context, Reading, word_lists
from doublets.api.phonics import SyllabusOptions
from doublets.api.puzzles import RECORDS, PlayerOptions, SavedRecord
from doublets.api.request import TEXT, many, parameter
from doublets.clues.spoilers import words_of
from doublets.errors import InputError
from doublets.files.opening import load_document
from doublets.files.puzzle_files import read_puzzles
from doublets.files.record import FORMAT, Record
from doublets.graph import WordGraph
from doublets.limits import MAX_RECORD_CHARACTERS, MAX_SHEET_PUZZLES
from doublets.moves import MOVES
from doublets.phonics.links import MOVES as SOUND_MOVES
from doublets.phonics.pronunciation import easy_words, parts_of
from doublets.phonics.syllabus import Syllabus
from doublets.phrases import Phrases
from doublets.phrases.prompts import chain_prompt, lesson_prompt, step_prompt
from doublets.puzzle import Problem
from doublets.puzzle.marking import faults_so_far
from doublets.worksheet.checking import check_puzzles

_MOST_BYTES = 2**20
_MOST_RUNGS = 101


def _bytes(value: Any) -> bytes:
    try:
        return b64decode(TEXT.read(value), validate=True)
    except ValueError:
        raise ValueError(" must be a file's bytes, in base64") from None


class Records(PlayerOptions):
    base64: bytes = parameter(
        TEXT._replace(read=_bytes, longest=2 * _MOST_BYTES), "The file's bytes.", example="Y2F0IGRvZw=="
    )
    filename: str = parameter(TEXT, "Its name, whose ending may tell its format.", default="the file")
    encoding: str | None = Reading.parameters["encoding"]  # type: ignore[assignment]


class ReadRecords(Outcome):
    """`classroom` holds the settings of a sheet that the page saved."""

    results: NotRequired[list[SavedRecord]]
    notes: list[str]
    classroom: NotRequired[dict[str, Any] | None]


def records(request: Records, context: Context) -> ReadRecords:
    """The puzzles in a file of any form that `worksheet` reads, each solved or checked."""
    document = load_document(request.base64, request.filename, request.encoding, _MOST_BYTES)
    rows = list(islice(read_puzzles(document), MAX_SHEET_PUZZLES + 1))
    if len(rows) > MAX_SHEET_PUZZLES:
        raise InputError(f"{request.filename} has too many rows: a sheet takes {MAX_SHEET_PUZZLES}")
    graph, rungs = context.graph(request), request.resolve_rungs(context)
    checked = check_puzzles(graph, rows, rungs, (), {}, context.time_limit(request))
    settings = rows[0].input.get("classroom")
    return {
        "results": [replace(each.record, format=FORMAT, answer=None).to_dict() for each in checked],
        "notes": list(dict.fromkeys(document.notes)),
        "classroom": settings if isinstance(settings, dict) else None,
    }


def _one_record(value: Any) -> Record:
    (row,) = RECORDS.read([value])
    if not isinstance(row, Record) or not row.ladder:
        raise ValueError(" must be a record with a ladder")
    return row


class Amend(SyllabusOptions):
    words: tuple[str, ...] = word_lists("large")
    puzzle: Record = parameter(
        TEXT._replace(read=_one_record, longest=MAX_RECORD_CHARACTERS),
        "A record, as JSON.",
        example='{"ladder": ["cat", "cot", "dot", "dog"]}',
    )
    ladder: tuple[str, ...] = parameter(
        many(lambda text: [text]),
        "Its new words.",
        default=(),
        most=_MOST_RUNGS,
        example=["cat", "cot", "cog"],
    )


class Amended(TypedDict):
    puzzle: SavedRecord | None
    problems: list[Problem]


def amend(request: Amend, context: Context) -> Amended:
    """A record with another ladder, and prompts and graphemes to match; or else the ladder's `problems`."""
    old = request.puzzle
    graph = context.graph(request, moves=old.moves, tiles=old.tiles, language=old.language)
    words = tuple(map(graph.lexicon.fold, request.ladder))
    syllabus = request.syllabus() if old.graphemes else None
    if problems := list(_problems(graph, old, words, syllabus)):
        return {"puzzle": None, "problems": problems}

    # A title that names a former end is no longer true, and gives that word away if it is now a blank.
    lost = {old.stops[0], old.stops[-1]} - {words[0], words[-1]}
    names_lost_end = not lost.isdisjoint(words_of(graph.lexicon.fold(old.title or "")))
    typed = zip(words, map(str.strip, request.ladder), strict=True)
    written = (old.written or {}) | {word: form for word, form in typed if form.istitle()}
    # Par, difficulty, the seed and the like were true of the old ladder only.
    new = Record(
        0,
        words[0],
        words[-1],
        tuple(word for word in words[1:-1] if word in old.via),
        old.moves,
        old.tiles,
        words=old.words,
        ladder=words,
        format=FORMAT,
        steps=len(words) - 1,
        hide_end=old.hide_end,
        language=old.language,
        written={word: written[word] for word in words if word in written} or None,
        title=None if names_lost_end else old.title,
        clues={word: clue for word, clue in (old.clues or {}).items() if word in words} or None,
    )
    phrases = Phrases(old.language or graph.lexicon.language_code)
    if syllabus:
        parts = tuple(_graphemes(old, word, syllabus) for word in words)
        made = [chain_prompt(phrases, *step) for step in pairwise(parts)]
        used = {_sound_move(*step) for step in pairwise(parts)}
        moves = tuple(name for name in SOUND_MOVES if name in used or name in graph.moves)
        harder = tuple(word for word in words if word not in easy_words(syllabus.accent))
        new = replace(new, graphemes=parts, harder=harder, moves=None if moves == ("change",) else moves)
    elif old.hide_end:
        clued = {*(new.clues or ()), *filter(graph.lexicon.builtin_clue, words)}
        made = [lesson_prompt(phrases, graph.rules, a, b, clued=b in clued) for a, b in pairwise(words)]
    else:
        made = [step_prompt(phrases, graph.rules, *step) for step in pairwise(words)]
    if old.prompts:
        kept = dict(zip(pairwise(old.ladder or ()), old.prompts, strict=False))
        new = replace(new, prompts=tuple(map(kept.get, pairwise(words), made)))
    return {"puzzle": new.to_dict(), "problems": []}


def _problems(
    graph: WordGraph, old: Record, words: Sequence[str], syllabus: Syllabus | None
) -> Iterator[Problem]:
    """Words that the record held already are taken on trust: they may be from another list."""
    if len(words) < 2:
        yield Problem("too-short", 0, "".join(words), "a ladder needs a first and a last word")
        return
    # Outside English the built-in list is too small to judge a teacher's word by. The sheet has a note.
    takes_any = old.hide_end and graph.lexicon.is_builtin and not graph.lexicon.is_english
    faults = [
        each
        for each in faults_so_far(graph, words, ())
        if not (each.code == "unknown-word" and (takes_any or each.word in (old.ladder or ())))
        and not (each.code == "not-one-move" and syllabus)
    ]
    yield from faults
    if faults or not syllabus:
        return
    for step, word in enumerate(words):
        if word not in (old.ladder or ()) and (why := syllabus.why_left_out(word, graph.lexicon)):
            yield Problem("not-taught", step, word, f"{word} cannot be in this chain: it {why}")
            return
    for step, (before, word) in enumerate(pairwise(words), 1):
        if not _sound_move(_graphemes(old, before, syllabus), _graphemes(old, word, syllabus)):
            yield Problem("not-one-move", step, word, f"{before} to {word} changes more than one grapheme")


def _graphemes(old: Record, word: str, syllabus: Syllabus) -> tuple[str, ...]:
    held = dict(zip(old.ladder or (), old.graphemes or (), strict=False))
    return held.get(word) or tuple(part.spelling for part in parts_of(word, syllabus.accent) or ())


def _sound_move(before: Sequence[str], after: Sequence[str]) -> str | None:
    return next((name for name in SOUND_MOVES if MOVES[name].test(before, after)), None)
