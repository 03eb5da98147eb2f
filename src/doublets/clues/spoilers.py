"""Whether a clue is clean, and keeps its secret."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from doublets.letters import fold
from doublets.lexicon.inflections import stems
from doublets.lexicon.offensive import never_set

# Letters, with the accents and Indic vowel signs that `\w` leaves out.
_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])+")
# We know only English endings. In another language a word this long counts as the stem of any that holds it.
_LEAST_STEM = 4


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def crude_words(clue: str, language: str = "en") -> list[str]:
    """The words of `clue` that are never set in `language`.

    >>> crude_words("hell und dick"), crude_words("hell und dick", "de")
    (['hell', 'dick'], [])
    """
    return [word for word in words_of(clue) if word in never_set(language)]


def blanked(clue: str, word: str, language: str | None = None, gap: str = "____") -> str:
    """
    >>> blanked("A Cat likes catnip.", "cat")
    'A ____ likes catnip.'
    """
    return _WORD.sub(lambda found: gap if fold(found[0], language) == word else found[0], clue)


def spoiler_notes(clues: Mapping[str, str], blanks: Collection[str]) -> Iterator[str]:
    """A warning for each of a ladder's `clues` that prints another of its `blanks`.

    >>> list(spoiler_notes({"hat": "it goes on your head"}, ["head", "heat", "hat"]))
    ['the clue for hat gives away head, which is also a blank: reword it']
    """
    for word, clue in clues.items():
        if told := [other for other in blanks if other != word and other in words_of(clue)]:
            yield f"the clue for {word} gives away {' and '.join(told)}, which is also a blank: reword it"


def gives_away(clue: str, forms: Iterable[str], hidden: Collection[str] = (), language: str = "en") -> bool:
    """Whether a clue holds another rung, or the answer, its stem or a word built on either.

    >>> gives_away("one who is baking", ["baker"]), gives_away("a feline", ["cat"])
    (True, False)
    """
    if language != "en":
        answers = list(forms)
        return any(
            word in hidden
            or any(word == form or (len(form) >= _LEAST_STEM and form in word) for form in answers)
            for word in words_of(clue)
        )
    secret = {stem for form in forms for stem in stems(form)}
    return any(
        word in hidden or secret & stems(word) or any(_is_part(stem, word) for stem in secret)
        for word in words_of(clue)
    )


def holds_form(clue: str, word: str, language: str = "en") -> bool:
    """Whether a clue holds the word with another ending: a narrower test than `gives_away`.

    >>> holds_form("more than one cat", "cats"), holds_form("it catches mice", "cat")
    (True, False)
    """
    if language != "en":
        ending = ".{0,2}" if len(word) >= _LEAST_STEM else ""
        return any(re.fullmatch(re.escape(word) + ending, other) for other in words_of(clue))
    return any(stems(word) & stems(other) for other in words_of(clue))


def _is_part(stem: str, word: str) -> bool:
    if len(stem) > 3:
        return stem in word
    return len(stem) == 3 and (word.startswith(stem) or word.endswith(stem))
