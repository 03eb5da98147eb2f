"""JSON: an array of words or of records, an object of words, or lists under names."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from doublets.errors import InputError
from doublets.files.loose_json import broken_json, json_start, load_values
from doublets.files.numbers import is_number, to_number
from doublets.files.rows import make_row
from doublets.files.text import first_few
from doublets.lexicon.readers.base import Batch, Entry, Job, in_batches
from doublets.lexicon.readers.cells import read_rows
from doublets.lexicon.readers.headers import DEFINITION, RANK, SCORE, WORD, role_of
from doublets.lexicon.readers.table_head import word_share
from doublets.lexicon.shelving import too_many
from doublets.limits import MAX_LIST_WORDS

_SAMPLE = 200
_ABOUT = {
    "meta",
    "metadata",
    "info",
    "author",
    "authors",
    "tags",
    "keywords",
    "license",
    "languages",
    "sources",
}
_HOLDERS = {"data", "dictionary", "list", "items", "results", "records", "rows"}


def claims(job: Job) -> bool:
    return json_start(job.text, job.document.suffix) is not None


def read(job: Job) -> Iterator[Batch]:
    # Parsing takes many times the text's size, so count first. Objects have keys, which are not entries.
    if job.text.count(",") - job.text.count(":") + job.text.count("{") > MAX_LIST_WORDS * (
        1 + job.text.count("[", 0, 200) // 2
    ):
        raise too_many(job.name)
    values = load_values(job.text, json_start(job.text, ".json") or 0, job.name)
    try:
        yield from _read(job, values[0] if len(values) == 1 else values)
    except RecursionError as error:
        raise broken_json(job.name, error) from error


def _read(job: Job, value: Any) -> Iterator[Batch]:
    if isinstance(value, dict):
        yield from _read_object(job, value)
    elif isinstance(value, list):
        yield from _read_array(job, value)


def _read_array(job: Job, items: list[Any]) -> Iterator[Batch]:
    plain = [item for item in items if item is not None and not isinstance(item, dict | list)]
    arrays = [item for item in items if isinstance(item, list)]
    records = [item for item in items if isinstance(item, dict) and item]
    if plain and job.column is not None and not arrays and not records:
        raise InputError(f"{job.name} is a plain array, with no columns: leave out --column")
    yield from in_batches((_text(item), None, "") for item in plain)
    if any(isinstance(cell, dict | list) for array in arrays[:_SAMPLE] for cell in array):
        for array in arrays:
            yield from _read_array(job, array)
    else:
        yield from _read_table(job, arrays, False)
    if records:
        yield from _read_records(job, records)


def _read_records(job: Job, records: list[dict[str, Any]]) -> Iterator[Batch]:
    keys = list(dict.fromkeys(islice((key for record in records for key in record), 100 * _SAMPLE)))
    nested = any(_role(key) == WORD and isinstance(value, list | dict) for key, value in records[0].items())
    if nested or (
        len(keys) > 1 and all(len(record) == 1 for record in records) and len(keys) == len(records)
    ):
        for record in records:
            yield from _read_object(job, record)
        return
    yield from _read_table(job, chain([keys], (map(record.get, keys) for record in records)), True)


def _read_table(job: Job, arrays: Iterable[Iterable[Any]], headed: bool) -> Iterator[Batch]:
    rows = (make_row(line, list(map(_text, array))) for line, array in enumerate(arrays, 1))
    return read_rows(job, (row for row in rows if row.cells), headed)


def _read_object(job: Job, value: dict[str, Any]) -> Iterator[Batch]:
    if job.column is not None and isinstance(value.get(str(job.column)), list | dict):
        yield from _read(Job(job.document), value[str(job.column)])
        return
    sample = dict(islice(value.items(), _SAMPLE))
    lists = [key for key, item in sample.items() if _is_list(key, item)]
    named = [key for key in lists if _role(key) == WORD]
    if isinstance(sample.get("word"), str) and " " not in sample["word"] and all(map(_role, sample)):
        yield from _read_records(job, [value])
    elif isinstance(names := sample.get("columns"), list) and isinstance(sample.get("data"), list):  # pandas
        yield from _read_table(job, [names, *(row for row in value["data"] if isinstance(row, list))], True)
    elif lists and (len(sample) <= 20 or len(lists) * 2 > len(sample)):
        every = [
            key for key, item in value.items() if isinstance(item, list | dict) and key.lower() not in _ABOUT
        ]
        chosen = named if named and all(map(_role, lists)) else every
        chosen = [key for key in chosen if key in lists or key not in sample]
        if len(chosen) > 1 and word_share(chosen) > 0.5 and max(map(len, chosen)) > 1:
            job.note(
                f"read the words under {first_few(chosen)} in {job.name}, and not those names; "
                "use --column for just one"
            )
        for key in chosen:
            yield from _read(job, value[key])
    elif all(map(str.isdecimal, sample)):
        yield from _read_array(job, list(value.values()))
    else:
        yield from in_batches(_entry(word, about) for word, about in value.items())


def _is_list(key: str, item: Any) -> bool:
    """Whether an object's member holds words, rather than describes the word that is its key."""
    if not item or key.lower() in _ABOUT:
        return False
    if isinstance(item, dict):
        keys = list(islice(item, _SAMPLE))
        described = sum(_role(key) not in (None, WORD) for key in keys) * 2 >= len(keys) or isinstance(
            item.get("word"), str
        )
        container = _role(key) == WORD or not key.isalpha() or len(key) == 1 or key.lower() in _HOLDERS
        return not described and (
            container or len(keys) > 20 or any(_is_list(k, item[k]) for k in keys if _role(k) == WORD)
        )
    if not isinstance(item, list):
        return False
    first = item[0]
    if isinstance(first, dict):
        return any(_role(name) == WORD for name in first) or _role(key) == WORD or key.lower() in _HOLDERS
    return (
        isinstance(first, list)
        or word_share([each for each in item[:_SAMPLE] if isinstance(each, str)]) > 0.5
    )


def _entry(word: str, about: Any) -> Entry:
    if isinstance(about, list):
        about = about[0] if about else None
    if isinstance(about, dict):
        fields = {_role(key): _text(item) for key, item in reversed(about.items())}
        rank = to_number(fields.get(RANK, ""))
        score = to_number(fields[SCORE]) if SCORE in fields else rank and -rank
        return word, score, fields.get(DEFINITION, "")
    text = "" if isinstance(about, bool) else _text(about)
    return (word, to_number(text), "") if is_number(text) else (word, None, text)


def _role(key: str) -> str | None:
    role = role_of(key)
    return role[0] if role else None


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    if isinstance(value, float):
        return f"{value:.15e}"  # which no reader can take for thousands
    if isinstance(value, str):
        return value.strip()
    return "" if value is None or isinstance(value, dict) else str(value).lower()
