"""`check`: any right ladder is right, and loses a mark for each step over the par to meet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from doublets.errors import InputError, TimeLimitError
from doublets.files.record import Record
from doublets.graph import WordGraph
from doublets.ladder import Ladder, Solution
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.messages import Message, Option, counted
from doublets.moves import Moves
from doublets.puzzle.arguments import AnyAnswer, AnyPuzzle, as_answer, as_record, graph_for
from doublets.puzzle.everyday import Everyday, search_without
from doublets.search.query import Query
from doublets.search.shortest import count_shortest, ladders

if TYPE_CHECKING:  # its patterns are slow to compile, and setting a puzzle or a lesson needs none
    from doublets.files.replies import Ends, Reply

_MOST_MISSING = 20  # the most missing ladders to name, since there may be billions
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

    @property
    def reward(self) -> float:
        """For training a model: over a half if right, and at most a quarter if wrong."""
        if self.valid:
            is_longer = self.par_to_meet is not None and self.steps > self.par_to_meet
            return (1 + (self.par_to_meet or 0) / self.steps) / 2 if is_longer else 1.0
        is_near_miss = all(problem.code == "unknown-word" for problem in self.problems)
        return 0.5 ** (len(self.problems) + 1) if is_near_miss else 0.0


def check(
    graph: WordGraph | None,
    answer: AnyAnswer,
    puzzle: AnyPuzzle | None = None,
    *,
    rungs: Lexicon | None = None,
    strict: bool = False,
    shortest: bool = False,
    all: bool = False,
    time_limit: TimeLimit = None,
) -> Verdict:
    """Mark an `answer` on the words of `graph`. With no `puzzle`, its own ends are one, and must be listed.

    Text may have prose round the ladder, as a language model's reply has; if `strict`, only a closed
    `<answer>` counts. `rungs` are the everyday words. With `shortest`, a ladder longer than par is wrong.
    With `all`, the answer must be every shortest ladder.

    >>> check(None, "head heal teal tell tall tail").marks
    8
    """
    record = None if puzzle is None else as_record(puzzle)
    graph = graph_for(graph, record)
    attempt = read_attempt(graph, as_answer(answer), record, strict=strict, all=all)
    return judge(graph, [attempt], rungs=rungs, shortest=shortest, time_limit=time_limit)[0]


class Attempt(NamedTuple):
    """An answer to a puzzle, with all that can be told of it without knowing par."""

    stops: tuple[str, ...]
    words: tuple[str, ...]
    problems: tuple[Problem, ...]
    moves: Moves
    key_steps: int = 0  # of the setter's own ladder, if that is right
    is_exercise: bool = False  # a lesson or a chain, whose par is its key's steps


def read_attempt(
    graph: WordGraph, answer: object, puzzle: Record | None, *, strict: bool = False, all: bool = False
) -> Attempt:
    """The first half of `check`. Raises InputError if the `puzzle` is faulty, but never for the `answer`."""
    stops = read_stops(graph, puzzle) if puzzle else []
    if all:
        if strict:
            raise InputError(Message([Option("all"), " cannot go with ", Option("strict")], "leave one out"))
        return _every_ladder(graph, answer, stops)

    def faults(ladder: Sequence[str]) -> tuple[Problem, ...]:
        return (*faults_so_far(graph, ladder, stops, puzzle), *faults_at_end(ladder, stops))

    words, fault = read_answer(graph, answer, stops, strict=strict)
    if code := fault or (None if words else "wrong-start"):
        problems: tuple[Problem, ...] = (Problem(code, 0, None, _REPLY_FAULTS[code]),)
    else:
        problems = () if _says_no_ladder(words, stops) else faults(words)
    if not puzzle or not puzzle.ladder:
        return Attempt(tuple(stops or _own_ends(graph, words)), words, problems, graph.rules)
    key, is_exercise = tuple(map(graph.lexicon.fold, puzzle.ladder)), _is_exercise(puzzle)
    key_steps = len(key) - 1 if is_exercise or not faults(key) else 0
    return Attempt(tuple(stops), words, problems, _moves_of(graph, puzzle), key_steps, is_exercise)


def _says_no_ladder(words: tuple[str, ...], stops: Sequence[str]) -> bool:
    """`none` is a word too, but alone it is a ladder only from itself to itself."""
    return words == ("none",) and any(stop != "none" for stop in stops)


def _own_ends(graph: WordGraph, words: Sequence[str]) -> list[str]:
    with suppress(InputError):  # garbled ends are a wrong answer, not bad input
        return graph.indexes.stops((words[0], words[-1])) if words else []
    return []


def _every_ladder(graph: WordGraph, answer: object, stops: list[str]) -> Attempt:
    """An `answer` that should list every shortest ladder. Each missing or extra ladder is a problem."""
    if len(stops) > 2:
        raise InputError(
            "every shortest ladder can be marked only between two words: leave out the Set Links"
        )
    from doublets.files.replies import read_all

    given = [_folded(graph, words) for words in read_all(answer, _ends(graph, stops))]
    first = given[0] if given else ()
    if not (stops := stops or _own_ends(graph, first)):
        return Attempt(
            (), first, (Problem("wrong-start", 0, None, _REPLY_FAULTS["wrong-start"]),), graph.rules
        )
    query, right, extra = graph.indexes.query(stops), set[tuple[str, ...]](), []
    par = query.par()
    for words in given:
        faults = (*faults_so_far(graph, words, stops), *faults_at_end(words, stops))
        if faults or len(words) - 1 != par or words in right:
            why = faults[0].message if faults else "it is given twice" if words in right else f"par is {par}"
            extra.append(Problem("extra-ladder", None, None, f"{Ladder(words)} does not belong: {why}"))
        else:
            right.add(words)
    lacking = (each for each in ladders(query, order="alphabetical") if each.words not in right)
    missing = [f"{each} is missing" for each in islice(lacking, _MOST_MISSING)]
    if more := count_shortest(query) - len(right) - len(missing):
        missing[-1] += f", and so are {more:,} more"
    problems = (*(Problem("missing-ladder", None, None, message) for message in missing), *extra)
    return Attempt(tuple(stops), first, problems, graph.rules)


def judge(
    graph: WordGraph,
    attempts: Sequence[Attempt],
    *,
    rungs: Lexicon | None = None,
    shortest: bool = False,
    time_limit: TimeLimit = None,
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
            query = graph.indexes.query(stops, (), time_limit)
            par, everyday_par, to_meet = _pars(everyday, query)
        else:
            par, everyday_par = fewest.get(stops), plainest.get(stops)
            to_meet = everyday_par or par
        to_meet, steps = to_meet and max(to_meet, key_steps), len(words) - 1
        if _says_no_ladder(words, stops) and not problems:
            if to_meet is not None or (len(stops) > 2 and not _is_ruled_out(query)):
                problems = (
                    Problem("ladder-exists", None, None, "the answer is none, but there is a ladder"),
                )
        elif shortest and not problems and par is not None and steps > par:
            problems = (
                Problem("too-long", None, None, f"it has {counted(steps, 'step')}, and par is {par}"),
            )
        score = 0 if problems or not stops else marks(stops, steps, to_meet, moves)
        verdicts.append(Verdict(stops, words, par, score, problems, everyday_par, to_meet))
    return verdicts


def _pars(everyday: Everyday, query: Query) -> tuple[int | None, int | None, int | None]:
    """Par and everyday par for `query`, each None unless proven; and the steps of the best ladder found."""
    shortest, plainest = pars(everyday, query)
    best = plainest or shortest
    return _proven(shortest), _proven(plainest), best.steps if best else None


def _is_ruled_out(query: Query) -> bool:
    with suppress(TimeLimitError):
        return search_without(query, frozenset()) is None
    return False


def read_answer(graph: WordGraph, answer: object, stops: Sequence[str], *, strict: bool = False) -> "Reply":
    """The ladder in `answer`, folded as the list spells its words."""
    from doublets.files.replies import Reply, read_reply

    words, fault = read_reply(answer, _ends(graph, stops), strict=strict)
    return Reply(_folded(graph, words), fault)


def _ends(graph: WordGraph, stops: Sequence[str]) -> "Ends":
    from doublets.files.replies import Ends

    return Ends(stops[0], stops[-1], graph.lexicon.fold) if stops else Ends(fold=graph.lexicon.fold)


def _folded(graph: WordGraph, words: tuple[str, ...]) -> tuple[str, ...]:
    return words and tuple(graph.lexicon.fold("\n".join(words)).split("\n"))  # quicker than word by word


def read_stops(graph: WordGraph, puzzle: Record) -> list[str]:
    """The start, any Set Links and the end, checked and folded. A chain's may differ in size: ship, sip."""
    return graph.lexicon.given(puzzle.stops) if puzzle.graphemes else graph.indexes.stops(puzzle.stops)


def _is_exercise(puzzle: Record) -> bool:
    return bool(puzzle.ladder and (puzzle.hide_end or puzzle.graphemes))


def _moves_of(graph: WordGraph, puzzle: Record | None) -> Moves:
    if puzzle and puzzle.ladder and puzzle.graphemes:
        return graph.rules.in_graphemes(_folded(graph, puzzle.ladder), puzzle.graphemes)
    return graph.rules


def full_marks(stops: Sequence[str], moves: Moves) -> int:
    """Carroll's: the letters of both ends of each portion."""
    sizes = list(map(moves.size, stops))
    return 2 * sum(sizes) - sizes[0] - sizes[-1]


def marks(stops: Sequence[str], steps: int, par_to_meet: int | None, moves: Moves) -> int:
    """For a right answer of so many `steps`: full marks, less one for each step over the par to meet."""
    over = max(steps - par_to_meet, 0) if par_to_meet is not None else 0
    return max(full_marks(stops, moves) - over, 0)


def faults_so_far(
    graph: WordGraph, words: Sequence[str], stops: Sequence[str], puzzle: Record | None = None
) -> Iterator[Problem]:
    """The faults that need not wait for the answer to be finished.

    Where the `puzzle` is a lesson or a chain, the words of its key need not be listed.
    """
    moves = _moves_of(graph, puzzle)
    if words and stops and words[0] != stops[0]:
        yield Problem("wrong-start", 0, words[0], f"the ladder must start at {stops[0]}, not {words[0]}")
    unlisted = graph.indexes.unlisted(words)
    if not unlisted and len(set(words)) == len(words) and moves.joins(words):
        return  # most answers have no fault, and need no look at each step
    allowed = _folded(graph, puzzle.ladder or ()) if puzzle and _is_exercise(puzzle) else ()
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
