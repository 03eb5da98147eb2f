"""The searches that textbooks teach (breadth-first, A*, greedy and Dijkstra's), and their `ladder_length`."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from operator import ne
from typing import Any, Literal, NamedTuple, TypeVar

from doublets.errors import InputError
from doublets.ladder import Solution
from doublets.letters import fold, split_letters
from doublets.lexicon.obscurity import STEP
from doublets.messages import either
from doublets.moves import MOVES, Moves
from doublets.search.query import Query
from doublets.search.walk import Walk, follow

Entry = TypeVar("Entry", bound=tuple[Any, ...])
Terms = list[tuple[str, int]]  # what a score is the sum of: each term's name, and its points


def bfs(query: Query) -> Walk:
    unseen_neighbours = query.index.explorer([query.start, *query.blocked])
    queue: deque[tuple[int, int | None]] = deque([(query.start, None)])

    def frontier() -> tuple[int, Iterator[tuple[int, None]]]:
        return len(queue), ((word, None) for word, _ in queue)

    while queue:
        word, parent = queue.popleft()
        yield word, parent, None, frontier
        if word == query.end:
            return
        query.check_time()
        for neighbour in unseen_neighbours(word):
            queue.append((neighbour, word))


def estimator(moves: Moves, end: str) -> Callable[[str], int]:
    """A function that gives the least number of steps that a word could need to reach `end`.

    No step lowers it by more than 1. So it is never too high, and A* need never take a word twice.

    >>> estimator(Moves(), "team")("meat"), estimator(Moves(("change", "anagram")), "team")("meat")
    (2, 1)
    """
    goal, kinds = moves.spell(end), [MOVES[name] for name in moves.names]
    most = max(1, *(move.exchanges for move in kinds))
    wanted = Counter(goal)

    def by_place(word: str) -> int:
        return -(-sum(map(ne, moves.spell(word), goal)) // most)

    def by_stock(word: str) -> int:
        """The estimate for moves that shift letters: it counts the letters that `word` must gain or lose."""
        letters = moves.spell(word)
        shared = (Counter(letters) & wanted).total()
        return max(int(word != end), -(-(max(len(letters), len(goal)) - shared) // most))

    return by_place if all(move.in_place for move in kinds) else by_stock


def _in_order(heap: list[Entry]) -> Iterator[Entry]:
    """Lazily, a heap's entries from the least up. The heap is left as it is."""
    candidates = [(heap[0], 0)] if heap else []
    while candidates:
        entry, place = heappop(candidates)
        yield entry
        for child in range(2 * place + 1, min(2 * place + 3, len(heap))):
            heappush(candidates, (heap[child], child))


def astar(query: Query) -> Walk:
    index = query.index
    estimate = estimator(index.moves, index.words[query.end])
    left = estimate(index.words[query.start])
    queue: list[tuple[int, int, int, int | None]] = [(left, left, query.start, None)]
    fewest = dict.fromkeys([query.start, *query.blocked], 0)  # steps to each word, by the best way so far
    closed = len(fewest) - 1  # the words that are blocked or taken

    def frontier() -> tuple[int, Iterator[tuple[int, int]]]:
        live = ((word, score) for score, left, word, _ in _in_order(queue) if score - left == fewest[word])
        return len(fewest) - closed, live

    while queue:
        score, left, word, parent = heappop(queue)
        if score - left > fewest[word]:
            continue  # a shorter way to it was queued later, and has been taken
        closed += 1
        yield word, parent, score, frontier
        if word == query.end:
            return
        query.check_time()
        steps = fewest[word] + 1
        for neighbour in index.neighbours(word):
            if neighbour not in fewest or steps < fewest[neighbour]:
                fewest[neighbour], left = steps, estimate(index.words[neighbour])
                heappush(queue, (steps + left, left, neighbour, word))


def _astar_terms(moves: Moves, end: str, word: str, score: int) -> Terms:
    left = estimator(moves, end)(word)
    return [("so far", score - left), ("to go", left)]


def best_first(
    query: Query, score: Callable[[int, int], int], *, highest: bool = False, backwards: bool = False
) -> Walk:
    """Take the lowest or `highest` `score(word, parent's score)` next, ties alphabetically, up to the goal.

    A word keeps its parent from when it is first queued.
    """
    root, goal = (query.end, query.start) if backwards else (query.start, query.end)
    unseen_neighbours = query.index.explorer([root, *query.blocked], backwards=backwards)
    sign = -1 if highest else 1
    queue: list[tuple[int, int, int | None]] = [(sign * score(root, 0), root, None)]

    def frontier() -> tuple[int, Iterator[tuple[int, int]]]:
        return len(queue), ((word, sign * rank) for rank, word, _ in _in_order(queue))

    while queue:
        rank, word, parent = heappop(queue)
        yield word, parent, sign * rank, frontier
        if word == goal:
            return
        query.check_time()
        for neighbour in unseen_neighbours(word):
            heappush(queue, (sign * score(neighbour, sign * rank), neighbour, word))


_RIGHT_LETTER = 5
_HANDY_GROUPS = {"aeiou": 2, "tns": 1}
_HANDY_LETTERS = {letter: points for group, points in _HANDY_GROUPS.items() for letter in group}


def _points(own: str, wanted: str) -> int:
    return _RIGHT_LETTER if own == wanted else _HANDY_LETTERS.get(own, 0)


def greedy(query: Query) -> Walk:
    words, spell = query.index.words, query.index.moves.spell
    goal = spell(words[query.end])
    return best_first(query, lambda word, _: sum(map(_points, spell(words[word]), goal)), highest=True)


def _greedy_terms(moves: Moves, end: str, word: str, _score: int) -> Terms:
    return list(zip(moves.split(word), map(_points, moves.spell(word), moves.spell(end)), strict=True))


class Scoring(NamedTuple):
    """How a method chooses, for a student. `terms(moves, end, word, score)` takes a score apart."""

    wins: Literal["lowest", "highest"]
    rule: str
    terms: Callable[[Moves, str, str, int], Terms]


SCORINGS = {
    "astar": Scoring(
        "lowest",
        "a word's score is its steps so far, plus the fewest that it could still have to go; "
        "ties go to the fewest to go, then alphabetically",
        _astar_terms,
    ),
    "greedy": Scoring(
        "highest",
        f"a letter scores {_RIGHT_LETTER} if the end has it in that place, "
        + "".join(f"or else {points} if it is {either(group)}, " for group, points in _HANDY_GROUPS.items())
        + "and ties go alphabetically",
        _greedy_terms,
    ),
}


def familiar(query: Query) -> Solution | None:
    def cost(word: int, onward: int) -> int:
        return onward + STEP + (0 if word == query.start else query.index.obscurity[word])

    # Dijkstra's search. The cost lies in words, not moves, so a word's first parent is its best;
    # and going backwards makes ties fall to the ladder that is alphabetically first.
    return follow(query, best_first(query, cost, backwards=True), backwards=True)


def ladder_length(start: str, end: str, words: Iterable[str], listed_end: bool = False) -> int:
    """The number of words in a shortest ladder: 1 for equal ends, and 0 where there is no ladder.

    The ends need not be among the words, unless `listed_end` asks that the end is. Any strings will do, such
    as genes or numbers.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log"])
    5
    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log"], listed_end=True)
    0
    """
    if isinstance(words, str):
        raise InputError(f"ladder_length takes a collection of words, not the text {words!r:.40}")
    first, last = _spell(start), _spell(end)
    listed = set(map(_spell, words))
    if listed_end and last not in listed:
        return 0
    buckets = defaultdict(list)
    for word in listed | {last}:
        if len(word) == len(first):
            for pattern in _patterns(word):
                buckets[pattern].append(word)

    queue, length = deque([first]), {first: 1}
    while queue and last not in length:
        word = queue.popleft()
        for pattern in _patterns(word):
            for neighbour in buckets.pop(pattern, ()):
                if neighbour not in length:
                    length[neighbour] = length[word] + 1
                    queue.append(neighbour)
    return length.get(last, 0)


def _spell(word: str) -> tuple[str, ...]:
    if not isinstance(word, str):
        raise InputError(f"a word must be text, not {word!r:.40}")
    return tuple(split_letters(fold(word.strip())))


def _patterns(word: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [(*word[:place], "", *word[place + 1 :]) for place in range(len(word))]
