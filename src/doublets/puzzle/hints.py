"""`hint`: the way on from where the player stands."""

from collections.abc import Sequence
from dataclasses import dataclass

from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import SEARCH_SECONDS, Deadline, TimeLimit
from doublets.moves import MOVES
from doublets.puzzle.arguments import AnyAnswer, AnyPuzzle, as_answer, as_record, graph_for
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.marking import Problem, faults_at_end, faults_so_far, read_answer, read_stops
from doublets.search.query import Query, why_not


@dataclass(frozen=True)
class Hint:
    """The next word, with its `move` and `position` (from 1); or how many words to take `back`; or faults.

    `steps_left` includes the step to `next`, and is 0 once the ladder is finished. `next` is `rare`
    only where the puzzle cannot be done in everyday words.
    """

    next: str | None = None
    move: str | None = None
    position: int | None = None
    steps_left: int | None = None
    back: int = 0
    problems: tuple[Problem, ...] = ()
    rare: bool = False

    def advice(self, *, reveal: bool = False) -> str:
        """The hint in words. It gives the word itself away only if asked to."""
        if self.problems:
            return "; ".join(problem.message for problem in self.problems)
        if self.back:
            return (
                f"this is a dead end: take back {'the last word' if self.back == 1 else f'{self.back} words'}"
            )
        if self.next is None:
            return "the ladder is finished"
        how = MOVES[str(self.move)].hint.format(self.position)
        if reveal:
            return f"{how}, to make {self.next}{', a rare word' if self.rare else ''}"
        return f"{how}, to make a rare word" if self.rare else how


def hint(
    graph: WordGraph | None,
    answer: AnyAnswer,
    puzzle: AnyPuzzle,
    *,
    rungs: Lexicon | None = None,
    time_limit: TimeLimit = None,
) -> Hint:
    """The next word on the shortest way through everyday `rungs`, using no word twice.

    The answer so far may be empty. Raises NoLadderError if the puzzle has no ladder that is fit to show.

    >>> hint(None, "lead load", ("lead", "gold")).advice(reveal=True)
    'change letter 1, to make goad'
    """
    deadline = Deadline.of(time_limit, SEARCH_SECONDS)
    record = as_record(puzzle)
    graph = graph_for(graph, record)
    stops = read_stops(graph, record)
    words = read_answer(graph, as_answer(answer), stops).words or (stops[0],)
    finished = words[-1] == stops[-1]
    if problems := (
        *faults_so_far(graph, words, stops, record),
        *(faults_at_end(words, stops) if finished else ()),
    ):
        return Hint(problems=problems)
    if finished:
        return Hint(steps_left=0)

    everyday, whole = Everyday(graph, rungs), graph.indexes.query(stops, (), deadline)
    needs_rare = everyday.rare(whole, everyday.best(whole, "shortest"))
    for kept in range(len(words), 0, -1):
        query = _onward(whole, words[:kept])
        way = query and (everyday.fit(query) if needs_rare else everyday.ladder(query))
        if way and kept < len(words):
            return Hint(back=len(words) - kept)
        if way:
            here, word = way.words[:2]
            move, position = graph.rules.between(here, word), graph.rules.position(here, word)
            return Hint(word, move, position, way.steps, rare=bool(everyday.rare(whole, [word])))
    raise why_not(whole)


def _onward(whole: Query, words: Sequence[str]) -> Query | None:
    """The query for the rest of the `whole` puzzle after `words`; None if they met a stop out of turn."""
    ids = whole.index.ids
    # One-way moves can lead out of the sizes that the puzzle's index holds, and never back.
    if words[-1] not in ids:
        return None
    used = [ids[word] for word in words]
    reached = [word for word in used if word in whole.stops]
    ahead = whole.stops[len(reached) :]
    if reached != whole.stops[: len(reached)] or not ahead:
        return None
    return Query(whole.index, [used[-1], *ahead], frozenset(used[:-1]), whole.deadline)
