"""JSON, or the arrays in a script: words, rows, records, an object of words, or lists under names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from doublets.errors import InputError
from doublets.files.loose_json import broken_json, is_script, json_start, load_values, script_values
from doublets.files.numbers import is_number
from doublets.files.table import make_table, numbered
from doublets.files.text import first_few, mostly
from doublets.lexicon.formats.entries import Batch, Job, holds_word, in_batches
from doublets.lexicon.formats.headers import WORD, role_of
from doublets.lexicon.formats.table import header_test, read_table
from doublets.lexicon.shelving import too_many
from doublets.limits import MAX_LIST_WORDS
from doublets.messages import Message, Option, counted

_SAMPLE = 200
_ABOUT_THE_LIST = {
    "meta",
    "metadata",
    "info",
    "author",
    "authors",
    "tags",
    "keywords",
    "license",
    "languages",
}
_HOLDERS = {"data", "dictionary", "list", "items", "results", "records", "rows"}


def claims(job: Job) -> bool:
    return json_start(job.text, job.document.suffix) is not None or is_script(job.text, job.document.suffix)


def read(job: Job) -> Iterator[Batch]:
    # Parsing takes many times the text's size, so count first. An object's keys are not entries.
    items = job.text.count(",") - job.text.count(":") + job.text.count("{")
    if items > MAX_LIST_WORDS * (1 + job.text.count("[", 0, 200) // 2):
        raise too_many(job.name)
    start = json_start(job.text, ".json")
    if start is not None or not is_script(job.text, job.document.suffix):
        values = load_values(job.text, start or 0, job.name)
        values = values if len(values) == 1 and start is not None else [values]
    else:
        values = [value for _, _, value in script_values(job.text, job.name)]
        # Beside an array, an object of plain values is the program's settings.
        values = [value for value in values if isinstance(value, list) or _lists_in(value)] or values
        if not values:
            raise InputError(f"{job.name} is a program with no array of words: copy them into a text file")
        job.note(f"{job.name} is a program: read {counted(len(values), 'list')} in it, and nothing else")
    try:
        for value in values:
            yield from _read(job, value)
    except RecursionError as error:
        raise broken_json(job.name, error) from error


def _read(job: Job, value: Any) -> Iterator[Batch]:
    if isinstance(value, dict):
        yield from _read_object(job, value)
        return
    plain = [item for item in value if not isinstance(item, dict | list)]
    arrays = [item for item in value if isinstance(item, list)]
    records = [item for item in value if isinstance(item, dict) and item]
    if plain and job.column is not None and not arrays and not records:
        raise InputError(Message(f"{job.name} is a plain array", ("leave out ", Option("column"))))
    yield from in_batches((_text(item), None, "") for item in plain)
    if any(isinstance(cell, dict | list) for array in arrays[:_SAMPLE] for cell in array):
        for array in arrays:
            yield from _read(job, array)
    elif arrays:
        yield from _read_rows(job, arrays)
    keys = list(dict.fromkeys(key for record in records for key in record))
    are_groups = any(role_of(key) == WORD for record in records[:1] for key in _lists_in(record))
    if are_groups or len(keys) == sum(map(len, records)) == len(records) > 1:  # [{"cat": 9}, {"cot": 4}]
        merged = {key: item for record in records for key, item in record.items()}
        for record in records if are_groups else [merged]:
            yield from _read_object(job, record)
    elif records:
        yield from _read_rows(job, (map(record.get, keys[:_SAMPLE]) for record in records), keys[:_SAMPLE])


def _read_rows(job: Job, arrays: Iterable[Iterable[Any]], header: list[str] | None = None) -> Iterator[Batch]:
    rows = numbered(list(map(_text, array)) for array in arrays)
    table = make_table(rows, job.name, None if header else header_test(job), header)
    yield from read_table(job, table)
    job.note(*table.notes)


def _read_object(job: Job, value: dict[str, Any]) -> Iterator[Batch]:
    sample = dict(islice(value.items(), _SAMPLE))
    lists = _lists_in(value)
    if job.column is not None and isinstance(value.get(str(job.column)), list | dict):
        yield from _read(replace(job, column=None), value[str(job.column)])
    elif isinstance(sample.get("word"), str) and " " not in sample["word"] and all(map(role_of, sample)):
        yield from _read_rows(job, [value.values()], list(value))
    elif isinstance(sample.get("columns"), list) and isinstance(sample.get("data"), list):  # from pandas
        rows = (row for row in value["data"] if isinstance(row, list))
        yield from _read_rows(job, rows, list(map(_text, value["columns"])))
    elif lists and (len(value) <= 20 or len(lists) * 2 > len(value)):
        # {"word": [...], "definition": [...]} is a table by columns, with one column of words.
        chosen = [key for key in lists if role_of(key) == WORD or not all(map(role_of, lists))] or lists
        if len(chosen) > 1 and mostly(holds_word(key) and len(key) > 1 for key in chosen):
            cause = f"read the words under {first_few(chosen)} in {job.name}, and not those names"
            job.note(Message(cause, ("use ", Option("column"), " for just one")))
        left = sorted(
            {key for key in value if value[key] and isinstance(value[key], list | dict)} - {*chosen}
        )
        if left:
            job.note(f"left out what is under {first_few(left)} in {job.name}")
        for key in chosen:
            yield from _read(job, value[key])
    elif all(map(str.isdecimal, sample)):
        yield from _read(job, list(value.values()))
    else:  # each key is a word, and its value a score, a definition, or a record of those
        abouts = (
            (word, about[0] if about and isinstance(about, list) else about) for word, about in value.items()
        )
        names = list({name: 0 for about in sample.values() if isinstance(about, dict) for name in about})
        names = [name for name in names if role_of(name) not in (None, WORD)]
        rows = ([word, *_described(about, names)] for word, about in abouts)
        yield from _read_rows(job, rows, ["word", "value", "definition", *names])


def _described(about: Any, names: list[str]) -> list[Any]:
    if isinstance(about, dict):
        return [None, None, *map(about.get, names)]
    if isinstance(about, str) and not is_number(about):
        return [None, about]
    return [] if isinstance(about, bool) else [about]


def _lists_in(value: dict[str, Any]) -> list[str]:
    """The keys of the members that hold words, rather than describe the word that is their key."""

    def holds_words(key: str, item: list[Any] | dict[str, Any]) -> bool:
        is_named = role_of(key) == WORD or key.lower() in _HOLDERS
        if isinstance(item, dict):
            keys = list(islice(item, _SAMPLE))
            describes = isinstance(item.get("word"), str) or mostly(
                role_of(k) not in (None, WORD) for k in keys
            )
            is_big = len(keys) > 20 or len(key) == 1 or not key.isalpha()
            return not describes and (is_named or is_big or (len(value) <= 20 and bool(_lists_in(item))))
        if isinstance(item[0], dict):
            return is_named or WORD in map(role_of, item[0])
        return isinstance(item[0], list) or mostly(holds_word(_text(each)) for each in item[:_SAMPLE])

    held = {key: item for key, item in value.items() if item and isinstance(item, list | dict)}
    return [key for key in held if key.lower() not in _ABOUT_THE_LIST and holds_words(key, held[key])]


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip().encode(errors="replace").decode()  # JSON can spell half of a surrogate pair
    if isinstance(value, int):
        return str(value).lower()  # `true` is a word
    if isinstance(value, list):
        return "; ".join(_text(item) for item in value if isinstance(item, str))
    if isinstance(value, float):
        return f"{value:.15e}"  # which cannot be taken for thousands
    return ""
