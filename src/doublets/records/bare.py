"""Records from lines with no header: `cat dog`, `cat to dog`, `1. lead -> gold  (3 steps, easy)`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from doublets.files.numbers import is_number
from doublets.files.rows import Row
from doublets.files.text import case_of, quoted
from doublets.letters import is_word
from doublets.records.asides import set_aside
from doublets.records.likeness import are_alike, are_near
from doublets.records.record import BadRow, Record
from doublets.records.splitting import split_words

_NUMBERING = re.compile(
    r"\s*(\d{4}-\d\d-\d\d:?|(?i:puzzle|no\.?) ?#?\d+[.):]|[(#]?\d+[.):]?(?=[\s,;])|[a-z]\))[\s,;]*"
)
_REMARK = re.compile(
    r"\s+(#|//).*|(?<=\S)\s*\((?=\d|par\b|easy|medium|hard).*|(?<=\w):? (in )?\d+ steps?\b.*"
)
_SUMMARY = re.compile(r"\d+ steps?\b|seed:? \d+$", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:(?:from|change|turn|get from|go from) )?(\S+) (?:to|into) (\S+)", re.IGNORECASE)
_VIA = re.compile(r"(?<=\w)[ ,;(]+(?:via|through):? +(?=\w)", re.IGNORECASE)
_TITULAR = re.compile(
    r"\b(puzzles?|ladders?|pairs|doublets|week|list|worksheet|homework|answers|report|set)\b"
)


def read_bare(rows: Sequence[Row], name: str) -> tuple[list[Record | BadRow], list[str], list[str]]:
    """The rows' records, the lines that were taken for titles, and notes on other guesses."""
    parsed = [
        (row, found, aside)
        for row, (rest, aside) in zip(rows, set_aside(rows), strict=True)
        if (found := from_cells(rest))
    ]
    records: list[Record | BadRow] = []
    titles, guess = [], ""
    for i, (row, found, aside) in enumerate(parsed):
        if i + 1 < len(parsed) and _is_title(row, found, *parsed[i + 1][:2], leading=not records):
            titles.append(" ".join(filter(None, row.cells)))
            continue
        records.append(replace(found, input=aside | found.input) if aside else found)
        if aside and not guess:
            shown = quoted(" ".join(aside.values()))
            guess = f"took {shown} on line {row.line} of {name}, and its like, for a remark, not for a word"
    if not guess and (doubtful := _unlinked(records, rows)):
        guess = (
            f"read line {doubtful.line} of {name}, and its like, as {doubtful.start} to {doubtful.end} "
            f"by way of {', '.join(doubtful.via)}"
        )
    way_out = "; if that is wrong, add a header such as start,end,note or start,via,end"
    return records, titles, [guess + way_out] if guess else []


def _unlinked(records: list[Record | BadRow], rows: Sequence[Row]) -> Record | None:
    """A row whose last word may be a remark, if most rows of three words or more are no ladders."""
    chains = {row.line for row in rows if re.search("[>→]", row.cells[0])}
    long = [r for r in records if isinstance(r, Record) and r.bare and r.via and r.line not in chains]
    apart = [r for r in long if not all(are_near(*pair) for pair in pairwise((r.start or "", *r.via)))]
    return apart[0] if len(apart) * 2 > len(long) else None


def from_cells(row: Row) -> Record | BadRow | None:
    """None for a line such as `3 steps (4 words)`, which only sums up the one before."""
    line, cells = row
    texts = [cell for cell in cells if cell and not is_number(cell)]
    # With no header, a number cannot be known for a par.
    rest: dict[str, Any] = {
        f"column {i}": cell for i, cell in enumerate(cells, 1) if is_number(cell) and i > 1
    }
    if (
        len(texts) > 2
        and not re.search(r"\(| via ", " ".join(texts))
        and len(answer := split_words(texts[-1])) > 2
    ):
        *labels, start, end, _ = texts
        if is_word(start) and is_word(end):
            rest |= {f"column {cells.index(label) + 1}": label for label in labels}
            return Record(line, start, end, answer=tuple(answer), input=rest)
    if len(texts) == 2 and not re.search("[(#:>→]| to | via ", " ".join(texts)):
        first, second = map(split_words, texts)
        if len(second) > 2 and _shape(first) != _shape(second[:1]):  # a name and its ladder
            rest[f"column {cells.index(texts[0]) + 1}"] = texts.pop(0)
        elif sorted([len(first), len(second)]) == [1, 2]:  # a phrase is a bad end, not a Set Link
            return Record(line, texts[0], texts[1], input=rest, bare=True)
    text = ", ".join(texts or cells)
    if _SUMMARY.match(text):
        return None
    numbering = _NUMBERING.match(text)
    text = text[numbering.end() :] if numbering else text
    par = re.search(r"\((\d{1,6}) steps?\b", text)
    text = _REMARK.sub("", text)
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


def _shape(words: list[str]) -> list[tuple[int, str]]:
    return [(len(word), case_of(word)) for word in words]


def _stops(text: str) -> list[str]:
    words = split_words(text)
    # `go to so` is a ladder, and so is anything with arrows or commas round its `to`.
    if all(len(word) == 2 for word in words) and all(w[0] in "tT" or w[1] in "oO" for w in words):
        return words
    if found := _SENTENCE.fullmatch(" ".join(text.split())):
        return [*split_words(found[1]), *split_words(found[2])]
    # As Carroll set them: Drive PIG into STY.
    shouted = [word for word in words if word.isupper() and len(word) > 1]
    joined = not {"into", "to", "with", "on", "in"}.isdisjoint(words)
    return shouted if len(shouted) == 2 and joined and case_of(words[0]) == "mixed" else words


def _is_title(row: Row, found: Record | BadRow, below: Row, other: Record | BadRow, leading: bool) -> bool:
    """Ends of different sizes may be a bad row, or a puzzle with other moves, so a title takes more signs."""
    cells = [cell for cell in row.cells if cell]
    text = " ".join(cells)
    if text.endswith(":") or (leading and cells[0].endswith(":") and isinstance(found, BadRow)):
        return True
    words = split_words(text)
    if _NUMBERING.match(text) or re.search("->|→| to | into ", text) or not words:
        return False
    if isinstance(found, Record) and not found.bare:
        return False
    if len(words) > 2 and words[-1].islower() and all(are_alike(word, words[-1]) for word in words[1:-1]):
        return False  # a name, and its puzzle or answer
    alike = len(words) > 1 and len({len(word) for word in words}) == 1 and all(map(is_word, words))
    lone = len(cells) == 1 and sum(map(bool, below.cells)) > 1
    next_case = case_of(other.start) if isinstance(other, Record) and other.start else None
    odd_case = next_case is not None and case_of(words[0]) not in (next_case, "lower")
    set_apart = below.line > row.line + 1
    if alike:
        return leading and lone and set_apart and odd_case and case_of(text) == "mixed"
    titular = bool(_TITULAR.search(text.lower())) and len(cells) == 1
    if not leading:
        return titular and (odd_case or words[-1].isdecimal() or len(words) > 2)
    return titular or (
        len(cells) == 1 and (odd_case or (lone and len(words) > 1) or (set_apart and not text.islower()))
    )
