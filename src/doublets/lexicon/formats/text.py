"""Plain text: a word a line, runs of words, words with definitions, or words with Scrabble hooks.

Most lines say by their punctuation what they are. The layout settles only what bare spaces mean: a phrase,
several words, or a word and its definition.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, pairwise

from doublets.errors import InputError
from doublets.files.text import case_of, is_filler, is_title, mostly, quoted, titles_note, usual
from doublets.letters import is_word
from doublets.lexicon.formats.entries import Batch, Entry, Job, holds_word, in_batches, unnumbered, words_in
from doublets.lexicon.formats.headers import (
    ARTICLES,
    DEFINITION,
    PARTS_OF_SPEECH,
    SIDE,
    WORD,
    names_words,
    role_of,
)
from doublets.messages import Message, Option

LAYOUTS = ("lines", "runs", "definitions", "hooks")

_REMARK = re.compile(r"\s(#|//).*|\s-> \[[^\]]*\]")  # the last is a lemma list's cross-reference
_LISTING = re.compile(r"[,;|\t，、]|\s(?:-+>?|[/•·→–])\s")
_DEFINED = re.compile(
    r"(.{1,80}?)(?:\s*\t\s*|\s+[-–—=]+>?\s*|\s*[:–—=→](?!//)\s*|\s+(?=[(\[<]|/\S)|(?=\(..))(\S.*)"
)
_SIZE_HEADING = re.compile(r"(?i)\d+[- ]letters?( words?)?")
_PAIR = re.compile(r"[^\s,]+ (->|→) [^\s,]+")
_RULE = re.compile(r"\s*[-=_*~]{3,}\s*")
_GLUE = re.compile("an?|the|to|of|or|and|that|which|in|is|it|for|with|was|d(er|ie|as|e)|eine?|l[ea]|une?|el")


def read(job: Job) -> Iterator[Batch]:
    start = 0 if job.layout in ("lines", "runs") else _after_titles(job)
    reader = _LineReader(job, start)
    entries = getattr(reader, reader.layout)
    is_bare = re.compile("[A-Z]+").fullmatch if reader.layout == "hooks" else str.isalpha
    for chunk in job.chunks(start):
        if is_bare(chunk.replace("\n", "A")):  # as nearly all of a big list is
            yield Batch(chunk)
            continue
        lines = list(map(str.strip, chunk.split("\n")))
        yield Batch("\n".join(filter(is_bare, lines)))
        others = (line for line in lines if not is_bare(line) and not is_filler(line))
        yield from in_batches(entry for line in others for entry in entries(line))
    job.note(*titles_note(reader.titles, job.name))


class _LineReader:
    """A method for each layout, which gives the entries of a line that is more than a bare word."""

    def __init__(self, job: Job, start: int) -> None:
        sample = [_bare(line) for line in job.part(job.text[start : start + 2**16]).head]
        self.layout = job.layout or _find_layout(job, sample)
        self.titles: list[str] = []
        self._is_forced, self._has_title = job.layout is not None, start > 0
        most = None if self.layout == "runs" else 1
        words = [word for line in sample for word in _tokens(line)[:most] if is_word(word)]
        self._case = usual(case_of, words)
        self._have_stops = mostly(line.endswith(".") for line in sample)
        self._are_marked = mostly(map(split_definition, sample))

    def lines(self, line: str) -> list[Entry]:
        line = _bare(line)
        if listed := _after_label(line):
            return _plain(run_on(listed))
        if (defined := split_definition(line)) and self._is_in_case(defined[0]):
            return [(defined[0], None, defined[1])]
        if line.endswith(":"):
            if is_word(line[:-1]) and case_of(line) == self._case and not self._has_title:
                return _plain([line[:-1]])  # in a list with no heading at its top, the colon is a sign
            return self._title(line)
        pieces = _pieces(line.removesuffix(".") if self._have_stops else line)
        are_words = " " not in "".join(pieces) and any(map(holds_word, pieces))
        return _plain(pieces if are_words else [line])

    def runs(self, line: str) -> list[Entry]:
        bare = _bare(line)
        if self._is_forced:
            return _plain(word.strip('.!?:"“”()[]') for word in _tokens(bare))
        listed = _after_label(bare)
        if _SIZE_HEADING.fullmatch(line) or (not listed and _is_heading(bare, self._case)):
            return self._title(line)
        return _plain(run_on(listed or bare))

    def definitions(self, line: str) -> list[Entry]:
        bare = _bare(line)
        if self._are_marked and (defined := split_definition(bare)):
            return [(defined[0], None, defined[1])]
        word, *rest = bare.split(None, 1) or [""]
        if self._is_forced or (not self._are_marked and self._is_in_case(word)):
            return [(word.rstrip(":,;"), None, "".join(rest).lstrip("-–—=:>→ "))]
        return self.lines(line)

    def hooks(self, line: str) -> list[Entry]:
        return _plain(filter(str.isupper, _bare(line).split()))

    def _is_in_case(self, word: str) -> bool:
        """A line that starts in another case is more likely a heading, such as `Source: a book`."""
        return self._is_forced or self._case in (None, case_of(word))

    def _title(self, line: str) -> list[Entry]:
        self.titles.append(line)
        return []


def _plain(words: Iterable[str]) -> list[Entry]:
    return [(word, None, "") for word in words]


def _find_layout(job: Job, lines: list[str]) -> str:
    """The layout that most of the first lines have. A doubtful choice gets a note."""
    if _are_hooked(lines):
        cause = f"took the lower-case letters in {job.name} for hooks"
        job.note(Message(cause, _use("runs", "if they are words")))
        return "hooks"
    if mostly(map(_is_defined, lines)) or (lines and all(map(_PAIR.fullmatch, lines))):
        return "definitions"
    if not are_runs(lines):
        return "lines"
    words = [word for line in lines for word in _tokens(line)]
    if usual(len, words, 0.9):
        return "runs"
    if _are_glossed(lines):
        cause = f"read only the first word of each line of {job.name}"
        job.note(Message(cause, _use("runs", "for them all")))
        return "definitions"
    first = _use("definitions", "to take the first of each line")
    if is_prose(words):
        each = _use("runs", "to take every word of it")
        raise InputError(Message(f"{job.name} looks like prose, not a list", each, first))
    if len(lines) > 1 and words != sorted(words) and not any(map(_LISTING.search, lines)):
        cause = f"read each line of {job.name}, such as {quoted(lines[0])}, as several words"
        job.note(Message(cause, _use("lines", "if they are phrases"), first))
    return "runs"


def _use(layout: str, purpose: str) -> tuple[str, Option, str]:
    return "use ", Option("layout", layout), f" {purpose}"


def _are_hooked(lines: list[str]) -> bool:
    """Nearly every line is one word in capitals, and some have small letters before it."""
    shapes = [" ".join(map(case_of, line.split())) for line in lines]
    hooked = [shape for shape in shapes if re.fullmatch("(lower )?upper( lower)?", shape)]
    return len(hooked) >= 0.9 * len(lines) and any(shape.startswith("lower") for shape in hooked)


def _are_glossed(lines: list[str]) -> bool:
    """Definitions use small words again and again, as prose does, but start no line with one."""
    heads = [line.split()[0] for line in lines if line]
    are_heads = len(set(heads)) == len(heads) > 2 and usual(case_of, heads, 0.9) and not is_prose(heads * 2)
    glue = [word for line in lines for word in line.split()[1:] if _GLUE.fullmatch(word)]
    return bool(are_heads) and len(glue) > len(set(glue)) and len(glue) * 2 >= len(lines)


def _after_titles(job: Job) -> int:
    """Where the list starts in a text. The titles above it go in a note."""
    top = job.text[: 2**16].split("\n", 300)[:300]
    lines = list(map(str.strip, top))
    end = _front_matter(lines)
    held = [i for i in range(end, len(lines)) if not is_filler(lines[i])]
    for place, (i, following) in enumerate(pairwise(held[:21])):
        below = [lines[other] for other in held[place + 1 :]]
        stands_apart = following > i + 1 or all(unnumbered(other) != other for other in below[:3])
        if not _heads(lines[i], below, stands_apart):
            break
        end = i + 1
    job.note(*titles_note(list(filterfalse(is_filler, lines[:end])), job.name))
    return sum(len(line) + 1 for line in top[:end])


def _front_matter(lines: list[str]) -> int:
    """How many lines are a licence or the like: sentences that end at a rule, above single words."""
    rule = max((i for i, line in enumerate(lines[:80]) if _RULE.fullmatch(line)), default=0)
    above, below = (filterfalse(is_filler, part) for part in (lines[:rule], lines[rule:]))
    are_sentences = mostly(" " in _bare(line) and not _LISTING.search(line) for line in above)
    return rule if are_sentences and mostly(map(holds_word, below)) else 0


def _heads(line: str, below: list[str], stands_apart: bool) -> bool:
    """Whether a line at the top is a title or a header."""
    if unnumbered(line) != line or _after_label(line):
        return False
    firsts = [words_in(word)[0] for other in below for word in _tokens(_bare(other))[:1]] or [""]
    case = usual(case_of, firsts)
    if is_word(line) and names_words(line):
        is_like_the_next = (len(line), case_of(line)) == (len(firsts[0]), case_of(firsts[0]))
        return not is_like_the_next or (len(firsts) > 3 and firsts == sorted(firsts) and line > firsts[0])
    head, rest = split_definition(line) or line.partition(" ")[::2]
    if (role_of(head), role_of(rest)) in ((WORD, DEFINITION), (SIDE, SIDE)):
        return True
    is_entry = _is_defined(line) and (case in (None, case_of(head)) or not role_of(head))
    return not is_entry and _is_heading(line, case, stands_apart)


def _is_heading(line: str, case: str | None, stands_apart: bool = False) -> bool:
    pieces = _LISTING.split(line)
    is_listing = len(pieces) > 1 and mostly(map(holds_word, pieces))
    return 0 < len(line) <= 300 and not is_listing and is_title(line, case, stands_apart)


def _bare(line: str) -> str:
    has_remark = "#" in line or "//" in line or "->" in line
    return unnumbered(_REMARK.sub("", line).strip() if has_remark else line)


def _pieces(line: str) -> list[str]:
    return [piece for piece in map(str.strip, _LISTING.split(line)) if piece not in ("", "->")]


def _tokens(line: str) -> list[str]:
    return re.findall(r"[^\s,;|，、]+", line)


def split_definition(line: str) -> tuple[str, str] | None:
    """`cat - a pet` and its like, as the word and its definition."""
    if re.search(r"->|→| [-–] .* [-–] ", line) and all(" " not in piece for piece in _pieces(line)):
        return None  # a chain, or a lemma and its forms
    found = _DEFINED.fullmatch(line)
    return (found[1], found[2]) if found and holds_word(found[1]) else None


def _is_defined(line: str) -> bool:
    """A mark, capitals, an article, a part of speech or a wide gap sets a word off from its definition."""
    if _after_label(line):
        return False
    if split_definition(line):
        return True
    head, *rest = line.split() or [""]
    if not rest or not holds_word(head) or head[-1] in ",;" or not is_word(rest[0][0]):
        return False
    is_shouted = len(head) > 1 and head.isupper() and not line.isupper()
    has_sounds = head.islower() and "".join(rest).isupper()  # as in CMUdict
    has_tag = rest[0].rstrip(".,") in PARTS_OF_SPEECH
    has_article = rest[0].lower() in ARTICLES and 1 < len(rest) < 60
    has_gap = bool(re.fullmatch(r"\S+  +\S+( \S+)+", line))
    is_set_off = (has_tag or has_article or has_gap) and not _are_one_size([head, *rest])
    return is_shouted or has_sounds or is_set_off


def _are_one_size(words: list[str]) -> bool:
    return len(words) > 1 and len(set(map(len, words))) == 1


def _after_label(line: str) -> str:
    """The words of `Week 1: cat, cot` or `Animals: cat, dog`. Empty for any other line, as `cat: a pet`."""
    label, _, rest = line.partition(":")
    words = _tokens(rest.removesuffix("."))
    if not mostly(map(holds_word, words)):
        return ""
    has_commas = len(words) == len(rest.strip(", ").split(",")) > 1
    is_listed = has_commas or (_are_one_size(words) and not _GLUE.fullmatch(words[0]))
    if holds_word(label) and len(label) > 1:
        return rest if is_listed and case_of(label) == "mixed" != usual(case_of, words) else ""
    is_numbered = len(label) == 1 or label[-1:].isdigit()
    return rest if is_listed or (is_numbered and not is_prose(words)) else ""


def run_on(line: str) -> list[str]:
    """The entries of a run. Where it has commas, what lies between them is one entry."""
    line = line.strip().removesuffix(".")
    pieces = _pieces(line[1:-1] if line[:1] + line[-1:] in ("[]", "()", "{}") else line)
    if len(pieces) > 1 and not mostly(" " in unnumbered(piece) for piece in pieces):
        return [*pieces[:-1], *re.split("(?:^| )(?:and|&) ", pieces[-1])]
    return [word for piece in pieces for word in piece.split() if not re.fullmatch(r"\(?\d+[.):]", word)]


def are_runs(lines: Sequence[str]) -> bool:
    """Whether several words on a line are a run, rather than a phrase among single words."""
    rows = [[word for word in _tokens(line) if word[0].isalpha()] for line in lines if not line.endswith(":")]
    several = [row for row in rows if len(row) > 1]
    singles = sum(len(row) == 1 for row in rows)
    if any(len(row) > 2 for row in several) or usual(len, (word for row in rows for word in row), 0.9):
        return len(several) > singles - (len(rows[-1]) == 1) and bool(several)  # a run may end in one word
    return bool(several) and not singles


def is_prose(words: Sequence[str]) -> bool:
    """Sentences use their small words again and again, as no list does."""
    glue = list(filter(_GLUE.fullmatch, map(str.lower, words)))
    return (len(glue) - len(set(glue))) * 12 >= len(words) >= 12
