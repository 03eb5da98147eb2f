"""What a word that the list lacks may have been meant for."""

from collections.abc import Iterator, Sequence

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.letters import count_letters
from doublets.lexicon import Lexicon
from doublets.lexicon.slips import near_spellings
from doublets.messages import Message, either, some

MOST_LOOKED_UP = 5  # each takes a pass over three sizes of word


def unlisted_notes(graph: WordGraph, given: Sequence[str], avoided: Sequence[str] = ()) -> Iterator[str]:
    """Notes on those of some folded words that the list lacks, with near spellings."""
    for words, effect in ((given, ""), (avoided, ", so avoiding it changes nothing")):
        unlisted = graph.indexes.unlisted(words)
        if len(unlisted) > MOST_LOOKED_UP:
            yield f"{some(unlisted, MOST_LOOKED_UP)} are not in the word list"
            continue
        for word in unlisted:
            near = near_spellings(graph.lexicon, word, but=(*given, *avoided))
            spellings = f" (near spellings: {', '.join(near)})" if near else ""
            yield f"{word} is not in the word list{effect}{spellings}"


def misspelt(error: InputError, lexicon: Lexicon, given: Sequence[str]) -> InputError:
    """Words that differ in size are more often a slip than a wish for other moves, so say so first."""
    if error.code != "different-sizes":
        return error
    words = lexicon.given(given)
    for word in [word for word in words if word not in lexicon][:MOST_LOOKED_UP]:
        sizes = {count_letters(other) for other in words if other != word}
        if near := [other for other in near_spellings(lexicon, word, words) if count_letters(other) in sizes]:
            cause = f"{error.message.cause}, and {word} is not in the word list"
            return InputError(Message(cause, f"try {either(near)}", *error.message.remedies[1:]), error.code)
    return error
