"""A word list in JSON, as tables and arrays of words."""

from collections.abc import Iterable, Iterator
from typing import Any

from doublets.errors import InputError
from doublets.files.columns import Column
from doublets.files.entries import holds_word
from doublets.files.headers import DEFINITION, WORD, header_test, role_of
from doublets.files.json_values import FAULTS, broken_json, is_json, json_values, script_strings
from doublets.files.numbers import is_number
from doublets.files.opening import Document
from doublets.files.tables import Table, tables_in
from doublets.files.text import first_few
from doublets.limits import MAX_LIST_WORDS
from doublets.messages import Message, Option, counted

_MOST_KEYS = 200
Found = Iterator[Table | list[str]]


def json_tables(document: Document, column: Column) -> Found:
    """The tables and plain arrays of words in JSON or a script. `column` may name a member or a key."""
    name, text = document.name, document.text
    # Parsing takes many times the text's size, so count first. An object's keys are not entries.
    values_a_word = 1 + text.count("[", 0, 200) // 2
    if text.count(",") - text.count(":") + text.count("{") > MAX_LIST_WORDS * values_a_word:
        raise InputError(f"{name} is over the limit of {MAX_LIST_WORDS:,} words: keep only those you need")
    try:
        values = list(json_values(text))
    except FAULTS as error:
        if not (strings := script_strings(text)):
            no_array = InputError(f"{name} is a program with no array of words: copy them into a text file")
            raise broken_json(name, error) if is_json(document) else no_array from error
        document.note(f"read the {counted(len(strings), 'string')} in brackets in {name}, and nothing else")
        values = [strings]
    value = values[0] if len(values) == 1 else values
    if isinstance(value, dict) and isinstance(value.get(str(column)), list | dict):
        value, column = value[str(column)], None
    if isinstance(value, dict) and not holds_word(_text(value.get("word"))):
        return _read_object(document, value, column)
    return _read_array(document, value if isinstance(value, list) else [value], column)


def _read_array(document: Document, items: list[Any], column: Column) -> Found:
    """An array holds words, a table's rows, or objects."""
    rows = [item for item in items if isinstance(item, list)]
    objects = [item for item in items if isinstance(item, dict)]
    if column is not None and not rows and not objects:
        raise InputError(Message(f"{document.name} is a plain array", ("leave out ", Option("column"))))
    if any(isinstance(each, dict | list) for row in rows for each in row):
        raise _nested(document, [])
    yield [_text(item) for item in items if not isinstance(item, dict | list)]
    yield from _tables(document, rows, None, column) if rows else ()
    yield from _read_objects(document, objects, column) if objects else ()


def _read_objects(document: Document, objects: list[dict[str, Any]], column: Column) -> Found:
    """Objects are rows if they name their words or have the same keys, and glossaries if they share none."""
    keys = list(dict.fromkeys(key for each in objects for key in each))
    shared = [key for key in objects[0] if all(key in each for each in objects)]
    is_flat = not any(isinstance(value, dict) for each in objects for value in each.values())
    is_named = any(role_of(key) == WORD and _is_listed(objects[0][key]) for key in shared)
    if column is not None or is_named or (is_flat and shared == keys and objects[1:]):
        return _tables(
            document, (map(each.get, keys[:_MOST_KEYS]) for each in objects), keys[:_MOST_KEYS], column
        )
    if (shared and objects[1:]) or any(
        isinstance(value, dict | list) for each in objects for value in each.values()
    ):
        raise _nested(document, [])
    return _read_glossary(document, {key: value for each in objects for key, value in each.items()}, None)


def _read_object(document: Document, value: dict[str, Any], column: Column) -> Found:
    """The arrays of words, and in a map of neighbours the keys too; failing any, the keys."""
    nested = {key: item for key, item in value.items() if item and isinstance(item, list | dict)}
    lists = {
        key: item for key, item in nested.items() if isinstance(item, list) and any(map(_is_listed, item))
    }
    strings = {each for items in lists.values() for each in items if isinstance(each, str)}
    if strings and (strings <= value.keys() or len(strings & value.keys()) > 1):
        yield [*value, *sorted(strings)]
    elif nested and all(isinstance(item, dict) and _describes(item) for item in value.values()):
        yield from _read_objects(document, [about | {"word": key} for key, about in value.items()], column)
    elif not lists and not any(isinstance(item, dict) for item in nested.values()):
        yield from _read_glossary(document, value, column)
    elif (len(lists) < len(nested) and WORD not in map(role_of, lists)) or {"columns", "data"} <= {*lists}:
        raise _nested(document, list(nested))
    else:
        # Beside a list named `words`, one named `tags` only says something about it.
        keys = (
            [key for key in lists if role_of(key) in (WORD, None)]
            if WORD in map(role_of, lists)
            else list(lists)
        )
        if len(nested) > 1:
            cause = f"read the words under {first_few(keys)} in {document.name}, and nothing else"
            document.note(Message(cause, ("use ", Option("column"), " to choose")))
        for key in keys:
            yield from _read_array(document, lists[key], column)


def _read_glossary(document: Document, value: dict[str, Any], column: Column) -> Found:
    """The keys are the words, and each value is a score or a definition."""
    cells = ((key, "" if about is True else _text(about)) for key, about in value.items())
    rows = ([key, about, ""] if is_number(about) else [key, "", about] for key, about in cells)
    return _tables(document, rows, ["word", "score", "definition"], column)


def _describes(record: dict[str, Any]) -> bool:
    """Whether `record` is about a word, as `{"pos": "noun"}` is."""
    roles = list(map(role_of, record))
    return DEFINITION in roles or (all(roles) and WORD not in roles)


def _is_listed(item: Any) -> bool:
    return isinstance(item, dict | list) or holds_word(_text(item))


def _nested(document: Document, keys: list[str]) -> InputError:
    pick = [("give ", Option("column"), f" the member that holds the words: {first_few(keys)}")] * bool(keys)
    every = ("use ", Option("layout", "runs"), " to take every word in it")
    return InputError(Message(f"{document.name} is nested JSON", *pick, "save the words as one array", every))


def _tables(
    document: Document, rows: Iterable[Iterable[Any]], header: list[str] | None, column: Column
) -> Found:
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
