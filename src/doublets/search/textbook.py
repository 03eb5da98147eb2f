"""The word-ladder problem as textbooks and interviews set it."""

from collections import defaultdict, deque
from collections.abc import Iterable

from doublets.errors import InputError
from doublets.letters import fold, split_letters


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
