"""JSON as people paste and edit it: with comments, spare commas, or as Python prints it."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from doublets.errors import InputError
from doublets.files.document import Document

_COMMENT = r"//.*+|#.*+|/\*(?s:.*?)\*/"
_PREAMBLE = rf"(?:\s++|{_COMMENT})*+"
_START = re.compile(rf"{_PREAMBLE}[\[{{]")
_SURE_START = re.compile(rf"""{_PREAMBLE}(\{{{_PREAMBLE}(["'}}]|\w+ *:)|\[{_PREAMBLE}(["'\[\]{{]|\(["']))""")
_STRING = r'''"(?:[^"\\\n]++|\\.)*+"'''
# Strings with nothing to mend between them are passed over in one match.
_STRICT = rf"""{_STRING}(?:(?:[\s:\[\]{{}}\d]|,(?=\s*+["\[{{\d]))*+{_STRING})*+"""
_LOOSE = re.compile(
    rf"""({_STRICT})|'((?:[^'\\\n]++|\\.)*+)'"""
    rf"|({_COMMENT})|(\b[A-Za-z_]\w*+)(?= *:)|([()]|\b(?:True|False|None)\b)"
    rf"|[,;](?={_PREAMBLE}(?:[\]}})]|\Z))"
)
_PYTHON = {"(": "[", ")": "]", "True": "true", "False": "false", "None": "null"}
# What leads up to a value in a script: `words = `, `= new Set(`, `:= []string`, `export default `.
_ASSIGNED = r"(?:=|<-|export default)\s*+(?:[\w .!&<>]|\[\]){0,40}+"
_SCRIPT = re.compile(
    rf"""(?m)^[\w \t.:<>&*;\[\]]{{0,80}}{_ASSIGNED}(?:\(?[\[{{]\(?|\(\n){_PREAMBLE}["'\[{{]"""
    r"|^(export )?(const|let|var) \w+ ="
)
_SPREAD = re.compile(r"\.\.\.\w+(,|(?=\s*\]))")  # an array that is spread into another was read already
_SCRIPT_SUFFIXES = ".js .mjs .cjs .jsx .ts .tsx .py .rb .php .java .kt .swift .go .rs .c .h .cpp .cs .lua .r"
_GAP = re.compile(rf"(?:[\s,;]++|{_COMMENT})*+")


def _finite(text: str) -> float | None:
    return value if math.isfinite(value := float(text)) else None


# Python's NaN and Infinity are not JSON, so they must not be echoed in results.
DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite, strict=False)
# What decoding raises: on bad syntax or a huge number, and on deep nesting.
FAULTS = (ValueError, RecursionError)


def is_json(document: Document) -> bool:
    """Other text may start with a bracket too, as `[Week 1]` does."""
    start = _START if document.suffix in (".json", ".jsonl", ".ndjson") else _SURE_START
    return start.match(document.text) is not None


def is_script(document: Document) -> bool:
    is_named = document.suffix in _SCRIPT_SUFFIXES.split()
    return (is_named or _SCRIPT.search(document.text, 0, 2**14) is not None) and not _START.match(
        document.text
    )


def script_values(document: Document) -> Iterator[tuple[str, int, Any]]:
    """The arrays and objects that a script assigns, each with its place in the tightened text."""
    # In braces, strings with no keys are a set, or an array in C and its kin.
    text = tighten(_SPREAD.sub("", re.sub(r"`(\w+)`", r'"\1"', document.text)))
    text = re.sub(rf"\{{((?:\s*+{_STRING}\s*+,?)++\s*+)\}}", r"[\1]", text)
    position, any_found = 0, False
    opening = re.compile(rf'({_ASSIGNED}|": *)(?=\[\s*["\[{{]|\{{\s*")')
    while found := opening.search(text, position):
        is_call = found[0][-1].isalnum()  # `tighten` has made brackets of its parentheses
        try:
            value, position = DECODER.raw_decode(text, found.end())
        except FAULTS as error:
            if text[found.end()] == "[" and not is_call:
                raise broken_json(document.name, error) from error
            position = found.end()
        else:
            if not (is_call and isinstance(value, list) and len(value) == 1 and isinstance(value[0], str)):
                any_found = True
                yield text, found.end(), value
    if not any_found:
        raise InputError(f"{document.name} is a program with no array of words: copy them into a text file")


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
    """Past the spaces, commas and comments between two values."""
    found = _GAP.match(text, position)
    return found.end() if found else position


def json_values(document: Document) -> list[Any]:
    """The one value of a JSON file, or the many of JSON Lines."""
    with suppress(*FAULTS):
        return list(_values(document.text))
    try:
        return list(_values(tighten(document.text)))
    except FAULTS as error:
        raise broken_json(document.name, error) from error


def _values(text: str, position: int = 0) -> Iterator[Any]:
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
