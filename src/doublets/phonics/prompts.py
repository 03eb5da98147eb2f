"""What the teacher says at each step."""

from collections.abc import Sequence

from doublets.moves import first_difference

_ORDINALS = ("first", "second", "third", "fourth")


def prompt(before: Sequence[str], after: Sequence[str]) -> str:
    """How to turn one word into the next, given their graphemes.

    >>> prompt("pop", "top"), prompt("sip", "slip"), prompt("pant", "pan")
    ('change the first p to t', 'add l after s', 'take away t')
    """
    place = first_difference(before, after)
    if len(before) == len(after):
        return f"change {_which(before, place)} to {after[place]}"
    if len(before) > len(after):
        return f"take away {_which(before, place)}"
    if place in (0, len(before)):
        return f"add {after[place]} at the {'end' if place else 'start'}"
    if place > 1 and "_" in before[place - 2]:  # "after k" would put it ahead of a split digraph's e
        return f"add {after[place]} before {_which(before, place)}"
    return f"add {after[place]} after {_which(before, place - 1)}"


def _which(graphemes: Sequence[str], place: int) -> str:
    grapheme = graphemes[place]
    if graphemes.count(grapheme) == 1:
        return grapheme
    if grapheme not in graphemes[place + 1 :]:
        return f"the last {grapheme}"
    return f"the {_ORDINALS[graphemes[:place].count(grapheme)]} {grapheme}"
