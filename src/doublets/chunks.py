"""The `chunk` move, which puts one short run of letters for another: its rule, and its steps in a list."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from doublets.errors import InputError
from doublets.messages import Message, Option

if TYPE_CHECKING:
    from doublets.kernel.arrays import Ints
    from doublets.kernel.network import Pairs

Spelling = Sequence[str]  # a word's letters and tiles

LONGEST_RUN = 3
_LEAST_KEPT = 2
# Every step is stored, so a list far denser than any language's is refused before it fills the memory.
_MOST_COMPARED = 60_000_000


def first_difference(a: Spelling, b: Spelling) -> int:
    """The first place, from 0, at which two spellings part."""
    place = 0
    for x, y in zip(a, b, strict=False):
        if x != y:
            break
        place += 1
    return place


class Runs(NamedTuple):
    """Two spellings as the letters that stay `before` and `after` a run, and the `old` and `new` run."""

    before: int
    old: int
    new: int
    after: int


def runs(a: Spelling, b: Spelling) -> Runs:
    """
    >>> runs("wail", "snail")
    Runs(before=0, old=1, new=2, after=3)
    """
    before = first_difference(a, b)
    after = first_difference(a[before:][::-1], b[before:][::-1])
    return Runs(before, len(a) - before - after, len(b) - before - after, after)


def is_chunk(a: Spelling, b: Spelling) -> bool:
    before, old, new, after = runs(a, b)
    return 0 < max(old, new) <= LONGEST_RUN and before + after >= max(_LEAST_KEPT, min(old, new))


def link_chunks(letters: "Ints", offsets: "Ints", taken: Callable[[str, str], bool]) -> "tuple[Pairs, Pairs]":
    """The chunk steps that no other move has `taken`: first those left both ways, then those left one way.

    Two words may share several frames, but are paired only in the one that `runs` gives them.
    """
    text = "".join(map(chr, letters))
    words = [text[start:end] for start, end in pairwise(offsets)]
    both: Pairs = array("i"), array("i")
    one_way: Pairs = array("i"), array("i")
    taken, bag = cache(taken), cache(sorted)
    for before, after, frame in _frames(words):
        kept, seen = before + after, list[tuple[int, str, str, str, list[str]]]()
        for word in frame:
            run = words[word][before : len(words[word]) - after]
            head, tail, mine = words[word][before : before + 1], run[-1:], bag(run)
            for other, other_run, other_head, other_tail, others in seen:  # none is longer than this one
                if head == other_head or tail == other_tail or len(other_run) > kept:
                    continue
                pairs, start, end = both, word, other
                if len(run) == 1 or mine == others:  # only then can another move make the step
                    if taken(run, other_run):
                        if taken(other_run, run):
                            continue
                        pairs, start, end = one_way, other, word
                    elif taken(other_run, run):
                        pairs = one_way
                pairs[0].append(start)
                pairs[1].append(end)
            seen.append((word, run, head, tail, mine))
    return both, one_way


def _frames(words: list[str]) -> Iterator[tuple[int, int, list[int]]]:
    """Each group of words, shortest first, that agree in so many letters before a run and so many after."""
    by_size: dict[int, list[int]] = defaultdict(list)
    for number, word in enumerate(words):
        by_size[len(word)].append(number)
    compared = 0
    for kept in range(_LEAST_KEPT, max(by_size, default=0) + 1):
        groups = [[word for size in range(kept, kept + LONGEST_RUN + 1) for word in by_size.get(size, ())]]
        for before in range(kept + 1):
            after = kept - before
            frames = _parted(groups, words, slice(-after, None)) if after else groups
            groups = _parted(groups, words, slice(before, before + 1))
            compared += sum(len(frame) ** 2 for frame in frames) // 2
            if compared > _MOST_COMPARED:
                cause = "the words of this list are too much alike for the move chunk"
                raise InputError(Message(cause, ["leave it out of ", Option("moves")], "use fewer words"))
            yield from ((before, after, frame) for frame in frames)


def _parted(groups: list[list[int]], words: list[str], where: slice) -> list[list[int]]:
    """Groups parted by some of their words' letters, less any word that is left alone."""
    found = []
    for group in groups:
        parts = defaultdict(list)
        for word in group:
            parts[words[word][where]].append(word)
        found += [part for part in parts.values() if len(part) > 1]
    return found
