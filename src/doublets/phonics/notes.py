"""What a teacher is told: which words were used or left out, and why there are too few chains."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from doublets.lexicon import Lexicon
from doublets.messages import Message, Option, Phrase, counted, either, some
from doublets.phonics.chain import Chain
from doublets.phonics.exhaustive_search import ExhaustiveSearch
from doublets.phonics.links import MOVES, Links
from doublets.phonics.pronunciation import parts_of, pronunciations
from doublets.phonics.syllabus import Syllabus


def unpronounced_notes(own_words: Iterable[str], accent: str) -> Iterator[str]:
    known = pronunciations(accent)
    if unknown := sorted(word for word in own_words if word not in known):
        yield (
            f"left out {counted(len(unknown), 'word')} with no known pronunciation ({some(unknown, 5)}); "
            "those of most everyday English words of one or two syllables are known"
        )


def added_notes(added: Iterable[str], lexicon: Lexicon, syllabus: Syllabus) -> Iterator[str]:
    for word in dict.fromkeys(lexicon.given(added)):
        if reason := syllabus.why_left_out(word, lexicon):
            yield f"{word!r} is left out, since it {reason}"


def harder_notes(chains: Iterable[Chain]) -> Iterator[str]:
    if harder := sorted({word for chain in chains for word in chain.harder}):
        yield f"the easy words were too few, so check that the class knows: {some(harder, 20)}"


def focus_notes(chains: Sequence[Chain], syllabus: Syllabus) -> Iterator[str]:
    words = [[parts_of(word, syllabus.accent) or () for word in chain.ladder] for chain in chains]
    having = {each.name: sum(any(map(each.is_in, chain)) for chain in words) for each in syllabus.focus}
    if any(times < len(chains) for times in having.values()):
        shares = ", ".join(f"{name} is in {times or 'none'}" for name, times in having.items())
        yield f"too few chains with every focus were found: of {counted(len(chains), 'chain')}, {shares}"


def _more_words(syllabus: Syllabus, moves: Collection[str]) -> Iterator[Phrase]:
    yield "go further in the scheme" if syllabus.by_scheme else "add graphemes"
    if syllabus.shapes:
        yield "allow more shapes"
    if len(moves) < len(MOVES):
        yield ["allow ", Option("moves", ",".join(MOVES))]


def all_excluded(steps: int, search: ExhaustiveSearch, syllabus: Syllabus, moves: Collection[str]) -> Message:
    cause = (
        f"every chain of {counted(steps, 'step')}{'' if search.finished else ' that was found'} is excluded"
    )
    return Message(cause, "ask for other steps", *_more_words(syllabus, moves))


def no_chain(
    links: Links, search: ExhaustiveSearch, steps: int, syllabus: Syllabus, moves: Collection[str]
) -> Message:
    """Why there is no chain of so many `steps`, claiming no more than the search proved."""
    more = list(_more_words(syllabus, moves))
    focus = either([each.name for each in syllabus.focus]) if syllabus.focus else None
    word = f"{either(syllabus.shapes)} word" if syllabus.shapes else "word"
    if not links.groups:
        which = f"with {focus} " if focus else ""
        return Message(
            f"no chain is possible, since no {word} {which}can be read with these graphemes", *more
        )
    chain = f"chain with {focus}" if focus else "chain"
    if not links.bound:
        words = counted(sum(links.in_focus), word) + (f" with {focus}" if focus else "")
        return Message(f"no {chain} is possible, since these graphemes give {words} and not one step", *more)
    asked, longest = counted(steps, "step"), counted(search.longest, "step")
    bound = links.bound
    if search.finished or search.longest == bound:
        facts = f"no {chain} has {asked}; the longest possible has {longest}"
    elif steps > bound:
        facts = f"no {chain} has {asked}; the longest found has {longest}, and none can have over {bound:,}"
    else:
        facts = f"no {chain} of {asked} was found, though there may be one; the longest found has {longest}"
    return Message(facts, "ask for fewer steps", *more)


def too_few(found: int, steps: int, search: ExhaustiveSearch, excluding: bool) -> str:
    chains = f"{counted(found, 'new chain' if excluding else 'chain')} of {counted(steps, 'step')}"
    facts = f"these graphemes give only {chains}" if search.finished else f"the search found only {chains}"
    return f"{facts}; for more, add graphemes or ask for fewer steps"
