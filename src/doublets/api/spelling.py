"""What a word that the list lacks may have been meant for."""

from collections.abc import Collection, Iterator, Sequence

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.letters import count_letters, split_letters
from doublets.lexicon import Lexicon
from doublets.messages import Message, either, some
from doublets.moves import Moves

_SLIPS = Moves(("change", "add", "drop"))
_MOST_SPELLINGS = 5
MOST_LOOKED_UP = 5  # each takes a pass over three sizes of word


def near_spellings(lexicon: Lexicon, word: str, but: Collection[str] = ()) -> list[str]:
    """Listed words one slip away: first the likeliest slips, two letters swapped or one doubled or undoubled.

    >>> near_spellings(Lexicon(["warm", "warms", "worm"]), "warmm")
    ['warm', 'warms']
    """
    letters = split_letters(word)
    size = len(letters)
    likely = {"".join([*letters[:i], letters[i + 1], letters[i], *letters[i + 2 :]]) for i in range(size - 1)}
    likely |= {"".join([*letters[: i + 1], *letters[i:]]) for i in range(size)}
    likely |= {
        "".join(letters[:i] + letters[i + 1 :]) for i in range(1, size) if letters[i] == letters[i - 1]
    }
    head, tail = "".join(letters[: size // 2]), "".join(letters[size // 2 :])  # a slip spares one of them
    hidden = lexicon.never_set()
    found = [
        (other not in likely, obscurity, other)
        for shelf in lexicon.shelves(range(size - 1, size + 2))
        for other, obscurity in shelf.items()
        if other in likely
        or ((other.startswith(head) or other.endswith(tail)) and _SLIPS.between(word, other))
        if other != word and other not in hidden and other not in but
    ]
    return [other for *_, other in sorted(found)[:_MOST_SPELLINGS]]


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
