"""From bytes to text, whatever saved them."""

import codecs
import re
from itertools import islice

from doublets.errors import InputError
from doublets.files.text import first_few
from doublets.letters import language_code
from doublets.messages import Message, Option, counted

BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
# The older encodings that people save lists in, and their languages. Each is one more way to misread.
_LEGACY = {
    "cp1252 mac-roman cp850": "ca da de es eu fi fr ga gl is it nb nl nn no pt sv",
    "cp1250 iso8859-2": "cs hr hu pl ro sk sl",
    "cp1251 koi8-r koi8-u cp866": "be bg mk ru uk",
    "cp1253 iso8859-7": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa",
    "cp1257": "et lt lv",
    "cp874": "th",
    "cp932 euc-jp": "ja",
    "cp949": "ko",
    "gb18030 big5": "zh",
}
_NAME_IT = ("give its ", Option("encoding"))


def find_encoding(data: bytes, name: str, language: str | None = None) -> str:
    """The encoding that chardet finds for `data`, among those of `language` if it is given."""
    import chardet  # slow to import, and a cached list never needs it

    code = language and language_code(language)
    legacy = [names for names, codes in _LEGACY.items() if code in codes.split()] or _LEGACY
    candidates = " ".join([_UNICODE, *legacy]).split()
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        compat_names=False,
        no_match_encoding=candidates[len(_UNICODE.split())],
    )
    if not (codec := found["encoding"]):
        cause = f"{name} seems to be a binary file ({found['mime_type']}), not text"
        raise InputError(Message(cause, "save it as plain text, CSV, JSON, HTML or .xlsx", _NAME_IT))
    return codec


def decode(
    data: bytes, name: str, encoding: str | None = None, language: str | None = None
) -> tuple[str, list[str]]:
    """The text of `data`, and notes on what may be wrong. A byte-order mark outranks `encoding`."""
    given = None if data.startswith(BYTE_ORDER_MARKS) else encoding
    codec = given or find_encoding(data, name, language)
    try:
        text = data.decode(codec, "replace")
    except UnicodeError:  # a few codecs cannot read on
        raise InputError(Message(f"{name} is not {codec}", _NAME_IT)) from None
    notes: list[str] = []
    if not given and not codec.startswith(("ascii", "utf")):
        words = [found[0] for found in islice(re.finditer(r"\b\w{0,30}[^\0-\x7f]\w{0,30}", text), 3)]
        cause = f"{name} is not UTF-8, so it was read as {codec}, which gives {first_few(words)}"
        notes.append(Message(cause, ("if that is wrong, ", *_NAME_IT)))
    if (first := text.find("\ufffd")) >= 0:
        lost, line = counted(text.count("\ufffd"), "character"), text.count("\n", 0, first) + 1
        cause = f"could not read {lost} of {name} as {codec}, from line {line:,}"
        notes.append(Message(cause, "mend that line", ("give another ", Option("encoding"))))
    return text, notes
