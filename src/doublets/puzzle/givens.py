"""Which of a printed puzzle's hidden letters to give away.

A *rival* is another ladder that would fit the same boxes, in any word that a player may use. A given letter
rules out the rivals that lack it, so the best letters are those that together rule out the most: a small
case of maximum coverage, solved by branch and bound. If that leaves some to spare, they go where they help.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from doublets.errors import InputError
from doublets.ladder import Ladder
from doublets.limits import MAX_SLOTS
from doublets.puzzle.everyday import Everyday
from doublets.search.query import Query
from doublets.search.shortest import count_shortest, ladders

Place = tuple[int, int]  # a word's row, and a box in it
BoxRows = Sequence[Sequence[str]]  # what each box of each row holds

# With more rivals than this, letters are chosen one at a time, by the most familiar rivals.
_MOST_RIVALS = 1_000
_MOST_TRIES = 20_000


class Givens(NamedTuple):
    places: frozenset[Place] = frozenset()
    rival: Ladder | None = None  # the plainest of those that still fit


def helpful_places(
    rows: BoxRows, hidden: Collection[int], count: int, chosen: Iterable[Place] = ()
) -> list[Place]:
    """The `chosen` places, made up to `count` from the `hidden` ones of the `rows`.

    They are spread over the rows. A row's new letter comes first, and above all one that neither end has.

    >>> helpful_places(["ape", "apt", "opt", "oat", "mat", "man"], range(1, 5), 2)
    [(2, 0), (1, 2)]
    """

    def has(row: int, box: int, letter: str) -> bool:
        return box < len(rows[row]) and rows[row][box] == letter

    def rank(place: Place) -> tuple[int, ...]:
        row, box = place
        letter = rows[row][box]
        in_an_end = has(0, box, letter) or (len(rows) - 1 not in hidden and has(-1, box, letter))
        return in_row[row], has(row - 1, box, letter), in_an_end, abs(2 * row - len(rows) + 1)

    places = list(chosen)
    in_row = Counter(row for row, _ in places)
    free = [(row, box) for row in hidden for box in range(len(rows[row])) if (row, box) not in places]
    while free and len(places) < count:
        places.append(best := min(free, key=rank))
        free.remove(best)
        in_row[best[0]] += 1
    return places


def narrowing_places(
    everyday: Everyday, query: Query, words: Sequence[str], hidden: Collection[int], count: int
) -> Givens:
    """The `count` letters, of the `hidden` rows of the ladder `words`, that leave it the fewest rivals.

    Among equals, they leave the fewest in everyday words. `query` holds the puzzle's given words.
    """
    if len(words) > MAX_SLOTS:
        raise InputError(f"letters can be given in a ladder of at most {MAX_SLOTS} words")
    spell = everyday.graph.rules.spell
    rows = list(map(spell, words))
    open_rows = [row for row in hidden if query.index.ids[words[row]] not in query.stops]
    candidates = helpful_places(rows, open_rows, sum(map(len, rows)))
    chosen: list[Place] = []
    while len(chosen) < count:
        rivals = list(islice(_rivals(everyday, query, words, chosen), _MOST_RIVALS + 1))
        spelled = [list(map(spell, rival)) for rival in rivals]
        covers = {
            (row, box): _bits(rival[row][box] != rows[row][box] for rival in spelled)
            for row, box in candidates
        }
        plain = _bits(not everyday.rare(query, rival) for rival in rivals)
        are_all = len(rivals) <= _MOST_RIVALS
        chosen += _best_cover(covers, plain, count - len(chosen) if are_all else 1)
        if are_all:
            break
    chosen = helpful_places(rows, hidden, count, chosen)
    return Givens(frozenset(chosen), next(_rivals(everyday, query, words, chosen), None))


def _rivals(
    everyday: Everyday, query: Query, words: Sequence[str], given: Collection[Place]
) -> Iterator[Ladder]:
    """The other ladders that fit the boxes of `words` and its `given` letters, the most familiar first."""
    graph, stops = everyday.graph, query.spell(query.stops)
    spell = graph.rules.spell
    shown = [
        [letter if (row, box) in given else "?" for box, letter in enumerate(spell(word))]
        for row, word in enumerate(words)
    ]

    def fits(word: str, boxes: Sequence[str]) -> bool:
        letters = spell(word)
        return len(letters) == len(boxes) and all(
            box in ("?", each) for box, each in zip(boxes, letters, strict=True)
        )

    # Listing the shortest ladders is far quicker than filling a grid, and is all that most puzzles need.
    if len(stops) == 2 and query.par() == len(words) - 1 and count_shortest(query) <= _MOST_RIVALS:
        found: Iterator[Ladder] = (ladder for ladder in ladders(query) if all(map(fits, ladder, shown)))
    else:
        slots = [
            word if word in stops or "?" not in boxes else "".join(boxes)
            for word, boxes in zip(words, shown, strict=True)
        ]
        found = graph.fill(slots, time_limit=query.deadline)
    return (ladder for ladder in found if ladder.words != tuple(words))


def _bits(truths: Iterable[bool]) -> int:
    return sum(truth << place for place, truth in enumerate(truths))


def _best_cover(covers: dict[Place, int], plain: int, most: int) -> list[Place]:
    """Up to `most` places that together rule out the most rivals, and among equals the most `plain` ones.

    A bit stands for a rival. `covers` has those that each place rules out, and `plain` those in everyday
    words.
    """
    best: tuple[int, list[Place]] = (0, [])
    tries = 0

    def worth(bits: int) -> int:
        return bits.bit_count() * (plain.bit_count() + 1) + (bits & plain).bit_count()

    def extend(chosen: list[Place], covered: int, others: Sequence[Place]) -> None:
        nonlocal best, tries
        so_far = worth(covered)
        if so_far > best[0]:
            best = so_far, chosen
        gains = {place: gain for place in others if (gain := worth(covers[place] & ~covered))}
        ranked, left = sorted(gains, key=lambda place: -gains[place]), most - len(chosen)
        for rank, place in enumerate(ranked if left else ()):
            # A letter never rules out more rivals for being chosen later. So the best `left` gains, added up,
            # are the most that this branch can reach.
            bound = min(so_far + sum(gains[each] for each in ranked[rank : rank + left]), ceiling)
            if bound <= best[0] or (tries := tries + 1) > _MOST_TRIES:
                return
            extend([*chosen, place], covered | covers[place], ranked[rank + 1 :])

    ceiling = worth(reduce(or_, covers.values(), 0))
    extend([], 0, list(covers))
    return best[1]
