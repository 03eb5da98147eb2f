"""What a column's name says that it holds, in a word list or a file of clues."""

from functools import lru_cache

from doublets.files.numbers import is_number
from doublets.files.table import Row, header_words

WORD, SCORE, RANK, DEFINITION, OTHER = "word", "score", "rank", "definition", "other"
SIDE = "side"  # of a flash card, either of which may be the list

# Best first: a table with `word` and `lemma` lists the words. Accents are dropped, as in `header_words`.
_NAMES = {
    WORD: "word words wordlist wordform headword spelling spellings term terms lemma entry entries token "
    "vocabulary vocab answer answers rung ortho wort worter mot mots palabra palabras palavra palavras "
    "parola parole woord woorden ord sana slowo słowo slovo слово слова kelime λεξη 单词 単語",
    SCORE: "frequency freq freqcount count counts zipf score scores occurrences familiarity weight "
    "popularity frequencies fpm wf subtlwf million haufigkeit anzahl frequenz frequence frecuencia "
    "frequencia frequenza frequentie frekvens частота",
    RANK: "rank ranking rang rango ранг aoa age",
    DEFINITION: "clue clues definition definitions meaning meanings gloss def description hint hints "
    "question translation bedeutung definicion significado definizione betekenis значение",
    OTHER: "id no nr number index letters letter length len size syllables syllable characters chars points "
    "scrabble week unit lesson year grade level page date pos type category class group notes note example "
    "sentence speech difficulty tag tags name source pronunciation phonemes synonyms antonyms",
    SIDE: "front back english german deutsch french francais spanish espanol italian portuguese dutch",
}
_PLACES = {role: {name: place for place, name in enumerate(names.split())} for role, names in _NAMES.items()}
ARTICLES = {"a", "an", "the", "to"}
PARTS_OF_SPEECH = {"n", "v", "adj", "adv", "prep", "noun", "verb", "adjective", "adverb"}


@lru_cache(maxsize=1024)
def role_and_place(cell: str) -> tuple[str | None, int]:
    """A header's role, if it is known, and its place among the names for that role.

    >>> [role_of(name) for name in ("Spelling Word", "word_count", "Word length", "freqRank", "a word")]
    ['word', 'score', 'other', 'rank', None]
    """
    words = [word for word in header_words(cell) if word not in ("list", "of", "s")]
    if len(words) > 4 or ": " in cell or not ARTICLES.isdisjoint(words[:1]):
        return None, 0
    if words[-1:] in (["word"], ["words"]) and "number" not in words:  # "Week 3 words", "4-letter word"
        return WORD, 0 if len(words) == 1 or words[0] == "spelling" else 1
    for role in (RANK, DEFINITION, OTHER, SCORE, WORD, SIDE):
        if places := [_PLACES[role][word] for word in words if word in _PLACES[role]]:
            return role, min(places)
    return None, 0


def role_of(cell: str) -> str | None:
    return role_and_place(cell)[0]


def names_words(cell: str) -> bool:
    """Whether a cell heads a list on its own. `mot` and `term` are as likely to be in one."""
    if cell.isalpha() and cell.islower():
        return cell in ("word", "words", "wordlist", "headword", "lemma", "vocabulary")
    return role_of(cell) == WORD


def is_header(cells: list[str], below: list[Row]) -> bool:
    """Whether a row names the column of words. It may just as well be the entry for the word `word`."""
    named = list(filter(None, cells))
    roles = list(filter(None, map(role_of, named)))
    if WORD not in roles or any(is_number(cell) or len(cell.split()) > 6 for cell in named):
        return False
    if len(named) == 1:
        return names_words(named[0]) and all(len(row.filled) == 1 for row in below[:3])
    if len(roles) >= 2 and len(roles) * 2 >= len(named):
        return True
    is_run = len({len(cell) for cell in named + (below[0].filled if below else [])}) == 1
    is_defined = any(" " in cell and cell.split()[0].lower() in ARTICLES for cell in named)
    return any(map(names_words, named)) and bool(below) and not is_run and not is_defined
