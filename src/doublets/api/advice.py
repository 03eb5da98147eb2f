"""What to try next, where a pair has no ladder or another list has a shorter one, or a grid cannot be filled.

A piece of advice is a `change` to the request's parameters. It is given only after the changed request has
been solved, and `steps` is what that gave. Each kind of change gives one piece at most: the first whose
ladder is in everyday words, or failing that the first, which says so. No ladder with a crude rung is offered.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple, TypedDict

from doublets.api.context import Context, WordOptions
from doublets.api.spelling import MOST_LOOKED_UP, stand_ins
from doublets.errors import DoubletsError, InputError, NoAnswerError, TimeLimitError
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.letters import is_word
from doublets.lexicon.builtin import BUILTIN_LISTS, NEXT_BIGGER, children_language
from doublets.limits import SEARCH_SECONDS, Deadline
from doublets.messages import Message, Option, Phrase, counted
from doublets.moves import MOVES, Moves
from doublets.search.textbook import estimator

Change = dict[str, str | list[str]]

DIFFERENT_SIZES = "different-sizes"  # bad input, which gets advice all the same

_SECONDS = 1.0  # for each search that may never finish
_MOST_WORDS = 150_000  # past this many, indexing a list for other moves would outlast the answer too far
_MOST_LETTERS_OFF = 2
_MOST_TRIES = 12  # of one kind of change to a grid
_USUAL, _EVERYDAY = "standard", "common"
_OTHER_MOVES = {
    ("anagram",): "if a step may also rearrange the letters",
    ("add", "drop"): "if a step may add or drop a letter",
    ("chunk",): "if a step may change, add or drop up to three letters in a row",
}


class Advice(TypedDict):
    """Parameters that, with this `change`, give a ladder of so many `steps`."""

    change: Change
    steps: int
    message: str


def pair_advice(
    request: WordOptions,
    context: Context,
    stops: Sequence[str],
    method: str,
    par: int | None,
    reason: str | None,
) -> list[Advice]:
    """What to try after a search for folded `stops` by `method` gave `par`, or no ladder for a `reason`."""
    if reason == TimeLimitError.reason:
        return []
    adviser = _PairAdviser(request, context, stops, method)
    if par is not None:
        return _best_of_each(adviser.shorter(par))
    near = _best_of_each(adviser.spelling(), adviser.fewer_demands())
    if near:  # a slip or the user's own demands are in the way, so the puzzle's rules can stay
        return near + _best_of_each(adviser.other_list())
    ends = iter(()) if reason == DIFFERENT_SIZES else adviser.other_end()
    return _best_of_each(ends, adviser.other_moves(), adviser.other_list())


def grid_advice(
    request: WordOptions, context: Context, rows: Sequence[str], bank: Sequence[str], error: DoubletsError
) -> list[Advice]:
    """What to try for folded `rows` and a `bank`, which `fill` refused with an `error`."""
    adviser = _GridAdviser(request, context, rows, bank, error.details.get("slot"))
    if isinstance(error, InputError):  # the words differ in size
        return _best_of_each(adviser.spelling(), adviser.other_moves(), adviser.fewer_demands())
    near = _best_of_each(
        adviser.spelling(), adviser.other_height(), adviser.fewer_demands(), adviser.other_list()
    )
    # A printed grid states its moves, so others are a last resort.
    return near or _best_of_each(adviser.other_moves())


def remedy(piece: Advice) -> list[str | Option]:
    """The options that a `piece` of advice changes, as a phrase for someone who must give them by hand."""
    change = piece["change"]
    options = [Option("moves", ",".join(change["moves"]))] if "moves" in change else []
    options += [Option("words", name) for name in change.get("words", ())]
    options += [Option("method", str(change["method"]))] if "method" in change else []
    return [part for number, option in enumerate(options) for part in (" " if number else "use ", option)]


def as_note(piece: Advice) -> Message:
    """A `piece` of advice with its `remedy`, unless its message names the option already."""
    message = piece["message"]
    names_it = isinstance(message, Message) and not isinstance(message.cause, str)
    return Message(message, remedy(piece)) if remedy(piece) and not names_it else Message(message)


class _Solved(NamedTuple):
    """A change, and the ladder that it gives. It is `rare` if some rung is no everyday word."""

    change: Change
    ladder: Ladder
    rare: bool

    def __str__(self) -> str:
        return f"a ladder of {counted(self.ladder.steps, 'step')}"


_Offers = Iterator[tuple[_Solved, Phrase]]  # each with its message


def _best_of_each(*kinds: _Offers) -> list[Advice]:
    chosen = []
    for offers in kinds:
        if first := next(offers, None):
            chosen.append(next((offer for offer in chain([first], offers) if not offer[0].rare), first))
    advice: list[Advice] = []
    for found, cause in sorted(chosen, key=lambda offer: offer[0].rare):
        caveat = ", though with rarer words" * found.rare
        message = Message(cause + caveat if isinstance(cause, str) else [*cause, caveat])
        advice.append({"change": found.change, "steps": found.ladder.steps, "message": message})
    return advice


class _Adviser:
    """The kinds of advice that suit both a pair and a grid. Each is lazy, since an offer costs a search."""

    def __init__(self, request: WordOptions, context: Context, given: Sequence[str]) -> None:
        self.request, self.context, self.given = request, context, given
        self.graph = context.graph(request, whole=True)
        self.deadline = Deadline.of(context.time_limit(request), SEARCH_SECONDS)  # for all the tries
        self.words = [*filter(is_word, given)]
        self.avoided = self.graph.lexicon.given(request.avoid)

    def search(self, graph: WordGraph, asked: WordOptions) -> Ladder:
        raise NotImplementedError

    def replaced(self, word: str, other: str) -> tuple[Change, str]:
        """The change that puts an `other` word for a given `word`, and how to end its message."""
        raise NotImplementedError

    def with_moves(self, names: list[str]) -> Change:
        return {"moves": names}

    def asked(self, change: Change) -> WordOptions:
        values = {name: tuple(v) if isinstance(v, list) else v for name, v in change.items()}
        return type(self.request)(**{**self.request.stated, **values})

    def solved(self, change: Change) -> _Solved | None:
        from doublets.puzzle.everyday import Everyday  # which most runs of `solve` need not wait for

        if self.deadline.passed:
            return None
        try:
            asked = self.asked(change)
            graph = self.context.graph(asked, whole=True)
            ladder = self.search(graph, asked)
        except (NoAnswerError, InputError):
            return None
        rungs = set(ladder.words).difference(self.words)
        if not rungs.isdisjoint(graph.lexicon.never_set()):
            return None
        sizes = set(map(graph.rules.size, rungs))
        known = chain.from_iterable(Everyday(graph).shown(range(size, size + 1)) for size in sizes)
        return _Solved(change, ladder, rare=bool(rungs.difference(known)))

    def lists_given_words(self, names: Sequence[str]) -> bool:
        lexicon = self.context.lexicon(names, self.request)
        return all(word in lexicon for word in self.words)

    def everyday_list(self) -> Change:
        """The change that leaves only the everyday words of any built-in list, if one is needed."""
        names = [
            _EVERYDAY if name in BUILTIN_LISTS and name != "children" else name for name in self.request.words
        ]
        return {} if names == list(self.request.words) else {"words": names}

    def may_try_usual_words(self) -> bool:
        """Whether the list is the user's own, and the given words are English."""
        is_own = BUILTIN_LISTS.keys().isdisjoint(self.request.words)
        return is_own and self.lists_given_words([_USUAL])

    def spelling(self) -> _Offers:
        """The likeliest near spelling that gives a ladder."""
        unlisted = self.graph.indexes.unlisted(self.words)[:MOST_LOOKED_UP]
        for word in unlisted:
            for other in stand_ins(self.graph, word, self.given, self.avoided):
                change, ending = self.replaced(word, other)
                if found := self.solved(change):
                    yield found, f"there is {found} {ending}"
                    return

    def allowing(self) -> _Offers:
        """Let back the avoided words that a ladder needs: one, if that will do."""
        if self.avoided and (free := self.solved({"avoid": []})):
            needed = [word for word in self.avoided if word in free.ladder.words]
            for back in [*([word] for word in needed), needed]:
                if found := self.solved({"avoid": [word for word in self.avoided if word not in back]}):
                    yield found, f"there is {found} if you allow {' and '.join(back)}"
                    return

    def other_list(self, par: int | None = None) -> _Offers:
        """The smallest bigger list with a ladder of under `par` steps; for a user's own, the usual words."""
        if par is None and self.may_try_usual_words():
            for name, wording in ((_USUAL, "the usual words"), (_EVERYDAY, "everyday words")):
                if found := self.solved({"words": [name]}):
                    yield found, f"there is {found} in {wording}"
        names = [] if children_language(self.request.language) else list(self.request.words)
        while bigger := next(filter(None, map(NEXT_BIGGER.get, names)), None):
            names = [NEXT_BIGGER.get(name, name) for name in names]
            if (found := self.solved({"words": names})) and (par is None or found.ladder.steps < par):
                kind = f"a {'shorter ' * (par is not None)}ladder, of {counted(found.ladder.steps, 'step')}"
                yield found, [Option("words", bigger), f" has {kind}"]
                return

    def other_moves(self) -> _Offers:
        """Other moves index every size of word, which is far quicker for the everyday words alone."""
        everyday = self.everyday_list()
        lists = [everyday]
        if everyday and not self.lists_given_words(everyday["words"]):
            lists.insert(0, {})  # so that a given word stays listed, if it can
        elif self.may_try_usual_words():
            lists.append({"words": [_EVERYDAY]})
        for words in lists:
            lexicon = self.context.graph(self.asked(words), whole=True).lexicon
            for more, wording in _OTHER_MOVES.items():
                names = [name for name in MOVES if name in (*self.graph.moves, *more)]
                indexed = lexicon if Moves(tuple(names)).resizes else lexicon.shelf(len(self.given[0]))
                if names == list(self.graph.moves) or len(indexed) > _MOST_WORDS:
                    continue
                if found := self.solved(self.with_moves(names) | words):
                    yield found, f"there is {found} {'in everyday words ' * bool(words)}{wording}"


class _PairAdviser(_Adviser):
    def __init__(self, request: WordOptions, context: Context, stops: Sequence[str], method: str) -> None:
        super().__init__(request, context, stops)
        self.method, self.start, self.via, self.end = method, stops[0], stops[1:-1], stops[-1]

    def search(self, graph: WordGraph, asked: WordOptions) -> Ladder:
        return self.context.call(graph.solve, asked, method="shortest", time_limit=_SECONDS)

    def replaced(self, word: str, other: str) -> tuple[Change, str]:
        start, *via, end = (other if each == word else each for each in self.given)
        if word in self.via:
            return {"via": via}, f"through {' and '.join(via)}"
        return {"start" if word == self.start else "end": other}, f"from {start} to {end}"

    def with_moves(self, names: list[str]) -> Change:
        return {"moves": names, "method": "shortest"} if self.method == "greedy" else {"moves": names}

    def shorter(self, par: int) -> _Offers:
        rules = self.graph.rules
        if self.method == "longest" or par <= estimator(rules, self.end)(self.start):
            return  # no list could do better
        if rules.resizes or rules.tiles:
            return  # whole lists would be indexed, just to improve on an answer
        yield from self.other_list(par)

    def other_end(self) -> _Offers:
        """For one end, the likest everyday word that everyday words join to the other."""
        from doublets.puzzle.everyday import Everyday  # which a `solve` with an answer need not wait for

        graph = self.graph
        query = graph.indexes.query((self.start, self.end), self.avoided)
        index = query.index
        if len(index.words) > _MOST_WORDS:
            return
        blocked = query.without(Everyday(graph).barred(index).rare).blocked
        reach = {
            self.end: index.steps_from(query.start, blocked),
            self.start: index.steps_to(query.end, blocked),
        }
        likest = []
        for word, steps in reach.items():
            off, most = estimator(Moves(tiles=graph.tiles), word), min(_MOST_LETTERS_OFF, len(word) // 2)
            likest += [
                (letters, index.obscurity[i], other, word)
                for i, other in enumerate(index.words)
                if steps[i] > 1 and graph.rules.size(other) == graph.rules.size(word)
                if (letters := off(other)) <= most
            ]
        for *_, other, word in sorted(likest)[:1]:
            change, ending = self.replaced(word, other)
            for words in ({}, self.everyday_list()):
                if found := self.solved(change | words):
                    yield found, f"there is {found} {'in everyday words ' * bool(words)}{ending}"

    def fewer_demands(self) -> _Offers:
        yield from self.allowing()
        if self.via and (found := self.solved({"via": []})):
            yield found, f"there is {found} if it need not pass through {' and '.join(self.via)}"


class _GridAdviser(_Adviser):
    def __init__(
        self,
        request: WordOptions,
        context: Context,
        rows: Sequence[str],
        bank: Sequence[str],
        slot: int | None,
    ) -> None:
        from doublets.search.fill import is_blank  # which `solve` need not wait for

        super().__init__(request, context, [*rows, *bank])
        self.rows, self.bank = list(rows), list(bank)
        self.blanks = [place for place, row in enumerate(rows) if is_blank(row)]
        self.fault = slot - 1 if slot else self.blanks[0] if self.blanks else len(rows) - 1

    def search(self, graph: WordGraph, asked: WordOptions) -> Ladder:
        from doublets.search.fill import Grid

        grid = Grid(asked.stated.get("slots", ()), asked.stated.get("bank", ()), graph.lexicon, graph.rules)
        # Indexing may be slow, and should not use up the search's time.
        graph.indexes.of_sizes(grid.sizes[0], graph.indexes.unlisted(grid.given), as_rungs=True)
        return next(self.context.call(graph.fill, asked, time_limit=_SECONDS))

    def replaced(self, word: str, other: str) -> tuple[Change, str]:
        name, texts = ("slots", self.rows) if word in self.rows else ("bank", self.bank)
        return {name: [other if text == word else text for text in texts]}, f"with {other} for {word}"

    def _offers(self, tries: Iterable[tuple[Change, str]]) -> _Offers:
        for change, ending in islice(tries, _MOST_TRIES):
            if found := self.solved(change):
                yield found, f"a ladder fits {ending}"

    def _heights(self) -> Iterator[tuple[Change, str]]:
        rows, at = self.rows, max(self.fault, 1)
        spare = sorted(self.blanks, key=lambda place: (place == 0, abs(place - self.fault)))
        for count in range(1, _MOST_TRIES):
            if count <= min(len(spare), 2):
                kept = [row for place, row in enumerate(rows) if place not in spare[:count]]
                yield {"slots": kept}, f"with {counted(count, 'empty row')} fewer"
            yield (
                {"slots": [*rows[:at], *["_"] * count, *rows[at:]]},
                f"with {counted(count, 'more row')} after row {at}",
            )

    def other_height(self) -> _Offers:
        return self._offers(self._heights())

    def fewer_demands(self) -> _Offers:
        """Allow avoided words; leave out a word to use; or empty a row near the fault, an end only last."""
        yield from self.allowing()
        yield from self._offers(
            (
                {"slots": self.rows, "bank": [other for other in self.bank if other != word]},
                f"if it need not use {word}",
            )
            for word in self.bank
        )
        filled = [place for place in range(len(self.rows)) if place not in self.blanks]
        filled.sort(key=lambda place: (place in (0, len(self.rows) - 1), abs(place - self.fault)))
        yield from self._offers(
            (
                {"slots": [*self.rows[:place], "_", *self.rows[place + 1 :]]},
                f"if row {place + 1} is left empty",
            )
            for place in filled
        )
