"""Telling a title from the list under it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from doublets.files.text import case_of, is_blank, is_comment
from doublets.letters import is_word
from doublets.lexicon.marks import tidy, unnumbered
from doublets.lexicon.readers.base import Job
from doublets.lexicon.readers.headers import PARTS_OF_SPEECH, names_words

_RULE = re.compile(r"\s*[-=_*~]{3,}\s*")
_FRONT_MATTER = re.compile(r"---\n(\w+:.*\n([ -] .*\n)*)+---\n")
_LINES = 200


def tokens(line: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", line)


def usual_case(words: Iterable[str]) -> str | None:
    """The case of nearly all the words, if they share one."""
    cases = Counter(map(case_of, words))
    return next((case for case, count in cases.items() if count >= 0.75 * cases.total()), None)


def usual_size(words: Iterable[str]) -> int | None:
    sizes = Counter(map(len, words))
    return next((size for size, count in sizes.items() if count >= 0.9 * sizes.total()), None)


def is_title_word(first: str, rest: Sequence[str], set_apart: bool) -> bool:
    """Whether a lone first word heads the rest. `set_apart` is whether a gap follows it."""
    if not rest:
        return False
    case = usual_case(rest)
    odd_case = case is not None and case_of(first) not in (case, "lower")
    odd_size = len(first) not in map(len, rest)
    if names_words(first):
        out_of_order = len(rest) >= 10 and first > rest[0] and list(rest) == sorted(rest)
        alike = len(rest) >= 2 and usual_size(rest) is not None
        return case not in (None, case_of(first)) or out_of_order or (odd_size and (alike or set_apart))
    return set_apart and len(rest) >= 2 and odd_case and (odd_size or len(first) >= 6)


def skip_titles(job: Job) -> int:
    """Where the list starts in a text. The titles above it go in a note."""
    lines = job.text[: 2**16].split("\n", _LINES)[:_LINES]
    held = [i for i, line in enumerate(lines) if not is_blank(line) and not is_comment(line)]
    front = _FRONT_MATTER.match(job.text[: 2**12])
    titles = [i for i in held if front and i < front[0].count("\n")]
    held = held[len(titles) :]
    for place, i in enumerate(held[:-1][:20]):
        rest = [lines[j].strip() for j in held[place + 1 :]]
        double_spaced = len(rest) > 1 and all(is_blank(lines[j + 1]) for j in held[place:-1])
        set_apart = is_blank(lines[i + 1]) and not double_spaced
        line = lines[i].strip()
        underlined = _RULE.fullmatch(lines[i + 1]) and not line.islower() and len(tokens(line)) < 8
        if not underlined and not _is_title(line, rest, set_apart):
            break
        titles.append(i)
    job.note_titles([lines[i].strip() for i in titles])
    return sum(len(line) + 1 for line in lines[: titles[-1] + 1]) if titles else 0


def _is_title(line: str, rest: list[str], set_apart: bool) -> bool:
    if line.endswith(":"):
        return True
    firsts = [tidy(tokens(unnumbered(other))[0]) for other in rest if tokens(unnumbered(other))]
    if is_word(line):
        numbered = all(unnumbered(other) != other for other in rest[:3])
        return numbered or is_title_word(line, firsts, set_apart)
    own = tokens(line)
    if len(own) < 2 or unnumbered(line) != line or own[1].rstrip(".") in PARTS_OF_SPEECH:
        return False
    if all(unnumbered(other) != other for other in rest[:3]):
        return True
    words = [word for other in rest for word in tokens(other) if is_word(word)]
    if len(words) <= len(rest) * 1.2:  # a word a line, where a phrase could only be skipped
        return (set_apart or not line.islower()) and not re.match(r"\w+(\t|\s*[,;:(]| [-–—=] )", line)
    case, size = usual_case(firsts), usual_size(words)
    odd_case = case is not None and case_of(own[0]) != case
    odd_size = size is not None and usual_size(own) != size
    titular = bool(re.search(r"(?i)\b(words|list|spelling|week|vocabulary|glossary|dictionary)\b", line))
    listed = "," in line and all(map(is_word, own))
    return not listed and odd_case + odd_size + titular + set_apart >= 2
