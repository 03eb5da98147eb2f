"""What to try next, where `solve` finds no ladder or another list has a shorter one.

A piece of advice is a `change` to the request's parameters. It is given only after the changed request has
been solved, and `steps` is what that gave.
"""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from doublets.api.context import Context, WordOptions
from doublets.errors import InputError, NoAnswerError, TimeLimitError
from doublets.ladder import Solution
from doublets.lexicon.builtin import NEXT_BIGGER
from doublets.lexicon.slips import near_spellings
from doublets.messages import Message, Option, Phrase, counted
from doublets.moves import MOVES, Moves
from doublets.search.textbook import estimator

Change = dict[str, str | list[str]]

_SECONDS = 1.0  # for each search that may never finish
_MOST_WORDS = 150_000  # past this many, indexing a list for other moves would outlast the answer too far
_MOST_LETTERS_OFF = 2
_OTHER_MOVES = {
    ("anagram",): "if a step may also rearrange the letters",
    ("add", "drop"): "if a step may add or drop a letter",
}


class Advice(TypedDict):
    """Parameters that, with this `change`, give a ladder of so many `steps`."""

    change: Change
    steps: int
    message: str


def advice(
    request: WordOptions,
    context: Context,
    stops: Sequence[str],
    method: str,
    par: int | None,
    reason: str | None,
) -> list[Advice]:
    """What to try after a search for `stops` by `method` gave `par`, or else no ladder for a `reason`."""
    if reason == TimeLimitError.reason:
        return []
    adviser = _Adviser(request, context, stops, method, par)
    if reason is None:
        kinds = [adviser.bigger_list()]
    elif reason == "blocked":
        kinds = [adviser.fewer_demands(), adviser.bigger_list()]
    else:
        kinds = [adviser.near_word(), adviser.fewer_demands(), adviser.bigger_list(), adviser.other_moves()]
    return [found for kind in kinds if (found := next(kind, None))]


def as_note(piece: Advice) -> Message:
    """A piece of advice for someone who must make the change by hand."""
    if moves := piece["change"].get("moves"):
        return Message(piece["message"], ("use ", Option("moves", ",".join(moves))))
    return Message(piece["message"])


def _advised(change: Change, ladder: Solution, cause: Phrase) -> Advice:
    return {"change": change, "steps": ladder.steps, "message": Message(cause)}


def _of(ladder: Solution) -> str:
    return f"a ladder of {counted(ladder.steps, 'step')}"


class _Adviser:
    """Each kind of advice is a generator, of which only the first piece is taken."""

    def __init__(
        self, request: WordOptions, context: Context, stops: Sequence[str], method: str, par: int | None
    ) -> None:
        self.request, self.context, self.method, self.par = request, context, method, par
        self.graph = context.graph(request, whole=True)
        self.ends, self.via = {"start": stops[0], "end": stops[-1]}, stops[1:-1]

    def _solved(self, change: Change) -> Solution | None:
        values = {name: tuple(v) if isinstance(v, list) else v for name, v in change.items()}
        try:
            asked = type(self.request)(**{**self.request.stated, **values})
            graph = self.context.graph(asked, whole=True)
            return self.context.call(graph.solve, asked, method="shortest", time_limit=_SECONDS)
        except (NoAnswerError, InputError):
            return None

    def bigger_list(self) -> Iterator[Advice]:
        rules, par = self.graph.rules, self.par
        if par is not None:
            if self.method == "longest" or par <= estimator(rules, self.ends["end"])(self.ends["start"]):
                return  # no list could do better
            if self.context.capped and (rules.resizes or rules.tiles):
                return  # a shared server would index whole lists to improve on an answer that it has
        names = list(self.request.words)
        while bigger := next(filter(None, map(NEXT_BIGGER.get, names)), None):
            names = [NEXT_BIGGER.get(name, name) for name in names]
            if (found := self._solved({"words": names})) and (par is None or found.steps < par):
                kind = f"a {'shorter ' * (par is not None)}ladder, of {counted(found.steps, 'step')}"
                yield _advised({"words": names}, found, [Option("words", bigger), f" has {kind}"])

    def other_moves(self) -> Iterator[Advice]:
        if self.method == "greedy":
            return
        for more, wording in _OTHER_MOVES.items():
            names = [name for name in MOVES if name in (*self.graph.moves, *more)]
            if names == list(self.graph.moves) or not self._worth_indexing(
                Moves(tuple(names), self.graph.tiles)
            ):
                continue
            if found := self._solved({"moves": names}):
                yield _advised({"moves": names}, found, f"there is {_of(found)} {wording}")

    def _worth_indexing(self, moves: Moves) -> bool:
        lexicon, stops = self.graph.lexicon, list(self.ends.values())
        if len(self.graph.indexes.query(stops).index.words) > _MOST_WORDS:
            return False
        if moves.resizes and moves.reach == 1 and "anagram" not in moves.names and not moves.tiles:
            stranded = not all(near_spellings(lexicon, word) for word in stops)
            if stranded and not moves.between(*stops):
                return False
        return not moves.resizes or len(lexicon) <= _MOST_WORDS

    def near_word(self) -> Iterator[Advice]:
        """Another word for one end: a listed spelling of it, or else the likest everyday word in reach."""
        from doublets.puzzle.everyday import Everyday  # which a `solve` with an answer need not wait for

        graph, stops = self.graph, list(self.ends.values())
        tries = [
            (end, other)
            for end, word in self.ends.items()
            if word not in graph.lexicon
            for other in near_spellings(graph.lexicon, word, but=stops)
        ]
        query = graph.indexes.query(stops, self.request.avoid)
        index = query.index
        if len(index.words) <= _MOST_WORDS:
            rare = Everyday(graph).barred(index).rare
            reach = {
                "end": index.steps_from(query.start, query.blocked),
                "start": index.steps_to(query.end, query.blocked),
            }
            likest = []
            for end, word in self.ends.items():
                off, most = estimator(Moves(tiles=graph.tiles), word), min(_MOST_LETTERS_OFF, len(word) // 2)
                likest += [
                    (letters, index.obscurity[i], end, other)
                    for i, other in enumerate(index.words)
                    if reach[end][i] > 1
                    and i not in rare
                    and graph.rules.size(other) == graph.rules.size(word)
                    if (letters := off(other)) <= most
                ]
            tries += [(end, other) for *_, end, other in sorted(likest)[:1]]
        for end, other in tries:
            if found := self._solved({end: other}):
                yield _advised(
                    {end: other}, found, f"there is {_of(found)} from {found.start} to {found.end}"
                )

    def fewer_demands(self) -> Iterator[Advice]:
        """Let back the avoided words that a ladder needs, or else do without the Set Links."""
        avoided = self.graph.lexicon.given(self.request.avoid)
        if avoided and (free := self._solved({"avoid": []})):
            needed = [word for word in avoided if word in free.words]
            fit = self.graph.lexicon.never_set().isdisjoint(needed)
            for back in [*([word] for word in needed), needed] if fit else ():
                change: Change = {"avoid": [word for word in avoided if word not in back]}
                if found := self._solved(change):
                    yield _advised(change, found, f"there is {_of(found)} if you allow {' and '.join(back)}")
        if self.via and (found := self._solved({"via": []})):
            through = " and ".join(self.via)
            yield _advised({"via": []}, found, f"there is {_of(found)} if it need not pass through {through}")
