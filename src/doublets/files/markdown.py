"""The list items, tables and code blocks of Markdown or typed text. If there are any, they are the list."""

import re
from collections.abc import Callable
from dataclasses import replace

from doublets.files.headers import HeaderTest
from doublets.files.opening import Document, Row
from doublets.files.tables import filled, has_header, top_table
from doublets.files.text import (
    BULLET,
    HEAD,
    are_one_size,
    first_few,
    is_capitalised,
    is_filler,
    without_emphasis,
)
from doublets.messages import counted

_FENCE = re.compile(r"\s*(```|~~~)[\w -]*")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+")
_FRONT_MATTER = re.compile(r"(?s)\A---\n\w+:.*?\n---\n")


def markdown_parts(
    document: Document, is_header: HeaderTest, is_entry: Callable[[str], bool]
) -> list[Document]:
    """The parts of typed text or Markdown, or nothing if it has none. Each line keeps its number.

    Bullets count only if one `is_entry`: otherwise they are instructions or footnotes.
    """
    if document.form != "file" or not _has_marks(document, is_header):
        return []
    parts, text = _take_blocks_and_tables(document)
    bullets = [BULLET.match(line) for line in text]
    items = [line[bullet.end() :] if bullet else "" for line, bullet in zip(text, bullets, strict=True)]
    for place, below in enumerate(text[1:]):
        if bullets[place + 1] and _heads_a_list(text[place], items[place], below):
            items[place] = ""
    if any(is_entry(without_emphasis(item).strip()) for item in filled(items)):
        parts.append(replace(document, text="\n".join(items), form="items"))
        text = [line for line, item in zip(text, items, strict=True) if not item]
    if parts and (rest := [line.strip() for line in text if not is_filler(line)]):
        cause = f"left out {counted(len(rest), 'line')} of {document.name} outside its lists and tables"
        document.note(f"{cause}: {first_few(rest)}")
    return parts


def _has_marks(document: Document, is_header: HeaderTest) -> bool:
    """Whether text has a bullet, a code block or a Markdown table that is not within a table's cell."""
    head = document.text[:HEAD]
    if not any(BULLET.match(s) or _FENCE.fullmatch(s) or _TABLE_RULE.fullmatch(s) for s in head.split("\n")):
        return False
    table = top_table(head.partition("```")[0], is_header)
    return not document.is_delimited and (table.separator == "|" or not has_header(table))


def _take_blocks_and_tables(document: Document) -> tuple[list[Document], list[str]]:
    """The code blocks and tables, and the document's lines with blank ones in their place."""
    lines = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), document.text).split("\n")
    parts, start = [], 0
    while start < len(lines) - 1:
        below = range(start + 1, len(lines))
        if _FENCE.fullmatch(lines[start]):
            end = next((i for i in below if _FENCE.fullmatch(lines[i])), len(lines))
            parts.append(document.part("\n".join(lines[start + 1 : end]), start + 2))
        elif _TABLE_RULE.fullmatch(lines[start + 1]) and "|" in lines[start]:
            end = next((i for i in below if "|" not in lines[i]), len(lines)) - 1
            parts.append(_table(document, list(enumerate(lines[start : end + 1], start + 1))))
        else:
            start += 1
            continue
        lines[start : end + 1] = [""] * len(lines[start : end + 1])
    return [part for part in parts if part.sheets or part.text.strip()], lines


def _table(document: Document, lines: list[tuple[int, str]]) -> Document:
    """The first row is the header, unless it is lower-case words of the next row's size, as in a grid."""
    rows: list[Row] = []
    for number, line in lines[:1] + lines[2:]:
        cells = re.split(r"(?<!\\)\|", without_emphasis(line).strip().removeprefix("|").removesuffix("|"))
        rows.append((number, [re.sub(r"<br ?/?>", " ", cell).replace("\\|", "|").strip() for cell in cells]))
    top = filled(cell for _, cells in rows[:2] for cell in cells)
    is_grid = not any(rows[0][1]) or (are_one_size(top) and all(map(str.islower, top)))
    return replace(document, text="", sheets={"": rows}, form="file" if is_grid else "headed table")


def _heads_a_list(line: str, item: str, below: str) -> bool:
    """Whether `item`, on `line`, is a capitalised word above an item that is set further in."""
    word = without_emphasis(item).strip()
    is_outer = len(line) - len(line.lstrip()) < len(below) - len(below.lstrip())
    return is_outer and word.isalpha() and is_capitalised(word)
