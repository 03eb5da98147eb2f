"""JSON as people paste and edit it: with comments, spare commas, or as Python prints it."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from doublets.errors import InputError

_PREAMBLE = r"(?:\s++|//.*+|#.*+|/\*(?s:.*?)\*/)*+"
# As in a script that holds nothing but the list.
_ASSIGNMENT = r"(?:export default |(?:(?:export|const|let|var) )*[\w.]+(?:: ?[\w\[\]]+)? *= *)?"
_START = re.compile(rf"{_PREAMBLE}{_ASSIGNMENT}(?=[\[{{])")
_SURE_START = re.compile(rf"""\{{{_PREAMBLE}["'}}]|\[{_PREAMBLE}(?:["'\[\]{{]|\(["'])""")
_STRING = r'''"(?:[^"\\\n]++|\\.)*+"'''
# Strings with nothing to mend between them are passed over in one match.
_STRICT = rf"""{_STRING}(?:(?:[\s:\[\]{{}}\d]|,(?=\s*+["\[{{\d]))*+{_STRING})*+"""
_LOOSE = re.compile(
    rf"""({_STRICT})|'((?:[^'\\\n]++|\\.)*+)'"""
    r"|(//.*|\#.*|/\*(?s:.*?)\*/)|(\b[A-Za-z_]\w*+)(?= *:)|([()]|\b(?:True|False|None)\b)"
    rf"|[,;](?={_PREAMBLE}(?:[\]}})]|\Z))"
)
_PYTHON = {"(": "[", ")": "]", "True": "true", "False": "false", "None": "null"}
_SPACE = re.compile(r"[\s,]*")


def _finite(text: str) -> float | None:
    return value if math.isfinite(value := float(text)) else None


# Python's NaN and Infinity are not JSON, so they must not be echoed in results.
DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite, strict=False)
# What decoding raises: on bad syntax or a huge number, and on deep nesting.
FAULTS = (ValueError, RecursionError)


def json_start(text: str, suffix: str) -> int | None:
    """Where the JSON begins, or None if the text is something else, such as `[Week 1]`."""
    found = _START.match(text)
    if found and (suffix in (".json", ".jsonl", ".ndjson") or _SURE_START.match(text, found.end())):
        return found.end()
    return None


def tighten(text: str) -> str:
    """The same values, on the same lines, in strict JSON."""

    def mend(found: re.Match[str]) -> str:
        string, single, comment, key, python = found.groups()
        if python:
            return _PYTHON[python]
        if single is not None:
            return '"' + re.sub(r'(?<!\\)"', r'\\"', single.replace("\\'", "'")) + '"'
        return string or (f'"{key}"' if key else "\n" * (comment or "").count("\n"))

    return _LOOSE.sub(mend, text)


def skip_gap(text: str, position: int) -> int:
    """Past the spaces and commas between two values."""
    found = _SPACE.match(text, position)
    return found.end() if found else position


def load_values(text: str, start: int, name: str) -> list[Any]:
    """The one value of a JSON file, or the many of JSON Lines."""
    try:
        return list(_values(text, start))
    except FAULTS:
        text = "\n" * text.count("\n", 0, start) + tighten(text[start:])
    try:
        return list(_values(text, 0))
    except FAULTS as error:
        raise broken_json(name, error) from error


def _values(text: str, position: int) -> Iterator[Any]:
    while (position := skip_gap(text, position)) < len(text):
        value, position = DECODER.raw_decode(text, position)
        yield value


def broken_json(name: str, error: Exception) -> InputError:
    if isinstance(error, json.JSONDecodeError):
        fault = (
            "it ends too soon"
            if error.pos >= len(error.doc.rstrip())
            else error.msg.lower().removesuffix(" at")
        )
        line = min(error.lineno, error.doc.rstrip().count("\n") + 1)
        return InputError(f"{name} is broken JSON at line {line:,} ({fault}): mend it, or save it again")
    return InputError(f"{name} is JSON that is nested too deeply or has a huge number: save a plainer copy")
