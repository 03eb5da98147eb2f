"""Words as rows of boxes."""

from collections.abc import Container, Sequence

from doublets.moves import first_difference
from doublets.worksheet.sheet import Box


def boxes(parts: Sequence[str], shaded: Container[int] = ()) -> tuple[Box, ...]:
    """A box for each letter, tile or grapheme, and two tied boxes for a split digraph.

    >>> [(box.text, box.tie) for box in boxes(["c", "a_e", "k", "s"])]
    [('c', 0), ('a', 2), ('k', 0), ('e', 0), ('s', 0)]
    """
    row: list[Box] = []
    waiting: list[Box] = []
    for place, part in enumerate(parts):
        head, _, tail = part.partition("_")
        row += [Box(head, place in shaded, 2 if tail else 0), *waiting]
        waiting = [Box(tail, place in shaded)] if tail else []
    return tuple(row)


def written(before: Sequence[str], after: Sequence[str]) -> list[int]:
    """The place of the grapheme that a step wrote, if it wrote one."""
    return [first_difference(before, after)] if len(after) >= len(before) else []
