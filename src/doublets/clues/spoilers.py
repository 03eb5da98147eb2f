"""Whether a clue is clean, and keeps its secret."""

import re
from collections.abc import Collection, Iterable

from doublets.letters import fold
from doublets.lexicon.offensive import never_set

# Letters, with the accents and Indic vowel signs that `\w` leaves out.
_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])+")
_ENDINGS = re.compile(
    r"(?:e?s|e?d|ing|en|(?<=w)n|e?rs?|e?st|ly|y|ish|ful|less|ness|ment|able|al|ion|ity|(?<=....)th)$"
)


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def crude_words(clue: str) -> list[str]:
    return [word for word in words_of(clue) if word in never_set()]


def blanked(clue: str, word: str, language: str | None = None) -> str:
    """
    >>> blanked("A Cat likes catnip.", "cat")
    'A ____ likes catnip.'
    """
    return _WORD.sub(lambda found: "____" if fold(found[0], language) == word else found[0], clue)


def gives_away(clue: str, forms: Iterable[str], hidden: Collection[str] = ()) -> bool:
    """Whether a clue holds another rung, or the answer, its stem or a word built on either.

    >>> gives_away("one who is baking", ["baker"]), gives_away("a feline", ["cat"])
    (True, False)
    """
    stems = {stem for form in forms for stem in _stems(form)}
    return any(
        word in hidden or stems & _stems(word) or any(_is_part(stem, word) for stem in stems)
        for word in words_of(clue)
    )


def holds_form(clue: str, word: str) -> bool:
    """Whether a clue holds the word with another ending: a narrower test than `gives_away`.

    >>> holds_form("more than one cat", "cats"), holds_form("it catches mice", "cat")
    (True, False)
    """
    return any(_stems(word) & _stems(other) for other in words_of(clue))


def _is_part(stem: str, word: str) -> bool:
    if len(stem) > 3:
        return stem in word
    return len(stem) == 3 and (word.startswith(stem) or word.endswith(stem))


def _stems(word: str) -> set[str]:
    """The word, and what it may be built on: baking gives bak and bake, and running gives run."""
    stems = {word}
    for cut in range(3, len(word)):
        if _ENDINGS.match(word, cut):
            stem = word[:cut]
            stems |= {stem, stem + "e"}
            if stem[-1] == "i" or stem[-1] == stem[-2]:
                stems.add(stem[:-1] + "y" if stem[-1] == "i" else stem[:-1])
    return stems
