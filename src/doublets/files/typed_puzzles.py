"""Puzzles on lines with no header: `cat dog`, `cat,cot,dot`, `1. Ann: lead to gold via load (3 steps)`.

A line is a number, a label, its words, Set Links and a remark, in that order. Only the words are needed.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, starmap

from doublets.errors import InputError
from doublets.files.markup import without_emphasis
from doublets.files.opening import Document, Row
from doublets.files.record import BadRow, Record
from doublets.files.splitting import are_near, split_words
from doublets.files.tables import Table, filled
from doublets.files.text import are_one_size, is_capitalised, is_title, quoted, unnumbered

_VIA = re.compile(r"(?i)(?<=\w)[\s,;(]+(?:via|through):? +(?=\w)")
_REMARK = re.compile(r"(?<=\w)\s*\((?!via|through)([^()]*)\)$")
_FIGURES = re.compile(r"(?<=\S)\s*\((?=\d|par\b|easy|medium|hard).*|(?<=\w):? (in )?\d+ (step|move)s?\b.*")
_LABEL = re.compile(r"([^:\t]+): (.+)|([^\t]+?) [-–] (\w+(?:(?:[\t ]|, | -> | → )\w+){2,})")
_SUMMARY = re.compile(r"(?i)\d+ steps?\b|seed:? \d+$")  # which `solve` and `generate` print below a ladder
_SENTENCE = re.compile(r"(?i)(?:(?:from|change|turn|get from|go from) )?(\S+) (?:to|into) (\S+)")
_PHRASE = re.compile(r"[^\W\d][\w']*(,? [^\W\d][\w']*)+")
_GRADES = {"easy", "medium", "hard", "tricky", "done", "todo", "yes", "no", "true", "false"}
_ADD_A_HEADER = "add a header that names each column, such as name,start,end,note or start,via,end"


def read_lines(document: Document, table: Table) -> Iterator[Record | BadRow]:
    """The puzzles of a `table` that has no header."""
    _refuse_other_columns(document, table.sample)
    titles: list[str] = []
    for place, (line, cells) in enumerate(table.rows):
        words = (text := " ".join(cells)).split()
        if len(words) == 2 and (both := words[0] + words[1]).isalpha() and place and both.islower():
            yield Record(line, words[0], words[1], bare=True)  # as most are: there is nothing more to parse
        elif _is_title(text, table.sample[1:] if place == 0 else []):
            titles.append(text)
        elif not _SUMMARY.match(text):
            yield from_cells(line, cells)
    document.note_titles(titles)


def from_cells(line: int, cells: list[str]) -> Record | BadRow:
    """The puzzle on one `line`. Whatever is not the puzzle is given back as its `input`."""
    rest = {}
    if len(filled(cells)) > 2:  # a number or a date in a column of its own
        rest = {f"column {i}": each for i, each in enumerate(cells, 1) if re.fullmatch(r"[-\d./:]+", each)}
    text = "\t".join(" ".join(each.split()) for each in filled(cells) if each not in rest.values())
    par = re.search(r"\((\d{1,6}) steps?\b", text)
    text = _FIGURES.sub("", unnumbered(without_emphasis(text))).removesuffix(".")
    if (remark := _REMARK.search(text)) and not are_one_size([remark[1], *split_words(text)[-2:-1]]):
        rest["remark"], text = remark[1], text[: remark.start()]
    if found := _LABEL.fullmatch(text):
        label, words = found[1] or found[3], split_words(after := found[2] or found[4])
        if len(words) > 1 and (found[1] or (is_capitalised(label) and not are_near(label, words[0]))):
            rest["label"], text = label.strip(), after
    puzzle, *links = _VIA.split(text, maxsplit=1)
    before, via = split_words(puzzle), [word for word in split_words("".join(links)) if word != "and"]
    if len(before) < 2 or not via or (are_near(before[-1], "via") and are_near("via", via[0])):
        puzzle, via = text, []  # in `pea pia via vie` it is a rung
    words = _stops(puzzle)
    if len(words) > 2 and words[-1].isdecimal():
        rest["remark"] = words.pop()
    if len(words) < 2:
        return BadRow(
            line,
            "bad-row",
            f"{quoted(', '.join(filled(cells)))} is not a pair: give a start and an end",
            rest,
        )
    middle = (*words[1:-1], *via)
    return Record(line, words[0], words[-1], middle, par=par and int(par[1]), input=rest, bare=not via)


def _stops(text: str) -> list[str]:
    """The words of `text`, or the ends in `Turn lead into gold` and in Carroll's `Drive PIG into STY`."""
    words = split_words(text)
    if len(words) < 3 or (are_near(*words[:2]) and are_near(*words[1:3])):  # go to so
        return words
    if found := _SENTENCE.fullmatch(text):
        return [*split_words(found[1]), *split_words(found[2])]
    if re.fullmatch(r"\w+ \w+\t\w+|\w+\t\w+ \w+", text) and not are_one_size(words):
        return text.split("\t")  # a phrase is a bad end, not two stops
    shouted = [word for word in words if word.isupper() and len(word) > 1]
    return shouted if len(shouted) == 2 and is_capitalised(words[0]) and " " in text else words


def _is_title(text: str, below: list[Row]) -> bool:
    """Whether `text` is a title or a sentence. `below` are the rows under it, if it is the first."""
    words = split_words(_FIGURES.sub("", text))
    if text.endswith(":"):
        return True
    if (
        not words
        or re.search("->|→|, |: ", text)
        or unnumbered(text) != text
        or _stops(" ".join(words)) != words
    ):
        return False
    if len(words) > 4 and is_capitalised(text) and text[-1] in ".!?" and not are_near(*words[:2]):
        return True
    if len(words) > 1 and (are_near(*words[-2:]) or (are_one_size(words[-2:]) and not is_title(text))):
        return False  # it ends as a puzzle does
    is_named = is_title(text) and (bool(below) or not text.replace(" ", "").isalpha() or not text.islower())
    is_unlike = bool(below) and (len(words) == 1 or not is_capitalised(" ".join(filled(below[0][1]))))
    stands_out = is_unlike and (
        is_capitalised(text) or (text.isupper() and (len(words) == 1 or below[0][1][0].islower()))
    )
    return is_named or stands_out


def _refuse_other_columns(document: Document, rows: list[Row]) -> None:
    """Refuse rows whose first or last word never belongs to the rest, as a name or a grade does not.

    Other rows of several words that make no ladder have Set Links, and get a note.
    """
    wide = (row for row in rows if not re.fullmatch(r"\w+\W+\w+", " ".join(row[1])))
    cells = dict(row for row in islice(wide, 100) if not _is_title(" ".join(row[1]), rows))
    records = starmap(from_cells, cells.items())
    long = [row for row in records if isinstance(row, Record) and row.bare and row.via]
    if not long:
        return

    def stands_apart(word: str, *others: str) -> bool:
        is_odd = is_capitalised(word) and not any(map(is_capitalised, others[:2]))
        is_odd |= are_one_size(others) and len(word) != len(others[0]) and not _is_ladder(others)
        return not are_near(word, others[0]) and (is_odd or word.lower() in _GRADES)

    line, stops = long[0].line, long[0].stops
    odd = [stops[::side][0] for side in (1, -1) if all(stands_apart(*row.stops[::side]) for row in long)]
    if all(
        len(each := cells[row.line]) > 2 and each[1].isalpha() and _PHRASE.fullmatch(each[-1]) for row in long
    ):
        odd = cells[line][-1:]
    if odd:
        cause = f"{document.name} has no header, and {quoted(odd[0])} on line {line:,}"
        raise InputError(f"{cause} may be no part of the puzzle: {_ADD_A_HEADER}")
    if not any(_is_ladder(row.stops[:-1]) for row in long):
        puzzle = f"{stops[0]} to {stops[-1]} by way of {', '.join(stops[1:-1])}"
        cause = f"read line {line:,} of {document.name}, and its like, as {puzzle}"
        document.note(f"{cause}; if that is wrong, {_ADD_A_HEADER}")


def _is_ladder(words: tuple[str, ...]) -> bool:
    return all(starmap(are_near, pairwise(words)))
