"""Records from rows with no header: `cat dog`, `Ann,cat,dog,easy`, `1. lead -> gold  (3 steps, easy)`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise
from typing import NamedTuple

from doublets.files.document import Document
from doublets.files.numbers import is_number
from doublets.files.table import Row
from doublets.files.text import case_of, is_title, mostly, quoted, titles_note, usual
from doublets.letters import is_word
from doublets.records.record import JUDGED_ROWS, BadRow, Record
from doublets.records.splitting import are_alike, are_near, split_words

_NUMBERING = re.compile(
    r"\s*(\d{4}-\d\d-\d\d:?|(?i:puzzle|no\.?) ?#?\d+[.):]|[(#]?\d+[.):]?(?=[\s,;])|[a-z]\)|[-*•] )[\s,;]*"
)
_REMARK = re.compile(
    r"\s+(#|//).*|(?<=\S)\s*\((?=\d|par\b|easy|medium|hard).*|(?<=\w):? (in )?\d+ steps?\b.*"
)
_SUMMARY = re.compile(r"\d+ steps?\b|seed:? \d+$", re.IGNORECASE)
_SENTENCE = re.compile(r"(?i)(?:(?:from|change|turn|get from|go from) )?(\S+) (?:to|into) (\S+)")
_VIA = re.compile(r"(?<=\w)[ ,;(]+(?:via|through):? +(?=\w)", re.IGNORECASE)
_JOINED = re.compile(r"[>→(:#]|//| (to|into|via|through|with|on|in|steps?)\b", re.IGNORECASE)
_ARROW = re.compile("[>→]")
_GRADES = {"easy", "medium", "hard", "tricky", "done", "todo", "yes", "no", "true", "false"}
_ADD_A_HEADER = "if that is wrong, add a header such as start,end,note or start,via,end"


def read_bare(rows: Iterable[Row], document: Document) -> Iterator[Record | BadRow]:
    titles: list[str] = []
    entries = _entries(iter(rows), titles)
    first = list(islice(entries, JUDGED_ROWS))
    named, remarked = _odd_columns([entry for entry in first if isinstance(entry, _Entry)])
    note, linked, long, apart = "", "", 0, 0
    for entry in chain(first, entries):
        if isinstance(entry, Record):
            yield entry
            continue
        row, aside = _set_aside(entry, named, remarked)
        if found := from_cells(row):
            yield replace(found, input=aside | found.input) if aside else found
        if aside and not note:
            shown = quoted(" ".join(aside.values()))
            note = f"took {shown} on line {row.line} of {document.name}, and its like, for a remark"
        # A row of three words or more that is no ladder has Set Links, unless its last word is a remark.
        if isinstance(found, Record) and found.bare and found.via and not _ARROW.search(entry.row.cells[0]):
            long += 1
            if not all(are_near(*pair) for pair in pairwise(found.stops[:-1])):
                apart += 1
                stops = f"{found.start} to {found.end} by way of {', '.join(found.via)}"
                linked = linked or f"read line {row.line} of {document.name}, and its like, as {stops}"
    document.notes += titles_note(titles, document.name)
    if note or apart * 2 > long:
        document.notes.append(f"{note or linked}; {_ADD_A_HEADER}")


class _Entry(NamedTuple):
    row: Row
    cells: list[str]  # parted at spaces, if nothing else parts them
    texts: dict[int, str]  # those that are not numbers, by place


def _entries(rows: Iterator[Row], titles: list[str]) -> Iterator[_Entry | Record]:
    """The rows but for the `titles`. Two plain words, as most rows are, leave nothing to judge."""
    first = list(islice(rows, JUDGED_ROWS))
    case = usual(case_of, (word for row in first[1:][-3:] for word in split_words(row.filled[-1])[-1:]), 0.6)
    for row, below in pairwise(chain(first, rows, [None])):
        assert row is not None
        words = " ".join(row.cells).split()
        both = words[0] + words[1] if len(words) == 2 and row is not first[0] else ""
        if both.isalpha() and (len(words[0]) == len(words[1]) or both.islower()):
            yield Record(row.line, words[0], words[1], bare=True)
        elif below and _is_title(row, below, case, first[0]):
            titles.append(" ".join(row.filled))
        else:
            cells = words if len(row.cells) == 1 and not _JOINED.search(row.cells[0]) else row.cells
            texts = {i: cell for i, cell in enumerate(cells) if cell and not is_number(cell)}
            yield _Entry(row, cells, texts)


def _is_title(row: Row, below: Row, case: str | None, top: Row) -> bool:
    line = " ".join(row.filled)
    if line.endswith(":"):
        return True
    if len(row.filled) > 1 or _NUMBERING.match(line) or _SUMMARY.match(line) or re.search("->|→|, ", line):
        return False
    words = split_words(line)
    if _shouted_pair(words) or _SENTENCE.fullmatch(line):
        return False
    ends_as_a_puzzle = len(words) > 1 and (len(words[-2]) == len(words[-1]) or are_near(*words[-2:]))
    stands_apart = row is top and below.line > row.line + 1
    if ends_as_a_puzzle and not (line.istitle() and (stands_apart or len(words) > 2)):
        return False
    return is_title(line, case, stands_apart or (row is top and len(words) == 1))


def _odd_columns(entries: Sequence[_Entry]) -> tuple[bool, bool]:
    """Whether rows have a name before the puzzle, and remarks after it.

    One odd word may be a slip in an answer, so a column goes only if most of its cells are odd.
    """
    long = [list(entry.texts.values()) for entry in entries if len(entry.texts) > 2]
    named = mostly(_is_odd(own[0], own[1], own[2]) for own in long)
    after = [own[named:] for own in long if len(own) > named + 2]
    remarked = mostly(_is_odd(own[2], own[1], own[0]) for own in after)
    return named, remarked and not any(map(_is_answered, after))


def _set_aside(entry: _Entry, named: bool, remarked: bool) -> tuple[Row, dict[str, str]]:
    """A row without its name and its remarks, and those by column."""
    row, cells, texts = entry
    places = list(texts) if len(texts) > 2 else []
    remarks = [i for i in places[named + 2 :] if remarked and not _VIA.match(f"a {texts[i]}", 1)]
    aside = places[:named] + remarks
    rest = Row(row.line, ["" if i in aside else cell for i, cell in enumerate(cells)]) if aside else row
    return rest, {f"column {i + 1}": texts[i] for i in aside}


def _is_odd(cell: str, beside: str, beyond: str) -> bool:
    """Whether a cell is a grade, or is out of keeping with the two words next to it."""
    if are_near(cell, beside) or _VIA.match(f"a {cell}", 1) or _NUMBERING.fullmatch(f"{cell} "):
        return False
    is_slip = cell.isalnum() and cell.islower() and are_near(beside, beyond)
    stands_out = are_alike(beside, beyond) and not are_alike(cell, beside)
    return cell.lower() in _GRADES or (stands_out and not is_slip)


def _is_answered(cells: list[str]) -> bool:
    """Whether the last cell is a ladder for the puzzle before it."""
    words = split_words(cells[-1].lower())
    return len(words) > 2 and (words[0] == cells[0].lower() or words[-1] == cells[1].lower())


def from_cells(row: Row) -> Record | BadRow | None:
    """None for a line such as `3 steps (4 words)`, which only sums up the one before."""
    line, cells = row
    texts = [cell for cell in cells if cell and not is_number(cell)]
    # With no header, a number cannot be known for a par.
    rest = {f"column {i}": cell for i, cell in enumerate(cells, 1) if i > 1 and is_number(cell)}
    last = split_words(texts[-1]) if len(texts) > 1 and not re.search(r"\(|\bvia ", " ".join(texts)) else []
    if len(texts) > 2 and len(last) > 2 and is_word(texts[-3] + texts[-2]):  # a puzzle and its answer
        rest |= {f"column {cells.index(label) + 1}": label for label in texts[:-3]}
        return Record(line, texts[-3], texts[-2], answer=tuple(last), input=rest)
    if len(texts) == 2 and not re.search("[(#:>→]| to | via ", texts[0]):
        if len(last) > 2 and not are_alike(texts[0], last[0]):  # a name and its ladder
            rest[f"column {cells.index(texts[0]) + 1}"] = texts.pop(0)
        elif len(split_words(texts[0])) + len(last) == 3 and last and not _JOINED.search(texts[1]):
            return Record(line, texts[0], texts[1], input=rest, bare=True)  # a phrase is a bad end
    text = " ".join(", ".join(texts or cells).split())
    return None if _SUMMARY.match(text) else _from_text(line, text, rest)


def _from_text(line: int, text: str, rest: dict[str, str]) -> Record | BadRow:
    """A number, a label, the stops, Set Links and a remark, in that order. Only the stops are needed."""
    numbering, par = _NUMBERING.match(text), re.search(r"\((\d{1,6}) steps?\b", text)
    text = _REMARK.sub("", text[numbering.end() :] if numbering else text)
    label, colon, ladder = text.partition(": ")
    if colon and len(split_words(ladder)) > 1:
        rest["label"], text = label, ladder
    text, via = _without_via(text)
    words = _stops(text)
    if len(words) > 2 and words[-1].isdecimal():
        rest[f"column {len(words)}"] = words.pop()
    if len(words) < 2:
        return BadRow(line, "bad-row", f"{quoted(text)} is not a pair: give a start and an end", rest)
    steps = int(par[1]) if par else None
    return Record(line, words[0], words[-1], (*words[1:-1], *via), par=steps, input=rest, bare=not via)


def _without_via(text: str) -> tuple[str, list[str]]:
    """The puzzle and its Set Links, in `cat to dog via bat`. In `pea pia via vie` it is a rung."""
    puzzle, *links = _VIA.split(text, maxsplit=1)
    before, via = split_words(puzzle), [word for word in split_words("".join(links)) if word != "and"]
    if len(before) < 2 or not via or (are_near(before[-1], "via") and are_near("via", via[0])):
        return text, []
    return puzzle, via


def _stops(text: str) -> list[str]:
    words = split_words(text)
    is_ladder = len(words) == 3 and are_near(*words[:2]) and are_near(*words[1:])  # go to so
    if not is_ladder and (found := _SENTENCE.fullmatch(text)):
        return [*split_words(found[1]), *split_words(found[2])]
    return _shouted_pair(words) or words


def _shouted_pair(words: list[str]) -> list[str]:
    """The ends, as Carroll set them: Drive PIG into STY."""
    shouted = [word for word in words if word.isupper() and len(word) > 1]
    is_sentence = len(words) > 2 and case_of(words[0]) == "mixed" and not are_near(*words[:2])
    return shouted if len(shouted) == 2 and is_sentence else []
