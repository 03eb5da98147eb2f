"""Which encoding a dictionary's file is in.

The files stay as bytes until they are split, since flags are bytes even where words are UTF-8.
"""

import codecs
import re
from dataclasses import dataclass

from doublets.errors import InputError
from doublets.files.decoding import BYTE_ORDER_MARKS, decode, find_encoding
from doublets.files.options import check_encoding
from doublets.messages import Message, Option

_SET = re.compile(rb"(?:^|[\r\n])[ \t]*SET[ \t]+(\S+)")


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
    """An .aff, or the .dic of `affixes`. A byte-order mark outranks `encoding`, and that the SET line."""
    if data.startswith(BYTE_ORDER_MARKS):
        encoding = find_encoding(data, name)
    codec = _codec(encoding or find_encoding(data, name))
    if codec.startswith(("utf-16", "utf-32")):
        data, codec = decode(data, name, codec)[0].encode(), "utf-8"
    elif not encoding and codec != "utf-8":  # an editor that saves as Unicode leaves the SET line as it was
        declared = _SET.search(affixes.data if affixes else data)
        codec = _codec(declared[1].decode("latin-1")) if declared else "iso8859-1"
    return Text(name, re.sub(rb"\r\n?", b"\n", data.removeprefix(codecs.BOM_UTF8)), codec)


def _codec(encoding: str) -> str:
    name = re.sub("(?i)^microsoft-|(?<=^tis620)-2533$", "", encoding)  # Hunspell's own names for two of them
    check_encoding(name)
    return codecs.lookup(name).name.removesuffix("-sig")
