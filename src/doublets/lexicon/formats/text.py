"""Plain text: a word a line, runs of words, words with definitions, or words with Scrabble hooks.

Most lines say by their punctuation what they are. The layout settles only what bare spaces mean: a phrase,
several words, or a word and its definition.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, pairwise

from doublets.errors import InputError
from doublets.files.text import (
    bare,
    case_of,
    first_lines,
    is_filler,
    is_title,
    mostly,
    quoted,
    usual,
    without_markup,
)
from doublets.letters import is_word
from doublets.lexicon.formats.entries import Batch, Entry, Job, holds_word, in_batches
from doublets.lexicon.formats.headers import ARTICLES, PARTS_OF_SPEECH, is_header, names_words
from doublets.messages import Message, Option

LAYOUTS = ("lines", "runs", "definitions", "hooks")

_LISTING = re.compile(r"[,;|\t，、]|\s(?:-+>?|[/•·→–])\s")
_DEFINED = re.compile(
    r"(.{1,80}?)(?:\s*\t\s*|\s+[-–—=]+>?\s*|\s*[:–—=→](?!//)\s*|\s+(?=[(\[<]|/\S)|(?=\(..))(\S.*)"
)
_RULE = re.compile(r"[-=_*~]{3,}")
_GLUE = re.compile("an?|the|to|of|or|and|that|which|in|is|it|for|with|was|d(er|ie|as|e)|eine?|l[ea]|une?|el")


def read(job: Job) -> Iterator[Batch]:
    titles = [] if job.layout in ("lines", "runs") else _top_titles(job.text)
    start = sum(len(line) + 1 for line in titles)
    titles = list(filterfalse(is_filler, titles))
    sample = list(map(bare, first_lines(job.text[start : start + 2**16])))
    layout = job.layout or _find_layout(job, sample)
    are_marked, have_stops = mostly(map(split_definition, sample)), mostly(s.endswith(".") for s in sample)
    case = None if job.layout else usual(case_of, _words_of(sample))

    def entries(line: str) -> list[Entry]:
        if layout == "hooks":
            return _plain(filter(str.isupper, line.split()))
        if job.layout == "runs":
            return _plain(word.strip('.!?:"“”()[]') for word in _tokens(line))
        line = _after_label(line) or line
        is_first_word = layout == "definitions" and not are_marked
        word, about = line.partition(" ")[::2] if is_first_word else split_definition(line) or ("", "")
        # A line that starts in another case is more likely a heading, such as `Source: a book`.
        if word and layout != "runs" and case in (None, case_of(word)):
            return [(word.rstrip(":,;"), None, about.lstrip("-–—=:>→ "))]
        if line.endswith(":") and is_word(line[:-1]) and case_of(line) == case and not titles:
            return _plain([line[:-1]])  # in a list with no headings, the colon is a sign
        if line.endswith(":") or (layout == "runs" and _is_heading(line, case)):
            titles.append(line)
            return []
        if layout == "runs" or (len(pieces := _pieces(line)) > 1 and mostly(map(holds_word, _ends(pieces)))):
            return _plain(run_on(line, spaces_part=layout == "runs"))
        return _plain([line.removesuffix(".") if have_stops else line])

    is_plain = re.compile("[A-Z]+").fullmatch if layout == "hooks" else str.isalpha
    for chunk in job.chunks(start):
        if is_plain(chunk.replace("\n", "A")):  # as nearly all of a big list is
            yield Batch(chunk)
            continue
        lines = list(map(str.strip, chunk.split("\n")))
        yield Batch("\n".join(filter(is_plain, lines)))
        others = filterfalse(is_filler, filterfalse(is_plain, lines))
        yield from in_batches(entry for line in map(bare, others) if line for entry in entries(line))
    job.document.note_titles(titles)


def _plain(words: Iterable[str]) -> list[Entry]:
    return [(word, None, "") for word in words]


def _find_layout(job: Job, lines: list[str]) -> str:
    """The layout that most of the first lines have. A doubtful choice gets a note."""

    def use(layout: str, purpose: str) -> tuple[str, Option, str]:
        return "use ", Option("layout", layout), f" {purpose}"

    shapes = [" ".join(map(case_of, line.split())) for line in lines]
    hooked = [shape for shape in shapes if re.fullmatch("(lower )?upper( lower)?", shape)]
    if len(hooked) >= 0.9 * len(lines) and any(shape.startswith("lower") for shape in hooked):
        cause = f"took the lower-case letters in {job.name} for hooks"
        job.note(Message(cause, use("runs", "if they are words")))
        return "hooks"
    if mostly(map(_is_defined, lines)):
        return "definitions"
    if not are_runs(lines):
        return "lines"
    words = [word for line in lines for word in _tokens(line)]
    if usual(len, words, 0.9):
        return "runs"
    first = use("definitions", "to take the first word of each line")
    if is_prose(words):
        each = use("runs", "to take every word of it")
        raise InputError(Message(f"{job.name} looks like prose, not a list", each, first))
    if len(lines) > 1 and words != sorted(words):
        cause = f"read each line of {job.name}, such as {quoted(lines[0])}, as several words"
        job.note(Message(cause, use("lines", "if they are phrases"), first))
    return "runs"


def _top_titles(text: str) -> list[str]:
    """The lines above the list: a licence or the like that ends at a rule, then titles, then a header."""
    top = text[: 2**16].split("\n", 300)[:300]
    held = [(i, line) for i, line in enumerate(map(str.strip, top)) if not is_filler(line)]
    end = max((i for i, line in enumerate(top[:80]) if _RULE.fullmatch(line.strip())), default=0)
    are_sentences = mostly(" " in bare(line) and not _LISTING.search(line) for i, line in held if i < end)
    is_front_matter = top[0] == "---" and mostly(":" in line for i, line in held if i < end)  # as in Markdown
    end *= (are_sentences or is_front_matter) and mostly(holds_word(line) for i, line in held if i > end)
    for (i, line), (following, _) in pairwise([each for each in held if each[0] >= end][:21]):
        below = [(place, other) for place, other in held if place > i]
        is_double_spaced = is_word(line) and mostly(b[0] > a[0] + 1 for a, b in pairwise(below))
        are_numbered = all(bare(other) != other for _, other in below[:3])
        stands_apart = are_numbered or (following > i + 1 and not is_double_spaced)
        is_item = not without_markup(line).startswith(bare(line))
        if is_item or not _heads(bare(line), _words_of(bare(other) for _, other in below[:50]), stands_apart):
            break
        end = i + 1
    return top[:end]


def _heads(line: str, words: list[str], stands_apart: bool) -> bool:
    """Whether a line at the top is a title or a header, given the words below it."""
    case = usual(case_of, words)
    if not line or not words or _after_label(line):
        return False
    if is_word(line) and names_words(line):
        is_like_the_next = (len(line), case_of(line)) == (len(words[0]), case_of(words[0]))
        return not is_like_the_next or (len(words) > 3 and words == sorted(words) and line > words[0])
    head, rest = split_definition(line) or line.partition(" ")[::2]
    is_entry = line[-1] != ":" and _is_defined(line) and case in (None, case_of(head))
    is_named = is_word(rest) and is_header([head, rest], [])
    return is_named or (not is_entry and _is_heading(line, case, stands_apart))


def _is_heading(line: str, case: str | None, stands_apart: bool = False) -> bool:
    is_listing = len(pieces := _pieces(line)) > 1 and mostly(map(holds_word, pieces))
    return len(line) <= 300 and not is_listing and is_title(line, case, stands_apart)


def _pieces(line: str) -> list[str]:
    return [piece for piece in map(str.strip, _LISTING.split(line)) if piece not in ("", "->")]


def _ends(pieces: list[str]) -> list[str]:
    return [*pieces[:-1], *re.split("(?:^| )(?:and|&) ", pieces[-1].removesuffix("."))]


def _words_of(lines: Iterable[str]) -> list[str]:
    """The words that the lines seem to list. A sentence or a definition counts as its first word."""
    listed = (_after_label(line) or line for line in lines)
    found = ((line, 1 if _is_defined(line) or case_of(line) == "mixed" else 20) for line in listed)
    return [word for line, most in found for word in re.findall(r"[^\W\d_]+", line)[:most]]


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
    if _after_label(line) or split_definition(line):
        return not _after_label(line)
    head, *rest = line.split() or [""]
    if not rest or not holds_word(head) or head[-1] in ",;" or not is_word(rest[0][0]):
        return False
    differs_in_case = len(head) > 1 and head.isupper() != "".join(rest).isupper() and not head.istitle()
    has_lead = rest[0].rstrip(".,") in PARTS_OF_SPEECH or (rest[0].lower() in ARTICLES and 1 < len(rest) < 60)
    has_gap = bool(re.fullmatch(r"\S+  +\S+( \S+)+", line))
    return differs_in_case or ((has_lead or has_gap) and not usual(len, [head, *rest], 1))


def _after_label(line: str) -> str:
    """The words of `Week 1: cat, cot` or `Animals: cat, dog`. Empty for any other line, as `cat: a pet`."""
    label, _, rest = line.partition(":")
    words = _tokens(rest.removesuffix("."))
    if not mostly(map(holds_word, words)):
        return ""
    has_commas = len(words) == len(rest.strip(", ").split(","))
    is_listed = len(words) > 1 and (has_commas or (usual(len, words, 1) and not _GLUE.fullmatch(words[0])))
    if holds_word(label) and len(label) > 1:
        return rest.strip() if is_listed and case_of(label) == "mixed" != usual(case_of, words) else ""
    return rest.strip() if is_listed or len(label) == 1 or label[-1:].isdigit() else ""


def run_on(line: str, spaces_part: bool = True) -> list[str]:
    """The entries of a run. Where it has commas, what lies between them is one entry."""
    pieces = _pieces(line[1:-1] if line[:1] + line[-1:] in ("[]", "()", "{}") else line.removesuffix("."))
    if len(pieces) > 1 and not (spaces_part and mostly(" " in bare(piece) for piece in pieces)):
        return _ends(pieces)
    return [word for piece in pieces for word in piece.split() if not re.fullmatch(r"\(?\d+[.):]", word)]


def are_runs(lines: Sequence[str]) -> bool:
    """Whether spaces part words, rather than make a phrase: they do if most entries have them."""
    pieces = (piece for line in lines if line[-1:] != ":" for piece in _pieces(_after_label(line) or line))
    entries = [words for piece in pieces if (words := [word for word in piece.split() if word[0].isalpha()])]
    if len(entries) > 1 and (len(entries[0]) > 2 or usual(len, entries[0] + entries[-1], 1)):
        entries.pop()  # a run may end in one word
    return mostly(len(words) > 1 for words in entries)


def is_prose(words: Sequence[str]) -> bool:
    """Sentences use their small words again and again, as no list does."""
    glue = list(filter(_GLUE.fullmatch, map(str.lower, words)))
    return (len(glue) - len(set(glue))) * 12 >= len(words) >= 12
