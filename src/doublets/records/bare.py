"""Records from rows with no header: `cat dog`, `Ann,cat,dog,easy`, `1. lead -> gold  (3 steps, easy)`."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from doublets.files.document import Document
from doublets.files.numbers import is_number
from doublets.files.table import Row
from doublets.files.text import bare, case_of, is_title, mostly, quoted, usual
from doublets.records.record import JUDGED_ROWS, BadRow, Record
from doublets.records.splitting import are_alike, are_near, plain_words, split_words

# A line is a number, a label, the stops, Set Links and a remark, in that order. Only the stops are needed.
_VIA = re.compile(r"(?i)(?<=\w)[\s,;(]+(?:via|through):? +(?=\w)")
_REMARK = re.compile(r"(?<=\w)\s*\((?!via|through)([^()]*)\)\.?$")
_FIGURES = re.compile(r"(?<=\S)\s*\((?=\d|par\b|easy|medium|hard).*|(?<=\w):? (in )?\d+ (step|move)s?\b.*")
_DASHED = re.compile(r"([\w .]+) [-–] ((\w+)(?:(?:[\t ]|, | -> | → )\w+){2,})")  # a name, then a ladder
_SUMMARY = re.compile(r"(?i)\d+ steps?\b|seed:? \d+$")
_SENTENCE = re.compile(r"(?i)(?:(?:from|change|turn|get from|go from) )?(\S+) (?:to|into) (\S+)")
_GRADES = {"easy", "medium", "hard", "tricky", "done", "todo", "yes", "no", "true", "false"}
_LINKING = {"to", "into", "via", "through"}
_MOST_VOTES = 200  # rows that say whether a column holds names or remarks
_ADD_A_HEADER = "if that is wrong, add a header such as start,end,note or start,via,end"


class _Line(NamedTuple):
    number: int
    cells: dict[str, str]  # by column, or by word if nothing parts it into columns
    via: list[str]
    par: int | None
    rest: dict[str, str]


def read_bare(rows: Iterator[Row], document: Document) -> Iterator[Record | BadRow]:
    """The first rows that are more than a plain pair settle how all are read."""
    head, titles = list(islice(rows, JUDGED_ROWS)), list[str]()
    case = usual(case_of, (word for row in head[1:100] for word in split_words(row.filled[-1])[-1:]), 0.6)

    def parsed(row: Row, below: Row | None) -> _Line | None:
        text, has_gap = " ".join(row.filled), not below or below.line > row.line + 1
        if len(head) > 1 and _is_title(row, case, row is head[0], has_gap):
            titles.append(text)
            return None
        return None if _SUMMARY.match(text) else _parse(row)  # `solve` prints a summary under a ladder

    pairs = zip_longest(head, head[1:])
    doubtful = (pair for pair in pairs if not " ".join(pair[0].cells).replace(" ", "", 1).isalpha())
    judged = {line.number: line for pair in islice(doubtful, _MOST_VOTES) if (line := parsed(*pair))}
    # One odd word may be a slip in an answer, so a column is set aside only if most of its cells are odd.
    long = [list(line.cells.values()) for line in judged.values() if len(line.cells) > 2]
    named = mostly(_is_odd(*cells[:3]) for cells in long)
    after = [cells[named:] for cells in long if len(cells) > named + 2]
    remarked = mostly(_is_odd(*cells[2::-1]) for cells in after) and not any(map(_is_answered, after))
    titles.clear()
    note, linked = "", list[Record | None]()
    for row, below in pairwise(chain(head, rows, [None])):
        assert row is not None
        found = None if row is head[0] else _plain_record(row)
        if found and not (found.via and (named or remarked or row.line in judged)):
            yield found
        elif line := parsed(row, below):
            places = list(line.cells) if len(line.cells) > 2 else []
            aside = {name: line.cells.pop(name) for name in places[:named] + places[named + 2 :] * remarked}
            if aside and not note:
                shown = quoted(" ".join(aside.values()))
                note = f"took {shown} on line {row.line} of {document.name}, and its like, for a remark"
            yield (record := _record(line._replace(rest=aside | line.rest)))
            # Three words or more that are no ladder have Set Links, unless the last is a remark after all.
            if row.line in judged and isinstance(record, Record) and record.bare and record.via:
                is_ladder = all(are_near(*pair) for pair in pairwise(record.stops[:-1]))
                linked.append(None if is_ladder else record)
    document.note_titles(titles)
    if mostly(linked) and not note:
        first = next(filter(None, linked))
        stops = f"{first.start} to {first.end} by way of {', '.join(first.via)}"
        note = f"read line {first.line} of {document.name}, and its like, as {stops}"
    if note:
        document.note(f"{note}; {_ADD_A_HEADER}")


def from_cells(row: Row) -> Record | BadRow:
    return _record(_parse(row))


def _plain_record(row: Row) -> Record | None:
    """Plain words in one case, as nearly all the rows of a long file are, leave nothing to judge."""
    line, cells = row
    words = plain_words(cells[0]) if len(cells) == 1 else cells
    if not words or len(words) < 2 or "" in words or not (text := "".join(words)).isalpha():
        return None
    if not (text.islower() or (text.isupper() and len(text) == len(words) * len(words[0]))):
        return None
    fields = {"line": line, "start": words[0], "end": words[-1], "bare": True, "input": {}}
    if len(words) > 2:
        fields["via"] = tuple(words[1:-1])
    return Record.of_vars(fields) if len(words) == 2 or _LINKING.isdisjoint(map(str.lower, words)) else None


def _is_title(row: Row, case: str | None, is_first: bool, has_gap: bool) -> bool:
    line = _FIGURES.sub("", " ".join(row.filled))
    words = split_words(line)
    is_plain = len(row.filled) == 1 and not re.search("->|→|, |: ", line) and bare(line) == line
    if line.endswith(":") or not is_plain or _SUMMARY.match(line) or _stops(line) != words:
        return line.endswith(":")
    words = [word for word in words if not word.isdecimal()]
    is_sentence = len(words) > 4 and line[-1] in ".!?"
    if (
        len(words) > 1 and not is_sentence and (len(words[-2]) == len(words[-1]) or are_near(*words[-2:]))
    ):  # as a puzzle ends
        return (
            line.istitle()
            and ((is_first and has_gap) or len(words) > 2)
            and is_title(" ".join(words), case, is_first)
        )
    return is_title(line, case, is_first and (has_gap or len(words) == 1))


def _parse(row: Row) -> _Line:
    text, rest = "\t".join(" ".join(cell.split()) for cell in row.cells), {}
    par, plain = re.search(r"\((\d{1,6}) steps?\b", text), bare(text)
    # The columns that went with the row's number are put back, so that the others keep their places.
    text = "\t" * text.count("\t", 0, text.find(plain)) + _FIGURES.sub("", plain).removesuffix(".")
    if remark := _REMARK.search(text):
        rest["remark"], text = remark[1], text[: remark.start()]
    label, _, ladder = text.partition(": ")
    if (dashed := _DASHED.fullmatch(text)) and not are_alike(dashed[1], dashed[3]):
        label, ladder = dashed[1], dashed[2]
    if len(split_words(ladder)) > 1 and "\t" not in label.strip():
        rest["label"], text = label.strip(), ladder
    puzzle, *links = _VIA.split(text, maxsplit=1)
    before, via = split_words(puzzle), [word for word in split_words("".join(links)) if word != "and"]
    if len(before) < 2 or not via or (are_near(before[-1], "via") and are_near("via", via[0])):
        puzzle, via = text, []  # in `pea pia via vie` it is a rung
    parts = puzzle.split("\t") if "\t" in puzzle.strip() else _stops(puzzle.strip())
    cells = {f"column {i}": part for i, part in enumerate(parts, 1) if part}
    # With no header, a number cannot be known for a par.
    rest |= {place: cells.pop(place) for place in list(cells) if is_number(cells[place]) and len(cells) > 2}
    return _Line(row.line, cells, via, int(par[1]) if par else None, rest)


def _stops(text: str) -> list[str]:
    """The words of a line, or the ends in `Turn lead into gold` and in Carroll's `Drive PIG into STY`."""
    words = split_words(text)
    if len(words) < 3 or (are_near(*words[:2]) and are_near(*words[1:3])):  # go to so
        return words
    if found := _SENTENCE.fullmatch(text):
        return [*split_words(found[1]), *split_words(found[2])]
    shouted = [word for word in words if word.isupper() and len(word) > 1]
    return shouted if len(shouted) == 2 and case_of(words[0]) == "mixed" else words


def _is_odd(cell: str, beside: str, beyond: str) -> bool:
    """Whether a cell is a grade, or is out of keeping with the two words next to it."""
    is_slip = cell.isalnum() and cell.islower() and are_near(beside, beyond)
    stands_out = are_alike(beside, beyond) and not are_alike(cell, beside) and not is_slip
    return not are_near(cell, beside) and (cell.lower() in _GRADES or stands_out)


def _is_answered(cells: list[str]) -> bool:
    """Whether the last cell is a ladder for the puzzle before it."""
    words = split_words(cells[-1].lower())
    return len(words) > 2 and (words[0] == cells[0].lower() or words[-1] == cells[1].lower())


def _record(line: _Line) -> Record | BadRow:
    number, cells, via, par, rest = line
    places, texts = list(cells), list(cells.values())
    stops = [_stops(text) for text in texts] or [[]]
    if len(stops) > 2 and len(stops[-1]) > 2 and len(stops[-3] + stops[-2]) == 2:  # a puzzle and its answer
        rest |= {place: cells[place] for place in places[:-3]}
        return Record(number, texts[-3], texts[-2], answer=tuple(stops[-1]), input=rest)
    if len(stops) == 2 and len(stops[1]) > 2 and not are_alike(texts[0], stops[1][0]):  # a name and a ladder
        rest[places[0]], stops = texts[0], stops[1:]
    elif (
        len(stops) == 2
        and (len(stops[1]) == 2) != (len(stops[0]) > 1)
        and not re.search("[>→]| to ", " ".join(texts))
    ):
        stops = [texts]  # a phrase is a bad end
    if len(words := [word for each in stops for word in each]) < 2:
        return BadRow(
            number, "bad-row", f"{quoted(', '.join(texts))} is not a pair: give a start and an end", rest
        )
    return Record(number, words[0], words[-1], (*words[1:-1], *via), par=par, input=rest, bare=not via)
