"""From bytes to text, whatever saved them."""

import re

from doublets.errors import InputError
from doublets.messages import Message, Option, counted

# Those that people save lists in. Every one more is another way to misread a short file.
_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 iso8859-2 iso8859-7 koi8-r koi8-u "
    "mac-roman cp850 cp866 cp874 cp932 cp949 euc-jp gb18030 big5"
)
_NAME_IT = ("give its ", Option("encoding"))


def find_encoding(data: bytes, name: str) -> str:
    import chardet  # slow to import, and a cached list never needs it

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS.split(), compat_names=False
    )
    if not (codec := found["encoding"]):
        cause = f"{name} seems to be a binary file ({found['mime_type']}), not text"
        raise InputError(Message(cause, "save it as plain text, CSV, JSON, HTML or .xlsx", _NAME_IT))
    return codec


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, list[str]]:
    """The text, and notes on an encoding that may be wrong."""
    if encoding:
        try:
            return data.decode(encoding), []
        except UnicodeError as error:
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            another = ("give another ", Option("encoding"), ", or none")
            raise InputError(Message(f"{name} is not valid {encoding} at line {line:,}", another)) from error

    codec = find_encoding(data, name)
    text = data.decode(codec, "replace")
    notes: list[str] = []
    if not codec.startswith(("ascii", "utf")):
        word = re.search(r"\b\w{0,30}[^\W\0-\x7f]\w{0,30}", text)
        cause = f"{name} is not UTF-8, so it was read as {codec}" + (
            f", which gives {word[0]!r}" if word else ""
        )
        notes.append(Message(cause, ("if that is wrong, ", *_NAME_IT)))
    if (first := text.find("\ufffd")) >= 0:
        lost, line = counted(text.count("\ufffd"), "character"), text.count("\n", 0, first) + 1
        notes.append(Message(f"could not read {lost} of {name} as {codec}, from line {line:,}", _NAME_IT))
    return text, notes
