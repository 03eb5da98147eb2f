"""JSON and JSON Lines, and the arrays of strings in a script."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from doublets.errors import InputError
from doublets.files.opening import Document
from doublets.files.text import HEAD

_GAP = re.compile(r"(?:[\s,]++|(?://|#).*+)*+")
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`\n]*+`)"""
_COMMENT = re.compile(rf"({_STRING})|(?://|#).*+|/\*(?s:.*?)(?:\*/|\Z)|\.\.\.\w+")
# Brackets right after a name look something up, and parentheses hold a list only where they are assigned.
_ARRAY = re.compile(rf"(?:(?<![\w)\]])\[|\{{|= *\()((?:[\s,]*+{_STRING})++)[\s,]*+[\])}}]")
_ASSIGNS = re.compile(
    r"""(?m)^[\w \t.:<>&*\[\]]{0,80}(=|<-|export default)\s*+(?:[\w .!&<>]|\[\]){0,40}+"""
    r"""(\(?[\[{]\(?|\(\n)\s*+["'\[{/]|^(export )?(const|let|var) \w+ ="""
)
_SCRIPTS = ".js .mjs .cjs .jsx .ts .tsx .py .rb .php .java .kt .swift .go .rs .c .h .cpp .cs .lua .r"


def _finite(text: str) -> float | None:
    return value if math.isfinite(value := float(text)) else None


# Python's NaN and Infinity are not JSON, so they must not be echoed in results.
DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite, strict=False)
# What decoding raises: on bad syntax or a huge number, and on deep nesting.
FAULTS = (ValueError, RecursionError)


def skip_gap(text: str, position: int) -> int:
    """The place in `text` past the spaces, commas and comments at `position`."""
    return found.end() if (found := _GAP.match(text, position)) else position


def is_json(document: Document) -> bool:
    """Other text may start with a bracket too, as `[Week 1]` does."""
    is_named = document.suffix in (".json", ".jsonl", ".ndjson")
    start = r"[\[{]" if is_named else r"""\{\s*(["'}/]|\w+ *:)|\[\s*(["'\[\]{/]|\(["'])"""
    return re.compile(start).match(document.text, skip_gap(document.text, 0)) is not None


def is_script(document: Document) -> bool:
    return document.suffix in _SCRIPTS.split() or _ASSIGNS.search(document.text, 0, HEAD) is not None


def json_values(text: str) -> Iterator[Any]:
    """The one value of JSON, or the many of JSON Lines. Raises one of `FAULTS`."""
    position, text = 0, without_spare_commas(text)
    while (position := skip_gap(text, position)) < len(text):
        value, position = DECODER.raw_decode(text, position)
        yield value


def without_spare_commas(text: str) -> str:
    """`text` with a space for each comma before a closing bracket, which editing by hand leaves."""
    if not re.search(r",\s*+[\]}]", text):
        return text
    return re.sub(r'("(?:[^"\\\n]|\\.)*+")|,(?=\s*+[\]}])', lambda found: found[1] or " ", text)


def script_strings(text: str) -> list[str]:
    """The strings between a script's brackets. Empty if it is cut short, or has an array of objects."""
    code = _COMMENT.sub(lambda found: found[1] or "", text)
    frame = re.sub(_STRING, "", code)
    if frame.count("[") != frame.count("]") or re.search(r"\[\s*\{", frame):
        return []
    return [string[1:-1] for array in _ARRAY.findall(code) for string in re.findall(_STRING, array)]


def broken_json(name: str, error: Exception) -> InputError:
    if not isinstance(error, json.JSONDecodeError):
        return InputError(
            f"{name} is JSON that is nested too deeply or has a huge number: save a plainer copy"
        )
    is_short = error.pos >= len(error.doc.rstrip())
    fault = "it ends too soon" if is_short else error.msg.lower().removesuffix(" at")
    line = min(error.lineno, error.doc.rstrip().count("\n") + 1)
    return InputError(f"{name} is broken JSON at line {line:,} ({fault}): mend it, or save it again")
