"""A word list in JSON, as tables."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from doublets.errors import InputError
from doublets.files.columns import DEFINITION, WORD, header_test, role_of
from doublets.files.entries import holds_word
from doublets.files.json_values import FAULTS, broken_json, is_json, json_values, script_strings
from doublets.files.numbers import is_number
from doublets.files.opening import Document
from doublets.files.tables import Table, tables_in
from doublets.files.text import first_few
from doublets.limits import MAX_LIST_WORDS
from doublets.messages import Message, Option, counted

_MOST_KEYS = 200


def json_tables(document: Document, column: str | int | None) -> Iterator[Table | list[str]]:
    """The tables and plain arrays of words in JSON or a script. `column` may name a member or a key."""
    name, text = document.name, document.text
    # Parsing takes many times the text's size, so count first. An object's keys are not entries.
    if text.count(",") - text.count(":") + text.count("{") > MAX_LIST_WORDS * (
        1 + text.count("[", 0, 200) // 2
    ):
        raise InputError(
            f"{name} is over the limit of {MAX_LIST_WORDS:,} words: keep only those that you need"
        )
    try:
        values = list(json_values(text))
    except FAULTS as error:
        if not (strings := script_strings(text)):
            if is_json(document):
                raise broken_json(name, error) from error
            raise InputError(
                f"{name} is a program with no array of words: copy them into a text file"
            ) from None
        document.note(f"read the {counted(len(strings), 'string')} in brackets in {name}, and nothing else")
        values = [strings]
    is_record = len(values) == 1 and isinstance(values[0], dict) and holds_word(_text(values[0].get("word")))
    try:
        yield from _read(document, values[0] if len(values) == 1 and not is_record else values, column)
    except RecursionError as error:
        raise broken_json(name, error) from error


def _read(document: Document, value: Any, column: str | int | None) -> Iterator[Table | list[str]]:
    if isinstance(value, dict):
        yield from _read_object(document, value, column)
        return
    items = value if isinstance(value, list) else [value]
    rows = [item for item in items if isinstance(item, list)]
    records = [item for item in items if isinstance(item, dict)]
    if column is not None and not rows and not records:
        raise InputError(Message(f"{document.name} is a plain array", ("leave out ", Option("column"))))
    yield [_text(item) for item in items if not isinstance(item, dict | list)]
    if any(isinstance(each, dict | list) for row in rows for each in row):
        raise _nested(document, [])
    if rows:
        yield from _tables(document, rows, None, column)
    # Records name a column of words, or all have the same keys. Objects with no key in common are glossaries.
    uses = Counter(key for record in records for key in record)
    are_alike = len(records) > 1 and all(count == len(records) for count in uses.values())
    named = [key for key in uses if role_of(key) == WORD and uses[key] >= min(2, len(records))]
    is_flat = not any(isinstance(each, dict) for record in records for each in record.values())
    if (
        column is not None
        or any(_is_listed(r.get(key)) for key in named for r in records)
        or (are_alike and is_flat)
    ):
        keys = list(uses)[:_MOST_KEYS]
        yield from _tables(document, (map(record.get, keys) for record in records), keys, column)
    elif records and (not is_flat or max(uses.values(), default=0) == len(records) > 1):
        raise _nested(document, [])
    elif records:
        yield from _read_object(document, {key: each for r in records for key, each in r.items()}, None)


def _read_object(
    document: Document, value: dict[str, Any], column: str | int | None
) -> Iterator[Table | list[str]]:
    """The member that `column` names; or else the arrays of words; or else the keys."""
    nested = {key: item for key, item in value.items() if item and isinstance(item, list | dict)}
    arrays = {key: item for key, item in nested.items() if isinstance(item, list)}
    lists = [key for key, item in arrays.items() if any(map(_is_listed, item))]
    named = [key for key in nested if role_of(key) == WORD]
    strings = {each for array in arrays.values() for each in array if isinstance(each, str)}
    if str(column) in nested:
        yield from _read(document, nested[str(column)], None)
    elif strings and (
        strings <= value.keys() or len(strings & value.keys()) > 1
    ):  # words and their neighbours
        yield [*value, *sorted(strings)]
    elif nested and all(isinstance(item, dict) and _describes(item) for item in value.values()):
        yield from _read(document, [about | {"word": key} for key, about in value.items()], column)
    elif len(arrays) == len(nested) and not lists:
        cells = ((key, "" if about is True else _text(about)) for key, about in value.items())
        glossary = ([key, about, ""] if is_number(about) else [key, "", about] for key, about in cells)
        yield from _tables(document, glossary, ["word", "score", "definition"], column)
    elif (named and all(key in named or key not in lists or role_of(key) for key in nested)) or (
        lists == list(nested) and not nested.keys() >= {"columns", "data"}
    ):
        # Beside a named list, an array of a known name such as `tags` only says something about it.
        chosen = [key for key in nested if key in named or (key in lists and not (named and role_of(key)))]
        if len(nested) > 1:
            cause = f"read the words under {first_few(chosen)} in {document.name}, and nothing else"
            document.note(Message(cause, ("use ", Option("column"), " to choose")))
        for key in chosen:
            yield from _read(document, nested[key], column)
    else:
        raise _nested(document, list(nested))


def _describes(record: dict[str, Any]) -> bool:
    """Whether `record` is about a word, as `{"pos": "noun"}` is."""
    roles = list(map(role_of, record))
    return DEFINITION in roles or (all(roles) and WORD not in roles)


def _is_listed(item: Any) -> bool:
    return isinstance(item, dict | list) or holds_word(_text(item))


def _nested(document: Document, keys: list[str]) -> InputError:
    pick = (
        [("give ", Option("column"), f" the member that holds the words: {first_few(keys)}")] if keys else []
    )
    every = ("use ", Option("layout", "runs"), " to take every word in it")
    return InputError(Message(f"{document.name} is nested JSON", *pick, "save the words as one array", every))


def _tables(
    document: Document, rows: Iterable[Iterable[Any]], header: list[str] | None, column: str | int | None
) -> Iterator[Table]:
    cells = enumerate((list(map(_text, row)) for row in rows), 1)
    return tables_in(cells, document, header_test(column) if header is None else lambda _: False, header)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip().encode(errors="replace").decode()  # JSON can spell half of a surrogate pair
    if isinstance(value, list):
        return "; ".join(_text(item) for item in value if isinstance(item, str))
    if isinstance(value, float):
        return f"{value:.15e}"  # which cannot be taken for thousands
    return str(value).lower() if isinstance(value, int) else ""  # `true` is a word
