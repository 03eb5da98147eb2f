"""A word list in plain text.

Marks are plain on any line: commas part entries, and a dash or colon sets off a definition. A bare space is
not. It may join a phrase, part a run of words or lead to a definition, and `_layout` settles which.
"""

import re
from collections.abc import Iterator
from itertools import islice

from doublets.errors import InputError
from doublets.files.entries import Entries, Entry, holds_word, in_blocks, words_alone
from doublets.files.markup import without_emphasis
from doublets.files.opening import Document
from doublets.files.text import (
    HEAD,
    are_one_size,
    chunks,
    first_lines,
    is_capitalised,
    is_filler,
    is_title,
    quoted,
    unnumbered,
)
from doublets.letters import is_word
from doublets.messages import Message, Option

_BETWEEN = re.compile(r"[,;|\t，、]|(?<!\S)(?:-+>?|[/•·→–]|\d+[.)])(?!\S)")
_MARKED = re.compile(
    r"(.{1,80}?)(\s*\t\s*(?!\s|\d+[.)])|\s+[-–—=]+\s+|\s+[-=](?![->])|\s*[:–—=](?!//)\s*|\s+(?=[(\[<]|/\S)|(?=\(..))(\S.*)"
)
_LEAD = re.compile(r"(a|an|the|to) \S+.*|(n|v|adj|adv|prep|noun|verb|adjective|adverb)\b(\W.*)?")
_HOOKED = re.compile(r"([a-z]+\s+)?[A-Z]+(\s+[a-z]+)?")
_HEADER = re.compile(
    r"(?i)(head)?words?|wordlist|vocabulary|lemma|(?-i:Spellings?|SPELLINGS?|Term|Wort|Wörter|Mots?)"
)
_ONE_ENTRY = re.compile(r"\w+[-'./&%][\w'./%-]*")  # `x-ray`: a dictionary has many
_PHRASE = re.compile(r"[^\W\d][^\d\s,;:|/(]*( [^\W\d][^\d\s,;:|/(]*)+")
_RULE = re.compile(r"(?m)^ *[-=_*~]{3,} *$")
_MOST_RULES = 10


def read_typed(document: Document, layout: str | None = None) -> Iterator[Entries]:
    """The entries of `document`. `layout` is `lines`, `runs`, `definitions` or `hooks`, if it is known."""
    if layout == "runs":
        for chunk in chunks(re.sub(r"(?m)^ *#.*", "", document.text)):
            yield from words_alone(w.strip(".!?'’") for w in re.findall(r'[^\s,;|，、:="“”()\[\]{}]+', chunk))
        return
    start = 0 if layout else _preamble(document.text)
    titles = first_lines(document.text[:start])
    head = list(filter(None, map(_tidy, first_lines(document.text[start : start + HEAD + 1]))))
    headings = set() if layout else _headings(head)
    body = [line for line in head if line not in headings and not _is_title(line)]
    layout = layout or _layout(document, body)
    have_stops = all(line.endswith(".") for line in body)
    are_defined = layout != "runs" and any(split_definition(s) and not _after_label(s) for s in body)
    is_lower = any(map(str.islower, body))

    def entries(line: str) -> list[Entry]:
        if layout == "hooks":
            return [(word, None, "") for word in line.split() if word.isupper()]
        if _ONE_ENTRY.fullmatch(line) and not have_stops and line not in headings:
            return [(line, None, "")]
        if line[-1] == ":" and is_word(line[:-1]) and line.islower():  # the colon is a sign, as in 12dicts
            line = line[:-1]
        if layout == "lines" and _PHRASE.fullmatch(line):  # skipped anyway, and as likely a name as a title
            return [(line, None, "")]
        if line in headings or _is_title(line) or (is_lower and layout == "runs" and _is_sentence(line)):
            titles.append(line)
            return []
        if (
            are_defined
            and (phrase := _MARKED.fullmatch(line))
            and _PHRASE.fullmatch(phrase[1])
            and line[0].islower()
        ):
            return [(phrase[1], None, "")]  # `ice cream - cold, sweet` is no label and its words
        if not (listed := _after_label(line)):
            defined = _first_word(line) if layout == "definitions" else None
            if defined := defined or (layout != "runs" and split_definition(line)) or None:
                return [(defined[0], None, defined[1])]
        if listed and holds_word(label := line.removesuffix(listed).rstrip(" :-–—")):
            titles.append(label)  # it might have been a word and its synonyms
        found = pieces(listed or (line.removesuffix(".") if have_stops else line))
        if layout == "runs" or (listed and len(found) == 1):
            found = [word for piece in found for word in re.sub(r"\(.*?\)", "", piece).split()]
        return [(word, None, "") for word in found]

    is_plain = re.compile("[A-Z]+").fullmatch if layout == "hooks" else str.isalpha
    for place, chunk in enumerate(chunks(document.text, start)):
        apart = set() if place else headings
        if not apart and is_plain(chunk.replace("\n", "A")):  # as nearly all of a big list is
            yield Entries(chunk)
            continue
        lines = list(map(str.strip, chunk.split("\n")))
        yield Entries("\n".join(line for line in lines if is_plain(line) and line not in apart))
        others = (
            _tidy(line) for line in lines if (line in apart or not is_plain(line)) and not is_filler(line)
        )
        yield from in_blocks(entry for line in others if line for entry in entries(line))
    document.note_titles(titles)


def _tidy(line: str) -> str:
    return unnumbered(without_emphasis(line))


def _preamble(text: str) -> int:
    """Where the list starts: below a licence that ends at a rule, a one-word title, and a header."""
    start = 0
    for rule in islice(_RULE.finditer(text, 0, HEAD), _MOST_RULES):
        above, below = first_lines(text[: rule.start()]), first_lines(text[rule.end() : rule.end() + 200])
        is_underlined = len(above) == 1 and is_capitalised(above[0]) and len(pieces(above[0])) == 1
        if not is_underlined and any(is_word(_tidy(line)) and line.islower() for line in above):
            break
        if is_underlined or (below and is_word(below[0]) and any(map(_is_sentence, above))):
            start = rule.end()
    top = re.compile(r"(?:\s*+#.*+)*+\s*+(.++)\n( *\n)?\s*+(.++)\n?( *\n)?")
    while found := top.match(text, start, start + HEAD):
        first, gap, second, next_gap = found[1].strip(), found[2], found[3].strip(), found[4]
        is_like_next = (len(first), first.islower(), first.isupper()) == (
            len(word := re.split(r"\W", second)[0]),
            word.islower(),
            word.isupper(),
        )
        is_header = _HEADER.fullmatch(first) and (is_capitalised(first) or not is_like_next)
        is_apart = gap and not (next_gap and is_capitalised(second)) and is_word(first)
        stands_out = is_capitalised(first) or (first.isupper() and not second.isupper())
        if not (
            is_header
            or (is_apart and stands_out)
            or (_is_title(_tidy(first), is_first=True) and " " in first)
        ):
            break
        start = found.end(1)
    return start


def _is_title(line: str, is_first: bool = False) -> bool:
    """Whether `line` is a title by its words. A definition or a list may mention words too."""
    if line.endswith(":"):
        return True
    if _after_label(line) or sum(map(holds_word, pieces(line)[:2])) > 1:
        return False
    if defined := split_definition(line) or _set_off(line):  # `Word: Meaning`, `Spellings (week 3)`
        word, rest = defined
        return is_capitalised(word) and bool(_HEADER.fullmatch(word)) and not _LEAD.fullmatch(rest)
    is_one_case = line.islower() or line.isupper()
    may_be_run = is_one_case and line.replace(" ", "").isalpha() and not (is_first and line.count(" ") < 3)
    return is_title(line) and not may_be_run


def _is_sentence(line: str) -> bool:
    """Whether `line` is several words that start with a capital, and is no list or definition."""
    words = line.split()
    if len(words) < 2 or not (is_capitalised(line) or line.isupper()) or holds_word(pieces(line)[0]):
        return False
    is_run = are_one_size(line.removesuffix(".").split()) and (len(words) > 2 or line.isupper())
    return not (is_run or split_definition(line) or _after_label(line))


def lists_words(line: str) -> bool:
    """Whether `line` plainly holds an entry: a word, a word and its definition, or several words."""
    is_run = len(line.split()) > 2 and are_one_size(line.split())
    is_entry = holds_word(pieces(line)[0]) or split_definition(line) or _set_off(line) or _after_label(line)
    return is_run or bool(is_entry)


def _headings(lines: list[str]) -> set[str]:
    """The `lines` that stand out from a list by their capitals."""
    plain = [line for line in lines if not is_capitalised(line) and not _is_title(line)]
    marks = {found[2].strip(" ") for line in plain if (found := _MARKED.fullmatch(line))}
    has_list = any(not _is_sentence(line) and not _is_title(line) for line in lines)
    has_lower = any(map(str.islower, plain))

    def is_heading(line: str, below: str) -> bool:
        if not (is_capitalised(line) or (line.isupper() and has_lower)) or _after_label(line):
            return False
        if is_word(line):  # `Animals`, above `cat dog pig`
            is_run = len(re.findall(r"\w+", below)) > 2 and not (split_definition(below) or _set_off(below))
            return is_run and not is_capitalised(below) and not (line.isupper() and below.isupper())
        if (found := _MARKED.fullmatch(line)) and (
            mark := found[2].strip(" ")
        ):  # `Date: Monday`, above `cat`
            return bool(plain) and mark not in marks
        return _is_sentence(line) and not _set_off(line) and (has_list or line[-1] in ".!?")

    return {line for line, below in zip(lines, [*lines[1:], ""], strict=False) if is_heading(line, below)}


def _layout(document: Document, lines: list[str]) -> str:
    """What a bare space means in `lines`."""

    def use(layout: str, purpose: str) -> tuple[str, Option, str]:
        return "use ", Option("layout", layout), f" {purpose}"

    name, first = document.name, use("definitions", "to take the first word of each line")
    each = use("runs", "to take every word of it")
    if not lines and any(map(_is_sentence, first_lines(document.text))):
        raise InputError(Message(f"{name} looks like prose, not a list", each, first))
    if all(map(_HOOKED.fullmatch, lines)) and any(line[0].islower() for line in lines):
        document.note(Message(f"took the lower-case letters in {name} for hooks", each))
        return "hooks"
    spaced = [line for line in lines[:10] if " " in line]
    if lines[:1] == spaced[:1] and spaced and all(_set_off(s) or split_definition(s) for s in spaced):
        return "definitions" if any(map(_set_off, spaced)) else "lines"
    listed = (_after_label(line) or (split_definition(line) or [line])[0] for line in lines)
    entries = [re.sub(r"\(.*?\)", "", piece).split() for line in listed for piece in pieces(line)]
    words = [word for entry in entries for word in entry]
    opens_with_run = bool(entries) and len(entries[0]) > 2 and are_one_size(entries[0])
    is_short = len(entries) == 2 and len(entries[0]) == 2 and not are_one_size(words)  # `ice cream`, `cat`
    lone = [entry for entry in (entries if is_short else entries[:-1]) if len(entry) == 1]
    if len(words) == len(entries) or (any(holds_word(word) for (word,) in lone) and not opens_with_run):
        return "lines"
    if not are_one_size(filter(is_word, words)):
        if any(" ".join(words).lower().split().count(small) > 1 for small in ("a", "the", "of")):
            raise InputError(Message(f"{name} looks like prose, not a list", each, first))
        if len(lines) > 1 and words != sorted(words):
            cause = f"read each line of {name}, such as {quoted(lines[0])}, as several words"
            document.note(Message(cause, use("lines", "if they are phrases"), first))
    return "runs"


def pieces(line: str) -> list[str]:
    """The entries between the commas and like marks of `line`.

    >>> pieces("cat, ice cream, dog and dot.")
    ['cat', 'ice cream', 'dog', 'dot']
    """
    inner = line[1:-1] if line[:1] + line[-1:] in ("[]", "()", "{}") else line
    *found, last = [piece for piece in map(str.strip, _BETWEEN.split(inner)) if piece] or [line]
    return [*found, *filter(None, re.split("(?:^| )(?:and|&) ", last.removesuffix(".")))] if found else [last]


def split_definition(line: str) -> tuple[str, str] | None:
    """The word and the definition of `cat - a pet`, `cat: a pet` or `cat (n.)`."""
    found = _MARKED.fullmatch(line)
    if not found or not holds_word(found[1]) or re.search("->|→", found[1] + found[3][:2]):
        return None
    is_chain = line.count(" - ") > 1 or (found[3][0] == "(" and re.match(r"\([^()]*\), \w", found[3]))
    return None if is_chain and all(map(holds_word, pieces(line))) else (found[1], found[3])


def _first_word(line: str) -> tuple[str, str]:
    word, rest = [*line.split(maxsplit=1), ""][:2]
    return split_definition(line) or (word.rstrip(":,;"), rest.lstrip("-–—=:>→ "))


def _set_off(line: str) -> tuple[str, str] | None:
    """A word and a definition that capitals, an article, a part of speech or a wide gap tell apart."""
    word, _, rest = line.partition(" ")
    if not rest or not holds_word(word) or word[-1] in ",;:" or are_one_size(line.split()):
        return None
    by_case = word.isupper() and len(word) > 1 and not rest.isupper() and rest != rest.upper()
    by_case |= word.islower() and rest[0].isupper() and (rest.isupper() or rest[-1] in ".!?")
    has_gap = re.fullmatch(r" +[^\s\d]\S*( \S+)+", rest)
    has_lead = _LEAD.fullmatch(rest) and not _LEAD.fullmatch(line)  # `a an and` is a run of sight words
    return (word, rest) if by_case or has_gap or has_lead else None


def _after_label(line: str) -> str:
    """The words of `Week 1: cat, cot`, `Pets: cat, dog` or `ai: rain, tail`. Empty for `cat: a pet`."""
    label, rest = [*re.split(r": *| [-–—] ", line, maxsplit=1), ""][:2]
    found = pieces(rest)
    words = found if found[1:] else rest.removesuffix(".").split()
    if not words or not all(map(holds_word, words[:2])) or "," in label or "\t" in line:
        return ""
    is_list = len(found) > 1 or (len(words) > 1 + holds_word(label) and are_one_size(words))
    if holds_word(label) and len(label) > 1:
        is_topic = is_capitalised(label) and not all(map(is_capitalised, words))
        return rest if is_list and (is_topic or all(label in word for word in words)) else ""
    is_numbered = label[-1:].isdigit() and not is_capitalised(rest) and not is_title(rest)
    return rest if is_list or is_numbered or (len(label) == 1 and label.isupper()) else ""
