"""What a word that the list lacks may have been meant for."""

from collections.abc import Iterator, Sequence

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.letters import is_word
from doublets.lexicon.slips import near_spellings
from doublets.messages import Message, either, some

MOST_LOOKED_UP = 5  # each takes a pass over three sizes of word


def stand_ins(graph: WordGraph, word: str, given: Sequence[str], avoided: Sequence[str] = ()) -> list[str]:
    """The near spellings of `word` that could take its place without a new fault.

    `given` has the puzzle's words, or a grid's rows, folded. So a spelling is none of those nor `avoided`,
    and it has their size unless the moves change sizes.
    """
    rules = graph.rules
    sized = () if rules.resizes else [text for text in given if text not in (word, "_") and "*" not in text]
    sizes = set(map(rules.size, sized))
    return near_spellings(graph.lexicon, word, (*given, *avoided), lambda near: sizes <= {rules.size(near)})


def unlisted_notes(graph: WordGraph, given: Sequence[str], avoided: Sequence[str] = ()) -> Iterator[str]:
    """Notes on the words that the list lacks, with near spellings. `given` is as for `stand_ins`."""
    for words, effect in ((given, ""), (avoided, ", so avoiding it changes nothing")):
        unlisted = graph.indexes.unlisted([*filter(is_word, words)])
        if len(unlisted) > MOST_LOOKED_UP:
            yield f"{some(unlisted, MOST_LOOKED_UP)} are not in the word list"
            continue
        for word in unlisted:
            near = stand_ins(graph, word, given, avoided)
            spellings = f" (near spellings: {', '.join(near)})" if near else ""
            yield f"{word} is not in the word list{effect}{spellings}"


def misspelt(error: InputError, graph: WordGraph, given: Sequence[str], avoided: Sequence[str]) -> InputError:
    """Words that differ in size are more often a slip than a wish for other moves, so say so first."""
    if error.code != "different-sizes":
        return error
    given, avoided = ([*map(graph.lexicon.fold, texts)] for texts in (given, avoided))
    for word in graph.indexes.unlisted([*filter(is_word, given)])[:MOST_LOOKED_UP]:
        if near := stand_ins(graph, word, given, avoided):
            cause = f"{error.message.cause}, and {word} is not in the word list"
            slip = InputError(Message(cause, f"try {either(near)}", *error.message.remedies[1:]), error.code)
            slip.details = error.details
            return slip
    return error
