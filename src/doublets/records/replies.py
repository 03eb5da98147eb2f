"""The words of an answer, which may have prose round it, as a language model's has."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from doublets.files.numbers import is_missing
from doublets.records.splitting import are_near, plain_words, split_words

_TAGGED = re.compile(r"<(answer|solution|ladder)>([^<]*+(?:<-[^<]*+)*+)</\1>", re.IGNORECASE)
_TEX_ARROW = re.compile(r"\\(?:(?:long)?rightarrow|to)\b", re.IGNORECASE)
_MARKUP = re.compile(r"\\[a-z]+\{|\\[()\[\]]|[*`$}]")
_REMARK = re.compile(r"(?<=\w) *\([^()\n]*[ >→][^()\n]*\)")
_ARROW = r"(?:[-=]{1,3}>|[→⇒⟶➔➡]\ufe0f?)"
_CHAIN = re.compile(rf"\b\w++(?: *+{_ARROW} *+\w++)+")
_IN_JSON = re.compile(r'":\s*\[([^\[\]{}]*+)\]')
# A Markdown table with a rung in each row: perhaps a number, the word, and then remarks of several words.
_TABLE_HEAD = re.compile(r"(?m)^\|.*\n\|[-:| ]+$")
_TABLE_ROW = re.compile(r"(?m)^\|(?:[ \d.]++\|)? *+([^\W\d]++) *+\|(?! *[^\W\d]+ *\|).*")
_EXPLAINED = re.compile(r"(.+?)(?:: | [-–—] )(.+)")


def read_answer(answer: object) -> tuple[str, ...]:
    """The words to mark: of text, its last ladder; of a list, every word."""
    if isinstance(answer, str) and (plain := plain_words(answer)) and "to" not in plain:
        return tuple(plain)
    words = read_words(answer)
    return tuple(ladder_in(answer)) if words and isinstance(answer, str) else words


def read_words(value: object) -> tuple[str, ...]:
    """The words of a text or a list. Anything else stays as one odd word, which makes a wrong answer."""
    if isinstance(value, str):
        return () if not value.isalpha() and is_missing(value.strip()) else tuple(split_words(value))
    if value is None:
        return ()
    is_list = isinstance(value, (tuple, list)) or (
        isinstance(value, Iterable) and not isinstance(value, Mapping)
    )
    items: tuple[Any, ...] = tuple(value) if is_list else (value,)  # type: ignore[arg-type]
    try:
        if all(map(str.isalpha, items)):
            return items
    except TypeError:  # some are not text
        pass
    texts = (split_words(item) if isinstance(item, str) else [f"<{item!r:.40}>"] for item in items)
    return tuple(word for words in texts for word in words)


def ladder_in(reply: str) -> list[str]:
    """The last ladder in a reply, right or wrong; if none stands out, all its words.

    >>> ladder_in("Sure! Try this: cat -> cot -> dot. That takes two steps.")
    ['cat', 'cot', 'dot']
    """
    if "".join(words := reply.split()).isalpha() and "\n" not in reply and "to" not in words:
        return words
    if tagged := _TAGGED.findall(reply):
        reply = tagged[-1][1]
    elif arrays := _IN_JSON.findall(reply):
        reply = arrays[-1]
    text = _REMARK.sub(" ", _MARKUP.sub("", _TEX_ARROW.sub("→", reply)))
    text = _TABLE_ROW.sub(r"\1", _TABLE_HEAD.sub("", text))
    ladders: list[list[str]] = [[]]
    chained = False
    for line in text.split("\n"):
        found = _words_on(line.strip())
        if found is None:
            ladders.append([])
        elif found:
            if len(found) > 1 and ladders[-1][:1] == found[:1] and _is_prose(line):  # it starts afresh
                ladders.append([])
            # A step a line names each rung twice.
            again = chained and len(found) == 2 and ladders[-1][-1:] == found[:1]
            ladders[-1] += found[again:]
            chained = len(found) == 2
    # Two words alone may only restate the puzzle.
    best = max(reversed(ladders), key=lambda ladder: min(len(ladder), 3))
    return best if len(best) > 1 else split_words(reply)


def _words_on(line: str) -> list[str] | None:
    """A line's part of a ladder, or None if it is prose or a heading."""
    words = split_words(line)
    if words and (line.endswith(":") or re.match("#+ ", line)):
        return None
    if len(words) > 2 and len(words) % 2 and set(words[1::2]) == {"to"} and len(words[0]) != 2:
        return words[::2]
    if explained := _EXPLAINED.fullmatch(line):
        head, tail = explained.groups()
        own = split_words(head)
        if own and _is_prose(tail) and not _is_prose(head) and not _chains(tail):
            return own  # COT: change A to O
        is_label = line[len(head)] == ":" and not (own and are_near(own[-1], "".join(split_words(tail)[:1])))
        if is_label and not _chains(head):
            line, words = tail, split_words(tail)
    if not _is_prose(line):
        return None if len(words) == 1 and line.istitle() and line.endswith("!") else words
    return max(_chains(line), key=len, default=None)


def _chains(text: str) -> list[list[str]]:
    """`A → O` is about letters."""
    return [chain for chain in map(split_words, _CHAIN.findall(text)) if len("".join(chain)) > len(chain)]


def _is_prose(text: str) -> bool:
    """Whether words that only spaces part are of several sizes, and are mostly not a move apart."""
    runs = (run.split() for run in re.findall(r"\b[^\W\d_][\w'’]*+(?: ++[\w'’]++)+", text))
    pairs = [pair for run in runs for pair in pairwise(word for word in run if not word.isdecimal())]
    uneven = any(len(first) != len(second) for first, second in pairs)
    return uneven and sum(are_near(*pair) for pair in pairs) * 2 < len(pairs)
