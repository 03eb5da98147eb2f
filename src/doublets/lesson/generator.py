"""`lessons`: the ends or the spelling list that a teacher chose, made into records."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from doublets.chance import Chance, draw_seed
from doublets.clues.sources import ClueSources
from doublets.errors import InputError, NoPuzzleError, TimeLimitError
from doublets.files.record import FORMAT, Record
from doublets.graph import WordGraph
from doublets.lesson.beam_search import LessonSearch, PartLadder
from doublets.lesson.clues import LessonClues
from doublets.lesson.scrambles import scramble
from doublets.lesson.spelling_list import SpellingWord, spelling_words, typed_entries
from doublets.lesson.spelling_search import FEWEST_STEPS, SpellingSearch
from doublets.lesson.vocabulary import vocabulary_for
from doublets.lexicon import Lexicon
from doublets.limits import SETTING_SECONDS, Deadline, TimeLimit, at_least, cut_short
from doublets.messages import Message, Option, Phrase, counted, some
from doublets.moves import MOVES, Moves
from doublets.phrases.catalogue import OwnPhrases, Phrases
from doublets.phrases.prompts import lesson_prompt, lesson_title
from doublets.puzzle.arguments import AnyPuzzle, as_record, graph_for
from doublets.puzzle.ends import EndChoice
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.pairs import RelatedPair, related_pairs, theme_title
from doublets.puzzle.puzzle import Kind, Made, number_range

STEPS, STEPS_THROUGH, MOST_STEPS = (8, 10), (5, 12), 30
_PAIRS_COMPARED, _MOST_PAIRS_FAILED = 2, 200
DOUBTFUL_SPELLING = "doubtful-spelling"  # the code of a note
_MOST_NAMED = 100
_DRAWS = 20
_PLAIN_END = 10  # an end that we choose costs less than this, so it is a clued base word with a meaning


@dataclass(frozen=True)
class Lessons(Made[Record]):
    """Records, which may be used as a sequence. `shortfall` says what was asked for and is not among them."""

    seed: int | str
    notes: tuple[str, ...] = ()


def lessons(
    graph: WordGraph | None = None,
    start: str | None = None,
    end: str | None = None,
    *,
    theme: str | Iterable[str] | None = None,
    through: Iterable[str] | None = None,
    steps: int | str | tuple[int, int] | range | None = None,
    count: int = 1,
    seed: int | str | None = None,
    rungs: Lexicon | None = None,
    clues: ClueSources = None,
    phrases: OwnPhrases | None = None,
    exclude: Iterable[AnyPuzzle] = (),
    time_limit: TimeLimit = None,
) -> Lessons:
    """Classroom ladders by the moves of `graph`, in `rungs`: by default `children` beside a built-in list.

    With no graph they are made as the command makes them, by every move.
    The ends are related, unless they are given or of a `theme`. With `through`, a spelling list, there are as
    many ladders as it takes to make each word a blank, and `steps` is the most that one may have. A word
    that fits in no ladder of three steps is a scramble.
    `clues` and `phrases` are as a worksheet's, and outrank the built-in ones. Raises NoPuzzleError.

    >>> lesson, = lessons(None, "dog", "cat", steps=6)
    >>> len(lesson.ladder), len(lesson.prompts), lesson.clues["cat"]
    (7, 6, 'a pet that purrs')
    """
    graph = graph_for(graph, Record(0, moves=tuple(MOVES)) if graph is None else None)
    seed = draw_seed() if seed is None else seed
    if through is not None and (start or end or theme is not None or count != 1):
        raise InputError(Message([Option("through"), " chooses the ends and the number of ladders itself"]))
    kind = Kind(
        None,
        *number_range(steps if steps is not None else STEPS if through is None else STEPS_THROUGH),
        None,
        False,
    )
    if kind.most > MOST_STEPS:
        raise InputError(f"a lesson may have at most {MOST_STEPS} steps")
    if through is not None and kind.most < FEWEST_STEPS:
        cause = f"a ladder through a spelling list has at least {FEWEST_STEPS} steps"
        raise InputError(Message(cause, ["ask for more ", Option("steps")]))
    typed = typed_entries(through) if isinstance(through, str) else through
    listed = [] if typed is None else spelling_words(typed, graph.lexicon)
    spellings = {graph.lexicon.fold(each.written): each.written for each in listed}
    earlier = list(map(as_record, [exclude] if isinstance(exclude, Mapping | Record) else exclude))
    made = _LessonSet(
        graph, rungs, LessonClues(clues, graph.lexicon, spellings), phrases, seed, earlier, time_limit
    )
    try:
        if through is None:
            ends = EndChoice.of(graph, False, theme, start, end)
            shortfall = made.between(ends, kind, at_least(1, count, "count"))
        else:
            made.through(listed, kind)
            shortfall = None
    except TimeLimitError:
        if not made.records:
            raise
        shortfall = cut_short(counted(len(made.records), "lesson"))
    if shortfall and not made.records:
        raise NoPuzzleError(shortfall)
    return Lessons(tuple(made.records), seed, shortfall, tuple(made.notes()))


class _LessonSet:
    """Gathers `records`. They are made `between` ends, or `through` a spelling list."""

    def __init__(
        self,
        graph: WordGraph,
        rungs: Lexicon | None,
        clues: LessonClues,
        phrases: OwnPhrases | None,
        seed: int | str,
        earlier: list[Record],
        time_limit: TimeLimit,
    ) -> None:
        self._graph, self._rungs, self._seed, self._earlier = graph, rungs, seed, earlier
        self._chance, self._deadline = Chance(seed), Deadline.of(time_limit, SETTING_SECONDS)
        self._clues, self._phrases = clues, Phrases(graph.lexicon.language_code, phrases)
        self._notes: list[str] = []
        self.records: list[Record] = []

    def notes(self) -> Iterator[str]:
        return filter(None, [self._graph.lexicon.screening_note(), *self._notes, *self._clues.notes()])

    def between(self, ends: EndChoice, kind: Kind, count: int) -> str | None:
        """Make `count` lessons. Gives the shortfall, if there is one."""
        never_set = self._graph.lexicon.never_set()
        theme = sorted(ends.theme - never_set) if isinstance(ends.theme, frozenset) else []
        search = self._search([*ends.fixed, *theme[:_MOST_NAMED]])
        given, words = len(ends.fixed) == 2, search.vocabulary.words
        pairs, failed = self._pairs(ends, search), 0
        done = {each.ladder for each in self._earlier}

        def best(start: int, end: int, pair: RelatedPair) -> PartLadder | None:
            """A new ladder of any size allowed. One whose clues print a blank is the last resort."""
            fewest, spoilt = search.fewest(start, end), []
            printed = f"{pair.title} {self._clues.trial(words[end], pair.clue) or ''}"
            for steps in self._chance.shuffled(
                range(max(kind.least, fewest), kind.most + 1) if fewest > 0 else ()
            ):
                for ladder in search.between(start, end, steps, printed, given):
                    if tuple(words[word] for word in ladder.words) not in done:
                        if not ladder.spoilt:
                            return ladder
                        spoilt.append(ladder)
            return min(spoilt, default=None) if given else None

        while len(self.records) < count:
            found = []
            for start, end, pair in pairs:
                if ladder := best(start, end, pair):
                    found.append((ladder.cost * 100 // len(ladder.steps), ladder.words, pair))
                failed += ladder is None
                if given or len(found) == _PAIRS_COMPARED or failed > _MOST_PAIRS_FAILED:
                    break
            if not found:
                return self._too_few(ends, kind, search.fewest(start, end) if given else 0)
            _, numbers, pair = min(found)
            rungs = tuple(words[word] for word in numbers)
            done.add(rungs)
            search.avoid(rungs)
            self._add(rungs, pair.title, pair.clue)
        return None

    def _pairs(self, ends: EndChoice, search: LessonSearch) -> Iterator[tuple[int, int, RelatedPair]]:
        """Starts and ends, with titles: related ones that suit a class, then any that the theme allows."""
        ids, chance, theme = search.vocabulary.ids, self._chance, ends.words()
        pairs = related_pairs(self._graph.lexicon.language_code)
        titles = {words: pair for words, pair in pairs.items() if not pair.adult}

        def titled(start: str, end: str) -> tuple[int, int, RelatedPair]:
            title = lesson_title(self._phrases, start, end)
            if isinstance(ends.theme, str):
                title = self._phrases.say("sheet.theme-title", theme=theme_title(ends.theme), title=title)
            return ids[start], ids[end], titles.get((start, end)) or RelatedPair(title)

        def any_end() -> str:
            """A plain word, if a few draws find one."""
            drawn = [chance.choice(free) for _ in range(_DRAWS if theme is None else 1)]
            return next((word for word in drawn if search.cost(ids[word]) < _PLAIN_END), drawn[0])

        while ends.start and ends.end:
            yield titled(ends.start, ends.end)
        free = [word for word in search.vocabulary.words if theme is None or word in theme]
        starts, lasts = ({word} if word else set(free) for word in (ends.start, ends.end))
        related = [pair for pair in titles if pair[0] in starts and pair[1] in lasts]
        related += [(b, a) for a, b in titles if ends.fixed and b in starts and a in lasts]
        others = (
            (ends.start or any_end(), ends.end or any_end()) for _ in range(min(len(free) ** 2 * 8, 20_000))
        )
        used = {frozenset((each.stops[0], each.stops[-1])) for each in self._earlier}
        for group in (chance.shuffled(related), others):
            for start, end in group:
                if start != end and frozenset((start, end)) not in used:
                    used.add(frozenset((start, end)))
                    yield titled(start, end)

    def _too_few(self, ends: EndChoice, kind: Kind, fewest: int) -> Message:
        made = len(self.records)
        cause = f"{f'only {made:,}' if made else 'no'} {kind.describe('lessons' if made > 1 else 'lesson')}"
        remedy: Phrase = ["allow more words with ", Option("rungs", "common")]
        if fewest > kind.most:
            remedy = ["ask for ", Option("steps", str(fewest))]
        elif fewest >= 0:
            remedy = ["ask for other ", Option("steps")]
        return Message(f"{cause}{ends.describe()} can be made", remedy, "choose other words")

    def through(self, entries: Sequence[SpellingWord], kind: Kind) -> None:
        """Make each of a spelling list's `entries` a blank, in a ladder or else in a scramble."""
        graph, clues = self._graph, self._clues
        listed = sorted(each.word for each in entries if each.is_plain)
        search = self._search(listed)
        unlisted = graph.indexes.unlisted([word for word in listed if word in search.vocabulary.extra])
        if doubtful := [word for word in unlisted if clues.written(word) == word and not clues.trial(word)]:
            cause = f"check the spelling of {some(doubtful, _MOST_NAMED)}: not in the word list"
            self._notes.append(Message(cause, code=DOUBTFUL_SPELLING))
        if lowered := [word for word in listed if clues.written(word) == word != graph.lexicon.written(word)]:
            self._notes.append(f"kept {some(lowered, _MOST_NAMED)} in lower case: give a noun its capital")
        ids, words = search.vocabulary.ids, search.vocabulary.words
        # A marker refuses a rung that its list lacks, but takes any word as an end.
        last_only = {ids[word] for word in unlisted}
        spelling = SpellingSearch(search, [ids[word] for word in listed], last_only, graph.lexicon.is_builtin)
        least = kind.least if kind.least < kind.most else min(kind.most, STEPS_THROUGH[0])
        blanks: set[str] = set()
        for ladder in spelling.ladders(least, kind.most):
            rungs = tuple(words[word] for word in ladder)
            blanks.update(rungs[1:])
            self._add(rungs, lesson_title(self._phrases, rungs[0], rungs[-1]))
        left = [each for each in entries if not each.is_plain or each.word not in blanks]
        for each in left:
            self._add_scramble(each, listed, [other.word for other in left if other.is_plain])

    def _search(self, own: Sequence[str]) -> LessonSearch:
        """A search in which the teacher's `own` words may be rungs."""
        vocabulary = vocabulary_for(self._graph, self._rungs, own)
        search = LessonSearch(vocabulary, own, self._clues.trial, self._chance, self._deadline)
        search.avoid({word for each in self._earlier for word in each.ladder or ()}.difference(own))
        return search

    def _add(self, words: tuple[str, ...], title: str, last_clue: str | None = None) -> None:
        clues, written = self._clues.of_ladder(words[1:], last_clue), self._clues.written
        self._record(words, self._graph.rules, clues, {word: written(word) for word in words}, title=title)

    def _add_scramble(self, entry: SpellingWord, listed: Sequence[str], scrambled: Sequence[str]) -> None:
        graph, (word, written) = self._graph, entry

        def is_known(start: str) -> bool:
            if start in listed or graph.lexicon.builtin_clue(start):
                return True
            size = graph.rules.size(start)
            return start in Everyday(graph).shown(range(size, size + 1))

        start, moves = scramble(word, graph.rules, graph.lexicon, is_known, self._chance)
        clues = {word: self._clues.of_scramble(written, scrambled)}
        self._record((start, word), moves, clues, {word: written}, scramble=True)

    def _record(
        self,
        words: tuple[str, ...],
        moves: Moves,
        clues: dict[str, str],
        written: dict[str, str],
        **more: Any,
    ) -> None:
        prompts = tuple(
            lesson_prompt(self._phrases, moves, before, word, clued=word in clues)
            for before, word in pairwise(words)
        )
        usual = self._graph.lexicon.written
        fields = {
            "format": FORMAT,
            "ladder": words,
            "steps": len(prompts),
            "moves": moves.names,
            "clues": clues,
            "prompts": prompts,
            "hide_end": True,
            "written": {word: form for word, form in written.items() if {form, usual(word)} != {word}}
            or None,
            "language": self._graph.lexicon.recorded_language,
            "seed": self._seed,
        }
        self.records.append(Record.of((words[0], words[-1]), moves, **fields, **more))
