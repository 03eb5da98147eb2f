"""The searches that textbooks teach (breadth-first, A*, greedy and Dijkstra's), and their `ladder_length`."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from operator import ne

from doublets.errors import InputError
from doublets.ladder import Solution
from doublets.letters import fold, split_letters
from doublets.lexicon.obscurity import STEP
from doublets.moves import MOVES, Moves
from doublets.search.query import Query
from doublets.search.walk import Walk, follow


def bfs(query: Query) -> Walk:
    unseen_neighbours = query.index.explorer([query.start, *query.blocked])
    queue: deque[tuple[int, int | None]] = deque([(query.start, None)])
    while queue:
        word, parent = queue.popleft()
        yield word, parent, None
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
        """Where a move shifts letters, only those that the word lacks, or must lose, are sure to cost."""
        letters = moves.spell(word)
        shared = (Counter(letters) & wanted).total()
        return max(int(word != end), -(-(max(len(letters), len(goal)) - shared) // most))

    return by_place if all(move.in_place for move in kinds) else by_stock


def astar(query: Query) -> Walk:
    index = query.index
    estimate = estimator(index.moves, index.words[query.end])
    left = estimate(index.words[query.start])
    queue: list[tuple[int, int, int, int | None]] = [(left, left, query.start, None)]
    fewest = dict.fromkeys([query.start, *query.blocked], 0)  # steps to each word, by the best way so far
    while queue:
        score, left, word, parent = heappop(queue)
        if score - left > fewest[word]:
            continue  # a shorter way to it was queued later, and has been taken
        yield word, parent, score
        if word == query.end:
            return
        query.check_time()
        steps = fewest[word] + 1
        for neighbour in index.neighbours(word):
            if neighbour not in fewest or steps < fewest[neighbour]:
                fewest[neighbour], left = steps, estimate(index.words[neighbour])
                heappush(queue, (steps + left, left, neighbour, word))


def best_first(query: Query, rank: Callable[[int, int], int], *, backwards: bool = False) -> Walk:
    """Take the lowest `rank(word, parent's rank)` next, ties alphabetically, until the goal is taken.

    A word keeps its parent from when it is first queued.
    """
    root, goal = (query.end, query.start) if backwards else (query.start, query.end)
    unseen_neighbours = query.index.explorer([root, *query.blocked], backwards=backwards)
    queue: list[tuple[int, int, int | None]] = [(rank(root, 0), root, None)]
    while queue:
        own_rank, word, parent = heappop(queue)
        yield word, parent, own_rank
        if word == goal:
            return
        query.check_time()
        for neighbour in unseen_neighbours(word):
            heappush(queue, (rank(neighbour, own_rank), neighbour, word))


_RIGHT_LETTER = 5
_HANDY_LETTERS = dict.fromkeys("aeiou", 2) | dict.fromkeys("tns", 1)


def greedy(query: Query) -> Walk:
    words, moves = query.index.words, query.index.moves
    goal = moves.spell(words[query.end])

    def score(word: int) -> int:
        pairs = zip(moves.spell(words[word]), goal, strict=True)
        return sum(_RIGHT_LETTER if own == wanted else _HANDY_LETTERS.get(own, 0) for own, wanted in pairs)

    for word, parent, rank in best_first(query, lambda word, _: -score(word)):
        yield word, parent, -(rank or 0)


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
