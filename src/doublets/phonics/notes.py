"""What a teacher should know about the words that were used or left out."""

from collections.abc import Iterable, Iterator, Sequence

from doublets.lexicon import Lexicon
from doublets.phonics.chain import Chain
from doublets.phonics.vocabulary import why_left_out
from doublets.phonics.word_data import pronunciations
from doublets.wording import counted


def _some(words: Sequence[str], most: int) -> str:
    return ", ".join(words[:most]) + (", ..." if len(words) > most else "")


def unpronounced_notes(own_words: Iterable[str]) -> Iterator[str]:
    known = pronunciations()
    if unknown := sorted(word for word in own_words if word not in known):
        yield (
            f"left out {counted(len(unknown), 'word')} with no known pronunciation ({_some(unknown, 5)}); "
            "those of English words of one or two syllables are known"
        )


def added_notes(added: Iterable[str], lexicon: Lexicon, taught: frozenset[str]) -> Iterator[str]:
    for word in dict.fromkeys(lexicon.given(added)):
        if reason := why_left_out(word, lexicon, taught):
            yield f"{word!r} is left out, since it {reason}"


def harder_notes(chains: Iterable[Chain]) -> Iterator[str]:
    if harder := sorted({word for chain in chains for word in chain.harder}):
        yield f"the easy words were too few, so check that the class knows: {_some(harder, 20)}"
