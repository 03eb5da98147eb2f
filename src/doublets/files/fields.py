"""A record from named fields: a JSON object, or a row under a header."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from doublets.files.headers import header_words
from doublets.files.numbers import to_number
from doublets.files.record import FORMAT, SAVED, Answer, BadRow, Clues, Record, Spellings, Texts
from doublets.files.splitting import read_words

# Headers are matched without case, accents, spaces or the word "word". `puzzle` holds both ends.
_HEADERS = {
    header.replace("_", ""): (name, place)
    for name, others in (
        {name: each.metadata["names"] for name, each in SAVED.items()} | {"puzzle": ["pair", "doublet"]}
    ).items()
    for place, header in enumerate([name, *others])
}
# These hold a reply, and outrank `answer`, which is then the setter's reference.
_REPLIES = (
    "response prediction completion modeloutput modelanswer modelresponse "
    "youranswer yourladder studentanswer pupilanswer submission"
)
_HEADERS |= dict.fromkeys(_REPLIES.split(), ("answer", -1))
# These say what the puzzle is. A batch gives every other field back, under `input`.
PUZZLE_FIELDS = frozenset({"format", "start", "end", "via", "moves", "tiles", "par", "ladder", "answer"})
_PARTS = re.compile(r"\s*[;|\n]\s*")


@lru_cache(maxsize=1024)
def _field_of(header: str) -> tuple[str, int] | None:
    words = header_words(header)
    if "." in (path := header.rstrip(". ")) and (inner := _field_of(path.rpartition(".")[2])):
        return (inner[0], inner[1] + 100) if inner[0] in ("start", "end") else None  # metadata.start_word
    if words[-2:] in (["your", "answer"], ["your", "ladder"]):  # a form's question
        words = words[-2:]
    # A column called `a` or `1` says too little without "word".
    if len(words) == 1 and len(words[0]) == 1:
        return None
    return _HEADERS.get(joined := "".join(words)) or _HEADERS.get(re.sub("^word|wor[dt]$", "", joined))


@lru_cache(maxsize=64)  # a file's rows have the same headers
def _match_fields(headers: tuple[str, ...]) -> dict[str, str]:
    known = [(found, header) for header in headers if (found := _field_of(header))]
    return {name: header for (name, _), header in sorted(known, key=lambda each: each[0])[::-1]}


def match_fields(headers: Iterable[str]) -> dict[str, str]:
    """For each field that says what the puzzle is, the header that it goes by here."""
    found = _match_fields(tuple(headers))
    return {name: header for name, header in found.items() if name in PUZZLE_FIELDS or name == "puzzle"}


def answer_fields(given: Mapping[str, Any]) -> tuple[list[str], list[str]]:
    """The headers of a row's replies; and those of its other fields that hold words as `answer` does."""
    found = [(field[1], header) for header in given if (field := _field_of(header)) and field[0] == "answer"]
    others = [
        header for place, header in found if place >= 0 and re.search(r"[^\W\d]", str(given[header] or ""))
    ]
    return [header for place, header in found if place < 0], others


def is_field(header: str) -> bool:
    return _field_of(header) is not None


@lru_cache(maxsize=64)
def _plan(headers: tuple[str, ...]) -> tuple[list[tuple[str, str, Callable[[Any], Any]]], list[str]]:
    """Each field with its header and its reader, and the headers that a result gives back."""
    found = {name: header for name, header in _match_fields(headers).items() if name in _READERS}
    used = {header for name, header in found.items() if not _is_given_back(name, header)}
    readers = [(name, header, _READERS[name]) for name, header in found.items()]
    return readers, [header for header in headers if header not in used]


def _is_given_back(name: str, header: str) -> bool:
    """A header such as `response` tells more than `answer` does, so it is given back too."""
    if name == "answer":
        return _field_of(header) != (name, 0)
    return name not in PUZZLE_FIELDS or (name == "ladder" and name not in header.lower())


def from_fields(line: int, given: Mapping[str, Any]) -> Record | BadRow:
    """The record whose fields are `given` by their headers, or why they make none."""
    readers, others = _plan(tuple(given))
    record = Record(line)
    if others:
        record.input = {header: given[header] for header in others}
    for name, header, read in readers:
        value = given[header]
        if read is _text and type(value) is str:  # as a row's ends are
            setattr(record, name, value.strip() or None)
        elif name == "answer" or not (value is None or (type(value) is str and not value.strip())):
            try:
                if (value := read(value)) != () or name == "answer":
                    setattr(record, name, value)
            except (TypeError, ValueError, RecursionError):  # such as `moves: 5`, then just another field
                record.unread += (name,)
                record.input[header] = value
    if record.format and record.format > FORMAT:
        message = f"the row is in format {record.format}, and this version reads format {FORMAT}"
        return BadRow(line, "newer-format", f"{message}: upgrade doublets", record.input)
    return record if record.start and record.end else _with_ends(record, given)


def _with_ends(record: Record, given: Mapping[str, Any]) -> Record | BadRow:
    """A `record` that lacks an end may have both in `puzzle`, one level down, or in its ladder."""
    headers = _match_fields(tuple(given))
    if odd := [given[headers[name]] for name in ("start", "end") if name in record.unread]:
        fault = f"{json.dumps(odd[0], default=str)[:40]} is not a word: give the start and the end as text"
        return BadRow(record.line, "bad-word", fault, record.input)
    if not record.start and not record.end:
        puzzle = given[headers["puzzle"]] if "puzzle" in headers else None
        stops = () if isinstance(puzzle, Mapping) else read_words(puzzle)
        stops = stops[::2] if stops[1:-1] == ("to",) else stops
        if len(stops) > 1:
            return replace(record, start=stops[0], end=stops[-1], via=record.via or stops[1:-1])
        if ends := _inner_ends(item for key, item in given.items() if key != headers.get("clues")):
            return replace(record, start=ends["start"], end=ends["end"])
    if headers.keys().isdisjoint(["start", "end"]) and (record.answer is not None or record.ladder):
        return record
    missing = " and no ".join(name for name in ("start", "end") if not getattr(record, name))
    return BadRow(record.line, "bad-row", f"the row has no {missing}: give both", record.input)


def _inner_ends(values: Iterable[Any]) -> dict[str, str]:
    """A start and an end one level down, where benchmarks keep them: `{"metadata": {"start_word": ...}}`."""
    for value in values:
        with suppress(TypeError, ValueError, KeyError, RecursionError):
            if isinstance(inner := _nested(value), Mapping):
                fields = match_fields(inner)
                return {name: _text(inner[fields[name]]) for name in ("start", "end")}
    return {}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value.strip()


def _whole(value: object) -> int:
    number = to_number(str(value).strip()) if isinstance(value, str | float) else value
    if isinstance(number, bool) or not isinstance(number, int | float) or number < 0 or number % 1:
        raise ValueError
    return int(number)


def _truth(value: object) -> bool:
    return ("false", "true").index(str(value).strip().lower()) == 1


def _moves(value: object) -> Texts:
    with suppress(ValueError):
        _whole(value)
        raise TypeError  # it counts the moves
    return tuple(move.lower() for move in read_words(value))


def _nested(value: Any) -> Any:
    """A spreadsheet's cell may hold an array or an object as JSON."""
    return json.loads(value) if isinstance(value, str) and value.lstrip()[:1] in "[{" else value


def to_answer(value: object) -> Answer:
    """A field as an answer: text, which chat messages give too, or else words."""
    if isinstance(value, str) and not value.startswith("[{"):
        return value
    from doublets.files.replies import text_of

    with suppress(ValueError, RecursionError):
        value = _nested(value)
    if isinstance(value, list) and value and all(isinstance(item, list) for item in value):
        return "\n".join(", ".join(read_words(item)) for item in value)  # several ladders
    return read_words(value) if (text := text_of(value)) is None else text


def _ladder(value: object) -> Texts:
    """Of several stored solutions, the first."""
    is_nested = isinstance(value, list) and value and all(isinstance(each, list) for each in value)
    return read_words(value[0] if is_nested and isinstance(value, list) else value)


def _list_name(value: object) -> str:
    """One word, or a file's path. Anything else counts the words, or lists them."""
    if not re.fullmatch(r"[^\W\d][\w:-]*|-|\S*/[^,]*|[^,]*\.[^\W\d]\w*", name := _text(value)):
        raise ValueError
    return name


def _texts(value: object) -> Texts:
    parts = _nested(value)
    return tuple(_text(part or "") for part in (_PARTS.split(parts) if isinstance(parts, str) else parts))


def _clues(value: object) -> Clues:
    """An object, or text such as `cot: a small bed; dot: a spot`."""
    clues = _nested(value)
    pairs = (
        clues.items()
        if isinstance(clues, Mapping)
        else (part.split(":", 1) for part in _texts(clues) if part)
    )
    return {_text(word): _text(clue or "") for word, clue in pairs}


def _spellings(value: object) -> Spellings:
    return tuple(tuple(map(_text, word)) for word in _nested(value))


_BY_TYPE: dict[str, Callable[[Any], Any]] = {
    "str": _text,
    "int": _whole,
    "bool": _truth,
    "Seed": lambda value: value if isinstance(value, int) else _text(value),
    "Words": read_words,
    "Answer": to_answer,
    "Texts": _texts,
    "Clues": _clues,
    "Spellings": _spellings,
}
_READERS = {name: _BY_TYPE[str(each.type).removesuffix(" | None")] for name, each in SAVED.items()}
_READERS |= {"moves": _moves, "ladder": _ladder, "words": _list_name}
