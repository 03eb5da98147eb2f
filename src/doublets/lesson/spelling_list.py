"""A teacher's spelling list: its words, how each is printed, and clues for its names and odd forms."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from doublets.clues.spoilers import gives_away
from doublets.errors import InputError
from doublets.files.entries import words_in
from doublets.files.text import unnumbered
from doublets.letters import is_word, one_line, split_letters
from doublets.lexicon import Lexicon
from doublets.lexicon.inflections import without
from doublets.lexicon.language import is_german
from doublets.messages import Message, Option

MOST_WORDS = 200

# With a capital, these are other words than those that the built-in clues describe.
_NAMES = {
    "March": "the third month of the year",
    "May": "the fifth month of the year",
    "Mars": "the red planet",
    "Mercury": "the planet nearest the sun",
    "China": "a huge country with a Great Wall",
    "Turkey": "the country that Istanbul is in",
    "Polish": "from the country whose capital is Warsaw",
    "Miss": "a title for a woman or a girl",
}
_CONTRACTION = re.compile(
    r"(\w+)(n't)|(i|you|he|she|it|we|they|that|there|here|what|who|where)('m|'re|'s|'ve|'ll|'d)"
)
_IN_FULL = {"n't": "not", "'m": "am", "'re": "are", "'s": "is", "'ve": "have", "'ll": "will", "'d": "would"}
_IRREGULAR = {"can't": "cannot", "won't": "will not", "shan't": "shall not", "let's": "let us"}
_ENDINGS = ("ing", "est", "ed", "s", "es", "ly", "ness", "ful", "less", "ment", "able", "er", "ers")
_PREFIXES = ("un", "re", "dis", "mis")
_LEAST_PART = 4  # letters in each half of a compound; shorter words turn up inside others by chance


class SpellingWord(NamedTuple):
    """`word` is folded and all letters. `written` is as it is printed: `February`, `don't`, `ice cream`."""

    word: str
    written: str

    @property
    def is_plain(self) -> bool:
        """Whether it is letters alone, as a ladder's rung must be."""
        return is_word(self.written)


def typed_entries(text: str) -> list[str]:
    """The entries of a typed list. Spaces part them too, but for a pair of words between commas.

    >>> typed_entries("rain train"), typed_entries("1. rain, ice cream, play day stay")
    (['rain', 'train'], ['1. rain', 'ice cream', 'play', 'day', 'stay'])
    """
    pieces = [piece.strip() for piece in re.split(r"[,;\t\r\n]", text.strip())]
    return [
        entry
        for piece in pieces
        for entry in ([piece] if pieces[1:] and unnumbered(piece).count(" ") < 2 else piece.split())
    ]


def spelling_words(entries: Iterable[str], lexicon: Lexicon) -> list[SpellingWord]:
    """The words among `entries`, in order, folded as the `lexicon` folds them.

    A word keeps the teacher's capitals, unless every entry has one and most are ordinary words.
    """
    typed = [word for entry in entries for word in _words_of(entry)]
    if not 0 < len(set(map(lexicon.fold, typed))) <= MOST_WORDS:
        raise InputError(Message([Option("through"), f" needs from 1 to {MOST_WORDS} words"]))

    def usual(word: str) -> str | None:
        return lexicon.written(word) if lexicon.builtin_clue(word) else None

    def letters(text: str) -> str:
        return lexicon.given("".join(filter(is_word, split_letters(text))) if not is_word(text) else text)[0]

    def is_name(text: str) -> bool:
        known = usual(lexicon.fold(text))
        return not known.islower() if known else is_word(text) and text not in lexicon

    is_style = not any(text[0].islower() for text in typed) and 2 * sum(map(is_name, typed)) < len(typed)
    is_shouted = all(map(str.isupper, typed))
    # A teacher who gives German nouns their capitals means another word by `arm` than `Arm`.
    case_is_meant = is_german(lexicon.language_code) and any(map(str.istitle, typed))
    found: dict[str, SpellingWord] = {}
    for text in typed:
        folded = written = lexicon.fold(text)
        known = usual(folded)
        if known and known != folded and not (case_is_meant and text.islower()):
            written = known
        elif text != text.lower() and (not is_style or is_name(text)):
            written = text.capitalize() if is_shouted else text
        elif lexicon.is_english and folded.startswith("i'"):
            written = folded.capitalize()
        elif not case_is_meant:
            written = lexicon.written(folded)
        found.setdefault(folded, SpellingWord(letters(text), written))
    return list(found.values())


def _words_of(entry: object) -> list[str]:
    """The words of an entry without any numbering. `forward(s)` and `busy/business` are each two."""
    if not isinstance(entry, str):
        raise InputError(f"a word must be text, not {entry!r:.40}", "bad-word")
    entry = unnumbered(one_line(entry)).replace("’", "'")
    if optional := re.fullmatch(r"(\w+)\((\w+)\)", entry):
        return [optional[1], optional[1] + optional[2]]
    return [text.strip(' .;:!?"') for text in words_in(entry) if any(map(str.isalpha, text))]


def english_clue(written: str, lexicon: Lexicon) -> str | None:
    """A clue for a name, a contraction, or a word with none of its own that is built from clued words.

    Only a word of the `lexicon` counts as built, so that a slip such as `hopeing` is still noticed.

    >>> [english_clue(word, Lexicon.builtin()) for word in ("don't", "cat's", "hopeing")]
    ['a short way to say "do not"', "a pet that purrs (+ 's)", None]
    """
    word = written.lower()
    if written in _NAMES:
        return _NAMES[written]
    if word in _IRREGULAR:
        return f'a short way to say "{_IRREGULAR[word]}"'
    if found := _CONTRACTION.fullmatch(word):
        first, rest = filter(None, found.groups())
        return f'a short way to say "{"I" if first == "i" else first} {_IN_FULL[rest]}"'
    if owner := re.fullmatch(r"(\w+)('s|(?<=s)')", word):
        return (clue := lexicon.builtin_clue(owner[1])) and f"{clue} (+ {owner[2]})"
    if word not in lexicon or lexicon.builtin_clue(word):
        return None
    return next((clue for clue in _from_parts(word, lexicon) if not gives_away(clue, [word])), None)


def _from_parts(word: str, lexicon: Lexicon) -> Iterator[str]:
    """Clues to the parts of `word`, in the way that spelling books show them. The best comes first."""

    def meaning(part: str) -> str | None:
        clue = lexicon.builtin_clue(part)
        return clue if clue and "__" not in clue else None  # a sentence to complete takes no ending

    for ending in _ENDINGS:
        for base in sorted(without(word, ending), key=len, reverse=True):
            if clue := meaning(base):
                yield f"{clue} (+ {'es' if ending == 's' and word != base + 's' else ending})"
    for prefix in filter(word.startswith, _PREFIXES):
        if clue := meaning(word.removeprefix(prefix)):
            yield f"({prefix} +) {clue}"
    for cut in range(_LEAST_PART, len(word) - _LEAST_PART + 1):
        if (first := meaning(word[:cut])) and (second := meaning(word[cut:])):
            yield f"two words in one: {first} + {second}"
