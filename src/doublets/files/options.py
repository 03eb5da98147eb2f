"""The user's say in how a word list is read."""

from dataclasses import dataclass
from typing import Literal, get_args

from doublets.errors import InputError
from doublets.messages import Message, Option, either

Capitals = Literal["auto", "keep", "skip"]
Layout = Literal["lines", "runs", "definitions", "hooks", "table", "json", "html", "knuth", "stems"]


@dataclass(frozen=True)
class ReadOptions:
    """The keywords of `Lexicon.read`, as one value. A value that makes no sense is refused at once."""

    capitals: str = "auto"  # one of `Capitals`: whether `Paris` counts as a word
    encoding: str | None = None
    language: str | None = None
    column: str | int | None = None  # a header, or a number from 1
    layout: str | None = None  # one of `Layout`

    def __post_init__(self) -> None:
        if self.capitals not in get_args(Capitals):
            raise InputError(f"capitals cannot be {self.capitals!r}: choose auto, keep or skip")
        if self.layout not in (None, *get_args(Layout)):
            choose = ("give ", Option("layout"), f" one of {either(get_args(Layout))}")
            raise InputError(Message(f"{self.layout!r} is no layout", choose))
        if self.encoding is not None:
            check_encoding(self.encoding)


def check_encoding(encoding: str) -> None:
    try:
        "a\n..".encode(encoding)  # fails too for codecs that are not for text files, such as hex and idna
    except (LookupError, ValueError):
        names = ("give ", Option("encoding"), " a name such as utf-8, utf-16, latin-1 or cp1251")
        raise InputError(Message(f"{encoding!r} is no known encoding", names)) from None
