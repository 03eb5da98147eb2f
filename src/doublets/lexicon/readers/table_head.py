"""Finding where a table's titles and header end."""

from collections.abc import Sequence

from doublets.files.numbers import is_missing, is_number
from doublets.files.rows import Row, header_words
from doublets.files.text import case_of
from doublets.lexicon.marks import holds_word, tidy
from doublets.lexicon.readers.headers import WORD, names_words, role_of
from doublets.lexicon.readers.titles import is_title_word, usual_case, usual_size

_MAX_TITLES = 30


def column_of(rows: Sequence[Row], index: int) -> list[str]:
    return [row.cells[index] for row in rows if index < len(row.cells) and row.cells[index]]


def word_share(cells: Sequence[str]) -> float:
    return sum(map(holds_word, cells)) / len(cells) if cells else 0.0


def is_numeric(cells: Sequence[str]) -> bool:
    given = [cell for cell in cells if not is_missing(cell)]
    return sum(map(is_number, given)) * 2 > len(given)


def find_header(rows: Sequence[Row], wanted: str | int | None = None) -> tuple[int, list[str]]:
    """How many rows come before the data, and the header among them, if there is one."""
    filled = [sum(map(bool, row.cells)) for row in rows]
    for i, row in enumerate(rows[:_MAX_TITLES]):
        if isinstance(wanted, str) and not wanted.isdecimal():
            if header_words(wanted) in map(header_words, row.cells):
                return i + 1, row.cells
        elif filled[i] > 1 and _is_known_header(row.cells, rows[i + 1 :]) and not _has_data(rows[:i], row):
            return i + 1, row.cells
    first = 0
    while first < min(len(rows) - 1, _MAX_TITLES) and _is_title(
        rows[first], rows[first + 1 :], filled[first + 1 :]
    ):
        first += 1
    if rows and _is_header(rows[first].cells, rows[first + 1 :]):
        return first + 1, rows[first].cells
    return first, []


def _has_data(above: Sequence[Row], header: Row) -> bool:
    """Whether rows above a would-be header are already the list, as where `word` is one of its words."""
    full = [
        row for row in above if len(row.cells) >= len(header.cells) and all(map(holds_word, row.cells[:1]))
    ]
    return sum(row.cells[0].islower() or row.cells[0].isupper() for row in full) > 1


def _is_known_header(cells: list[str], below: Sequence[Row]) -> bool:
    named = [cell for cell in cells if cell]
    roles = [role[0] for role in map(role_of, named) if role]
    if WORD not in roles or any(map(is_number, named)) or any(len(cell.split()) > 6 for cell in named):
        return False
    if len(roles) >= 2 and len(roles) * 2 >= len(named):
        return True
    # `word, wore, core` is a run, and `word, a unit of speech` an entry.
    if usual_size([*named, *(cell for row in below for cell in row.cells)]):
        return False
    defined = any(cell.lower().startswith(("a ", "an ", "the ", "to ")) for cell in named)
    in_order = len(named) > 3 and named == sorted(named)
    return any(map(names_words, named)) and not defined and not in_order and bool(below)


def _is_title(row: Row, below: Sequence[Row], filled: Sequence[int]) -> bool:
    cells = [cell for cell in row.cells if cell]
    if cells[0].endswith(":"):
        return len(cells) <= 2 and not all(other.cells[0].endswith(":") for other in below)
    if len(cells) > 1:
        return False
    wide = sum(count > 1 for count in filled) * 2 > len(filled)
    set_apart = below[0].line > row.line + 1
    if not holds_word(cells[0]):
        return " " in cells[0] and (wide or set_apart or not cells[0].islower())
    rest = [tidy(cell) for cell in column_of(below, len(row.cells) - 1)]
    if not wide and names_words(cells[0]):
        return False
    return (wide and word_share(rest) < 0.5) or is_title_word(cells[0], rest, set_apart or wide)


def _is_header(cells: list[str], below: Sequence[Row]) -> bool:
    """Whether a row of unknown names is unlike the rows below it."""
    named = {i: cell for i, cell in enumerate(cells) if cell}
    if len(named) == 1:
        [(i, cell)] = named.items()
        # R and pandas leave the column of row numbers unnamed.
        indexed = i == 1 and len(below) > 1 and column_of(below, 0)[:2] in (["0", "1"], ["1", "2"])
        return names_words(cell) or indexed or (not is_number(cell) and is_numeric(column_of(below, i)))
    if not below:
        return False
    if all(map(is_number, named.values())):  # the numbers of weeks or groups
        return all(word_share(column_of(below, i)) > 0.5 for i in named)
    unlike = []
    for i, cell in named.items():
        column = column_of(below, i)
        if is_numeric(column):
            if is_number(cell):
                return False
            if not is_missing(cell) and not cell.split()[-1].isdecimal():
                return True
        elif word_share(column) > 0.5:
            case = usual_case(column)
            unlike.append(not holds_word(cell) or (case not in (None, case_of(cell)) and not cell.islower()))
    known = sum(role_of(cell) is not None for cell in named.values())
    return (known >= 2 and known == len(named)) or (bool(unlike) and all(unlike) and len(unlike) + known > 1)
