"""Puzzles from any source, each solved or checked."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from doublets.errors import InputError, NoLadderError
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.lexicon.suitability import never_set
from doublets.messages import counted, some
from doublets.moves import MOVES, Moves
from doublets.phonics import Chain
from doublets.puzzle import Puzzle
from doublets.puzzle.marking import faults_at_end, faults_so_far
from doublets.records import BadRow, Record
from doublets.records.fields import from_fields
from doublets.worksheet.chains import Sounds, read_sounds
from doublets.worksheet.solving import Solver, several

AnyPuzzle = Puzzle | Ladder | Chain | Record | BadRow | Mapping[str, Any]

_MOST_FAULTS_SHOWN = 10


@dataclass(frozen=True)
class Entry:
    """A sound ladder. `stops` are its given words, `remarks` are for the key and `notes` for the user."""

    words: tuple[str, ...]
    stops: tuple[str, ...]
    moves: Moves
    sounds: Sounds | None = None
    remarks: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def read_entries(graph: WordGraph, puzzles: Iterable[AnyPuzzle], clued: Collection[str]) -> list[Entry]:
    """Raises one error that names every faulty puzzle, so that a file can be mended in one go."""
    solvers = {graph.rules: Solver(graph, clued)}
    entries, faults = [], []
    is_one = isinstance(puzzles, Ladder | Mapping | str) or not isinstance(puzzles, Iterable)
    for number, puzzle in enumerate([puzzles] if is_one else puzzles, 1):
        line = puzzle.line if isinstance(puzzle, Record | BadRow) else 0
        where = f"line {line}" if line else f"puzzle {number}"
        try:
            record = _as_record(puzzle)
            moves = Moves.parse(
                record.moves or graph.moves, record.tiles or graph.tiles, graph.lexicon.language
            )
            if moves not in solvers:
                solvers[moves] = Solver(WordGraph(graph.lexicon, moves=moves.names, tiles=moves.tiles), clued)
            entry = _entry(solvers[moves], record)
            notes = (*entry.notes, *_cautions(entry))
            entries.append(replace(entry, notes=tuple(f"{where}: {note}" for note in notes)))
        except (InputError, NoLadderError) as error:
            faults.append((where, error))
    if faults:
        lines = [f"{where}: {error}" for where, error in faults[:_MOST_FAULTS_SHOWN]]
        if len(faults) > 1:
            more = ["and more"] if len(faults) > len(lines) else []
            lines = [f"{len(faults):,} puzzles cannot be printed; mend or remove them:", *lines, *more]
        raise InputError("\n  ".join(lines), "bad-row")
    if not entries:
        raise InputError("there are no puzzles: give at least one, such as a line that says: cat dog")
    return entries


def _as_record(puzzle: object) -> Record:
    match puzzle:
        case Mapping():
            return _as_record(from_fields(0, {str(name): value for name, value in puzzle.items()}))
        case BadRow():
            raise InputError(puzzle.message)
        case Record(bare=True, start=str(start), end=str(end)) if puzzle.via:  # a whole ladder on a line
            return replace(puzzle, via=(), ladder=(start, *puzzle.via, end))
        case Record():
            return puzzle
        case Ladder():
            return Record(0, ladder=puzzle.words)
        case Puzzle():
            return Record(0, ladder=puzzle.ladder.words, input={"solutions": puzzle.solutions})
        case Chain():
            extras = {"graphemes": puzzle.graphemes, "prompts": puzzle.prompts}
            return Record(0, ladder=puzzle.ladder.words, input=extras)
    raise InputError(f"{puzzle!r:.40} is no puzzle: give a Puzzle, Ladder, Chain, Record or a record's dict")


def _entry(solver: Solver, record: Record) -> Entry:
    graph = solver.graph
    words = tuple(graph.lexicon.given(record.ladder or record.answer or ()))
    start = record.start or (words[0] if words else None)
    end = record.end or (words[-1] if words else None)
    if start is None or end is None:
        raise InputError("the row needs a start and an end, or a ladder")
    stops = tuple(graph.lexicon.given((start, *record.via, end)))
    if stops[0] == stops[-1]:
        raise InputError(f"it starts and ends at {stops[0]}: give two different words")
    if not words:
        return _solved(solver, tuple(graph.stops(stops)))
    if record.input.get("graphemes"):
        _check(graph, words, stops, ignore=("unknown-word", "not-one-move"))
        return Entry(words, stops, graph.rules, read_sounds(words, record.input["graphemes"]))
    return _checked(solver, words, stops, record.input.get("solutions"))


def _solved(solver: Solver, stops: tuple[str, ...]) -> Entry:
    words = solver.solve(stops)
    notes = [f"{word} is not in the word list" for word in solver.graph.indexes.unlisted(stops)]
    steps, par = len(words) - 1, solver.par(stops)
    ends = f"{stops[0]} to {stops[-1]}"
    if rare := solver.rare(words, stops):
        notes.append(f"{ends} needs less familiar words: {some(rare)}")
    if par < steps:
        notes.append(f"{ends} is set in {counted(steps, 'step')}; with rarer or unfit words it takes {par}")
    return Entry(words, stops, solver.graph.rules, None, tuple(solver.remarks(words, stops)), tuple(notes))


def _checked(solver: Solver, words: tuple[str, ...], stops: tuple[str, ...], solutions: object) -> Entry:
    graph = solver.graph
    unlisted = graph.indexes.unlisted(words)
    # A ladder that was set from another list is no typing mistake.
    foreign = len(unlisted) == len(words) or (solutions is not None and not set(stops).isdisjoint(unlisted))
    _check(graph, words, stops, ignore=("unknown-word",) if foreign else ())
    if set(unlisted) <= set(stops):
        notes = tuple(f"{word} is not in the word list" for word in unlisted)
        return Entry(words, stops, graph.rules, None, tuple(solver.remarks(words, stops)), notes)
    known = isinstance(solutions, int) and solutions > 1 and several(solutions, len(words) - 1)
    remarks = (f"{known}.",) if known else () if solutions == 1 else ("Other answers may be right too.",)
    note = (
        f"the word list lacks {some(list(unlisted))}, so spelling was not checked: give the list with --words"
    )
    return Entry(words, stops, graph.rules, None, remarks, (note,))


def _check(graph: WordGraph, words: Sequence[str], stops: Sequence[str], ignore: Collection[str]) -> None:
    for problem in (*faults_so_far(graph, words, stops), *faults_at_end(words, stops)):
        if problem.code in ignore:
            continue
        advice = ""
        if problem.code == "unknown-word":
            advice = f": mend it, allow it with --add {problem.word}, or give other --words"
        elif problem.code == "not-one-move" and problem.step:
            move = Moves(tuple(MOVES), graph.tiles).between(words[problem.step - 1], words[problem.step])
            advice = f": allow that with --moves {','.join((*graph.moves, move))}" if move else ""
        raise InputError(problem.message + advice)


def _cautions(entry: Entry) -> Iterable[str]:
    if crude := [word for word in entry.words if word in never_set()]:
        yield f"printed as given, but may not suit a class: {some(crude)}"
    if len(entry.words) == len(entry.stops):
        yield f"{entry.words[0]} to {entry.words[-1]} leaves nothing to fill in"
