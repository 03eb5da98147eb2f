"""What each column of a table holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from doublets.errors import InputError
from doublets.files.numbers import to_number
from doublets.files.rows import Row, header_words
from doublets.files.text import quoted
from doublets.lexicon.readers.base import Job
from doublets.lexicon.readers.headers import DEFINITION, PARTS_OF_SPEECH, RANK, SCORE, WORD, role_of
from doublets.lexicon.readers.table_head import column_of, find_header, is_numeric, word_share
from doublets.lexicon.readers.titles import usual_size

_TAGS = PARTS_OF_SPEECH | {"true", "false", "yes", "no"}


@dataclass
class Columns:
    """Where a word is in a row, and what goes with it."""

    word: int
    score: int | None = None
    is_rank: bool = False
    definition: int | None = None


@dataclass
class Plan:
    skip: int = 0  # how many rows are titles and header
    header: list[str] = field(default_factory=list)
    groups: list[Columns] = field(default_factory=list)  # none where every cell is a word


def plan_table(job: Job, rows: Sequence[Row], headed: bool = False) -> Plan:
    """How to read a table, from its first rows."""
    skip, header = (1, rows[0].cells) if headed else find_header(rows, job.column)
    job.note_titles([" ".join(filter(None, row.cells)) for row in rows[: skip - bool(header)]])
    body = rows[skip:]
    width = max([len(header), *(len(row.cells) for row in body)])
    names = header + [""] * (width - len(header))
    columns = [column_of(body, i) for i in range(min(width, 1000))]
    words = (
        _chosen(job, names)
        if job.column is not None
        else _named(names, columns) or _guessed(job, names, columns, len(body))
    )
    doubtful = len(list(filter(None, header))) == 1 or not any(map(role_of, header))
    if header and doubtful and not headed and job.column is None:
        job.note(f"took {quoted(', '.join(filter(None, header)))} in {job.name} for a header, not for words")
    spans = pairwise([0, *words[1:], len(columns)]) if words else ()
    groups = [
        _companions(job, word, range(*span), names, columns) for word, span in zip(words, spans, strict=True)
    ]
    return Plan(skip, header, groups)


def _chosen(job: Job, names: list[str]) -> list[int]:
    wanted = str(job.column).strip()
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(names):
        return [int(wanted) - 1]
    for i, name in enumerate(names):
        if name and header_words(name) == header_words(wanted):
            return [i]
    raise InputError(
        f"{job.name} has no column {wanted!r}: give --column a header, or a number from 1 to {len(names)}",
        "no-column",
    )


def _named(names: list[str], columns: list[list[str]]) -> list[int]:
    roles = {
        i: role for i, name in enumerate(names[: len(columns)]) if (role := role_of(name)) and role[0] == WORD
    }
    places = {i: role[1] for i, role in roles.items() if not is_numeric(columns[i])}
    return [i for i, place in places.items() if place == min(places.values())]


def _guessed(job: Job, names: list[str], columns: list[list[str]], height: int) -> list[int]:
    """The columns of words where no header names them; none if every cell is one."""
    texts = [i for i, column in enumerate(columns) if column and not is_numeric(column)]
    wordy = [i for i in texts if word_share(columns[i]) >= 0.5 and not _is_category(columns[i])]
    cells = [cell for i in texts for cell in columns[i]]
    is_grid = len(texts) == len(list(filter(None, columns))) and word_share(cells) >= 0.7
    is_grid &= not any(_is_category(columns[i]) for i in texts)
    series = any(names) and all(any(map(str.isdigit, names[i])) for i in texts)
    if len(texts) > 1 and is_grid and (height == 1 or len(texts) > 2 or series or usual_size(cells)):
        if any(names) and not series:
            job.note(f"read the words in every column of {job.name}; use --column for just one")
        return []
    if len(wordy) > 1 and (series or (not any(names) and usual_size(c for i in wordy for c in columns[i]))):
        return wordy
    unnamed = [i for i in wordy if role_of(names[i]) is None]
    best = (unnamed or wordy or texts or [0])[0]
    if len(wordy) > 1:
        label = quoted(names[best]) if names[best] else best + 1
        job.note(
            f"{job.name} has words in several columns, and column {label} was read; "
            "use --column for another, or --layout runs for all"
        )
    return [best]


def _is_category(column: list[str]) -> bool:
    """Parts of speech and the like, which repeat as a list's words do not; or alphagrams."""
    if len(column) > 3 and all(len(cell) > 2 and list(cell) == sorted(cell) for cell in column):
        return True
    counts = Counter(cell.lower() for cell in column)
    return (len(column) > 1 and set(counts) <= _TAGS) or (len(column) > 2 and len(counts) * 2 <= len(column))


def _companions(job: Job, word: int, span: range, names: list[str], columns: list[list[str]]) -> Columns:
    others = [i for i in span if i != word and columns[i]]
    roles = {i: role_of(names[i]) for i in others}

    def named(role: str) -> int | None:
        places = {i: found[1] for i, found in roles.items() if found and found[0] == role}
        return min(places, key=places.__getitem__, default=None)

    unknown = [i for i in others if not roles[i]]
    found = Columns(word, named(SCORE), False, named(DEFINITION))
    if found.score is None and named(RANK) is not None:
        found.score, found.is_rank = named(RANK), True
    numeric = [i for i in unknown if is_numeric(columns[i]) and not _is_numbering(columns[i], i < word)]
    numeric = [
        i for i in numeric if word >= len(columns) or columns[i] != [str(len(w)) for w in columns[word]]
    ]
    if found.score is None and numeric and (not names[numeric[0]] or len(others) == 1):
        found.score = next((i for i in numeric if i > word), numeric[0])
        found.is_rank = len(columns[found.score]) > 3 and _is_numbering(columns[found.score], True, step=1)
        if names[found.score] or found.is_rank:
            meaning = (
                "ranks, 1 being the best known"
                if found.is_rank
                else "scores, the highest being the best known"
            )
            job.note(f"took the numbers in column {found.score + 1} of {job.name} for {meaning}")
    prose = [i for i in unknown if not names[i] and i > word and not is_numeric(columns[i])]
    if found.definition is None and prose:
        found.definition = max(prose, key=lambda i: sum(map(len, columns[i])))
    return found


def _is_numbering(column: list[str], leading: bool, step: int | None = None) -> bool:
    values = [value for value in map(to_number, column) if value is not None]
    rising = all(b - a == step if step else a < b for a, b in pairwise(values))
    return leading and rising and values[:1] in ([0], [1])
