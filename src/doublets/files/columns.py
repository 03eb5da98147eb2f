"""A word list in a table: which columns hold the words, their scores and their definitions."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.entries import Entries, Entry, holds_word, in_blocks
from doublets.files.numbers import is_missing, is_number, thousands_marks, to_number
from doublets.files.opening import Document
from doublets.files.tables import HeaderTest, Table, cell, filled, header_words
from doublets.files.text import are_one_size, first_few, is_capitalised, quoted
from doublets.files.typed_lists import pieces, read_typed
from doublets.messages import Message, Option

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
    "sentence speech difficulty tag tags name pupil student source pronunciation phonemes synonyms antonyms",
    SIDE: "front back english german deutsch french francais spanish espanol italian portuguese dutch",
}
_PLACES = {role: {name: place for place, name in enumerate(names.split())} for role, names in _NAMES.items()}


class Columns(NamedTuple):
    words: list[int]
    score: int | None = None
    sign: int = 1  # -1 where the lowest number is the best known
    definition: int | None = None


@lru_cache(maxsize=1024)
def _role_and_place(name: str) -> tuple[str | None, int]:
    words = [word for word in header_words(name) if word not in ("list", "of", "s")]
    if len(words) > 4 or ": " in name or words[:1] in (["a"], ["an"], ["the"], ["to"]):
        return None, 0
    if words[-1:] in (["word"], ["words"]) and "number" not in words:  # "Week 3 words", "4-letter word"
        return WORD, 0 if len(words) == 1 or words[0] == "spelling" else 1
    for role in (RANK, DEFINITION, OTHER, SCORE, WORD, SIDE):
        if places := [_PLACES[role][word] for word in words if word in _PLACES[role]]:
            return role, min(places)
    return None, 0


def role_of(name: str) -> str | None:
    """What a column of this `name` holds, if the name is known.

    >>> [role_of(name) for name in ("Spelling Word", "word_count", "Word length", "freqRank", "a word")]
    ['word', 'score', 'other', 'rank', None]
    """
    return _role_and_place(name)[0]


def is_header(cells: list[str]) -> bool:
    """Whether `cells` name the column of words. `word` may be an entry too, so the rest must be names."""
    names = filled(cells)
    roles = list(filter(None, map(role_of, names)))
    if WORD not in roles or any(is_number(n) or re.match(r"(an?|the|to) |(\S+ ){6}", n) for n in names):
        return False
    if len(roles) > 1 and len(names) - len(roles) <= len(roles):
        return True
    plain = ("word", "words", "wordlist", "headword", "lemma", "vocabulary")  # `term` and `mot` are words
    is_named = any(role_of(n) == WORD and (n in plain or not (n.isalpha() and n.islower())) for n in names)
    return is_named and (len(names) == 1 or not are_one_size(names) or is_capitalised(names[0]))


def header_test(column: str | int | None) -> HeaderTest:
    """A `column` that the user asked for by name shows which row is the header."""
    if not isinstance(column, str) or column.strip().isdecimal():
        return is_header
    return lambda cells: header_words(column) in map(header_words, cells)


def holds_words(table: Table) -> bool:
    return any(map(_are_words, table.columns))


def are_numbers(column: list[str]) -> bool:
    """Whether `column` has a number, and no word."""
    return any(map(is_number, column)) and not any(holds_word(c) for c in column if not is_missing(c))


def _are_words(column: list[str]) -> bool:
    return any(map(holds_word, column)) or _are_runs(column)


def _are_runs(column: list[str]) -> bool:
    """Whether every cell is several words: parted by commas, or all of one size."""
    spaced = all(
        len(words) > 1 and are_one_size(words) and words[0].isalpha() for words in map(str.split, column)
    )
    return bool(column) and (spaced or all(sum(map(holds_word, pieces(each)[:2])) > 1 for each in column))


def with_header(document: Document, table: Table) -> Table:
    """`table`, under its first row if that is a header of names that we do not know."""
    if table.header or len(table.sample) < 2:
        return table
    names = table.sample[0][1]
    headed = Table(names, table.sample[1:], islice(table.rows, 1, None), table.separator)
    pairs = [(name, column) for name, column in zip(names, headed.columns, strict=False) if name and column]
    over_words = [(name, column) for name, column in pairs if _are_words(column)]
    if over_numbers := [name for name, column in pairs if are_numbers(column)]:
        is_unlike = not any(is_missing(name) or is_number(name) for name in over_numbers)
    elif not names[0] and are_numbers(headed.columns[0]):  # R and pandas leave the row numbers unnamed
        is_unlike = True
    else:
        are_numbered = all(re.search(r"\d", name) and not holds_word(name) for name, _ in over_words)
        stands_out = all(
            name[0].isupper() and not re.match("An? |The |To ", name) for name, _ in pairs
        ) and any(
            all(map(str.islower if name.isupper() else _is_uncapitalised, column))
            for name, column in over_words
        )
        is_unlike = (
            len(pairs) > 1 and bool(over_words) and (are_numbered or stands_out or all(map(role_of, names)))
        )
    if is_unlike:
        document.note(f"took {quoted(', '.join(filled(names)))} in {document.name} for a header")
    return headed if is_unlike else table


def _is_uncapitalised(text: str) -> bool:
    return not is_capitalised(text)


def find_columns(document: Document, table: Table, column: str | int | None, several: bool = True) -> Columns:
    """The columns of `table`, by their names or else by what they hold. `column` is the user's choice."""
    columns = table.columns
    names = table.header + [""] * (len(columns) - len(table.header))
    document.columns[:] = document.columns or names
    numeric = [i for i, cells in enumerate(columns) if are_numbers(cells)]
    texts = [i for i, cells in enumerate(columns) if cells and i not in numeric]

    def named(role: str, among: list[int]) -> list[int]:
        places = {i: _role_and_place(names[i])[1] for i in among if role_of(names[i]) == role}
        return [i for i, place in places.items() if place == min(places.values())]

    words = [_chosen(document, column, names)] if column is not None else named(WORD, texts)
    words = (words or _unnamed_words(document, table, names, texts, several))[: None if several else 1]
    if len(words) > 1:
        return Columns(words)
    after = [i for i in texts if i != words[0] and not (several and (names[i] or i < words[0]))]
    after.sort(key=lambda i: (not any(" " in each for each in columns[i]), i < words[0]))
    found = Columns(words, definition=next(iter(named(DEFINITION, texts) + after), None))
    counted = [i for i, cells in enumerate(columns) if any(map(is_number, cells))]
    for i in named(SCORE, counted) + named(RANK, counted):
        return found._replace(score=i, sign=1 if role_of(names[i]) == SCORE else -1)
    for i in sorted(numeric, key=lambda i: i < words[0]):
        numbers = [to_number(each) or 0 for each in columns[i]]
        is_numbering = i < words[0] and all(a < b or b == 1 < a for a, b in pairwise(numbers))
        if not is_numbering and not role_of(names[i]) and (not names[i] or len(texts + numeric) == 2):
            counts_up = len(numbers) > 3 and numbers == list(range(1, len(numbers) + 1))
            return found._replace(score=i, sign=-1 if counts_up else 1)
    return found


def _chosen(document: Document, column: str | int, names: list[str]) -> int:
    wanted = str(column).strip()
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    for i, name in enumerate(names):
        if name and header_words(name) == header_words(wanted):
            return i
    remedy = ("give ", Option("column"), f" a header, or a number from 1 to {len(names)}")
    raise InputError(Message(f"{document.name} has no column {wanted!r}", remedy), "no-column")


def _unnamed_words(
    document: Document, table: Table, names: list[str], texts: list[int], several: bool
) -> list[int]:
    """The first column of words; or all, if they are numbered, of one size, or a grid of three or more."""
    columns = table.columns
    wordy = [i for i in texts if _are_words(columns[i])]
    wordy = [i for i in wordy if not _are_labels(columns[i])] or wordy
    first = ([i for i in wordy if role_of(names[i]) in (None, SIDE)] or wordy or texts or [0])[:1]
    if len(wordy) < 2 or not several:
        return first
    are_numbered = all(re.search(r"\d", names[i]) for i in wordy)  # Week 1, Week 2
    if are_numbered or are_one_size(word for i in wordy for each in columns[i] for word in each.split()):
        return wordy
    use = ("use ", Option("column"))
    is_full = len(wordy) == sum(map(bool, columns)) and all(len(set(c)) == len(c) for c in columns)
    if is_full and (len(wordy) > 2 or len(table.sample) == 1) and not any(map(role_of, names)):
        if len(table.sample) > 1:
            document.note(
                Message(f"read the words in every column of {document.name}", (*use, " for just one"))
            )
        return wordy
    cause = f"{document.name} has words in several columns, and {_label(table, first[0])} was read"
    document.note(Message(cause, (*use, " for another"), (Option("layout", "runs"), " for all")))
    return first


def _are_labels(column: list[str]) -> bool:
    """Whether every cell comes more than once, or is an alphagram, as in a Scrabble player's list."""
    are_alphagrams = len(column) > 2 and all(list(each) == sorted(each) for each in column)
    return are_alphagrams or min(Counter(column).values()) > 1


def _label(table: Table, place: int) -> str:
    name = cell(table.header, place)
    return f"the column {quoted(name)}" if name else f"column {place + 1}"


def read_table(document: Document, table: Table, column: str | int | None) -> Iterator[Entries]:
    """The entries of `table`. `column` is the user's choice of the one that holds the words."""
    used = [cells for cells in table.columns if cells]
    if (
        len(used) < 2
        and not table.header
        and not any(are_numbers(cells[1:]) for cells in used)
        and column is None
    ):
        # One column is a typed list. Its empty rows stay, since they set a title apart.
        rows = pairwise([(0, []), *table.rows])
        lines = ("\n" * min(line - above, 2) + "\t".join(filled(cells)) for (above, _), (line, cells) in rows)
        return read_typed(document.part("".join(lines)))
    return in_blocks(_entries(document, with_header(document, table), column))


def _entries(document: Document, table: Table, column: str | int | None) -> Iterator[Entry]:
    words, score, sign, definition = find_columns(document, table, column)
    are_runs = {i for i in words if i < len(table.columns) and _are_runs(table.columns[i])}
    is_grid = not table.header and len(words) == sum(map(bool, table.columns)) > 1
    marks = "" if score is None else thousands_marks(table.columns[score])
    if len(filled(table.header)) == 1 and column is None:
        document.note(f"took {first_few(filled(table.header))} in {document.name} for a header")
    if score is not None and len(set(table.columns[score])) > 1:
        best = f"the {'highest' if sign > 0 else 'lowest'} is the best known"
        document.note(f"ranked the words of {document.name} by {_label(table, score)}: {best}")
    unscored: list[str] = []
    for line, cells in table.rows:
        number = None if score is None else to_number(cell(cells, score), marks)
        found: list[str] = []
        for i in range(len(cells)) if is_grid else words:  # a grid may grow wider than its sample
            text = cell(cells, i)
            listed = [text] if text.isalpha() else pieces(text.replace("\n", ";"))
            if not all(map(holds_word, listed[:2])):
                listed = text.split() if i in are_runs else [text]
            found += filter(None, listed)
        for word in found:
            yield word, number and sign * number, cell(cells, definition)
        if score is not None and number is None:
            unscored += filter(holds_word, found)
        if not found and not all(map(is_missing, cells)):
            yield f"(line {line}) " + ", ".join(filled(cells)) + " ", None, ""  # it is counted as skipped
    if unscored:
        document.note(
            f"found no number for {len(unscored):,} of the words in {document.name}, such as "
            f"{quoted(unscored[0])}; they count as the least known"
        )
