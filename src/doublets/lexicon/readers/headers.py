"""What a column's name says that it holds."""

from doublets.files.rows import header_words

WORD, SCORE, RANK, DEFINITION, OTHER = "word", "score", "rank", "definition", "other"

# Best first: a table with `word` and `lemma` lists the words. Accents are dropped, as in `header_words`.
_NAMES = {
    WORD: "word words wordlist wordform headword spelling spellings term terms lemma entry entries token "
    "vocabulary vocab answer ortho wort worter mot mots palabra palabras palavra palavras parola parole "
    "woord woorden ord sana slowo słowo slovo слово слова kelime λεξη 单词 単語",
    SCORE: "frequency freq freqcount count counts zipf score scores occurrences familiarity weight "
    "popularity frequencies fpm wf subtlwf million haufigkeit anzahl frequenz frequence frecuencia "
    "frequencia frequenza frequentie frekvens частота",
    RANK: "rank ranking rang rango ранг",
    DEFINITION: "definition definitions meaning meanings clue clues gloss def description hint translation "
    "bedeutung definicion significado definizione betekenis значение",
    OTHER: "id no nr number index letters letter length len size syllables syllable characters chars points "
    "scrabble week unit lesson year grade level page date pos type category class group notes note example "
    "sentence speech difficulty tag tags name source pronunciation phonemes",
}
_PLACES = {role: {name: place for place, name in enumerate(names.split())} for role, names in _NAMES.items()}
PARTS_OF_SPEECH = {"n", "v", "adj", "adv", "prep", "noun", "verb", "adjective", "adverb"}
_FILLERS = {"list", "of", "the", "s"}


def role_of(cell: str) -> tuple[str, int] | None:
    """A known header's role, and its place among the names for that role.

    >>> [role_of(name)[0] for name in ("Spelling Word", "word_count", "Word length", "freqRank")]
    ['word', 'score', 'other', 'rank']
    """
    words = [word for word in header_words(cell) if word not in _FILLERS]
    if len(words) > 4 or words[:1] in (["a"], ["an"], ["to"]):
        return None
    if words[-1:] in (["word"], ["words"]) and "number" not in words:  # "Week 3 words", "4-letter word"
        return WORD, 0 if len(words) == 1 or words[0] == "spelling" else 1
    for role in (RANK, DEFINITION, OTHER, SCORE, WORD):
        places = [_PLACES[role][word] for word in words if word in _PLACES[role]]
        if places:
            return role, min(places)
    return None


def names_words(cell: str) -> bool:
    """Whether a lone cell surely heads a list. `mot` and `term` are as likely to be in one."""
    words = header_words(cell)
    role = role_of(cell)
    if len(words) == 1 and cell.islower():
        return words[0] in ("word", "words", "wordlist", "headword", "lemma", "vocabulary")
    return role is not None and role[0] == WORD
