"""What the lines of any file may be besides data: traces of editors, markup, comments and titles."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import filterfalse, islice
from typing import Any

from doublets.letters import normalized
from doublets.messages import some

# The joiners are not here: they are part of Persian and Indic spelling.
_TRACES = {
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2060\xad\x1a", ""),
    **dict.fromkeys("\0\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\r\v\f", "\n"),
}
_MARKUP = re.compile(
    r"(?i)(<(?:br|/?div|/?p)\b[^<>]*>)|</?(?:[abiu]|em|strong|span|font|img)\b[^<>]*>|\[sound:[^\]]*\]"
    r"|\*\*|\[([^\[\]]+)\]\([^()\s]*[/.#][^()\s]*\)|(&#?\w+;)"
)
_FILLER = re.compile(r"\s*(#(?![\d,;\t|]|N/A|$)|//|[;%]+ +\w|--+ \w|/\*|<!--)|[\W_]*$")
_NUMBERING = re.compile(
    r"(?:[-*+•·◦▪●○■□☐✓✔–—>]+\s+(?:\[[ xX]?\]\s*)?|[•◦▪●]|[a-z]\) |\d{4}-\d\d-\d\d:? "
    r"|(?:(?i:puzzle|no\.?) ?)?[(\[#]?\d+(?:[.):\]]+|\s+[-–]|(?=\s)))\s*(?=.)"
)
# A comment, a lemma list's cross-reference, or a line to write on.
_REMARK = re.compile(r"\s(#|//).*|\s-> \[[^\]]*\]|(?<!_)_{3,}[_\s]*$")
_NAMES_A_LIST = re.compile(
    r"(?i)\b(words|list|spellings?|week|vocabulary|glossary|dictionary|clues|puzzles?|ladders?|pairs|doublets"
    r"|worksheet|homework|answers|report)\b"
)


def clean(text: str) -> str:
    """The text in NFC, with plain spaces, `\\n` for each line end, and no code fence from a chat."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for trace, plain in _TRACES.items():
        if trace in text:  # several times faster than a `replace` that finds nothing
            text = text.replace(trace, plain)
    if "`" in text:
        text = re.sub(r"(?m)^ *```[\w-]* *$", "", text)
    return normalized(text)


def lines_of(text: str) -> Iterator[str]:
    """`text.split("\\n")`, a block at a time, since separate lines take many times the memory."""
    start = 0
    while (end := text.find("\n", start + 2**16)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


def without_markup(cell: str) -> str:
    """
    >>> without_markup("<b>cat</b>&nbsp;**and** [dog](/dog)")
    'cat and dog'
    """

    def plain(found: re.Match[str]) -> str:
        from html import unescape

        line_end, link, entity = found.groups()
        return " " if line_end else link or clean(unescape(entity or ""))

    return _MARKUP.sub(plain, cell)


def bare(line: str) -> str:
    """The line without its markup, its number, date or bullet, and what trails it."""
    line = _REMARK.sub("", without_markup(line)).strip()
    return line[found.end() :] if (found := _NUMBERING.match(line)) else line


def is_filler(line: str) -> bool:
    """Whether a line is blank, a rule or a comment. `#1` numbers a row, and `#,word` heads a table."""
    return _FILLER.match(line) is not None


def is_title(line: str, case: str | None, stands_apart: bool = False) -> bool:
    """Whether a line is a heading, among entries that are mostly in `case`.

    >>> [is_title(line, "lower") for line in ("Animals:", "Week 3", "Farm Animals", "Cat cot", "week end")]
    [True, True, True, False, False]
    """
    if line.endswith(":"):
        return True
    words = line.split()
    odd_case = case is not None and case_of(line) not in (case, "lower")
    if len(words) == 1 or (len(set(map(len, words))) == 1 and "".join(words).isalpha()):
        is_named = len(words) > 1 and (line.istitle() or line.isupper()) and _NAMES_A_LIST.search(line)
        is_odd = odd_case or (len(words) == 1 and line.istitle())
        return is_odd and bool(is_named or (stands_apart and (case_of(line) == "mixed" or line.isalpha())))
    has_number = any(word[0].isdigit() for word in words[1:])
    if _NAMES_A_LIST.search(line):
        return odd_case or stands_apart or has_number or case_of(line) == "mixed"
    return odd_case and (stands_apart or has_number or line.istitle() or line.isupper() or line[-1] in ".!?")


def first_lines(text: str) -> list[str]:
    """The lines by which a file is judged."""
    return list(islice(filterfalse(is_filler, map(str.strip, text[: 2**16].split("\n"))), 300))


def case_of(text: str) -> str:
    """`lower` (scripts with no capitals too), `upper`, or `mixed`."""
    return "lower" if text == text.lower() else "upper" if text.isupper() else "mixed"


def usual(measure: Callable[[str], Hashable], words: Iterable[str], least: float = 0.75) -> Any:
    """The size or case that at least this share of the words have, if there is one."""
    counts = Counter(map(measure, words))
    return next((value for value, count in counts.items() if count >= least * counts.total()), None)


def mostly(votes: Iterable[object]) -> bool:
    counts = Counter(map(bool, votes))
    return counts[True] > counts[False]


def quoted(text: str) -> str:
    """A piece of a file, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def first_few(texts: Sequence[str]) -> str:
    return some(list(map(quoted, texts)), 3)
