"""A word list in plain text.

Marks are plain on any line: commas part entries, and a dash or colon sets off a definition. A bare space is
not. It may join a phrase, part a run of words or lead to a definition, and `_layout` settles which.
"""

import re
from collections.abc import Iterator

from doublets.errors import InputError
from doublets.files.entries import Entries, Entry, holds_word, in_blocks, pieces, words_alone
from doublets.files.headers import is_list_header
from doublets.files.opening import Document
from doublets.files.text import (
    HEAD,
    are_one_size,
    chunks,
    first_lines,
    is_capitalised,
    is_filler,
    is_run,
    quoted,
    top_lines,
    unnumbered,
    without_emphasis,
)
from doublets.files.titles import Titles, below_licence, introduces
from doublets.messages import Message, Option

_MARKED = re.compile(
    r"(.{1,80}?)(\s*\t\s*(?!\s|\d+[.)])|\s+[-–—=]+\s+|\s+[-=](?![->])|\s*[:–—=](?!//)\s*|\s+(?=[(\[<]|/\S)|(?=\(..))(\S.*)"
)
_LEAD = re.compile(r"(a|an|the|to) \S+.*|(n|v|adj|adv|prep|noun|verb|adjective|adverb)\b(\W.*)?")
_PHRASE = re.compile(r"[^\W\dA-Z]+( [^\W\d]+)+")
_HOOKED = re.compile(r"([a-z]+\s+)?[A-Z]+(\s+[a-z]+)?")
_ONE_ENTRY = re.compile(r"\w+[-'./&%][\w'./%-]*")  # `x-ray`: a dictionary has many
_USE_LINES = ("use ", Option("layout", "lines"), " if they are phrases")
_USE_RUNS = ("use ", Option("layout", "runs"), " to take every word of it")
_USE_DEFINITIONS = ("use ", Option("layout", "definitions"), " to take the first word of each line")


def read_typed(document: Document, layout: str | None = None) -> Iterator[Entries]:
    """The entries of `document`. `layout` is `lines`, `definitions` or `hooks`, if it is known."""
    start = 0 if layout else below_licence(document.text)
    left_out = first_lines(document.text[:start])
    top = [line if is_filler(line) else _tidy(line) for line in top_lines(document.text[start:])]
    titles = Titles([] if layout else top)
    body = [line for line in top if not is_filler(line) and (_after_label(line) or line not in titles)]
    stop = "." if all(line.endswith(".") for line in body) else ""  # `etc.` is no word among others
    spacing = layout or _layout(document, body)

    def entries(line: str) -> list[Entry]:
        if _ONE_ENTRY.fullmatch(line):
            return [(line.removesuffix(stop), None, "")]
        line = "" if is_filler(line) else _tidy(line)
        if listed := _after_label(line):
            left_out.extend(filter(holds_word, [line.removesuffix(listed).rstrip(" :-–—")]))
            return [(word, None, "") for word in _words(listed, spacing if pieces(listed)[1:] else "runs")]
        if line in titles or (line in body[:1] and is_list_header(list(split_definition(line) or ()))):
            left_out.append(line)
            return []
        if defined := _first_word(line) if spacing == "definitions" else split_definition(line):
            return [(defined[0], None, defined[1])]
        return [(word, None, "") for word in _words(line, spacing)]

    is_plain = re.compile("[A-Z]+").fullmatch if spacing == "hooks" else str.isalpha
    for place, chunk in enumerate(chunks(document.text, start)):
        apart = set() if place else titles.words
        if not apart and is_plain(chunk.replace("\n", "A")):  # as nearly all of a big list is
            yield Entries(chunk)
            continue
        lines = list(map(str.strip, chunk.split("\n")))
        yield Entries("\n".join(line for line in lines if is_plain(line) and line not in apart))
        others = (line for line in lines if line in apart or (line and not is_plain(line)))
        yield from in_blocks(entry for line in others for entry in entries(line))
    document.note_titles(left_out)


def every_word(text: str) -> Iterator[Entries]:
    """Every word of `text`, but for comments: the layout `runs`, where the user asks for it."""
    for chunk in chunks(re.sub(r"(?m)^ *#.*", "", text)):
        yield from words_alone(w.strip(".!?'’") for w in re.findall(r'[^\s,;|，、:="“”()\[\]{}]+', chunk))


def is_entry(line: str) -> bool:
    """Whether `line` plainly holds a word, a word and its definition, or several words."""
    return bool(
        holds_word(pieces(_listed(line))[0]) or is_run(line) or _after_label(line) or _is_set_off(line)
    )


def _tidy(line: str) -> str:
    return unnumbered(without_emphasis(line))


def _words(line: str, layout: str) -> list[str]:
    if layout == "hooks":
        return [word for word in line.split() if word.isupper()]
    if layout == "runs":
        return [word for piece in pieces(line) for word in re.sub(r"\(.*?\)", "", piece).split()]
    return pieces(line)


def _layout(document: Document, lines: list[str]) -> str:
    """What a bare space means in `lines`. A note says so wherever it could mean something else."""

    name = document.name
    if _have_hooks(lines):
        document.note(Message(f"took the lower-case letters in {name} for hooks", _USE_RUNS))
        return "hooks"
    if _have_definitions(lines):
        document.note(Message(f"took the rest of each line of {name} for a definition", _USE_RUNS))
        return "definitions"
    if lines and not _have_runs(lines):
        return "lines"
    words = _words(", ".join(map(_listed, lines)).lower(), "runs")
    if _is_prose(words if lines else document.text[:HEAD].lower().split()):
        raise InputError(Message(f"{name} looks like prose, not a list", _USE_RUNS, _USE_DEFINITIONS))
    if lines[1:] and not are_one_size(words):
        cause = f"read each line of {name}, such as {quoted(lines[0])}, as several words"
        document.note(Message(cause, _USE_LINES, _USE_DEFINITIONS))
    return "runs"


def _have_hooks(lines: list[str]) -> bool:
    """Whether every line is a word in capitals, some with letters before it: `b AA hls`."""
    return all(map(_HOOKED.fullmatch, lines)) and any(line[0].islower() for line in lines)


def _have_definitions(lines: list[str]) -> bool:
    """Whether the first line, and each of the first ten that has a space, sets off a definition."""
    spaced = lines[:1] + [line for line in lines[:10] if " " in line]
    return any(map(_is_set_off, spaced)) and all(_is_set_off(s) or split_definition(s) for s in spaced)


def _have_runs(lines: list[str]) -> bool:
    """Whether the first entry is three or more words of one size, or none is single but a wrapped last."""
    entries = [re.sub(r"\(.*?\)", "", piece) for line in lines for piece in pieces(_listed(line))]
    if not any(" " in entry.strip() for entry in entries):
        return False
    is_wrapped = len(" ".join(entries).split()) > 3
    return is_run(entries[0]) or not any(map(holds_word, entries[:-1] if is_wrapped else entries))


def _is_prose(words: list[str]) -> bool:
    """A list has no need of `a`, `the` or `of` twice."""
    return not are_one_size(words) and any(words.count(small) > 1 for small in ("a", "the", "of"))


def _listed(line: str) -> str:
    """`line` without its label or definition."""
    return _after_label(line) or (split_definition(line) or [line])[0]


def split_definition(line: str) -> tuple[str, str] | None:
    """The entry and the definition of `cat - a pet`, `ice cream: cold` or `cat (n.)`, unless it is a list."""
    found = _MARKED.fullmatch(line)
    if not found or not (holds_word(found[1]) or _PHRASE.fullmatch(found[1])):
        return None
    is_list = re.search("->|→", line) or line.count(" - ") > 1 or re.match(r"\([^()]*\), \w", found[3])
    return None if is_list and all(map(holds_word, pieces(line)[:2])) else (found[1], found[3])


def _first_word(line: str) -> tuple[str, str]:
    word, rest = [*line.split(maxsplit=1), "", ""][:2]
    return split_definition(line) or (word.rstrip(":,;"), rest.lstrip("-–—=:>→ "))


def _is_set_off(line: str) -> bool:
    """Whether capitals, an article, a part of speech or a wide gap part a word from its definition."""
    word, _, rest = line.partition(" ")
    if not rest or not holds_word(word) or word[-1] in ",;:" or are_one_size(line.split()):
        return False
    is_shouted = word[1:].isupper() and rest != rest.upper()
    is_sentence = word.islower() and rest[0].isupper() and (rest.isupper() or rest[-1] in ".!?")
    has_lead = _LEAD.fullmatch(rest) and not _LEAD.fullmatch(line)  # `a an and` is a run of sight words
    return bool(is_shouted or is_sentence or has_lead or re.fullmatch(r" +[^\s\d]\S*( \S+)+", rest))


def _after_label(line: str) -> str:
    """The words after a label, which names a list, a topic or a sound. Empty for `cat: a pet`.

    >>> [_after_label(line) for line in ("Week 1: cat", "Pets - cat, dog", "short a: cat hat map")]
    ['cat', 'cat, dog', 'cat hat map']
    """
    label, rest = [*re.split(r": *| [-–—] ", line, maxsplit=1), ""][:2]
    words = pieces(rest) if pieces(rest)[1:] else rest.removesuffix(".").split()
    if not words or not all(map(holds_word, words[:2])) or re.search("[,\t]", label):
        return ""
    is_list = pieces(rest)[1:] or is_run(rest) or (" " in label and words[1:] and are_one_size(words))
    if introduces(label) or label[-1:].isdigit() or (len(label) == 1 and label.isupper()):
        return rest if is_list or not (is_capitalised(rest) or introduces(rest)) else ""  # `Unit 4: Long a`
    is_topic = is_capitalised(label) and not all(map(is_capitalised, words))
    is_sound = any(all(part in word for word in words) for part in re.findall(r"\w+", label))
    return rest if is_list and (is_topic or is_sound) else ""
