"""A picture of what each search method looked at: a column for each method, and a row for each step.

All the columns share one scale, so the method that did more work has more ink. Where there are too many
words to name, each row names a few and has a dot for each.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from html import escape
from math import ceil
from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width

from doublets.analysis.comparison import Run, chosen_methods
from doublets.graph import WordGraph
from doublets.limits import TimeLimit
from doublets.messages import counted, some
from doublets.search import WALKS, choose_method
from doublets.search.walk import Visit, follow, visits

_TITLES = {"shortest": "From both ends", "bfs": "Breadth-first", "astar": "A*", "greedy": "Greedy"}
_MARGIN, _GUTTER, _GAP, _TOP = 16, 30, 18, 126
# A letter's width, a line's height, a rung's height and a dot's pitch.
_LETTER, _LINE, _PILL, _DOT = 6.1, 12, 18, 4
_MOST_NAMED_LINES = 36  # in one row
_MOST_DOT_LINES = 24
_MOST_IN_A_TOOLTIP = 400
_STYLE = """
text { font: 12px system-ui, "Segoe UI", "Liberation Sans", sans-serif; fill: #22272a }
.title { font-size: 20px; font-weight: 600 } .method { font-size: 15px; font-weight: 600 }
.soft { fill: #5c6264 }
.words, .rung { font: 10px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }
.rung { font-size: 11px; font-weight: 700; fill: #fff; text-anchor: middle }
text.start { fill: #3d5a80 } text.end { fill: #9a5200 }
path.start { stroke: #5f82ad } path.end { stroke: #d08420 }
path.start, path.end { stroke-width: 3; stroke-linecap: round; stroke-dasharray: 0 4 }
"""


class _Column(NamedTuple):
    run: Run
    rows: dict[int, list[Visit]]  # the words taken that are not on the ladder


def _column(run: Run, taken: list[Visit], crude: Collection[str]) -> _Column:
    """One method's column. A word N steps from the end, found from there, goes N rows above the end."""
    deepest = {side: max((v.steps for v in taken if v.side == side), default=0) for side in ("start", "end")}
    bottom = run.steps or sum(deepest.values()) + 1
    rows, ladder = defaultdict(list), set(run.ladder or ())
    for visit in taken:
        if visit.word not in ladder:
            if visit.word in crude:  # the picture may be shown to a class
                visit = visit._replace(word="·" * len(visit.word))
            rows[visit.steps if visit.side == "start" else bottom - visit.steps].append(visit)
    return _Column(run, dict(rows))


def _width(word: str) -> int:
    return len(word) + sum(east_asian_width(letter) in "WF" for letter in word)


def _text(x: float, y: float, text: str, kind: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" class="{kind}">{escape(text)}</text>'


class _Picture:
    def __init__(self, columns: list[_Column]) -> None:
        self.columns = columns
        rows = [row for column in columns for row in column.rows.values()]
        words = [visit.word for row in rows for visit in row] + [
            w for c in columns for w in c.run.ladder or ()
        ]
        widest = max(map(_width, words), default=1)
        self.letters = max(32, widest + 16)  # in a line of words
        self.wrap_at = self.letters * max(map(len, words), default=1) // widest
        self.pill, self.field = 7 * widest + 14, ceil(self.letters * _LETTER)
        self.pitch, self.dots_a_line = self.pill + 8 + self.field + _GAP, self.field // _DOT
        self.named = all(len(self._lines(row)) <= _MOST_NAMED_LINES for row in rows)
        self.words_a_dot = ceil(max(map(len, rows), default=1) / self.dots_a_line / _MOST_DOT_LINES)

    def _lines(self, row: list[Visit]) -> list[str]:
        return wrap(" ".join(visit.word for visit in row), self.wrap_at)

    def _cell(self, row: list[Visit], x: int, y: int) -> tuple[str, int]:
        """One method's words at one step, and the height that they take."""
        side, words = row[0].side, [visit.word for visit in row]
        if self.named:
            lines = self._lines(row)
            texts = (_text(x, y + 13 + i * _LINE, line, f"words {side}") for i, line in enumerate(lines))
            return "".join(texts), len(lines) * _LINE + 5
        label = " ".join(words[: self.wrap_at])
        if len(label) > self.wrap_at:
            few = wrap(label, self.wrap_at - len(f" +{len(row):,} more"))[0]
            label = f"{few} +{len(row) - len(few.split()):,} more"
        dots = ceil(len(row) / self.words_a_dot)
        runs = [min(self.dots_a_line, dots - done) for done in range(0, dots, self.dots_a_line)]
        path = "".join(f"M{x + 2} {y + 20 + i * _DOT}h{(run - 1) * _DOT + 1}" for i, run in enumerate(runs))
        tooltip = f"<title>{escape(some(words, _MOST_IN_A_TOOLTIP))}</title>"
        drawn = f'<g>{tooltip}{_text(x, y + 13, label, f"words {side}")}<path class="{side}" d="{path}"/></g>'
        return drawn, 19 + len(runs) * _DOT

    def _headings(self, run: Run, x: int) -> Iterator[str]:
        title = _TITLES[run.method]
        yield _text(
            x, _TOP - 44, f"{title} ({run.method})" if title.lower() != run.method else title, "method"
        )
        over = (run.steps or 0) - (run.par or 0)
        found = counted(run.steps or 0, "step") + (f", {over} over par" if over else ", which is par")
        yield _text(x, _TOP - 26, found if run.ladder else "no ladder")
        yield _text(x, _TOP - 10, f"looked at {counted(run.expanded or 0, 'word')}")

    def _ladder(self, words: tuple[str, ...], x: int, tops: list[int]) -> Iterator[str]:
        middle, bottom = x + self.pill // 2, tops[len(words) - 1]
        yield f'<path d="M{middle} {tops[0] + 9}V{bottom + 9}" stroke="#1d6b5c" stroke-width="2"/>'
        for word, y in zip(words, tops, strict=False):
            yield f'<rect x="{x}" y="{y}" width="{self.pill}" height="{_PILL}" rx="9" fill="#1d6b5c"/>'
            yield _text(middle, y + 13, word, "rung")

    def svg(self, title: str) -> str:
        lefts = [_MARGIN + _GUTTER + place * self.pitch for place in range(len(self.columns))]
        width = max(lefts[-1] + self.pitch - _GAP + _MARGIN, 560)
        parts, tops, y = [], [], _TOP
        for step in range(1 + max(max([c.run.steps or 0, *c.rows]) for c in self.columns)):
            tops.append(y + 3)
            parts.append(f'<path d="M{_MARGIN} {y}H{width - _MARGIN}" stroke="#e6e1d3"/>')
            parts.append(_text(_MARGIN, y + 16, str(step), "soft"))
            cells = [
                self._cell(column.rows[step], x + self.pill + 8, y + 3)
                for column, x in zip(self.columns, lefts, strict=True)
                if step in column.rows
            ]
            parts += [drawn for drawn, _ in cells]
            y += 6 + max([_PILL, *(height for _, height in cells)])
        for column, x in zip(self.columns, lefts, strict=True):
            parts += self._headings(column.run, x)
            parts += self._ladder(column.run.ladder, x, tops) if column.run.ladder else ()
        key = ["Each row is one more step. Green: the ladder found. Blue: other words looked at."]
        if any(row[0].side == "end" for column in self.columns for row in column.rows.values()):
            key.append("Orange: those reached from the end.")
        if not self.named:
            key.append(f"A dot is {'up to ' * (self.words_a_dot > 1)}{counted(self.words_a_dot, 'word')}.")
        for place, line in enumerate(wrap(" ".join(key), width // 7)):
            parts.append(_text(_MARGIN, 48 + 14 * place, line, "soft"))
        height = y + _MARGIN
        return "\n".join([
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img">',
            f"<title>{escape(title)}</title><style>{_STYLE}</style>",
            f'<rect width="{width}" height="{height}" fill="#fffdf8"/>',
            _text(_MARGIN, 30, title, "title"), *parts, "</svg>\n",
        ])  # fmt: skip


def search_picture(
    graph: WordGraph,
    start: str,
    end: str,
    *,
    methods: str | Iterable[str] | None = None,
    avoid: Iterable[str] = (),
    time_limit: TimeLimit = None,
) -> str:
    """As SVG, method beside method, the words that each looked at and the ladder that it found."""
    (start, end), avoid = graph.indexes.stops((start, end)), graph.lexicon.given(avoid)
    methods = chosen_methods(methods, graph.rules)
    searches = {name: choose_method(name, graph.rules, traced=True) for name in methods}
    columns = []
    for name, search in searches.items():
        query = graph.indexes.query((start, end), avoid, time_limit)
        walk = list(WALKS[name](query))
        # A walk from both ends shows where they meet, but not which of the ladders is the best.
        found = search(query) if name == "shortest" else follow(query, iter(walk))
        if found:
            run = Run(name, found.steps, query.par(), found.expanded, None, found.words)
        else:
            run = Run(name, None, None, len(walk), None, None)
        columns.append(_column(run, list(visits(query, iter(walk))), graph.lexicon.never_set()))
    return _Picture(columns).svg(f"Searching from {start} to {end}")
