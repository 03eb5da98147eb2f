"""The ladders in running text.

Markup is taken out first. Then each line gives its *runs* of words: the whole line, if it is nothing but a
word or words with arrows or commas between them; or else the runs inside its sentences. Last, runs that
continue each other are joined. No word inside a run is ever passed over, however wrong it is.
"""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, starmap
from typing import NamedTuple

from doublets.files.splitting import are_near

# Anything but spaces, punctuation and symbols, since \w leaves out the vowel signs of many scripts.
_LETTER = r"[^\x00-/:-@\[-^`{-¿\u2000-\u200b\u200e-\u2bff\u3000-\u303f\ufeff-\uff20]"
_WORD = rf"(?<!{_LETTER})(?<!{_LETTER}['’·]){_LETTER}++(?:['’·]{_LETTER}++)*+"
_DASH = r" *+[-‐-―−~/|=·•]++ *+| *+(?:\.\.++|…) *+"
_TO = " ++(?:to|into|becomes) ++"
_LINKING_WORDS = "and|then|finally|to|(?:go|move) to|(?:change|turn) (?:it|that) (?:in)?to"
_COMMA = rf" *+[,;，、；][ ,]*+(?:(?:{_LINKING_WORDS}) ++(?=\w))*+"


def _run(gap: str, last: str = "") -> re.Pattern[str]:
    return re.compile(rf"{_WORD}(?:(?:{gap}){_WORD})++{last}")


# Each is looked for in what those before it have left. Only an arrow proves that its words are a ladder.
_RUNS = {
    "arrow": (_run(" *+→[ →]*+"), re.compile(" *+→[ →]*+")),
    "comma": (_run(_COMMA, f"(?: and {_WORD})?"), re.compile(f"{_COMMA}| and ")),
    "dash": (_run(_DASH), re.compile(_DASH)),
    "to": (_run(_TO), re.compile(_TO)),
    "space": (_run(" ++"), re.compile(" ++")),
}
_WORDS = re.compile(_WORD)
_BARE = re.compile(rf"{_WORD}(?: *+[→,;，、；][ →,]*+{_WORD})*+|{_WORD}(?:(?:{_DASH}){_WORD}){{2,}}+")
_EDGES = " →,;，、；.。!()[]{}-‐–—•>#|"
_ITEM = re.compile(
    r"(?i) *+(?:[-+•] )? *+(?:(?:step|word|move|rung) ?\d++ *+[-–.):]?"
    r"|\(?(\d++)(?:[.):]|(?= ))|[a-z][.)] |[-+•] )"
)
_LABELLED = re.compile(rf"(?::|(?<= )\w ?→|\b(?:get|give|make|form|become)s? |\bwith ) *+({_WORD})$")
_REMARKED = re.compile(rf"({_WORD})(?: *+(?:[:,;=#←—]|//)| ++[-–]++ )")
_LABEL = re.compile(r"(?i)(?:start|begin|end|target|goal|finish|final|next|then|word|result) *:")

# Each pattern and what takes its place, in the order in which they are applied.
_MARKUP = [
    (
        r"(?m)^ *+(?:```|~~~)\w*+ *+$|</?(?:b|i|u|em|strong|code|span)>",
        "",
    ),  # code fences, and tags that may stand inside a word
    (
        r"</?[a-zA-Z|｜][^<>\s]*+>|\[(?:/INST|EOS|END)\]|\\\\|\\(?:begin|end)\{\w++\*?\}(?:\{[lcr| ]++\})?",
        "\n",  # other tags, end tokens and TeX's line ends
    ),
    (
        r"\\xrightarrow\{(?:[^{}]|\{[^{}]*+\})*+\}|\\(?i:(?:long)?(?:right|down)arrow|to|mapsto|implies)\b",
        "→",
    ),
    (r"(?<![-=–—])[-=–—]++(?:\([^()\n]*+\)|\[[^\[\]\n]*+\])(?=[-=–—]*+[>→])", ""),  # an arrow's label
    (r"(?<![-=–—])[-=–—]*+>++|[↓-⇿➔-➾⟵-⟿⬇▶►»›]", "→"),
    (r"\\(?:[ ,;:!]|q?quad)|[&\t\xa0\u2009\u202f\u3000]", " "),  # other kinds of space
    (r"\\[a-zA-Z]++\{([^{}]*+)\}", r"\1"),  # \text{cat}
    # Other TeX, emphasis, quotes and emoji; then underscores and apostrophes at the edge of a word.
    (r"\\[a-zA-Z]*+|[*`$\"“”„«\r\u200b\ufe0f\ufeff\u20e3\u2600-\u27bf\U0001f000-\U0001faff]", ""),
    (r"(?<![^\W_])(?<!_)_++(?=\w)|(?<=[^\W_])_++(?!\w)|(?<!\w)['‘’]|['’](?!\w)", ""),
    (r"(?<=\w)[(\[{](\w)[)\]}]|(?<!\w)(?<!\w )[(\[{]([^\W\d]++)[)\]}]", r"\1\2"),  # c(o)t, [cot]
]
_REWRITES = [(re.compile(pattern), plain) for pattern, plain in _MARKUP]
_SPELT_OUT = re.compile(r"(?<!\w)[A-Za-z]([ -])[A-Za-z](?:\1[A-Za-z](?!\w))++")  # C A T, or c-a-t
_BRACKETED = re.compile(r"(?<=[\w→]) *+(?:\(([^()\n]*+)\)|\[([^\[\]\n]*+)\])")
_NUMBERING = re.compile(r"(?i)(?<=[\w,→]) (?:step )?\d{1,3}[.):] ")
_TABLE = re.compile(r"(?m)^ *+(\|.*+)\n *+\|[-:| ]++\n((?: *+\|.*+\n?)++)")
_WORD_COLUMN = re.compile(
    r"(?i)(?:(?:new|next|current|resulting|from|to) )?word|from|to|before|after|result|ladder"
)


class Ends(NamedTuple):
    """A puzzle's start and end where they are known, and how a reply's words are folded to match them."""

    start: str | None = None
    end: str | None = None
    fold: Callable[[str], str] = str.lower

    def is_start(self, word: str) -> bool:
        return word == self.start or self.fold(word) == self.start

    def is_end(self, word: str) -> bool:
        return word == self.end or self.fold(word) == self.end

    def are_named_in(self, text: str) -> bool:
        """Whether a sentence may be about the puzzle. Any may, where the ends are not known."""
        return (
            not self.start or not self.end or self.start in (folded := self.fold(text)) or self.end in folded
        )

    def are_joined_by(self, words: Sequence[str]) -> bool:
        """Whether some plain words lead from the start to the end, and are no sentence: `cat to dog`."""
        if self.start is None:
            return len(set(map(len, words))) == 1 and _mostly_moves(words, self)
        is_sentence = ("to" in words or "becomes" in words) and not all(starmap(are_near, pairwise(words)))
        return self.is_start(words[0]) and self.is_end(words[-1]) and not is_sentence


NO_ENDS = Ends()


class Found(NamedTuple):
    """A ladder of two words or more, with the numbers of the line and the paragraph where it begins."""

    words: tuple[str, ...]
    line: int
    paragraph: int
    is_bare: bool  # that line holds no sentence


class _Run(NamedTuple):
    words: list[str]
    is_bare: bool  # its line holds no sentence
    paragraph: int


def plain_text(text: str) -> str:
    """`text` without Markdown, TeX, tags, end tokens and quotes, and with every arrow as →."""
    text = html.unescape(re.sub(r"&#(?=\d{8})", " ", text)) if "&" in text else text
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    text = _SPELT_OUT.sub(lambda word: word[0][::2], text)
    return _TABLE.sub(_table_rows, text) if "|" in text else text


def _table_rows(table: re.Match[str]) -> str:
    """A line for each row: the columns that are headed as words, or else the first cell with a letter."""
    header, *rows = (
        [cell.strip() for cell in row.strip().strip("|").split("|")]
        for row in (table[1], *table[2].splitlines())
    )
    named = {place for place, name in enumerate(header) if _WORD_COLUMN.fullmatch(name)}
    lines = []
    for row in rows:
        cells = [(place, cell) for place, cell in enumerate(row) if any(map(str.isalpha, cell))]
        lines.append(
            " → ".join([cell for place, cell in cells if place in named] or [c for _, c in cells[:1]])
        )
    return "\n".join(["", *lines, ""])


def ladders_in(text: str, ends: Ends = NO_ENDS) -> list[Found]:
    """Every ladder in `text`, in order, right or wrong.

    >>> [each.words for each in ladders_in("Not cat -> dot, but:\\n1. cat -> cot\\n2. cot -> dot")]
    [('cat', 'dot'), ('cat', 'cot', 'dot')]
    """
    ladders: list[tuple[list[str], int, int, bool]] = []
    so_far: list[str] = []
    above: _Run | None = None  # the last run of `so_far`, unless a sentence has come since
    paragraph = 0
    for number, whole in enumerate(plain_text(text).split("\n")):
        item = _ITEM.match(whole)
        line = _NUMBERING.sub(", ", _without_remarks(whole[item.end() if item else 0 :], ends))
        if not line.strip(_EDGES):
            paragraph += not whole.strip()
            continue
        if item and item[1] in ("0", "1") and so_far and ends.is_start(so_far[0]) and len(so_far) > 1:
            above = None  # a new list
        runs, is_bare = _runs_of_line(line, ends, is_listed=bool(item) or _is_open(above, ends))
        for run in (_Run(words, is_bare, paragraph) for words in runs):
            if (more := _continuation(so_far, above, run, ends)) is None:
                ladders.append((so_far := list(run.words), number, paragraph, is_bare))
            else:
                so_far += more
            above = run
        if not runs and not whole.startswith("  "):  # an indented sentence is a remark on the item above
            above = None
    return [Found(tuple(each[0]), *each[1:]) for each in ladders if len(each[0]) > 1]


def _continuation(so_far: list[str], above: _Run | None, run: _Run, ends: Ends) -> list[str] | None:
    """The words that `run` adds to the ladder so far, or None if it begins another."""
    if not so_far:
        return None
    first, is_one_word = run.words[0], len(run.words) == 1
    restarts = ends.is_start(first) or (not is_one_word and first == so_far[0])
    # Steps join up by the word that they share: `cat -> cot`, then `cot -> dot`.
    if not is_one_word and ends.fold(first) == ends.fold(so_far[-1]) and (len(so_far) == 1 or not restarts):
        return run.words[1:] if not ends.is_end(first) or (above and len(run.words) == 2) else None
    if not above or (_is_aside(first, so_far[-1], ends) and not (ends.end and _is_open(above, ends))):
        return None
    # In a list of one word a line, a stray word before the start or after the end is part of the ladder.
    if (
        is_one_word
        and len(above.words) == 1
        and run.is_bare
        and above.is_bare
        and run.paragraph == above.paragraph
    ):
        return None if len(so_far) == 1 and _is_aside(so_far[0], first, ends) and restarts else run.words
    return run.words if _is_open(above, ends) and not restarts and (run.is_bare or is_one_word) else None


def _is_open(run: _Run | None, ends: Ends) -> bool:
    """Whether a ladder may go on after `run`. Where the end is not known, a line of three words is whole."""
    return run is not None and not (ends.is_end(run.words[-1]) if ends.end else len(run.words) > 2)


def _is_aside(word: str, beside: str, ends: Ends) -> bool:
    """Whether a word begins a sentence, as in `Sure, cat, cot`, and is no rung."""
    may_be_rung = len(word) == len(beside) and not (ends.is_start(beside) or ends.is_end(beside))
    return word.istitle() and not beside.istitle() and not may_be_rung and not are_near(word, beside)


def _without_remarks(line: str, ends: Ends) -> str:
    """Brackets after a word hold a remark, unless they hold a ladder from the start."""

    def kept(brackets: re.Match[str]) -> str:
        inside = brackets[1] or brackets[2] or ""
        runs = (run for run in _runs_in_sentences(inside, ends) if len(run) > 2)
        return f" ({inside}) " if any(not ends.start or ends.is_start(run[0]) for run in runs) else ""

    return _BRACKETED.sub(kept, line)


def _runs_of_line(line: str, ends: Ends, *, is_listed: bool) -> tuple[list[list[str]], bool]:
    """A line's runs, and whether it holds nothing else. A line that `is_listed` may explain one rung."""
    text = line.strip(_EDGES)
    if _BARE.fullmatch(text) and not line.startswith("#"):
        parts = re.split("[,;]", text) if "→" in text else [text]
        runs = [words for part in parts if (words := _WORDS.findall(part))]
        if (
            "→" not in text
            and len(runs[0]) > 2
            and _is_aside(runs[0][0], runs[0][1], ends)
            and not ends.is_start(runs[0][0])
        ):
            del runs[0][0]
        return [run for run in runs if not _is_about_letters(run, ends)], True
    if not (is_listed or "→" in text or ends.are_named_in(text)):
        return [], False
    if runs := list(_runs_in_sentences(text, ends)):
        return runs, len(runs) == 1 and _WORDS.findall(text) == runs[0]
    final = _LABELLED.search(text)
    rung = final if final and _LABEL.match(text) else _REMARKED.match(text) or final
    if not rung or line.rstrip().endswith(":") or _is_about_letters([rung[1]], ends):
        return [], False
    return [[rung[1]]] if is_listed or ends.is_start(rung[1]) else [], False


def _runs_in_sentences(text: str, ends: Ends, kinds: Sequence[str] = tuple(_RUNS)) -> Iterator[list[str]]:
    if not kinds or not text:
        return
    kind, done = kinds[0], 0
    pattern, gap = _RUNS[kind]
    for found in pattern.finditer(text):
        words = gap.split(found[0])
        before, after = text[max(found.start() - 2, 0) : found.start()], text[found.end() : found.end() + 2]
        in_sentence = bool(re.fullmatch(r"\w ", before)), bool(re.fullmatch(r" \w", after))
        if kind == "arrow" and in_sentence[0] and _is_about_letters(words[:1], ends):
            continue  # change a to o → cot
        if kind != "arrow":
            words = _trimmed(words, ends, *in_sentence)
        is_list = kind == "comma" or (
            len(set(map(len, words))) == 1 and "and" not in words and not any(in_sentence)
        )
        spans = is_list and ends.is_start(words[0]) and ends.is_end(words[-1])
        is_ladder = kind == "arrow" or spans or _mostly_moves(words, ends)
        least = 2 if kind in ("arrow", "to") or found[0] == text else 3  # two words may rhyme by chance
        if is_ladder and len(words) >= least and not _is_about_letters(words, ends):
            yield from _runs_in_sentences(text[done : found.start()], ends, kinds[1:])
            yield words
            done = found.end()
    yield from _runs_in_sentences(text[done:], ends, kinds[1:])


def _trimmed(words: list[str], ends: Ends, after_prose: bool, before_prose: bool) -> list[str]:
    """A run without the sentence round it. One stray word at an edge is no sentence, so it stays."""
    is_whole = not after_prose and not before_prose
    in_one_case = "".join(words).islower() or "".join(words).isupper()
    if is_whole and in_one_case and (not ends.start or len(set(map(len, words))) == 1):
        return words
    moves = [len(a) == len(b) > 2 and are_near(a, b) for a, b in pairwise(words)]
    first = next((i for i, word in enumerate(words) if ends.is_start(word)), None)
    if first is None:
        size = len(words[moves.index(True)]) if True in moves else 0
        moves = [len(a) == len(b) == size for a, b in pairwise(words)]  # a slip must not pass for prose
        first = moves.index(True) if True in moves else 0
    last = next((i for i in range(first + 1, len(words)) if ends.is_end(words[i])), None)
    if last is None:
        last = len(moves) - moves[::-1].index(True) if True in moves[first:] else len(moves)
    while first and moves[first - 1]:
        first -= 1
    while last < len(moves) and moves[last]:
        last += 1
    if first == 1 and not after_prose and not (words[0].istitle() and not words[1].istitle()):
        first = 0
    return words[first : last + 1 + (last + 1 == len(moves) and not before_prose)]


def _mostly_moves(words: Sequence[str], ends: Ends) -> bool:
    """Commas, dashes and spaces part any sentence's words. They are a ladder if half its steps are moves."""
    least = min(len(ends.start or "..."), 3)  # or `it is in` would be a ladder
    moves = sum(max(len(a), len(b)) >= least and are_near(a, b) for a, b in pairwise(words))
    return 2 * moves >= len(words) - 1 > 0


def _is_about_letters(words: Sequence[str], ends: Ends) -> bool:
    """`a → o` tells how a step is made. One letter may be a rung, but not in a puzzle of longer words."""
    return all(len(word) == 1 for word in words) and len(ends.start or "..") > 1 and len(ends.end or "..") > 1
