"""What a teacher is told: which words were used or left out, and why there are too few chains."""

from collections.abc import Collection, Iterable, Iterator

from doublets.lexicon import Lexicon
from doublets.messages import Message, Option, Phrase, counted, some
from doublets.phonics.chain import Chain
from doublets.phonics.exhaustive_search import Walk
from doublets.phonics.links import MOVES, Links
from doublets.phonics.vocabulary import pronunciations, why_left_out


def unpronounced_notes(own_words: Iterable[str]) -> Iterator[str]:
    known = pronunciations()
    if unknown := sorted(word for word in own_words if word not in known):
        yield (
            f"left out {counted(len(unknown), 'word')} with no known pronunciation ({some(unknown, 5)}); "
            "those of English words of one or two syllables are known"
        )


def added_notes(added: Iterable[str], lexicon: Lexicon, taught: frozenset[str]) -> Iterator[str]:
    for word in dict.fromkeys(lexicon.given(added)):
        if reason := why_left_out(word, lexicon, taught):
            yield f"{word!r} is left out, since it {reason}"


def harder_notes(chains: Iterable[Chain]) -> Iterator[str]:
    if harder := sorted({word for chain in chains for word in chain.harder}):
        yield f"the easy words were too few, so check that the class knows: {some(harder, 20)}"


def no_chain(links: Links, walk: Walk, steps: int, focus: str | None, moves: Collection[str]) -> Message:
    """It claims no more than the search proved."""
    more: list[Phrase] = ["add graphemes"]
    if len(moves) < len(MOVES):
        more.append(["allow ", Option("moves", ",".join(MOVES))])
    if not links.groups:
        which = f"with {focus} " if focus else ""
        return Message(f"no chain is possible, since no word {which}can be read with these graphemes", *more)
    chain = f"chain with {focus}" if focus else "chain"
    if not links.bound:
        words = counted(sum(links.in_focus), "word") + (f" with {focus}" if focus else "")
        return Message(f"no {chain} is possible, since these graphemes give {words} and not one step", *more)
    asked, longest = counted(steps, "step"), counted(walk.longest, "step")
    bound = links.bound
    if walk.finished or walk.longest == bound:
        facts = f"no {chain} has {asked}; the longest possible has {longest}"
    elif steps > bound:
        facts = f"no {chain} has {asked}; the longest found has {longest}, and none can have over {bound:,}"
    else:
        facts = f"no {chain} of {asked} was found, though there may be one; the longest found has {longest}"
    return Message(facts, "ask for fewer steps", *more)


def too_few(found: int, steps: int, walk: Walk) -> str:
    chains = f"{counted(found, 'chain')} of {counted(steps, 'step')}"
    facts = f"these graphemes give only {chains}" if walk.finished else f"the search found only {chains}"
    return f"{facts}; for more, add graphemes or ask for fewer steps"
