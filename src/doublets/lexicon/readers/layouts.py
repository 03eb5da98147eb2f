"""What the lines of a plain text are: words, runs of words, or words with their definitions."""

# Lists of short names read better as text.
# ruff: noqa: SIM905

import re
from collections import Counter
from collections.abc import Sequence

from doublets.files.text import case_of
from doublets.letters import is_word
from doublets.lexicon.marks import holds_word, tidy, unnumbered
from doublets.lexicon.readers.headers import PARTS_OF_SPEECH
from doublets.lexicon.readers.titles import tokens, usual_case, usual_size

# A word, then something that plainly opens its definition.
_DEFINED = re.compile(r"(.+?)(?:\s*\t\s*|\s+[-–—=]+>?\s+|\s*(?::|—|=|→)\s*|\s+(?=[(\[<]|/\S)|(?=\(..))(\S.*)")
_ARTICLES = {"a", "an", "the", "to", "n.", "v.", "adj.", "adv."}
_GLUE = _ARTICLES | set(
    "of or and that which in is it for with was der die das ein eine le la un une de el".split()
)


def split_definition(line: str) -> tuple[str, str] | None:
    """`cat - a pet` and its like, as the entry and its definition."""
    found = _DEFINED.fullmatch(line[:2000]) if len(line) > 2 else None
    return (found[1], line[found.start(2) :]) if found else None


def is_label(head: str, rest: str) -> bool:
    """Whether `head: rest` is a heading and its words, as in `Week 1: cat, cot`."""
    words = tokens(rest)
    if not words or not all(holds_word(word.rstrip(".")) for word in words):
        return False
    if "," in rest:
        listed = len(words) == len([piece for piece in rest.split(",") if piece.strip()])
    else:
        listed = len(words) > 1 and not _GLUE.intersection(words[:1]) and usual_size(words) is not None
        listed |= len(words) > 2 and not _GLUE.intersection(words) and not holds_word(head)
    return listed and (
        not holds_word(head) or len(head) == 1 or case_of(head) == "mixed" != usual_case(words)
    )


def has_marked_definitions(lines: Sequence[str]) -> bool:
    splits = [split_definition(unnumbered(line)) for line in lines]
    return 2 * sum(bool(s and holds_word(s[0]) and not is_label(*s)) for s in splits) > len(lines)


def has_definitions(lines: Sequence[str]) -> bool:
    if has_marked_definitions(lines):
        return True
    # One wide gap, and narrow ones after it: a column of words, and another of text.
    if sum(bool(re.fullmatch(r"\S+  +\S+( \S+)+", line)) for line in lines) * 3 > len(lines) * 2:
        return True
    rows = [unnumbered(line).split() for line in lines]
    long = [row for row in rows if len(row) > 1 and holds_word(row[0]) and row[0][-1] not in ",;"]
    if sum(row[1].rstrip(".,") in PARTS_OF_SPEECH for row in long) * 2 > len(rows) > 1:
        return True
    if len(long) * 2 <= len(rows) or usual_size(word for row in long for word in row):
        return False
    # One of a list's words is not capitalised alone, and none comes twice.
    seen = Counter(word for row in long for word in set(row[1:]))
    repeated = {
        word for word, count in seen.items() if count > 1 and (word in _GLUE or count > 2 + len(long) / 10)
    }
    signs = sum(
        (row[0].isupper() and len(row[0]) > 1 and not " ".join(row[1:]).isupper())
        or (row[1].lower() in _ARTICLES and len(long) > 1)
        or (len(row) > 2 and not repeated.isdisjoint(row[1:]))
        for row in long
    )
    return signs * 2 >= len(long)


def has_hooks(lines: Sequence[str]) -> bool:
    """Whether each line is a word in capitals, with the letters that extend it in lower case: `b AA hls`."""
    shapes = [" ".join(map(case_of, line.split())) for line in lines]
    hooked = sum(bool(re.fullmatch("(lower )?upper( lower)?", shape)) for shape in shapes)
    return hooked >= 0.9 * len(lines) and any(shape.startswith("lower upper") for shape in shapes)


def is_prose(lines: Sequence[str]) -> bool:
    """Sentences use their small words again and again, and start lines with them too."""
    words = [word.lower().strip(".!?\"'") for line in lines for word in tokens(line)]
    glue = Counter(word for word in words if word in _GLUE)
    if len(words) < 12 or (glue.total() - len(glue)) * 12 < len(words) or usual_size(words):
        return False
    firsts = [tidy(unnumbered(line).split()[0]) for line in lines]
    opened = sum(first.lower() in _GLUE for first in firsts)
    shaped = sum(len(row) > 1 and row[1] in _ARTICLES for row in map(str.split, lines))
    one_case = usual_case(firsts)
    if shaped * 2 > len(lines) or (
        one_case == "upper" and usual_case(words) != "upper" and opened * 5 < len(lines)
    ):
        return False
    return not has_marked_definitions(lines) and (
        len(lines) < 2 or opened * 7 >= len(lines) or one_case is None
    )


def has_runs(lines: Sequence[str]) -> bool:
    """Whether several words on a line are a run, rather than a phrase among single words."""
    rows = [tokens(unnumbered(line)) for line in lines if not line.endswith(":")]
    rows = [[word for word in row if is_word(word[:1])] for row in rows]
    several = [row for row in rows if len(row) > 1]
    # The last line of a run may hold just one word.
    singles = sum(len(row) == 1 for row in rows[:-1])
    if not several:
        return False
    if sum(map(len, several)) >= 4 * len(several) or usual_size(word for row in rows for word in row):
        return len(several) * 2 > singles + (len(rows) > 2 and max(map(len, several)) == 2) * len(several)
    return singles * 3 < len(several) and (len(rows) != 2 or len(rows[0]) > 2 or len(rows[1]) > 1)
