"""`check`: any right ladder is right, and loses a mark for each step over the par to meet."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from doublets.errors import InputError, TimeLimitError
from doublets.files.record import Record
from doublets.files.replies import Ends, Reply, read_reply
from doublets.files.splitting import split_words
from doublets.graph import WordGraph
from doublets.ladder import Ladder, Solution
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.messages import counted
from doublets.moves import Moves
from doublets.puzzle.everyday import Everyday, search_without
from doublets.puzzle.puzzle import Puzzle
from doublets.search.query import Query

Answer = str | Iterable[str]
Stops = Puzzle | Ladder | Record | str | Sequence[str]  # the last two are the start, any Set Links, the end

_REPLY_FAULTS = {
    "wrong-start": "the answer has no ladder",
    "no-answer": "the reply has no ladder between <answer> and </answer>",
    "several-answers": "the answer offers more than one ladder",
}


@dataclass(frozen=True)
class Problem:
    """A fault. Step 1 leads to the second word; a missed Set Link has no step."""

    code: str
    step: int | None
    word: str | None
    message: str


@dataclass(frozen=True)
class Verdict:
    """`stops` are the puzzle's given words, and `words` the answer's.

    `par` is None where the puzzle has no ladder, or time ran out before par was proven.
    `everyday_par` is the same for ladders whose rungs are all everyday words.
    `par_to_meet` is the most steps that earn full marks.
    """

    stops: tuple[str, ...]
    words: tuple[str, ...]
    par: int | None
    marks: int
    problems: tuple[Problem, ...]
    everyday_par: int | None = None
    par_to_meet: int | None = None

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def steps(self) -> int:
        return max(len(self.words) - 1, 0)


def check(
    graph: WordGraph,
    answer: Answer,
    puzzle: Stops | None = None,
    *,
    rungs: Lexicon | None = None,
    time_limit: TimeLimit = None,
) -> Verdict:
    """Mark an answer. With no puzzle, its own ends are the puzzle, and must be listed too.

    Text may have prose round the ladder, as a language model's reply has. `rungs` are the everyday words.
    A puzzle that comes with its setter's ladder gives full marks to an answer as short as that.

    >>> check(WordGraph(), "head heal teal tell tall tail").marks
    8
    """
    return judge(graph, [read_attempt(graph, answer, puzzle)], rungs=rungs, time_limit=time_limit)[0]


class Attempt(NamedTuple):
    """An answer to a puzzle, with all that can be told of it without a search."""

    stops: tuple[str, ...]
    words: tuple[str, ...]
    problems: tuple[Problem, ...]
    moves: Moves
    key_steps: int  # of the setter's own ladder, or 0 if there is no right one
    is_exercise: bool  # a lesson or a chain, which is its key, step by step


def read_attempt(graph: WordGraph, answer: Answer, puzzle: Stops | None) -> Attempt:
    """The first half of `check`. Raises InputError if the `puzzle` is faulty, but never for the `answer`."""
    stops = [] if puzzle is None else read_stops(graph, puzzle)
    words, fault = read_answer(graph, answer, stops)
    key, moves, is_exercise = _key(graph, puzzle), graph.rules, False
    if key and isinstance(puzzle, Record) and (puzzle.hide_end or puzzle.graphemes):
        moves, is_exercise = moves.in_graphemes(key, puzzle.graphemes) if puzzle.graphemes else moves, True

    def faults(ladder: Sequence[str]) -> tuple[Problem, ...]:
        so_far = faults_so_far(graph, ladder, stops, moves, allowed=key if is_exercise else ())
        return (*so_far, *faults_at_end(ladder, stops))

    code = fault or (None if words else "wrong-start")
    problems = (Problem(code, 0, None, _REPLY_FAULTS[code]),) if code else faults(words)
    key_steps = len(key) - 1 if key and (is_exercise or not faults(key)) else 0
    if words and not stops:
        with suppress(InputError):  # garbled ends are a wrong answer, not bad input
            stops = graph.indexes.stops((words[0], words[-1]))
    return Attempt(tuple(stops), words, problems, moves, key_steps, is_exercise)


def judge(
    graph: WordGraph, attempts: Sequence[Attempt], *, rungs: Lexicon | None, time_limit: TimeLimit
) -> list[Verdict]:
    """The second half of `check`: a verdict on each attempt. The kernel searches all their pairs together."""
    everyday = Everyday(graph, rungs)
    pairs: list[tuple[str, ...]] = list(
        {each.stops: None for each in attempts if len(each.stops) == 2 and not each.is_exercise}
    )
    fewest = dict(zip(pairs, graph.indexes.pars(pairs), strict=True))
    joined = [pair for pair in pairs if fewest[pair] is not None]
    plainest = dict(
        zip(joined, graph.indexes.pars(joined, lambda index: everyday.barred(index).rare), strict=True)
    )
    verdicts = []
    for stops, words, problems, moves, key_steps, is_exercise in attempts:
        par: int | None
        everyday_par: int | None
        to_meet: int | None
        if is_exercise:
            par = everyday_par = to_meet = key_steps
        elif len(stops) > 2:
            par, everyday_par, to_meet = _pars(everyday, graph.indexes.query(stops, (), time_limit))
        else:
            par, everyday_par = fewest.get(stops), plainest.get(stops)
            to_meet = everyday_par or par
        to_meet = to_meet and max(to_meet, key_steps)
        score = 0 if problems or not stops else marks(stops, len(words) - 1, to_meet, moves)
        verdicts.append(Verdict(stops, words, par, score, problems, everyday_par, to_meet))
    return verdicts


def _key(graph: WordGraph, puzzle: Stops | None) -> tuple[str, ...]:
    """The setter's own ladder, if the puzzle comes with one."""
    if isinstance(puzzle, Puzzle | Record):
        return tuple(map(graph.lexicon.fold, puzzle.ladder or ()))
    return tuple(map(graph.lexicon.fold, puzzle)) if isinstance(puzzle, Ladder) else ()


def _pars(everyday: Everyday, query: Query) -> tuple[int | None, int | None, int | None]:
    """Par and everyday par where they are proven, and the par to meet by the best ladders found."""
    shortest, plainest = pars(everyday, query)
    best = plainest or shortest
    return _proven(shortest), _proven(plainest), best.steps if best else None


def read_answer(graph: WordGraph, answer: Answer, stops: Sequence[str]) -> Reply:
    """The ladder in `answer`, folded as the list spells its words."""
    fold = graph.lexicon.fold
    words, fault = read_reply(answer, Ends(stops[0], stops[-1], fold) if stops else Ends(fold=fold))
    return Reply(words and tuple(fold("\n".join(words)).split("\n")), fault)  # quicker than word by word


def read_stops(graph: WordGraph, puzzle: Stops) -> list[str]:
    if isinstance(puzzle, Record) and puzzle.graphemes:  # a chain's ends may differ in letters: ship, sip
        return graph.lexicon.given(puzzle.stops)
    if isinstance(puzzle, Record):
        puzzle = puzzle.stops
    elif isinstance(puzzle, (Puzzle, Ladder)):
        puzzle = (puzzle.start, puzzle.end)
    given = split_words(puzzle) if isinstance(puzzle, str) else puzzle
    if len(given) < 2:
        raise InputError("a puzzle needs a start and an end, such as cat,dog", "bad-row")
    return graph.indexes.stops(given)


def full_marks(stops: Sequence[str], moves: Moves) -> int:
    """Carroll's: the letters of both ends of each portion."""
    sizes = list(map(moves.size, stops))
    return 2 * sum(sizes) - sizes[0] - sizes[-1]


def marks(stops: Sequence[str], steps: int, par_to_meet: int | None, moves: Moves) -> int:
    """For a right answer of so many `steps`: full marks, less one for each step over the par to meet."""
    over = max(steps - par_to_meet, 0) if par_to_meet is not None else 0
    return max(full_marks(stops, moves) - over, 0)


def faults_so_far(
    graph: WordGraph,
    words: Sequence[str],
    stops: Sequence[str],
    moves: Moves | None = None,
    allowed: Iterable[str] = (),
) -> Iterator[Problem]:
    """The faults that need not wait for the answer to be finished. The `allowed` words need not be listed."""
    moves = moves or graph.rules
    if words and stops and words[0] != stops[0]:
        yield Problem("wrong-start", 0, words[0], f"the ladder must start at {stops[0]}, not {words[0]}")
    unlisted = graph.indexes.unlisted(words)
    if not unlisted and len(set(words)) == len(words) and moves.joins(words):
        return  # as for most answers
    unknown, used = set(unlisted).difference(stops, allowed), set()
    for step, word in enumerate(words):
        if word in unknown:
            yield Problem("unknown-word", step, word, f"{word} is not in the word list")
        if step and not moves.between(words[step - 1], word):
            yield Problem("not-one-move", step, word, _why_no_move(words[step - 1], word, moves))
        if word in used:
            yield Problem("repeated-word", step, word, f"{word} has been used already")
        used.add(word)


def faults_at_end(words: Sequence[str], stops: Sequence[str]) -> Iterator[Problem]:
    if not words or not stops:
        return
    if words[-1] != stops[-1]:
        yield Problem(
            "wrong-end", len(words) - 1, words[-1], f"the ladder must end at {stops[-1]}, not {words[-1]}"
        )
    place = 0
    for link in stops[1:-1]:
        if link in words[place:]:
            place = words.index(link, place)
        else:
            how = " in its turn" if link in words else ""
            yield Problem("missed-via", None, link, f"the ladder must pass through {link}{how}")


def _why_no_move(before: str, word: str, moves: Moves) -> str:
    if before == word:
        return f"{word} changes nothing"
    if moves.names != ("change",):
        return f"{word} is not one move ({', '.join(moves.names)}) from {before}"
    unit = "tile" if moves.tiles else "letter"
    if moves.size(before) != moves.size(word):
        return f"{before} has {counted(moves.size(before), unit)}, but {word} has {moves.size(word)}"
    return f"{before} to {word} changes {len(moves.changed(before, word))} {unit}s, not one"


def pars(everyday: Everyday, query: Query) -> tuple[Solution | None, Solution | None]:
    """A shortest ladder and a shortest everyday one, or the best found in the time."""
    shortest = plainest = None
    try:
        shortest = search_without(query, frozenset())
        plainest = shortest and (everyday.ladder(query) if everyday.rare(query, shortest) else shortest)
    except TimeLimitError:
        pass
    return shortest, plainest


def _proven(found: Solution | None) -> int | None:
    return found.steps if found and found.optimal else None
