"""Puzzles on lines with no header: `cat dog`, `cat,cot,dot`, `1. Ann: lead to gold via load (3 steps)`.

A line is a number, a label, its words, Set Links and a remark, in that order. Only the words are needed.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, starmap

from doublets.errors import InputError
from doublets.files.opening import Document, Row
from doublets.files.record import BadRow, Record
from doublets.files.splitting import are_near, split_words
from doublets.files.tables import Table, filled
from doublets.files.text import are_one_size, is_capitalised, quoted, unnumbered, without_emphasis
from doublets.files.titles import Titles, introduces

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
    titles, left_out = Titles([" ".join(filled(cells)) for _, cells in table.sample]), []
    longer = (row for row in table.sample if not re.fullmatch(r"\w+\W+\w+", " ".join(row[1])))
    texts = ((row, " ".join(filled(row[1]))) for row in islice(longer, 100))
    _check_longer_rows(document, [row for row, text in texts if text not in titles or is_puzzle(text)])
    above = -1  # the line of the last row
    for line, cells in table.rows:
        words = (text := " ".join(cells).lstrip()).split()
        if len(words) == 2 and (both := words[0] + words[1]).isalpha() and above > 0 and both.islower():
            yield Record(line, words[0], words[1], bare=True)  # as most are: there is nothing more to parse
        elif (
            text in titles and not is_puzzle(text) and (line > above + 1 or not words[1:] or introduces(text))
        ):
            left_out.append(text)  # but a phrase straight below a row is an answer, such as `No idea`
            continue
        elif not _SUMMARY.match(text):
            yield from_cells(line, cells)
        above = line
    document.note_titles(left_out)


def is_puzzle(text: str) -> bool:
    """Whether a move starts or ends `text`; or two words of one size do, and it is no title or sentence."""
    if not isinstance(row := from_cells(0, [text]), Record) or text.endswith(":"):
        return False
    pairs = row.stops[:2], row.stops[-2:]
    is_title = (row.via and text[-1] in ".!?") or (introduces(text) and "label" not in row.input)
    return any(starmap(are_near, pairs)) or (not is_title and any(map(are_one_size, pairs)))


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


def _check_longer_rows(document: Document, rows: list[Row]) -> None:
    """Refuse `rows` if each of three or more words has a name or a remark. Note any Set Links otherwise."""
    records = ((from_cells(line, cells), cells) for line, cells in rows)
    longer = [(row, cells) for row, cells in records if isinstance(row, Record) and row.bare and row.via]
    if not longer:
        return
    (first, cells), stops = longer[0], [row.stops for row, _ in longer]
    odd = [stops[0][::side][0] for side in (1, -1) if all(_stands_apart(*each[::side]) for each in stops)]
    if all(len(each) > 2 and each[1].isalpha() and _PHRASE.fullmatch(each[-1]) for _, each in longer):
        odd = cells[-1:]
    if odd:
        cause = f"{document.name} has no header, and {quoted(odd[0])} on line {first.line:,}"
        raise InputError(f"{cause} may be no part of the puzzle: {_ADD_A_HEADER}")
    if not any(_is_ladder(each[:-1]) for each in stops):
        puzzle = f"{first.start} to {first.end} by way of {', '.join(first.via)}"
        cause = f"read line {first.line:,} of {document.name}, and its like, as {puzzle}"
        document.note(f"{cause}; if that is wrong, {_ADD_A_HEADER}")


def _stands_apart(word: str, *others: str) -> bool:
    """Whether `word` is no move from the next, and is a grade or differs in size or case from `others`."""
    has_capital = is_capitalised(word) and not any(map(is_capitalised, others[:2]))
    has_own_size = are_one_size(others) and len(word) != len(others[0]) and not _is_ladder(others)
    return not are_near(word, others[0]) and (has_capital or has_own_size or word.lower() in _GRADES)


def _is_ladder(words: tuple[str, ...]) -> bool:
    return all(starmap(are_near, pairwise(words)))
