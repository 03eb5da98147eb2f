"""The parameters that choose the words and the moves, and what a front end lends a job."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, get_args

from doublets.api.request import ITEMS, SECONDS, SOURCES, TEXT, Lane, Request, choice, flag, parameter
from doublets.api.spelling import misspelt, unlisted_notes
from doublets.errors import InputError
from doublets.files.options import Capitals, ReadOptions, check_encoding
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS, children_language
from doublets.limits import SEARCH_SECONDS, Deadline, TimeLimit
from doublets.messages import Message, Option, Progress, either
from doublets.moves import MOVES

T = TypeVar("T")

_MOST_GRAPHS = 8


def word_lists(default: str, about: str = "The word list.") -> Any:
    return parameter(SOURCES, f"{about} Give several to join them.", "SOURCE", default=(default,), most=8)


def seconds(about: str) -> Any:
    return parameter(SECONDS, about, "SECONDS", default=None, most=SEARCH_SECONDS)


def _language(value: Any) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_.@][-\w.@]*)?", code := TEXT.read(value)):
        raise ValueError(f": {value!r:.40} is not a language code, such as tr or de")
    return str(code)


class WordOptions(Request):
    """The words and the moves, which nearly every job takes."""

    words: tuple[str, ...] = word_lists("standard")
    language: str | None = parameter(
        TEXT._replace(read=_language),
        "With de, es or fr, the list children is that language's. It is also a file's, if that is misjudged.",
        "L",
        default=None,
    )
    add: tuple[str, ...] = parameter(ITEMS, "Allow these words too.", "W,W", default=())
    avoid: tuple[str, ...] = parameter(ITEMS, "Forbid these words.", "W,W", default=())
    allow_offensive: bool = flag("Put back what the built-in lists hold out.")
    fold_accents: bool = flag("Read the list and the given words without their accents.")
    moves: tuple[str, ...] = parameter(ITEMS, f"Any of {either(list(MOVES))}.", "M,M", default=("change",))
    tiles: tuple[str, ...] = parameter(
        ITEMS, "Letter groups that count as one letter, such as qu,ch.", "T,T", default=(), most=100
    )
    time_limit: float | None = seconds("Seconds of search.")

    @property
    def lookup_lane(self) -> Lane:
        """The lane of a quick search. Other moves or tiles may first need every size of word indexed."""
        return Lane.LOOKUP if self.moves == ("change",) and not self.tiles else Lane.WORK

    def resolve_time_limit(self, context: "Context") -> TimeLimit:
        return context.time_limit(self)

    def list_named(self) -> dict[str, str]:
        """The `words` of a record that is set here: a built-in list, unless it is the default."""
        is_other = self.words != self.parameters["words"].default and len(self.words) == 1
        if self.words == ("children",) and (code := children_language(self.language)):
            return {"words": "children", "language": code}
        return {"words": self.words[0]} if is_other and self.words[0] in BUILTIN_LISTS else {}


def _encoding(value: Any) -> str | None:

    try:
        check_encoding(TEXT.read(value) or "utf-8")
    except InputError:
        raise ValueError(
            f": {value!r:.40} is not an encoding; try utf-8, utf-16, latin-1 or cp1252"
        ) from None
    return value or None


class Reading(Request):
    """How to read a user's list."""

    capitals: str = parameter(
        choice(get_args(Capitals)), "Whether entries with a capital count as words.", default="auto"
    )
    encoding: str | None = parameter(TEXT._replace(read=_encoding), "If it is misjudged.", "E", default=None)
    language: str | None = WordOptions.parameters["language"]  # type: ignore[assignment]
    column: str | None = parameter(TEXT, "A table's column of words, by header or number.", "C", default=None)
    layout: str | None = parameter(
        TEXT, "If it is misjudged: lines, runs, definitions, table, json or html.", "L", default=None
    )

    def options(self) -> ReadOptions:
        return ReadOptions(**{name: getattr(self, name) for name in Reading.parameters})


class GraphKey(NamedTuple):
    """All that a graph is made from."""

    words: tuple[str, ...]
    language: str | None  # of the list `children`, if it is not English
    add: tuple[str, ...]
    avoid: tuple[str, ...]
    allow_offensive: bool
    fold_accents: bool
    moves: tuple[str, ...]
    tiles: tuple[str, ...]


class Context:
    """Finds the lists that a request names, built in or among `lists`, and keeps their graphs.

    The command's context reads files and prints notes; the server's has uploads, limits and a deadline.
    """

    capped = False  # whether it serves strangers, and so limits what one request may ask for
    deadline: Deadline | None = None
    font: str | None = None  # a file, which only the command may name

    def __init__(self, lists: Mapping[str, Lexicon] | None = None) -> None:
        self.lists = dict(lists or {})
        self._builtin = lru_cache(None)(Lexicon.builtin)
        self._graphs = lru_cache(_MOST_GRAPHS)(self.build)

    def named_list(self, name: str, allow_offensive: bool) -> Lexicon:
        if name in BUILTIN_LISTS:
            return self._builtin(name, allow_offensive=allow_offensive)
        if name not in self.lists:
            choices = ", ".join([*BUILTIN_LISTS, *self.lists])
            raise InputError(
                f"there is no list {name!r:.60}: upload one, or choose from {choices}", "unknown-list"
            )
        return self.lists[name]

    def has_list(self, name: str) -> bool:
        return name in BUILTIN_LISTS or name in self.lists

    def entries(self, name: str) -> dict[str, str]:
        """The words of a user's list, each with its definition or none. The command keeps them as typed."""
        own = self.named_list(name, allow_offensive=False)
        return {word: own.definition(word) or "" for word in own}

    def note(self, notes: Iterable[str]) -> None:
        """Tell the user some `notes` that the answer has no place for. By default they are dropped unread."""

    def progress(self, label: str) -> AbstractContextManager[Progress | None]:
        return nullcontext()

    def kept(self, key: GraphKey) -> WordGraph:
        return self._graphs(key)

    # Front ends replace the methods above. Jobs call those below.

    def call(self, function: Callable[..., T], request: Request, /, **others: Any) -> T:
        """Call a library `function` with the `others`, and each parameter of `request` that it names.

        So a new option is passed on by itself. Where the library takes more than what the user typed, such as
        a lexicon for the name of a list, the request has a method `resolve_NAME(context)` that gives it.
        """
        for name in function.__annotations__:
            if name in request.parameters and name not in others:
                resolve = getattr(request, f"resolve_{name}", None)
                others[name] = resolve(self) if resolve else getattr(request, name)
        return function(**others)

    def lexicon(self, names: Sequence[str], request: WordOptions | GraphKey) -> Lexicon:
        """The lists with these `names`, joined, and read as `request` says."""
        code = children_language(request.language)
        first, *others = (
            self._builtin(name, language=code)
            if code and name == "children"
            else self.named_list(name, request.allow_offensive)
            for name in names
        )
        lexicon = first.join(*others)
        return lexicon.without_accents() if request.fold_accents else lexicon

    def build(self, key: GraphKey) -> WordGraph:
        lexicon = self.lexicon(key.words, key).edited(add=key.add, avoid=key.avoid)
        return WordGraph(lexicon, moves=key.moves, tiles=key.tiles)

    def graph(
        self,
        request: WordOptions,
        *,
        whole: bool = False,
        moves: Sequence[str] | None = None,
        tiles: Sequence[str] | None = None,
        words: str | None = None,
        language: str | None = None,
    ) -> WordGraph:
        """The graph for `request`. A `whole` one keeps the words to avoid, for a search to block itself.

        `moves`, `tiles`, `words` and `language` are a row's own, which outrank the request's.
        """
        if request.add and request.avoid:
            # This refuses a word that is both added and avoided.
            self.lexicon(request.words, request).edited(add=request.add, avoid=request.avoid)
        avoid = () if whole else request.avoid
        rules = tuple(moves or request.moves), tuple(tiles or request.tiles)
        if words is not None and words.lower() not in BUILTIN_LISTS:
            if all(name in BUILTIN_LISTS for name in request.words):
                cause = f"the row was set on {words!r:.60}, which is no built-in list"
                raise InputError(Message(cause, ["give it with ", Option("words")]), "unknown-list")
            words = None  # a row never opens a file, so the list that the user gave stands for it
        if not words and "words" not in request.stated and children_language(language):
            words = "children"
        return self.kept(
            GraphKey(
                (words.lower(),) if words else request.words,
                children_language(language or request.language),
                request.add,
                avoid,
                request.allow_offensive,
                request.fold_accents,
                *rules,
            )
        )

    def stops(self, request: WordOptions, given: Sequence[str]) -> list[str]:
        """Check and fold the words that a user gave, and note any that the list lacks."""
        graph = self.graph(request, whole=True)
        try:
            stops = graph.indexes.stops(given)
        except InputError as error:
            raise misspelt(error, graph, given, request.avoid) from None
        self.note(unlisted_notes(graph, stops, graph.indexes.avoided(request.avoid, stops)))
        return stops

    def time_limit(self, request: WordOptions) -> TimeLimit:
        return self.deadline or request.time_limit

    def most(self, cap: int) -> int:
        return cap if self.capped else sys.maxsize
