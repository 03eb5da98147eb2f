"""A record from named fields: a JSON object, or a row under a header."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from doublets.files.numbers import is_missing, to_number
from doublets.files.rows import header_words
from doublets.records.record import FORMAT, BadRow, Record
from doublets.records.replies import ladder_in
from doublets.records.splitting import split_words

# Best first. They are matched without case, accents, spaces or the word "word".
_NAMES = {
    "start": "start starting begin beginning from source src origin initial first top 1 a von anfang "
    "depart debut inicio",
    "end": "end ending target goal to finish destination dest dst final last second bottom 2 b ziel nach "
    "arrivee fin",
    "via": "via through setlinks setlink",
    "moves": "moves",
    "tiles": "tiles",
    "par": "par",
    "ladder": "ladder solution chain path",
    "answer": "answer answers youranswer studentanswer pupilanswer yourladder response attempt submission "
    "guess antwort reponse respuesta",
    "format": "format",
    "puzzle": "puzzle pair doublet",
}
_FIELDS = {
    name: (field, place) for field, names in _NAMES.items() for place, name in enumerate(names.split())
}


@lru_cache(maxsize=1024)
def _field_of(name: str) -> tuple[str, int] | None:
    words = header_words(name)
    # A column called `a` or `1` says too little without "word".
    if len(words) == 1 and len(words[0]) == 1:
        return None
    return _FIELDS.get("".join(words).removesuffix("word").removeprefix("word"))


def match_fields(names: Iterable[str]) -> dict[str, str]:
    """For each field of a record, the name that it goes by here."""
    return dict(_match_fields(tuple(names)))


@lru_cache(maxsize=64)  # a file's rows have the same names
def _match_fields(names: tuple[str, ...]) -> dict[str, str]:
    known = [(found, name) for name in names if (found := _field_of(name))]
    return {field: name for (field, _), name in sorted(known, key=lambda each: each[0])[::-1]}


def from_fields(line: int, given: Mapping[str, Any]) -> Record | BadRow:
    names = match_fields(given)
    values = {field: given[name] for field, name in names.items()}
    version, par = _whole(values.get("format")), _whole(values.get("par"))
    moves = _words(values.get("moves"))
    # A field that cannot be what its name suggests is just another field.
    unused = {"puzzle"}
    unused |= {
        field
        for field, value in (("format", version), ("par", par))
        if value is None and not _is_empty(values.get(field))
    }
    if _whole(values.get("moves")) is not None:
        unused, moves = unused | {"moves"}, ()
    unused |= {
        field for field in ("ladder", "answer") if field in names and field not in names[field].lower()
    }
    used = {name for field, name in names.items() if field not in unused}
    rest = {name: value for name, value in given.items() if name not in used}
    if version is not None and version > FORMAT:
        message = f"the row is in format {version}, and this version reads format {FORMAT}: upgrade doublets"
        return BadRow(line, "newer-format", message, rest)

    start, end, via = values.get("start"), values.get("end"), _words(values.get("via"))
    if _is_empty(start) and _is_empty(end) and len(stops := _words(values.get("puzzle"))) > 1:
        stops = (stops[0], stops[2]) if stops[1:-1] == ("to",) else stops
        start, end, via = stops[0], stops[-1], via or stops[1:-1]
    answer = _words(values["answer"]) if "answer" in values else None
    trimmed = False
    if answer and isinstance(values["answer"], str):
        picked = tuple(ladder_in(values["answer"]))
        answer, trimmed = picked, len(picked) < len(answer)
    ladder = _words(values.get("ladder")) or None
    missing = [field for field, word in (("start", start), ("end", end)) if _is_empty(word)]
    if len(missing) == 2 and (answer is not None or ladder):
        start = end = None
    elif missing:
        return BadRow(line, "bad-row", f"the row has no {' and no '.join(missing)}: give both", rest)
    elif isinstance(start, str) and isinstance(end, str):
        start, end = start.strip(), end.strip()
    else:
        odd = json.dumps(end if isinstance(start, str) else start)[:40]
        return BadRow(line, "bad-word", f"{odd} is not a word: give the start and the end as text", rest)
    moves = tuple(move.lower() for move in moves)
    tiles = _words(values.get("tiles"))
    return Record(
        line, start, end, via, moves or None, tiles or None, par, ladder, answer, rest, trimmed=trimmed
    )


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _whole(value: object) -> int | None:
    if value is None or (type(value) is int and value >= 0):
        return value
    number = to_number(str(value).strip()) if isinstance(value, str | float) else None
    return int(number) if number is not None and number >= 0 and number.is_integer() else None


def _words(value: object) -> tuple[str, ...]:
    """Whatever is no text stays as one odd word, which makes a wrong answer."""
    if value is None or (isinstance(value, str) and not value.isalpha() and is_missing(value.strip())):
        return ()
    if isinstance(value, str):
        return tuple(split_words(value))
    items: list[Any] = value if isinstance(value, list) else [value]
    if all(isinstance(item, str) and item.isalpha() for item in items):
        return tuple(items)
    texts = (
        split_words(item) if isinstance(item, str) else ["<" + json.dumps(item)[:40] + ">"] for item in items
    )
    return tuple(word for words in texts for word in words)
