"""JSON, or the arrays in a script: words, rows, records, an object of words, or lists under names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from doublets.errors import InputError
from doublets.files.loose_json import broken_json, is_json, is_script, json_values, script_values
from doublets.files.numbers import is_number
from doublets.files.text import first_few, mostly
from doublets.lexicon.formats.entries import Batch, Job, holds_word, in_batches
from doublets.lexicon.formats.headers import WORD, role_of
from doublets.lexicon.formats.table import read_rows
from doublets.lexicon.shelving import too_many
from doublets.limits import MAX_LIST_WORDS
from doublets.messages import Message, Option, counted

_SAMPLE = 200
_MOST_FIELDS = 20  # an object with more keys than this is no record
_ABOUT_THE_LIST = re.compile("(?i)meta|metadata|info|authors?|tags|keywords|license|languages|columns|index")
_HOLDERS = {"data", "dictionary", "list", "items", "results", "records", "rows"}


def claims(job: Job) -> bool:
    return is_json(job.document) or is_script(job.document)


def read(job: Job) -> Iterator[Batch]:
    # Parsing takes many times the text's size, so count first. An object's keys are not entries.
    items = job.text.count(",") - job.text.count(":") + job.text.count("{")
    if items > MAX_LIST_WORDS * (1 + job.text.count("[", 0, 200) // 2):
        raise too_many(job.name)
    if is_script(job.document):
        values = [value for _, _, value in script_values(job.document)]
        # Beside an array, an object of plain values is the program's settings.
        values = [value for value in values if isinstance(value, list) or _lists_in(value)] or values
        job.note(f"{job.name} is a program: read {counted(len(values), 'list')} in it, and nothing else")
    elif len(values := json_values(job.document)) > 1 or (values and _is_entry(values[0])):
        values = [values]  # JSON Lines are one array
    try:
        for value in values:
            yield from _read(job, value)
    except RecursionError as error:
        raise broken_json(job.name, error) from error


def _read(job: Job, value: Any) -> Iterator[Batch]:
    if isinstance(value, dict):
        return _read_object(job, value)
    return _read_array(job, value if isinstance(value, list) else [value])


def _read_array(job: Job, items: list[Any]) -> Iterator[Batch]:
    """Plain values are words. Arrays and objects are the rows of a table, unless they hold lists."""
    arrays = [item for item in items if isinstance(item, list) and item]
    records = [item for item in items if isinstance(item, dict) and item]
    if items and job.column is not None and not arrays and not records:
        raise InputError(Message(f"{job.name} is a plain array", ("leave out ", Option("column"))))
    yield from in_batches((_text(item), None, "") for item in items if not isinstance(item, dict | list))
    are_nested = any(isinstance(cell, dict | list) for array in arrays[:_SAMPLE] for cell in array)
    if are_nested or (records and WORD in map(role_of, _lists_in(records[0]))):
        yield from (batch for group in arrays + records for batch in _read(job, group))
    elif keys := list(dict.fromkeys(key for record in records for key in record))[:_SAMPLE]:
        yield from _read_rows(job, [*arrays, *(map(record.get, keys) for record in records)], keys)
    elif arrays:
        yield from _read_rows(job, arrays)


def _read_object(job: Job, value: dict[str, Any]) -> Iterator[Batch]:
    """An object holds lists under names, or else its keys are the words."""
    lists = _lists_in(value)
    if isinstance(value.get(str(job.column)), list | dict):
        yield from _read(replace(job, column=None), value[str(job.column)])
    elif lists == ["data"] and isinstance(value.get("columns"), list):  # a table, as pandas saves one
        yield from _read_array(job, [value["columns"], *value["data"]])
    elif lists and (len(value) <= _MOST_FIELDS or len(lists) * 2 > len(value)):
        if all(map(role_of, lists)):  # {"word": [...], "definition": [...]} has one column of words
            lists = [key for key in lists if role_of(key) == WORD] or lists
        if len(lists) > 1 and mostly(holds_word(key) and len(key) > 1 for key in lists):
            cause = f"read the words under {first_few(lists)} in {job.name}, and not those names"
            job.note(Message(cause, ("use ", Option("column"), " for just one")))
        if left := {key for key, item in value.items() if item and isinstance(item, list | dict)} - {*lists}:
            job.note(f"left out what is under {first_few(sorted(left))} in {job.name}")
        yield from (batch for key in lists for batch in _read(job, value[key]))
    elif all(map(str.isdecimal, value)):  # a column, by its rows' numbers
        yield from _read_array(job, list(value.values()))
    else:
        yield from _read_array(job, [_as_record(word, about) for word, about in value.items()])


def _as_record(word: str, about: Any) -> dict[str, Any]:
    """A key with its value, which is a score, a definition or a record of them."""
    about = about[0] if about and isinstance(about, list) else about
    if isinstance(about, dict):
        return {name: about[name] for name in filter(_describes, about)} | {"word": word}
    is_text = isinstance(about, str) and not is_number(about)
    return {"word": word, "definition" if is_text else "score": about}


def _read_rows(job: Job, rows: Iterable[Iterable[Any]], header: list[str] | None = None) -> Iterator[Batch]:
    return read_rows(job, (list(map(_text, row)) for row in rows), header)


def _lists_in(value: dict[str, Any]) -> list[str]:
    """The keys of the members that hold words, rather than describe the word that is their key."""
    return [key for key, item in value.items() if _holds_words(key, item)]


def _holds_words(key: str, item: Any) -> bool:
    if not item or not isinstance(item, list | dict) or _ABOUT_THE_LIST.fullmatch(key):
        return False
    is_named = role_of(key) == WORD or key.lower() in _HOLDERS
    if isinstance(item, dict):
        is_group = len(item) > _MOST_FIELDS or len(key) == 1 or not key.isalpha()
        describes = _is_entry(item) or mostly(map(_describes, islice(item, _SAMPLE)))
        return not describes and (is_named or is_group or bool(_lists_in(item)))
    if isinstance(item[0], dict):
        return is_named or WORD in map(role_of, item[0])
    return isinstance(item[0], list) or mostly(holds_word(_text(each)) for each in item[:_SAMPLE])


def _is_entry(value: Any) -> bool:
    word = value.get("word") if isinstance(value, dict) and len(value) <= _MOST_FIELDS else None
    return isinstance(word, str) and " " not in word


def _describes(key: str) -> bool:
    return role_of(key) not in (None, WORD)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip().encode(errors="replace").decode()  # JSON can spell half of a surrogate pair
    if isinstance(value, list):
        return "; ".join(_text(item) for item in value if isinstance(item, str))
    if isinstance(value, float):
        return f"{value:.15e}"  # which cannot be taken for thousands
    return str(value).lower() if isinstance(value, int) else ""  # `true` is a word
