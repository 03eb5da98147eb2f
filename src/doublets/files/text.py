"""Text without the traces that editors, web pages and terminals leave in it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

# The joiners are not here: they are part of Persian and Indic spelling.
_TRACES = {
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2060\xad\x1a", ""),
    **dict.fromkeys("\0\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
}
_RARE_LINE_ENDS = "\v\f\x85\u2028\u2029"
# Small enough that a chunk's words stay in the processor's cache through several passes.
_CHUNK = 2**16
_LONGEST_LINE = 2**20


def clean(text: str) -> str:
    """The text in NFC, with plain spaces and `\\n` for each line end. Lines keep their numbers."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[\d;]*[mK]", "", text)
    for trace, plain in _TRACES.items():
        if trace in text:
            text = text.replace(trace, plain)
    if "```" in text:
        text = re.sub(r"(?m)^ *```[\w-]* *$", "", text)
    # In JSON these are inside a string, and end no line.
    if any(end in text for end in _RARE_LINE_ENDS) and not re.match(r"\s*[\[{]", text):
        text = re.sub(f"\f?\n\f?|[{_RARE_LINE_ENDS}]", "\n", text)
    return unicodedata.normalize("NFC", text)


def chunks(text: str, start: int = 0) -> Iterator[tuple[str, int]]:
    """The text in big pieces that end with a line, each with where it ends."""
    while start < len(text):
        end = text.find("\n", start + _CHUNK, start + _LONGEST_LINE) + 1
        if not end:  # the last piece, or a list that is all on one line
            gap = re.compile(r"[\s,;|]").search(text, start + _LONGEST_LINE)
            end = gap.end() if gap else len(text)
        yield text[start:end], end
        start = end


def is_comment(line: str) -> bool:
    """`#1` numbers a row, and `#,word` heads a column of numbers."""
    return re.match(r"\s*(#(?![\d,;\t|]|N/A)|//|[;%]+ |--+ \w|/\*|<!--)", line) is not None


def is_blank(line: str) -> bool:
    """Whether a line is empty, or only a rule or bare separators."""
    return re.search(r"[^\W_]", line) is None


def case_of(text: str) -> str:
    """`lower` (scripts with no capitals too), `upper`, or `mixed`."""
    return "lower" if text == text.lower() else "upper" if text.isupper() else "mixed"


def quoted(text: str) -> str:
    """A piece of a file, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def first_few(texts: Sequence[str]) -> str:
    """Up to three pieces of a file, and how many more there are."""
    more = f" and {len(texts) - 3:,} more" if len(texts) > 3 else ""
    return ", ".join(map(quoted, texts[:3])) + more
