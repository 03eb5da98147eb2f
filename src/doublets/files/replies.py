"""Which ladder in a reply is marked. A reply is a pupil's answer, or a language model's with prose round it.

`read_reply` is the three rules, in order:

1. Reasoning is left out.
2. The last declared answer wins.
3. Otherwise it is the last ladder that sets out from the puzzle's start; failing that, the last of any.

What counts as a ladder in running text is `prose.py`'s business. Both take time linear in the reply's length.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from doublets.files.prose import NO_ENDS, Ends, Found, ladders_in, plain_text
from doublets.files.splitting import plain_words, read_words, split_words

__all__ = ["Ends", "Reply", "read_all", "read_reply", "text_of"]

_REASONING = re.compile(r"(?i)<(/?)(think|thinking|thought|reasoning)(?: [^<>]*+)?>")
_DECLARATION = re.compile(
    r"(?im)(?P<tag><answer>)|(?P<box>\\boxed *+\{)"
    r"|^[^\w\n<\\]*+_*+(?:final ++)?answer[*_\" ]*+(?:\([^()\n]*+\)[*_ ]*+)?(?:[:：=–—-]|is\b:?|(?=\r?$))"
)
_SENTENCE_END = re.compile(r"(?<!\w)[^\W\d]++ \w++ \w++[.!?]\s")  # no ladder runs on past one
_FIRST_TAIL = 400  # characters
_ANSWER_TAG = re.compile(r"(?i)</?answer>")
_BRACE = re.compile(r"[{}]|\\boxed")
_PLACEHOLDER = re.compile(r"(?i)(?:[\W_]|(?:your|final|answer|ladder|goes|here|and|word ?[\dn]|w\d)\b)++")
_ELIDED = re.compile(r"(?i)\W*+(?:start|first)\W*?(?:\.\.\.|…)\W*+(?:end|last)\W*+")


class Reply(NamedTuple):
    """The `words` to mark. `fault` is a problem's code, where the reply is wrong whatever its words."""

    words: tuple[str, ...] = ()
    fault: str | None = None


class _Declared(NamedTuple):
    text: str
    is_closed_tag: bool = False
    is_line: bool = False  # `text` starts just after "Answer:", and may run on past the answer


def read_reply(reply: object, ends: Ends = NO_ENDS, *, strict: bool = False) -> Reply:
    """The ladder to mark in `reply`: text, chat messages, or a list that is taken word for word.

    With `strict`, only a closed `<answer>` counts.

    >>> read_reply("<think>cat, cut?</think> The answer is cat, cot, dot.").words
    ('cat', 'cot', 'dot')
    """
    text = text_of(reply)
    if text is None:
        return Reply(fault="no-answer") if strict else Reply(read_words(reply))
    if not strict and (words := plain_words(text)) and ends.are_joined_by(words):
        return Reply(tuple(words))
    text = without_reasoning(text)
    for declared in _declarations(text):
        if declared.is_closed_tag or not strict:
            return _only_ladder(declared, ends)
    return Reply(fault="no-answer") if strict else Reply(_last_ladder(text, ends))


def read_all(reply: object, ends: Ends) -> list[tuple[str, ...]]:
    """Every ladder in `reply`, where several were asked for. A list may hold a ladder in each item."""
    if (text := text_of(reply)) is None:
        items = list(reply) if isinstance(reply, list | tuple) else [reply]
        is_one = all(isinstance(item, str) and item.isalpha() for item in items)
        return [words for item in ([items] if is_one else items) if (words := read_reply(item, ends).words)]
    text = without_reasoning(text)
    found = ladders_in(next((each.text for each in _declarations(text)), text), ends)
    # A line of just two words is an entry in the list. In a sentence or a heading, they restate the puzzle.
    return [each.words for each in found if len(each.words) > 2 or each.is_bare]


def text_of(reply: object) -> str | None:
    """A reply's text, or None if it has none. Of chat messages, it is the last from the assistant."""
    if isinstance(reply, str):
        return reply
    items = reply if isinstance(reply, list | tuple) else [reply]
    if len(items) == 1 and isinstance(items[0], str):
        return items[0]
    if not items or not all(isinstance(item, Mapping) and "role" in item for item in items):
        return None
    content = next((item.get("content") for item in reversed(items) if item["role"] == "assistant"), "")
    parts = content if isinstance(content, list) else [content]
    texts = (part.get("text") if isinstance(part, Mapping) else part for part in parts)
    return "\n".join(text for text in texts if isinstance(text, str))


def without_reasoning(text: str) -> str:
    """Rule 1. An unclosed tag runs to the end, and a closing one alone from the start."""
    kept, position, inside = list[str](), 0, None
    for tag in _REASONING.finditer(text):
        closes, name = tag[1], tag[2].lower()
        if not inside and not closes:
            kept.append(text[position : tag.start()])
            inside = name
        elif closes and inside in (None, name):
            kept, position, inside = kept if inside else [], tag.end(), None
    return "\n".join(kept if inside else [*kept, text[position:]])


def _declarations(text: str) -> Iterator[_Declared]:
    """Rule 2: the declared answers, last first, without those that only show the format."""
    stop = len(text)
    for opening in reversed(list(_DECLARATION.finditer(text))):
        start, declared = opening.end(), None
        if opening["tag"]:
            following = _ANSWER_TAG.search(text, start)
            if following and following[0].startswith("</"):
                declared = _Declared(text[start : following.start()], is_closed_tag=True)
            elif not following and len(ladders_in(text[start:])) == 1:
                # A model is often told to stop at the closing tag, which is then left out of its reply.
                declared = _Declared(text[start:])
        elif opening["box"]:
            declared = _Declared(text[start : _closing_brace(text, start)])
        elif (rest := text[start:stop]).strip() or stop == len(text):  # or it only led in to a placeholder
            declared = _Declared(rest, is_line=True)
        stop = opening.start()
        if declared and not _is_placeholder(declared):
            yield declared


def _closing_brace(text: str, start: int) -> int:
    depth = 1
    for brace in _BRACE.finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth or len(brace[0]) > 1:
            return brace.start()
    return len(text)


def _is_placeholder(declared: _Declared) -> bool:
    text = declared.text.partition("\n")[0] if declared.is_line else declared.text
    return bool(
        text.strip("*_ \t\r\n") and (_PLACEHOLDER.fullmatch(text) or _ELIDED.fullmatch(text))
    ) and not (
        declared.is_line and not re.search(r"[\w.…?]", text)  # a bracket or a fence opens the answer below
    )


def _only_ladder(declared: _Declared, ends: Ends) -> Reply:
    """What a declared answer holds: one ladder, or else its words as they stand."""
    text = declared.text.strip(" \t") if declared.is_line else declared.text.strip()
    if "," in text and not declared.is_line and (words := plain_words(text)):
        return Reply(tuple(words))
    found = ladders_in(text, ends)
    if declared.is_line:
        line = plain_text(text.partition("\n")[0]).strip()
        if split_words(line) and not line.endswith(":"):
            text, found = line, [each for each in found if each.line == 0]
        else:  # a heading, whose answer is the first paragraph below that holds a ladder
            found = _beyond_restating(found)
            text, found = (
                text.strip().partition("\n")[0],
                [f for f in found if f.paragraph == found[0].paragraph],
            )
    found = _beyond_restating(found)
    found = [each for each in found if ends.is_start(each.words[0]) or ends.is_end(each.words[-1])] or found
    if len({tuple(map(ends.fold, each.words)) for each in found}) > 1:
        return Reply(found[-1].words, "several-answers")
    if found and not declared.is_line and len(bare := text.split()) == len(found[0].words) + 1:
        # One word beside a ladder is no sentence, so it is marked as a part of the ladder.
        return Reply(tuple(bare) if "".join(bare).isalpha() else found[0].words)
    return Reply(found[0].words if found else read_words(plain_text(text)))


def _last_ladder(text: str, ends: Ends) -> tuple[str, ...]:
    """Rule 3. One line with no ladder in it is marked word for word, so that its faults can be named."""
    for tail in _tails(text):
        found = _beyond_restating(ladders_in(tail, ends))
        if (last := [each for each in found if ends.is_start(each.words[0])]) and len(last[-1].words) > 2:
            break
    if last or found:
        return (last or found)[-1].words
    words = () if "\n" in text.strip() else read_words(plain_text(text))
    is_attempt = len(words) < 3 or not ends.start or ends.is_start(words[0]) or ends.is_end(words[-1])
    return words if is_attempt else ()


def _tails(text: str) -> Iterator[str]:
    """Ever longer ends of `text`, and then all of it, since the last ladder is mostly near the end."""
    size = _FIRST_TAIL
    while size * 2 < len(text):
        if sentence := _SENTENCE_END.search(text, len(text) - size):
            yield text[sentence.end() :]
        size *= 4
    yield text


def _beyond_restating(found: Iterable[Found]) -> list[Found]:
    """Beside a longer ladder, two words alone only restate the puzzle, or one of its steps."""
    found = list(found)
    return [each for each in found if len(each.words) > 2] or found
