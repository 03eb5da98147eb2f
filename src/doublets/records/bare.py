"""Records from lines with no header: `cat dog`, `cat to dog`, `1. lead -> gold  (3 steps, easy)`."""

import re
from collections.abc import Sequence
from typing import Any

from doublets.files.numbers import is_number
from doublets.files.rows import Row
from doublets.files.text import case_of, quoted
from doublets.letters import is_word
from doublets.records.record import BadRow, Record
from doublets.records.splitting import split_words

_NUMBERING = re.compile(
    r"\s*(\d{4}-\d\d-\d\d:?|(?i:puzzle|no\.?) ?#?\d+[.):]|[(#]?\d+[.):]?(?=[\s,;])|[a-z]\))[\s,;]*"
)
_REMARK = re.compile(
    r"\s+(#|//).*|(?<=\S)\s*\((?=\d|par\b|easy|medium|hard).*|(?<=\w):? (in )?\d+ steps?\b.*"
)
_SUMMARY = re.compile(r"\d+ steps?\b|seed:? \d+$", re.IGNORECASE)
_SENTENCE = re.compile(
    r"(?:(?:from|change|turn|get from|go from) )?(\S+) (?:to|into) (\S+)(?: (?:via|through) (.+))?",
    re.IGNORECASE,
)
_TITULAR = re.compile(
    r"\b(puzzles?|ladders?|pairs|doublets|week|list|worksheet|homework|answers|report|set)\b"
)


def read_bare(rows: Sequence[Row]) -> tuple[list[Record | BadRow], list[str]]:
    """The rows' records, and the lines that were taken for titles."""
    parsed = [(row, found) for row in rows if (found := from_cells(row))]
    records: list[Record | BadRow] = []
    titles = []
    for i, (row, found) in enumerate(parsed):
        following = parsed[i + 1] if i + 1 < len(parsed) else None
        if following and _is_title(row, found, *following, leading=not records):
            titles.append(" ".join(filter(None, row.cells)))
        else:
            records.append(found)
    return records, titles


def from_cells(row: Row) -> Record | BadRow | None:
    """None for a line such as `3 steps (4 words)`, which only sums up the one before."""
    line, cells = row
    texts = [cell for cell in cells if cell and not is_number(cell)]
    # With no header, a number cannot be known for a par.
    rest: dict[str, Any] = {
        f"column {i}": cell for i, cell in enumerate(cells, 1) if is_number(cell) and i > 1
    }
    if len(texts) > 2 and "(" not in "".join(texts) and len(answer := split_words(texts[-1])) > 2:
        *labels, start, end, _ = texts
        if is_word(start) and is_word(end):
            rest |= {f"column {cells.index(label) + 1}": label for label in labels}
            return Record(line, start, end, answer=tuple(answer), input=rest)
    if len(texts) == 2 and not re.search("[(#:>→]| to ", "".join(texts)):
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
    words = _stops(text)
    if len(words) > 2 and words[-1].isdecimal():
        rest[f"column {len(words)}"] = words.pop()
    if len(words) < 2:
        return BadRow(line, "bad-row", f"{quoted(text)} is not a pair: give a start and an end", rest)
    steps = int(par[1]) if par else None
    return Record(line, words[0], words[-1], tuple(words[1:-1]), par=steps, input=rest, bare=True)


def _shape(words: list[str]) -> list[tuple[int, str]]:
    return [(len(word), case_of(word)) for word in words]


def _stops(text: str) -> list[str]:
    words = split_words(text)
    # `go to so` is a ladder, and so is anything with arrows or commas round its `to`.
    if all(len(word) == 2 for word in words) and all(w[0] in "tT" or w[1] in "oO" for w in words):
        return words
    if found := _SENTENCE.fullmatch(" ".join(text.split())):
        via = [word for word in split_words(found[3] or "") if word != "and"]
        return [*split_words(found[1]), *via, *split_words(found[2])]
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
