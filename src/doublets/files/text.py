"""Lines as people type them: an editor's traces, comments, numbering and emphasis."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import unescape
from itertools import filterfalse, islice

from doublets.letters import normalized
from doublets.messages import some

HEAD = 2**16  # the characters at the top of a file that settle how all of it is read

# The joiners are not here: they are part of Persian and Indic spelling.
_TRACES = {
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2060\xad\x1a", ""),
    **dict.fromkeys("\0\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\r\v\f", "\n"),
}
_FILLER = re.compile(r"\s*(#(?![\d,;\t|]|N/A|$)|//|[;%]+ +[\w#]|--+ \w|/\*|<!--)|[\W_]*$")
# What opens a list item. Word saves its bullets as `o`, `·` or a private character.
BULLET = re.compile(
    r"\s*(?:[-*+–—]\s+(?:\[[ xX]?\]\s*)?|[•·◦▪●○■□☐✓✔➢\uf0b7\uf0a7]\s*|o\t|\(?[a-z]\)\s+|[a-z]\.\t"
    r"|\(?[ivx]{1,5}[.)]\s+|[(\[]?\d{1,4}[.)\]]+(?![\d,;|])\s*)(?=\S)"
)
_NUMBER = re.compile(r"\s*(?:>+|\d{4}-\d\d-\d\d:?|(?i:puzzle |no\.? ?|#)?\d+(?:[.):]|\s+[-–])?)\s+(?=\S)")
# A comment, a lemma list's cross-reference, or a line to write on.
_TRAILER = re.compile(r"\s(#|//).*|\s-> \[[^\]]*\]|(?<!_)___[_\s]{0,200}+$")
_EMPHASIS = re.compile(r"\*\*|`|\[([^\[\]]+)\]\([^()\s]*[/.#][^()\s]*\)")
_TAG = re.compile(r"(?i)(</?(?:br|div|p|li)\b[^<>]*>)|</?[a-z][^<>]*>|\[sound:[^\]]*\]")


def clean(text: str) -> str:
    """`text` in NFC, with plain spaces and `\\n` for each line end."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for trace, plain in _TRACES.items():
        if trace in text:  # several times faster than a `replace` that finds nothing
            text = text.replace(trace, plain)
    return normalized(text)


def chunks(text: str, start: int = 0) -> Iterator[str]:
    """`text` in pieces that end with a line, since separate lines take many times the memory."""
    while start < len(text):
        end = text.find("\n", start + HEAD) + 1 or len(text)
        yield text[start:end]
        start = end


def top_lines(text: str) -> list[str]:
    """The first lines of `text`, which settle how all of it is read."""
    lines = text[:HEAD].lstrip("\n").split("\n")
    return list(map(str.strip, lines[:-1] if len(text) > HEAD and lines[1:] else lines))[:1000]


def first_lines(text: str) -> list[str]:
    """The first lines of `text` that are not filler."""
    return list(islice(filterfalse(is_filler, top_lines(text)), 300))


def is_filler(line: str) -> bool:
    """Whether `line` is blank, a rule or a comment. `#1` numbers a row, and `#,word` heads a table."""
    return _FILLER.match(line) is not None


def unnumbered(line: str, keep_comment: bool = False) -> str:
    """`line` without its bullet, number or date, and any comment after it."""
    line = (line if keep_comment else _TRAILER.sub("", line)).strip()
    return line[found.end() :] if (found := BULLET.match(line) or _NUMBER.match(line)) else line


def without_emphasis(text: str) -> str:
    """`text` without Markdown's bold, code and links."""
    return _EMPHASIS.sub(lambda found: found[1] or "", text)


def without_tags(text: str) -> str:
    """What `text`, which is HTML, shows."""
    return clean(unescape(_TAG.sub(lambda found: " " * bool(found[1]), text))).strip()


def is_capitalised(text: str) -> bool:
    """Whether `text` starts as a sentence or a name does, as `Cat` does and `CAT` does not."""
    return text[:1].isupper() and not text.split()[0][1:].isupper() and not text.isupper()


def are_one_size(words: Iterable[str]) -> bool:
    return len(set(map(len, words))) == 1


def is_run(text: str) -> bool:
    """Whether `text` is three or more words of one size, which are a list and no phrase."""
    return len(words := text.split()) > 2 and are_one_size(words)


def quoted(text: str) -> str:
    """A piece of a file, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def first_few(texts: Sequence[str]) -> str:
    return some(list(map(quoted, texts)), 3)
