"""Reading an .aff file."""

import io
import re
from functools import cache

from doublets.errors import InputError
from doublets.lexicon.hunspell.affixes import FLAG_STYLES, Affixes, Rule
from doublets.lexicon.hunspell.decoding import Text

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
