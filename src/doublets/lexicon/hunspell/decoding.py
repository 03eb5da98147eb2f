"""Which encoding a dictionary's file is in.

The files stay as bytes until they are split, since flags are bytes even where words are UTF-8.
"""

import codecs
import re
from dataclasses import dataclass

from doublets.errors import InputError
from doublets.files.decoding import check_encoding
from doublets.messages import Message, Option

_SET = re.compile(rb"^[ \t]*SET[ \t]+(\S+)", re.MULTILINE)
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@dataclass(frozen=True)
class Text:
    """A file's bytes, with ASCII as itself and `\\n` for line ends."""

    name: str
    data: bytes
    codec: str

    def undecodable(self, line: int) -> InputError:
        remedies = "correct the SET line of the .aff", ("give its ", Option("encoding"))
        return InputError(Message(f"{self.name}, line {line}: this is not {self.codec}", *remedies))


def open_text(name: str, data: bytes, encoding: str | None, affixes: Text | None = None) -> Text:
    """Prepare an .aff, or the .dic that goes with `affixes`. `encoding` overrules the SET line."""
    codec = encoding and _codec(encoding)
    wide = codec if codec and codec.startswith(("utf-16", "utf-32")) else None
    if data.startswith(_UTF16_MARKS) or (wide and b"\0" in data):
        try:
            data, codec = data.decode(wide or "utf-16").encode(), "utf-8"
        except UnicodeError:
            raise InputError(f"{name} is not valid {wide or 'UTF-16'}: save it again as UTF-8") from None
    elif wide:
        codec = None
    if data.startswith(codecs.BOM_UTF8):
        data, codec = data[len(codecs.BOM_UTF8) :], "utf-8"
    if b"\0" in data[:4096]:
        raise InputError(
            Message(f"{name} is not a Hunspell file, or not text", ("try ", Option("encoding", "utf-16-le")))
        )
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if not codec:
        # An editor that saves as UTF-8 leaves the SET line as it was, and chance never makes valid UTF-8.
        declared = _SET.search(affixes.data if affixes else data)
        if not data.isascii() and _is_utf8(data):
            codec = "utf-8"
        else:
            codec = _codec(declared[1].decode("latin-1")) if declared else "iso8859-1"
    return Text(name, data, codec)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True


def _codec(encoding: str) -> str:
    name = re.sub("(?i)^microsoft-|(?<=^tis620)-2533$", "", encoding)  # Hunspell's own names for two of them
    check_encoding(name)
    return codecs.lookup(name).name.removesuffix("-sig")
