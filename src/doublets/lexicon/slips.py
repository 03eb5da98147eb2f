"""Typing slips: the listed words that an unlisted one may have been meant for."""

from collections.abc import Callable, Collection, Iterable

from doublets.errors import InputError
from doublets.letters import split_letters
from doublets.lexicon.lexicon import Lexicon
from doublets.messages import Message, Option, either
from doublets.moves import Moves

SLIP = "slip"  # the code of the refusal

_SLIPS = Moves(("change", "add", "drop"))
_MOST_SPELLINGS = 5


def near_spellings(
    lexicon: Lexicon, word: str, but: Collection[str] = (), fits: Callable[[str], bool] = bool
) -> list[str]:
    """Listed words one slip away: first the likeliest slips, two letters swapped or one doubled or undoubled.

    Those among `but`, and those that `fits` refuses, are left out.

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
        if other != word and other not in hidden and other not in but and fits(other)
    ]
    return [other for *_, other in sorted(found)[:_MOST_SPELLINGS]]


def refuse_slips(lexicon: Lexicon, words: Iterable[str]) -> None:
    """Refuse to publish any of the folded `words` that is in no list and has a near spelling.

    A rare English word that `lexicon` lacks is no slip, so the biggest built-in list is asked too.
    """
    for word in words:
        if word in lexicon or (lexicon.is_english and word in Lexicon.builtin("large", allow_offensive=True)):
            continue
        if near := near_spellings(lexicon, word):
            cause = f"{word} is not in the word list, and may be a slip for {either(near[:3])}"
            raise InputError(Message(cause, "mend it", ("allow it with ", Option("add", word)), code=SLIP))
