"""Scrambles, for the words of a spelling list that fit in no ladder."""

import re
from collections.abc import Callable
from operator import eq
from string import ascii_lowercase

from doublets.chance import Chance
from doublets.letters import is_word, split_letters
from doublets.lexicon import Lexicon
from doublets.moves import Moves

_TRIES = 40
_SHORTEST_CRUDE = 3  # letters, for a crude word to be noticed inside a jumble


def scramble(
    word: str, moves: Moves, lexicon: Lexicon, is_known: Callable[[str], bool], chance: Chance
) -> tuple[str, Moves]:
    """The letters of `word` out of order, and the move that makes the word of them.

    The jumble is no word that a child `is_known` to read, and holds nothing crude. Where every order fails,
    as for `aaa` and `on`, the pupil gets the word with one letter too many.
    """
    parts, never_set = moves.split(word), lexicon.never_set()

    def is_fit(start: str, move: Moves) -> bool:
        pieces = (start[i:j] for i in range(len(start)) for j in range(i + _SHORTEST_CRUDE, len(start) + 1))
        is_crude = start in never_set or not never_set.isdisjoint(pieces)
        return bool(move.between(start, word)) and not is_crude and not is_known(start)

    anagram = Moves(("anagram",), moves.tiles)
    orders = [list(chance.shuffled(parts)) for _ in range(_TRIES)]
    for order in sorted(orders, key=lambda order: ("".join(order) in lexicon, sum(map(eq, order, parts)))):
        if is_fit(start := "".join(order), anagram):
            return start, anagram
    drop = Moves(("drop",), moves.tiles)
    starts = [
        "".join([*parts[:place], spare, *parts[place:]])
        for place in range(len(parts) + 1)
        for spare in ascii_lowercase
        if spare not in parts
    ]
    return next((start for start in chance.shuffled(starts) if is_fit(start, drop)), starts[0]), drop


def outline(written: str) -> str:
    """What stands in for a scramble's clue, in any language: its first letter, and a gap for each other.

    >>> outline("don't"), outline("ice cream")
    ("d _ _ ' _", 'i _ _ / _ _ _ _ _')
    """
    first, *rest = split_letters(re.sub(" +", "/", written))
    return " ".join([first, *("_" if is_word(letter) else letter for letter in rest)])
