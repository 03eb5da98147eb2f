"""Plain text: a word a line, runs of words, or a word and its definition."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from doublets.errors import InputError
from doublets.files.text import case_of, is_blank, is_comment, quoted
from doublets.letters import is_word
from doublets.lexicon.marks import holds_word, tidy, unnumbered
from doublets.lexicon.readers import layouts
from doublets.lexicon.readers.base import Batch, Entry, Job, in_batches
from doublets.lexicon.readers.headers import DEFINITION, WORD, role_of
from doublets.lexicon.readers.titles import skip_titles, tokens, usual_case, usual_size

_REMARK = re.compile(r"\s(#|//)")
_LISTING = re.compile(r"[,;|\t]|\s(?:-+>?|[/•·→–])\s")


def body(job: Job) -> list[str]:
    """The first lines below any titles."""
    part = job.part(job.text[: 2**17])
    return [_uncommented(line) for line in job.part(part.text[skip_titles(part) :]).head]


def claims_definitions(job: Job) -> bool:
    lines = body(job)
    if layouts.is_prose(lines):
        raise InputError(
            f"{job.name} looks like prose, not a list: use --layout runs to take every word of it, "
            "or --layout definitions to take the first of each line"
        )
    return layouts.has_definitions(lines)


def claims_runs(job: Job) -> bool:
    return layouts.has_runs(body(job))


def read_lines(job: Job) -> Iterator[Batch]:
    """An entry a line. The odd line may have a remark, or several words with commas."""
    words = [line for line in job.head if is_word(line)]
    case, size = usual_case(words), usual_size(words) if len(words) > 2 else None
    stopped = sum(line.endswith(".") for line in job.head) * 2 > len(job.head)
    for chunk in job.chunks(0 if job.layout else skip_titles(job)):
        if chunk.replace("\n", "a").isalpha():
            yield Batch(chunk)
            continue
        lines = list(map(str.strip, chunk.split("\n")))
        yield Batch("\n".join(filter(str.isalpha, lines)))
        odd = (line.removesuffix(".") if stopped else line for line in lines if line and not line.isalpha())
        yield from in_batches(entry for line in odd for entry in _odd_line(line, case, size))


def _odd_line(line: str, case: str | None, size: int | None) -> list[Entry]:
    if is_word(line):
        return [(line, None, "")]
    if is_blank(line) or is_comment(line):
        return []
    line = unnumbered(_uncommented(line))
    split = layouts.split_definition(line)
    if split and holds_word(split[0]) and case in (None, case_of(split[0])) and "://" not in line:
        return [(split[0], None, split[1])]
    pieces = [
        piece.strip() for piece in _LISTING.split(split[1] if split and layouts.is_label(*split) else line)
    ]
    if len(pieces) == 1 and len(line.split()) > 2 and {len(word) for word in line.split()} == {size}:
        pieces = line.split()
    if all(map(holds_word, filter(None, pieces))):
        return [(piece, None, "") for piece in pieces]
    return [(line, None, "")]


def read_runs(job: Job) -> Iterator[Batch]:
    """Several words to a line. Where a line has commas, what lies between them is one entry."""
    lines = body(job)
    words = [word for line in lines for word in tokens(line) if is_word(word)]
    case, size = usual_case(words), usual_size(words)
    ordered = words == sorted(words) or any(map(_LISTING.search, lines))
    if not job.layout and not size and not ordered and len(lines) > 1:
        job.note(
            f"read each line of {job.name}, such as {quoted(lines[0])}, as several words; use "
            "--layout lines if they are phrases, or --layout definitions to take only the first"
        )
    headings: list[str] = []
    for chunk in job.chunks(0 if job.layout else skip_titles(job)):
        found: list[str] = []
        for line in map(str.strip, chunk.split("\n")):
            if is_blank(line) or is_comment(line):
                continue
            if job.layout:
                found += [word.strip('.!?:"“”()[]') for word in tokens(unnumbered(line))]
            elif _is_heading(line, case, size):
                headings.append(line)
            else:
                found += _run(line)
        yield Batch("\n".join(found))
    job.note_titles(headings)


def _is_heading(line: str, case: str | None, size: int | None) -> bool:
    """Whether a line among runs is a heading or a sentence."""
    if line.endswith(":"):
        return True
    if len(line) > 300 or unnumbered(line) != line:
        return False
    split = layouts.split_definition(line)
    if split and layouts.is_label(*split):
        return False
    own = tokens(line.rstrip("."))
    odd_case = case is not None and case_of(own[0]) != case
    odd_size = size is not None and sum(len(word) != size for word in own) * 2 >= len(own)
    odd_marks = any(word[0].isdigit() or word[-1] in ".:!?©" for word in own) or line[-1] in ".!?"
    shouted = case == "upper" and not any(map(str.isupper, own))
    return odd_case + odd_size + odd_marks + shouted >= 2


def _run(line: str) -> list[str]:
    line = unnumbered(_uncommented(line)).removesuffix(".")
    split = layouts.split_definition(line)
    if split and layouts.is_label(*split):
        line = split[1]
    if line[:1] + line[-1:] in ("[]", "()", "{}"):
        line = line[1:-1]
    pieces = list(filter(None, map(str.strip, _LISTING.split(line))))
    if len(pieces) > 1 and sum(" " in unnumbered(piece) for piece in pieces) * 2 <= len(pieces):
        return [*pieces[:-1], *re.split("(?:^| )(?:and|&) ", pieces[-1])]
    return [word for piece in pieces for word in piece.split() if not re.fullmatch(r"\(?\d+[.):]", word)]


def claims_hooks(job: Job) -> bool:
    return job.column is None and layouts.has_hooks(body(job))


def read_hooks(job: Job) -> Iterator[Batch]:
    if not job.layout:
        job.note(f"took the lower-case letters in {job.name} for hooks; use --layout runs if they are words")
    for chunk in job.chunks(skip_titles(job)):
        lines = filterfalse(is_comment, chunk.split("\n"))
        yield Batch("\n".join(word for line in lines for word in line.split() if word.isupper()))


def read_definitions(job: Job) -> Iterator[Batch]:
    return in_batches(_definitions(job))


def _definitions(job: Job) -> Iterator[Entry]:
    lines = body(job)
    marked = layouts.has_marked_definitions(lines)
    case = usual_case(tidy(unnumbered(line).split()[0]) for line in lines if line)
    margin = None
    for chunk in job.chunks(skip_titles(job)):
        for raw in chunk.split("\n"):
            if is_blank(raw) or is_comment(raw):
                continue
            line, indent = unnumbered(raw.strip()), len(raw) - len(raw.lstrip())
            split = layouts.split_definition(line) if marked else None
            word, *rest = split or line.split(None, 1)
            definition = "".join(rest)
            if margin is None:
                margin = indent
                if _is_header(word, definition):
                    continue
            runs_on = indent > margin + 1 and line == raw.strip()
            is_phrase = definition and (marked or case not in (None, case_of(word)))
            if not split and not job.layout and (runs_on or is_phrase):
                yield ("... " if runs_on else "") + line, None, ""
            else:
                yield word.rstrip(":,;"), None, definition.lstrip("-–—=: ")


def _is_header(word: str, definition: str) -> bool:
    roles = [role and role[0] for role in (role_of(word), role_of(definition))]
    return roles == [WORD, DEFINITION]


def _uncommented(line: str) -> str:
    return _REMARK.split(line, 1)[0].strip()
