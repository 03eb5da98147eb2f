"""What an .aff file says."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

Flags = frozenset[int]
NO_FLAGS: Flags = frozenset()


class Rule(NamedTuple):
    """One prefix or suffix: where a word meets `condition`, take off `strip` and put on `add`."""

    flag: int
    crosses: bool  # may share a word with an affix at the other end
    strip: str
    add: str
    condition: str
    follow: Flags  # the continuation classes, and marks such as NEEDAFFIX


def _numbers(text: bytes) -> list[int]:
    return [int(part) for part in text.split(b",") if part.isdigit() and len(part) < 10]


# By the value of FLAG. With none, a flag is a byte.
FLAG_STYLES: dict[bytes, Callable[[bytes], list[int]]] = {
    b"long": lambda text: [high << 8 | low for high, low in zip(text[::2], text[1::2], strict=False)],
    b"num": _numbers,
    b"utf-8": lambda text: list(map(ord, text.decode(errors="surrogateescape"))),
}


@dataclass
class Affixes:
    prefixes: list[Rule] = field(default_factory=list)
    suffixes: list[Rule] = field(default_factory=list)
    split_flags: Callable[[bytes], list[int]] = list
    aliases: list[Flags] = field(default_factory=list)
    language: str | None = None
    ignored: dict[int, None] = field(default_factory=dict)  # a table for `str.translate`
    input_conversions: dict[str, str] = field(default_factory=dict)
    output_conversions: dict[str, str] = field(default_factory=dict)

    complex_prefixes: bool = False
    full_strip: bool = False
    check_sharps: bool = False
    forbid_warn: bool = False

    circumfix: int | None = None
    need_affix: int | None = None
    only_in_compound: int | None = None
    forbidden: int | None = None
    warn: int | None = None

    def flags(self, text: bytes) -> Flags:
        """The flags after a slash: written out, or the number of an AF line."""
        if not self.aliases:
            return frozenset(self.split_flags(text))
        number = next(iter(_numbers(text)), 0)
        return self.aliases[number - 1] if 0 < number <= len(self.aliases) else NO_FLAGS

    def forbids(self, flags: Flags) -> bool:
        return self.forbidden in flags or (self.forbid_warn and self.warn in flags)
