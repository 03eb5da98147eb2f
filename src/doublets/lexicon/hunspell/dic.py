"""Reading a .dic file."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from doublets.errors import InputError
from doublets.lexicon.hunspell.affixes import Affixes
from doublets.lexicon.hunspell.decoding import Text
from doublets.limits import MAX_LIST_WORDS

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
