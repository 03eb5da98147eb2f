"""`check`: any right ladder is right."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from doublets.errors import InputError, TimeLimitError
from doublets.graph import WordGraph
from doublets.ladder import Ladder, Solution
from doublets.lexicon import Lexicon
from doublets.limits import TimeLimit
from doublets.messages import counted
from doublets.moves import Moves
from doublets.puzzle.everyday import Everyday, search_without
from doublets.puzzle.puzzle import Puzzle
from doublets.records import replies, split_words
from doublets.search.query import Query

Answer = str | Iterable[str]
Stops = Puzzle | Ladder | str | Sequence[str]  # the start, any Set Links, the end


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
    """

    stops: tuple[str, ...]
    words: tuple[str, ...]
    par: int | None
    marks: int
    problems: tuple[Problem, ...]
    everyday_par: int | None = None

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

    >>> check(WordGraph(), "head heal teal tell tall tail").marks
    8
    """
    words = read_answer(graph, answer)
    stops = [] if puzzle is None else read_stops(graph, puzzle)
    problems = (*faults_so_far(graph, words, stops), *faults_at_end(words, stops))
    if not words:
        problems = (Problem("wrong-start", 0, None, "the answer has no words"),)
    elif not stops:
        with suppress(InputError):  # garbled ends are a wrong answer, not bad input
            stops = graph.stops((words[0], words[-1]))
    if not stops:
        return Verdict((), words, None, 0, problems)
    query, everyday = graph.query(stops, (), time_limit), Everyday(graph, rungs)
    if len(stops) == 2:
        fewest, everyday_par = pair_pars(everyday, query)
        par = fewest
    else:
        shortest, plainest = pars(everyday, query)
        fewest, par, everyday_par = shortest.steps if shortest else None, _proven(shortest), _proven(plainest)
    score = 0 if problems else marks(stops, len(words) - 1, fewest, graph.rules)
    return Verdict(tuple(stops), words, par, score, problems, everyday_par)


def pair_pars(everyday: Everyday, query: Query, path: Sequence[int] = ()) -> tuple[int | None, int | None]:
    """Par and everyday par, with no Set Links. A right answer's `path` spares some search."""
    finder, known = query.index.finder, max(len(path) - 1, 0)
    if (par := finder.steps(query.start, query.end, (), known)) < 0:
        return None, None
    rare = everyday.barred(query.index).rare
    known *= rare.isdisjoint(path[1:-1])
    plainest = par if known == par else finder.steps(query.start, query.end, rare, known)
    return par, None if plainest < 0 else plainest


def read_answer(graph: WordGraph, answer: Answer) -> tuple[str, ...]:
    words = replies.read_answer(answer)
    return words and tuple(graph.lexicon.fold("\n".join(words)).split("\n"))  # quicker than word by word


def read_stops(graph: WordGraph, puzzle: Stops) -> list[str]:
    if isinstance(puzzle, (Puzzle, Ladder)):
        puzzle = (puzzle.start, puzzle.end)
    given = split_words(puzzle) if isinstance(puzzle, str) else puzzle
    if len(given) < 2:
        raise InputError("a puzzle needs a start and an end, such as cat,dog", "bad-row")
    return graph.stops(given)


def full_marks(stops: Sequence[str], moves: Moves) -> int:
    """Carroll's: the letters of both ends of each portion."""
    sizes = list(map(moves.size, stops))
    return 2 * sum(sizes) - sizes[0] - sizes[-1]


def marks(stops: Sequence[str], steps: int, fewest: int | None, moves: Moves) -> int:
    """For a right answer: one less than full for each step over par."""
    over = steps - fewest if fewest is not None and steps > fewest else 0
    return max(full_marks(stops, moves) - over, 0)


def faults_so_far(graph: WordGraph, words: Sequence[str], stops: Sequence[str]) -> Iterator[Problem]:
    """The faults that need not wait for the answer to be finished."""
    if words and stops and words[0] != stops[0]:
        yield Problem("wrong-start", 0, words[0], f"the ladder must start at {stops[0]}, not {words[0]}")
    unlisted = graph.indexes.unlisted(words)
    if not unlisted and len(set(words)) == len(words) and graph.rules.joins(words):
        return  # as for most answers
    unknown, used = set(unlisted).difference(stops), set()
    for step, word in enumerate(words):
        if word in unknown:
            yield Problem("unknown-word", step, word, f"{word} is not in the word list")
        if step and not graph.rules.between(words[step - 1], word):
            yield Problem("not-one-move", step, word, _why_no_move(words[step - 1], word, graph.rules))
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
