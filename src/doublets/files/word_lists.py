"""The entries of a word list: which kind of file it is, and which reader it needs."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from doublets.errors import InputError
from doublets.files.columns import are_numbers, header_test, holds_words, read_table
from doublets.files.entries import Entries, Entry, holds_word, in_blocks, words_alone
from doublets.files.json_lists import json_tables
from doublets.files.json_values import is_json, is_script
from doublets.files.markup import Parts, has_parts, is_page, markdown_parts, page_parts, without_tags
from doublets.files.numbers import is_number
from doublets.files.opening import Document, Row
from doublets.files.tables import Table, filled, sheet_tables, tables_in, text_tables
from doublets.files.text import HEAD, chunks, first_few, first_lines, is_title
from doublets.files.typed_lists import lists_words, read_typed
from doublets.messages import Message, Option, counted

Column = str | int | None

_TYPED = ("lines", "runs", "definitions", "hooks")
# A word and its counts, with spaces between: `the 1,270`, `cat: 9`, `900 cat`, `1 900 cat n`.
_COUNTED = re.compile(r"[^\t,;|]+[ :=]\(?-?\d[\d.,e%-]*\)?|\d[\d,]* +\S+|\d+ +[\d.,]+ +[^\t,;|]+")
_ROUND_A_COUNT = re.compile(r"[:=]\s*(?=[-\d])|(?<=\s)\((?=[\d.,]+\))|(?<=\d)\)$")
# `abbey*3,1,3` in the Stanford GraphBase is a word, its class and its counts. The weights are Knuth's.
_KNUTH = re.compile(r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?")
_CLASS_WEIGHTS, _CORPUS_WEIGHTS = {"*": 100, "+": 10}, (4, 2, 2, 1, 1, 1, 1)


def read_entries(document: Document, column: Column = None, layout: str | None = None) -> Iterator[Entries]:
    """The entries of `document`. `column` and `layout` are the user's, as in `ReadOptions`."""
    is_header = header_test(column)
    if document.sheets is not None:
        if layout not in _TYPED:
            return _read_tables(document, sheet_tables(document, is_header, holds_words), column)
        gap = "\t" if layout == "definitions" else "\n"
        rows = (cells for _, cells in chain(*document.sheets.values()))
        lines = (gap.join(cell for cell in filled(cells) if not is_number(cell)) for cells in rows)
        return read_typed(document.part("\n".join(lines)), layout)
    kind = layout or _kind(document, column)
    if column is not None and kind in (*_TYPED, "knuth", "stems"):
        remedies = ("leave out ", Option("column")), ("use ", Option("layout", "table"))
        raise InputError(Message(f"{document.name} is not read as a table", *remedies))
    match kind:
        case "html":
            return _read_parts(document, page_parts(document.text), column)
        case "markdown":
            return _read_parts(document, markdown_parts(document.text), column)
        case "json":
            return _read_tables(document, json_tables(document, column), column)
        case "knuth":
            return in_blocks(map(_knuth_entry, re.findall(r"(?m)^[^*\n].*", document.text)))
        case "stems":
            return _read_stems(document)
        case "table" if _is_spaced(document, column):
            return _read_tables(document, tables_in(_spaced_rows(document), document, is_header), column)
        case "table":
            return _read_tables(document, text_tables(document, is_header, quotes=not layout), column)
    if layout == "runs" and is_page(document):
        visible = re.sub(r"(?is)<(script|style)\b.*?(</\1>|\Z)", "", document.text)
        document = document.part(without_tags(visible.replace("><", "> <").replace("<t", " <t")))
    return read_typed(document, layout)


def _kind(document: Document, column: Column) -> str:
    """The first kind of file that `document` shows itself to be."""
    head, is_delimited = document.text[:HEAD], document.suffix in (".csv", ".tsv", ".tab")
    if is_page(document):
        return "html"
    if is_json(document) or (is_script(document) and "```" not in head):
        return "json"
    if re.search(r"(?m)^[a-z]{5}[*+]\d*,\d", head):
        return "knuth"
    if is_stems(document):
        return "stems"
    if is_delimited:
        return "table"
    if has_parts(head):
        parts = markdown_parts(head)
        # Bullets that hold no entry are instructions or footnotes, not the list.
        if parts.tables or parts.blocks or any(lists_words(item) for _, item in parts.items):
            is_tabbed = "\t" in head and not (parts.tables or parts.blocks)
            return "table" if is_tabbed and _has_header(document) else "markdown"
    return "table" if column is not None or _is_spaced(document, None) or _is_table(document) else "text"


def is_stems(document: Document) -> bool:
    """Whether `document` is a Hunspell `.dic`: one number, and then lines such as `cat/SM`."""
    head = document.text[:HEAD]
    is_counted = re.match(r"\s*\d+ *(#.*)?\n(?!\d+\s*$)", head, re.MULTILINE)
    flags = r"\S" if is_counted and document.suffix == ".dic" else r"\S*[A-Z\d]"
    return bool((is_counted or document.suffix == ".dic") and re.search(rf"(?m)^[^\s/]+/{flags}", head))


def _top_table(document: Document) -> Table | None:
    with suppress(InputError):
        top = Document("", text=next(chunks(document.text[: 2 * HEAD]), ""))
        return next(text_tables(top, header_test(None), quotes=False))
    return None


def _has_header(document: Document) -> bool:
    table = _top_table(document)
    if table is None or len(filled(table.header)) < 2 or not table.sample:
        return False
    # `Sight words, topic words` above single words is a subtitle.
    return len(table.sample[0][1]) > 1 or " " not in table.header[0]


def _is_table(document: Document) -> bool:
    """In plain text a comma may part a run of words, so the rows must also have the shape of a table."""
    if _has_header(document):
        return True
    table = _top_table(document)
    if not table or not table.sample or "\n" not in document.text[:HEAD] + "\n" * (len(document.text) < HEAD):
        return False
    rows = [cells for _, cells in table.sample]
    middle = rows[len(rows) // 2]
    texts = [column for column in table.columns if column and not are_numbers(column)]
    if len(middle) < 2 or not texts or "->" in "".join(middle):
        return False
    if table.separator in "\t|":
        return True
    is_even = all(len(cells) == len(middle) for cells in rows)
    is_described = all(len(cells) > 1 and not holds_word(cells[1]) for cells in rows)
    has_shape = any(map(are_numbers, table.columns)) or (len(rows) > 1 and (is_even or is_described))
    return has_shape and any(map(holds_word, texts[0])) and not any(": " in each for each in texts[0])


def _is_spaced(document: Document, column: Column) -> bool:
    """Whether the columns have only spaces between them, as every line of counts below the titles shows."""
    lines = [line for line in first_lines(document.text) if not is_title(line)]
    if column is not None and not any(re.search(r"[\t;|]|\D,|,\D", line) for line in lines):
        return True
    lines = lines[len(lines) > 1 :]  # the first may be a header
    return bool(lines) and all(map(_COUNTED.fullmatch, lines))


def _spaced_rows(document: Document) -> Iterator[Row]:
    """Where a row has more cells than the narrowest, the extra ones are part of a phrase."""
    top = [line for line in first_lines(document.text) if not is_title(line)]
    width = min((len(_ROUND_A_COUNT.sub(" ", line).split()) for line in top[1:] or top), default=1)
    lines = chain.from_iterable(chunk.removesuffix("\n").split("\n") for chunk in chunks(document.text))
    for number, line in enumerate(lines, 1):
        cells = [line] if number < 30 and is_title(line) else _ROUND_A_COUNT.sub(" ", line).split()
        if len(cells) > width > 1:
            first = next((i for i, cell in enumerate(cells) if not is_number(cell)), 0)
            last = first + len(cells) - width + 1
            cells[first:last] = [" ".join(cells[first:last])]
        yield number, cells


def _read_tables(
    document: Document, tables: Iterable[Table | list[str]], column: Column
) -> Iterator[Entries]:
    for table in tables:
        if isinstance(table, list):
            yield from words_alone(table)
        elif table.sample:
            yield from read_table(document, table, column)


def _read_parts(document: Document, parts: Parts, column: Column) -> Iterator[Entries]:
    """List items, tables and code blocks are the list, if there are any."""
    items = [item for _, item in parts.items]
    tables = []
    for rows in parts.tables:
        header = rows[0][1] if any(rows[0][1]) else None
        if header or not any("\n" in cell for _, cells in rows for cell in cells):
            tables.append((rows[1:], header))
        else:  # a page may use a table only to lay itself out
            items += (cell for _, cells in rows for cell in cells)
    rest = [line for _, line in parts.rest]
    if column is not None and not (tables or parts.blocks):
        raise InputError(Message(f"{document.name} has no table", ("leave out ", Option("column"))))
    if not (any(items) or tables or parts.blocks):
        items, rest = rest, []
    for rows, header in tables:
        # A grid of words has to put its first row where Markdown wants a header.
        is_grid = header and len(set(map(len, filled(header + rows[0][1] if rows else header)))) == 1
        if header and is_grid and all(map(str.islower, filled(header))) and not header_test(column)(header):
            rows, header = [(0, header), *rows], None
        yield from _read_tables(document, tables_in(rows, document, header_test(column), header), column)
    for _, block in parts.blocks:
        yield from read_entries(document.part(block), column)
    if column is None:
        yield from read_typed(document.part("\n".join(items)))
    if rest:
        cause = f"left out {counted(len(rest), 'line')} of {document.name} outside its lists and tables"
        document.note(Message(f"{cause}: {first_few(rest)}"))


def _knuth_entry(line: str) -> Entry:
    if not (found := _KNUTH.fullmatch(line.strip())):
        return line, None, ""
    counts = zip(_CORPUS_WEIGHTS, (found[3] or "").split(","), strict=False)
    return found[1], _CLASS_WEIGHTS.get(found[2], 0) + sum(w * int(count or 0) for w, count in counts), ""


def _read_stems(document: Document) -> Iterator[Entries]:
    document.note(
        f"{document.name} is half of a Hunspell dictionary, so only its stems were read; "
        "for every form, give the .dic as a file, with its .aff beside it"
    )
    for chunk in chunks(document.text):
        yield Entries(re.sub(r"(?m)^\d+ *$|^[#\t].*| *[/\t].*| \w\w:.*| +$", "", chunk))
