"""The names of columns, and the row that holds them, whether a table has words, clues or puzzles."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from doublets.files.numbers import is_number
from doublets.files.text import are_one_size

HeaderTest = Callable[[list[str]], bool]

WORD, SCORE, RANK, DEFINITION, OTHER = "word", "score", "rank", "definition", "other"
SIDE = "side"  # of a flash card, either of which may be the list

# Best first: a table with `word` and `lemma` lists the words. Accents are dropped, as in `header_words`.
_NAMES = {
    RANK: "rank ranking rang rango ранг aoa age",
    DEFINITION: "clue clues definition definitions meaning meanings gloss def description hint hints "
    "question translation bedeutung definicion significado definizione betekenis значение",
    OTHER: "id no nr number index letters letter length len size syllables syllable characters chars points "
    "scrabble week unit lesson year grade level page date pos type category class group notes note example "
    "sentence speech difficulty tag tags name pupil student source pronunciation phonemes synonyms antonyms "
    "par steps title timestamp",
    SCORE: "frequency freq freqcount count counts zipf score scores occurrences familiarity weight "
    "popularity frequencies fpm wf subtlwf million haufigkeit anzahl frequenz frequence frecuencia "
    "frequencia frequenza frequentie frekvens частота",
    WORD: "word words wordlist wordform headword spelling spellings term terms lemma entry entries token "
    "vocabulary vocab answer answers rung ortho wort worter mot mots palabra palabras palavra palavras "
    "parola parole woord woorden ord sana slowo słowo slovo слово слова kelime λεξη 单词 単語",
    SIDE: "front back english german deutsch french francais spanish espanol italian portuguese dutch",
}
_PLACES = {role: {name: place for place, name in enumerate(names.split())} for role, names in _NAMES.items()}
_PLAINLY_WORDS = re.compile(r"(?i:(head)?words?|wordlist|lemma|vocabulary|spellings?)|.*[\W_].*")
_PROSE = re.compile(r"(?i:an?|the|to) |(\S+ ){6}")


def header_words(name: str) -> list[str]:
    """A column's `name` as plain lower-case words, so that `Start_Word` and `startWord (A)` agree."""
    name = unicodedata.normalize("NFKD", name[:200]).replace("AoA", "aoa")
    name = re.sub(r"\(.*?\)|(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", name)
    return re.findall(r"[^\W_]+", "".join(c for c in name.lower() if not unicodedata.combining(c)))


@lru_cache(maxsize=1024)
def role_and_place(name: str) -> tuple[str | None, int]:
    """What a column of this `name` holds, and the name's place among those for that, best first."""
    words = [word for word in header_words(name) if word not in ("list", "of", "s")]
    if len(words) > 4 or ": " in name or _PROSE.match(name):
        return None, 0
    if words[-1:] in (["word"], ["words"]) and "number" not in words:  # "Week 3 words", "4-letter word"
        return WORD, 0 if len(words) == 1 or words[0] == "spelling" else 1
    for role, known in _PLACES.items():
        if places := [known[word] for word in words if word in known]:
            return role, min(places)
    return None, 0


def role_of(name: str) -> str | None:
    """What a column of this `name` holds, if the name is known.

    >>> [role_of(name) for name in ("Spelling Word", "word_count", "Word length", "freqRank", "a word")]
    ['word', 'score', 'other', 'rank', None]
    """
    return role_and_place(name)[0]


def may_be_names(cells: list[str]) -> bool:
    """Whether `cells` hold no number, and nothing that reads as a clue does, such as `a pet`."""
    return not any(is_number(cell) or _PROSE.match(cell) for cell in cells)


def is_header(
    cells: list[str], is_needed: Callable[[str], object], is_plain: Callable[[str], object]
) -> bool:
    """Whether `cells` name a needed column and another known one.

    One name is enough if it `is_plain`, as `word` is and `term` is not, unless the row is words of one size.
    """
    names = list(filter(None, cells))
    needed = list(filter(is_needed, names))
    if not needed:
        return False
    known = [name for name in names if name in needed or role_of(name)]
    if len(known) > 1 and len(known) * 2 >= len(names):
        return not any(map(is_number, names))
    is_run = len(names) > 1 and are_one_size(names) and (names[0].islower() or names[0].isupper())
    return any(map(is_plain, needed)) and may_be_names(names) and not is_run


def is_list_header(cells: list[str]) -> bool:
    """Whether `cells` are the header of a table of words or clues."""
    return is_header(cells, lambda name: role_of(name) == WORD, _PLAINLY_WORDS.fullmatch)


def header_test(column: str | int | None) -> HeaderTest:
    """A list's header is the row that has the user's `column`, if that is a name."""
    if not isinstance(column, str) or column.strip().isdecimal():
        return is_list_header
    return lambda cells: header_words(column) in map(header_words, cells)
