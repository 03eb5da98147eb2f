"""Parse a dictionary's two files: the .aff into `Affixes`, and the .dic into `Stems`."""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from doublets.errors import InputError
from doublets.lexicon.hunspell.decoding import Text
from doublets.limits import MAX_LIST_WORDS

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


_FLAG = re.compile(rb"^[ \t]*FLAG[ \t]+(\S+)", re.MULTILINE)
_FIELD = re.compile(rb"[^ \t\n]+")  # other white space can be a flag
_SWITCHES = {
    b"COMPLEXPREFIXES": "complex_prefixes",
    b"FULLSTRIP": "full_strip",
    b"CHECKSHARPS": "check_sharps",
    b"FORBIDWARN": "forbid_warn",
}
_MARKS = {
    b"CIRCUMFIX": "circumfix",
    b"NEEDAFFIX": "need_affix",
    b"PSEUDOROOT": "need_affix",
    b"ONLYINCOMPOUND": "only_in_compound",
    b"FORBIDDENWORD": "forbidden",
    b"WARN": "warn",
}


def read_affixes(text: Text) -> Affixes:
    """Directives that only serve suggestions or compounds are passed over."""
    reader = _Reader(text)
    for number, line in enumerate(io.BytesIO(text.data), 1):
        try:
            if fields := _FIELD.findall(line):
                reader.take(*fields[:5])
        except UnicodeError:
            raise text.undecodable(number) from None
        except IndexError:
            shown = line.decode(text.codec, "replace").strip()[:60]
            raise InputError(
                f"{text.name}, line {number}: {shown!r} is incomplete; mend it as hunspell(5) describes"
            ) from None
    return reader.affixes


class _Reader:
    def __init__(self, text: Text) -> None:
        self.codec = text.codec
        self.affixes = Affixes()
        if style := _FLAG.search(text.data):  # it governs the lines before it too
            self.affixes.split_flags = FLAG_STYLES.get(style[1].lower(), list)
        self.follow = cache(self.affixes.flags)  # thousands of rules share a few sets
        self.crosses: dict[tuple[bytes, int], bool] = {}
        self.rules_due = 0
        self.in_aliases = False

    def take(self, directive: bytes, *values: bytes) -> None:
        affixes = self.affixes
        if directive in (b"PFX", b"SFX"):
            self._take_affix(directive, values)
        elif directive in _SWITCHES:
            setattr(affixes, _SWITCHES[directive], True)
        elif directive in _MARKS:
            setattr(affixes, _MARKS[directive], affixes.split_flags(values[0])[0])
        elif directive == b"AF":
            if self.in_aliases:  # the first line is a count
                affixes.aliases.append(frozenset(affixes.split_flags(b"".join(values[:1]))))
            self.in_aliases = True
        elif directive in (b"ICONV", b"OCONV") and len(values) > 1 and not values[1].startswith(b"#"):
            table = affixes.input_conversions if directive == b"ICONV" else affixes.output_conversions
            table[values[0].decode(self.codec)] = values[1].decode(self.codec)
        elif directive == b"IGNORE":
            affixes.ignored = dict.fromkeys(map(ord, values[0].decode(self.codec)))
        elif directive == b"LANG" and values:
            affixes.language = values[0].decode(self.codec)

    def _take_affix(self, side: bytes, values: tuple[bytes, ...]) -> None:
        flag = self.affixes.split_flags(values[0])[0]
        # Counts go stale when people add rules, so a header is known by its shape too.
        counted = values[2].isdigit() and len(values[2]) < 10
        shaped = values[1] in (b"Y", b"N") and (self.rules_due <= 0 or values[2] != b"0")
        if counted and (shaped or (side, flag) not in self.crosses):
            self.crosses[side, flag] = values[1] == b"Y"
            self.rules_due = int(values[2])
            return
        self.rules_due -= 1
        add, _, follow = values[2].partition(b"/")
        rule = Rule(
            flag,
            self.crosses.get((side, flag), False),
            self._piece(values[1]),
            self._piece(add).translate(self.affixes.ignored),
            values[3].decode(self.codec) if len(values) > 3 else ".",
            self.follow(follow),
        )
        (self.affixes.prefixes if side == b"PFX" else self.affixes.suffixes).append(rule)

    def _piece(self, field: bytes) -> str:
        return "" if field == b"0" else field.decode(self.codec)


# What follows the word and its flags: a tab, a field such as ` po:noun`, or a comment.
_REMARKS = re.compile(rb"\t| (?:\S\S:|#)")
_SLASH = re.compile(rb"(?<!\\)/")


@dataclass
class Stems:
    # By their flags as written: stems that share them are inflected together.
    by_flags: dict[bytes, list[str]] = field(default_factory=lambda: defaultdict(list))
    # Words whose first entry is forbidden. Hunspell then ignores any later entry for them.
    banned: set[str] = field(default_factory=set)


def read_stems(text: Text, affixes: Affixes) -> Stems:
    if text.data.count(b"\n") > MAX_LIST_WORDS + 1:
        raise InputError(f"{text.name} has over {MAX_LIST_WORDS:,} words, the limit: use a smaller list")
    stems = Stems()
    forbids = cache(lambda flags: affixes.forbids(affixes.flags(flags)))
    may_forbid = affixes.forbidden is not None or affixes.forbid_warn
    seen: set[str] = set()
    for word, flags in _entries(text):
        if affixes.ignored:
            word = word.translate(affixes.ignored)
        stems.by_flags[flags].append(word)
        if may_forbid:
            if forbids(flags) and word not in seen:
                stems.banned.add(word)
            seen.add(word)
    if not stems.by_flags:
        raise InputError(f"{text.name} has no words: after the count, it should have a word a line")
    return stems


def _entries(text: Text) -> Iterator[tuple[str, bytes]]:
    counted = False
    for number, line in enumerate(io.BytesIO(text.data), 1):
        if remarks := _REMARKS.search(line):
            line = line[: remarks.start()]
        line = line.strip(b" \n")
        if not line or line.startswith((b"#", b"/")):
            continue
        if not counted and line.isdigit():
            counted = True
            continue
        if b"\\" in line:
            word, flags, *_ = *_SLASH.split(line, maxsplit=1), b""
        else:
            word, _slash, flags = line.partition(b"/")
        try:
            yield word.decode(text.codec).strip(), flags.lstrip(b" ").partition(b" ")[0]
        except UnicodeError:
            raise text.undecodable(number) from None
