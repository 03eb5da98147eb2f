"""Saying why there are too few chains, and claiming no more than the search proved."""

from collections.abc import Collection

from doublets.phonics.links import Links
from doublets.phonics.walking import Walk
from doublets.wording import counted


def no_chain(links: Links, walk: Walk, steps: int, focus: str | None, moves: Collection[str]) -> str:
    more = "add graphemes" if len(moves) == 3 else "add graphemes, or allow --moves change,add,drop"
    if not links.groups:
        which = f"with {focus} " if focus else ""
        return f"no chain is possible: no word {which}in the list can be read with these graphemes; {more}"
    chain = f"chain with {focus}" if focus else "chain"
    if not links.bound:
        words = counted(sum(links.in_focus), "word") + (f" with {focus}" if focus else "")
        return f"no {chain} is possible: these graphemes give {words}, and not one step; {more}"
    asked, longest = counted(steps, "step"), counted(walk.longest, "step")
    bound = links.bound
    if walk.finished or walk.longest == bound:
        facts = f"no {chain} has {asked}: the longest possible has {longest}"
    elif steps > bound:
        facts = f"no {chain} has {asked}: the longest found has {longest}, and none can have over {bound:,}"
    else:
        facts = f"no {chain} of {asked} was found, though there may be one: the longest found has {longest}"
    return f"{facts}; ask for fewer steps, {'or ' if len(moves) == 3 else ''}{more}"


def too_few(found: int, steps: int, walk: Walk) -> str:
    chains = f"{counted(found, 'chain')} of {counted(steps, 'step')}"
    facts = f"these graphemes give only {chains}" if walk.finished else f"the search found only {chains}"
    return f"{facts}; for more, add graphemes or ask for fewer steps"
