"""`lessons`: the ends or the spelling list that a teacher chose, made into records."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from doublets.chance import Chance, draw_seed
from doublets.clues.sources import Cluer, Clues, Source, no_clue_note
from doublets.clues.spoilers import words_of
from doublets.errors import InputError, NoPuzzleError, TimeLimitError
from doublets.files.record import FORMAT, Record
from doublets.graph import WordGraph
from doublets.lesson.beam_search import FEWEST_STEPS, LessonSearch
from doublets.lesson.scrambles import outline, scramble
from doublets.lesson.spelling_list import SpellingWord, english_clue, spelling_words, typed_entries
from doublets.lesson.vocabulary import Vocabulary
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin_clues import builtin_entries
from doublets.lexicon.language import is_german
from doublets.limits import SETTING_SECONDS, Deadline, TimeLimit, at_least, cut_short
from doublets.messages import Message, Option, Phrase, counted, some
from doublets.moves import Moves
from doublets.phrases.catalogue import OwnPhrases, Phrases
from doublets.phrases.prompts import lesson_prompt, lesson_title
from doublets.puzzle.ends import Ends
from doublets.puzzle.everyday import FOR_A_CLASS, Everyday
from doublets.puzzle.pairs import Pair, related_pairs, theme_title
from doublets.puzzle.puzzle import Kind, Made, step_range

STEPS, STEPS_THROUGH, MOST_STEPS = (8, 10), (5, 12), 30
_LONGEST_RUNG = 7  # letters, unless the teacher's own words are longer
_PAIRS_COMPARED, _MOST_PAIRS_FAILED = 2, 200
_MOST_NAMED = 100


@dataclass(frozen=True)
class Lessons(Made[Record]):
    """Records, which may be used as a sequence. `shortfall` says what was asked for and is not among them."""

    seed: int | str
    notes: tuple[str, ...] = ()


def lessons(
    graph: WordGraph,
    start: str | None = None,
    end: str | None = None,
    *,
    theme: str | Iterable[str] | None = None,
    through: Iterable[str] | None = None,
    steps: int | str | tuple[int, int] | range | None = None,
    count: int = 1,
    seed: int | str | None = None,
    rungs: Lexicon | None = None,
    clues: Clues = None,
    phrases: OwnPhrases | None = None,
    exclude: Iterable[Record] = (),
    time_limit: TimeLimit = None,
) -> Lessons:
    """Classroom ladders by the moves of `graph`, in `rungs`: by default `children` beside a built-in list.

    The ends are related, unless they are given or of a `theme`. With `through`, a spelling list, there are as
    many ladders as it takes to make each word a blank, and `steps` is the most that one may have. A word
    that fits in no ladder of three steps is a scramble.
    `clues` and `phrases` are as a worksheet's, and outrank the built-in ones. Raises NoPuzzleError.

    >>> lesson, = lessons(WordGraph(moves="change,add,drop,anagram,chunk"), "dog", "cat", steps=6)
    >>> len(lesson.ladder), len(lesson.prompts), lesson.clues["cat"]
    (7, 6, 'a pet that purrs')
    """
    seed = draw_seed() if seed is None else seed
    if through is not None and (start or end or theme is not None or count != 1):
        raise InputError(Message([Option("through"), " chooses the ends and the number of ladders itself"]))
    kind = Kind(
        None,
        *step_range(steps if steps is not None else STEPS if through is None else STEPS_THROUGH),
        None,
        False,
    )
    if kind.most > MOST_STEPS:
        raise InputError(f"a lesson may have at most {MOST_STEPS} steps")
    if through is not None and kind.most < FEWEST_STEPS:
        cause = f"a ladder through a spelling list has at least {FEWEST_STEPS} steps"
        raise InputError(Message(cause, ["ask for more ", Option("steps")]))
    made = _LessonSet(graph, rungs, clues, phrases, seed, list(exclude), time_limit)
    try:
        if through is None:
            ends = Ends.of(graph, False, theme, start, end)
            shortfall = made.between(ends, kind, at_least(1, count, "count"))
        else:
            made.through(typed_entries(through) if isinstance(through, str) else list(through), kind)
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
        clues: Clues,
        phrases: OwnPhrases | None,
        seed: int | str,
        earlier: list[Record],
        time_limit: TimeLimit,
    ) -> None:
        self._graph, self._rungs, self._seed, self._earlier = graph, rungs, seed, earlier
        self._chance, self._deadline = Chance(seed), Deadline.of(time_limit, SETTING_SECONDS)
        sources = [clues] if isinstance(clues, str | Mapping) else list(clues or ())
        # A Cluer notes each word that it is asked for, so the search has one of its own.
        own: list[Source] = [{}, *(source for source in sources if source != "builtin")]
        self._trial_cluer, self._cluer = Cluer(own, graph.lexicon), Cluer(own, graph.lexicon)
        self._phrases = Phrases(graph.lexicon.language_code, phrases)
        self._unclued: dict[str, None] = {}
        self._notes: list[str] = []
        self._spelling: dict[str, SpellingWord] = {}  # by folded word, where it is letters alone
        self.records: list[Record] = []

    def notes(self) -> Iterator[str]:
        yield from filter(None, [self._graph.lexicon.screening_note(), *self._notes, *self._cluer.refusals()])
        if self._unclued:
            yield no_clue_note(list(self._unclued))

    def between(self, ends: Ends, kind: Kind, count: int) -> str | None:
        never_set = self._graph.lexicon.never_set()
        theme = sorted(ends.theme - never_set) if isinstance(ends.theme, frozenset) else []
        vocabulary, search = self._prepare([*ends.fixed, *theme[:_MOST_NAMED]])
        given = len(ends.fixed) == 2
        pairs, failed = self._pairs(ends, vocabulary), 0
        done = {each.ladder for each in self._earlier}
        while len(self.records) < count:
            found = []
            for start, end, pair in pairs:
                fewest = search.fewest(start, end)
                sizes = range(max(kind.least, fewest), kind.most + 1) if fewest > 0 else ()
                ladders = (
                    (ladder.cost * 100 // steps, words, pair)
                    for steps in self._chance.shuffled(sizes)
                    for ladder in search.between(start, end, steps, given)
                    if (words := tuple(vocabulary.words[word] for word in ladder.words)) not in done
                    and set(words[1:]).isdisjoint(words_of(pair.clue or ""))
                )
                if best := next(ladders, None):
                    found.append(best)
                failed += best is None
                if given or len(found) == _PAIRS_COMPARED or failed > _MOST_PAIRS_FAILED:
                    break
            if not found:
                return self._too_few(ends, kind, fewest if given else 0)
            _, words, pair = min(found)
            done.add(words)
            search.avoid(words)
            self._add(words, pair.title, pair.clue)
        return None

    def _pairs(self, ends: Ends, vocabulary: Vocabulary) -> Iterator[tuple[int, int, Pair]]:
        """Starts and ends, with titles: related ones that suit a class, then any that the theme allows."""
        ids, chance, theme = vocabulary.ids, self._chance, ends.words()
        pairs = related_pairs() if self._graph.lexicon.is_english else {}
        titles = {words: pair for words, pair in pairs.items() if not pair.adult}
        while ends.start and ends.end:
            yield (
                ids[ends.start],
                ids[ends.end],
                titles.get((ends.start, ends.end)) or Pair(lesson_title(self._phrases, *ends.fixed)),
            )
        free = [word for word in vocabulary.words if theme is None or word in theme]
        plain = [word for word in free if theme is None and vocabulary.cost(ids[word]) < 10] or free
        starts, lasts = ({word} if word else set(free) for word in (ends.start, ends.end))
        related = [pair for pair in titles if pair[0] in starts and pair[1] in lasts]
        related += [(b, a) for a, b in titles if ends.fixed and b in starts and a in lasts]
        others = (
            (ends.start or chance.choice(plain), ends.end or chance.choice(plain))
            for _ in range(min(len(plain) ** 2 * 8, 20_000))
        )
        used = {frozenset((each.stops[0], each.stops[-1])) for each in self._earlier}
        for group in (chance.shuffled(related), others):
            for start, end in group:
                if start != end and frozenset((start, end)) not in used:
                    used.add(frozenset((start, end)))
                    subject = f"{theme_title(ends.theme)}: " if isinstance(ends.theme, str) else ""
                    yield (
                        ids[start],
                        ids[end],
                        titles.get((start, end)) or Pair(subject + lesson_title(self._phrases, start, end)),
                    )

    def _too_few(self, ends: Ends, kind: Kind, fewest: int) -> Message:
        made = len(self.records)
        cause = f"{f'only {made:,}' if made else 'no'} {kind.describe('lessons' if made > 1 else 'lesson')}"
        remedy: Phrase = ["allow more words with ", Option("rungs", "common")]
        if fewest > kind.most:
            remedy = ["ask for ", Option("steps", str(fewest))]
        elif fewest >= 0:
            remedy = ["ask for other ", Option("steps")]
        return Message(f"{cause}{ends.describe()} can be made", remedy, "choose other words")

    def through(self, typed: Sequence[str], kind: Kind) -> None:
        graph = self._graph
        entries = spelling_words(typed, graph.lexicon, self._usual)
        self._spelling = listed = {each.word: each for each in entries if each.is_plain}
        unlisted = graph.indexes.unlisted(list(listed))
        if doubtful := [w for w in unlisted if listed[w].written == w and not self._clue(self._cluer, w)]:
            self._notes.append(f"check the spelling of {some(doubtful, _MOST_NAMED)}: not in the word list")
        vocabulary, search = self._prepare(sorted(listed))
        numbers = wanted = [vocabulary.ids[word] for word in sorted(listed)]
        # A marker refuses a rung that its list lacks, but takes any word as an end.
        last_only = {vocabulary.ids[word] for word in unlisted}
        least = kind.least if kind.least < kind.most else min(kind.most, STEPS_THROUGH[0])

        def is_fit(word: int) -> bool:
            """A scramble with a clue is better than a ladder that is padded with words that have none."""
            return not graph.lexicon.is_builtin or bool(vocabulary.clue(vocabulary.words[word]))

        while ladder := search.through(wanted, numbers, last_only, is_fit, least, kind.most):
            words = tuple(vocabulary.words[word] for word in ladder.words)
            wanted = [word for word in wanted if word not in ladder.words[1:]]
            search.avoid(word for word in words if word not in listed)
            self._add(words, lesson_title(self._phrases, words[0], words[-1]))
        for each in entries:
            if not each.is_plain or vocabulary.ids[each.word] in wanted:
                self._add_scramble(each)

    def _usual(self, word: str) -> str | None:
        """A folded word as it is written, if we have a clue for it."""
        lexicon = self._graph.lexicon
        return lexicon.written(word) if lexicon.builtin_clue(word) else None

    def _written(self, word: str) -> str:
        return self._spelling[word].written if word in self._spelling else self._graph.lexicon.written(word)

    def _clue(self, cluer: Cluer, written: str, hidden: Sequence[str] = ()) -> str | None:
        """The teacher's clue for a word as it is `written`, or else ours."""
        lexicon = self._graph.lexicon
        word = lexicon.fold(written)
        if own := cluer.clue(word, hidden):
            return own
        if is_german(lexicon.language_code) and written != lexicon.written(word):
            return None  # the teacher's Morgen is another word than our morgen
        is_listed = lexicon.is_english and (word in self._spelling or not word.isalpha())
        made = (
            english_clue(written, lexicon.builtin_clue, builtin_entries("en", False)) if is_listed else None
        )
        return made or lexicon.builtin_clue(word)

    def _prepare(self, own: Sequence[str]) -> tuple[Vocabulary, LessonSearch]:
        graph, english = self._graph, self._graph.lexicon.is_english
        longest = max([_LONGEST_RUNG, *(graph.rules.size(word) + graph.rules.reach for word in own)])
        everyday = Everyday(graph, FOR_A_CLASS if self._rungs is None else self._rungs)
        clue = cache(lambda word: self._clue(self._trial_cluer, self._written(word)))
        vocabulary = Vocabulary(everyday.shown(range(1, longest + 1)), own, graph.rules, clue, english)
        seen = [word for each in self._earlier for word in each.ladder or () if word not in own]
        return vocabulary, LessonSearch(vocabulary, self._chance, self._deadline, dict.fromkeys(seen))

    def _add(self, words: tuple[str, ...], title: str, end_clue: str | None = None) -> None:
        """`end_clue` takes the place of the last word's built-in clue, but not of a teacher's."""
        written, blanks = {word: self._written(word) for word in words}, words[1:]
        clues = {word: clue for word in blanks if (clue := self._clue(self._cluer, written[word], blanks))}
        if end_clue:
            clues[words[-1]] = self._cluer.clue(words[-1], blanks) or end_clue
        self._unclued |= dict.fromkeys(written[word] for word in blanks if word not in clues)
        self._record(words, self._graph.rules, clues, written, title=title)

    def _add_scramble(self, entry: SpellingWord) -> None:
        graph, (word, written) = self._graph, entry
        size = graph.rules.size(word)
        known = Everyday(graph).shown(range(size, size + 2))

        def is_known(start: str) -> bool:
            return start in known or start in self._spelling or bool(self._usual(start))

        start, moves = scramble(word, graph.rules, graph.lexicon, is_known, self._chance)
        if not (clue := self._clue(self._cluer, written)):
            self._unclued[written] = None
        self._record((start, word), moves, {word: clue or outline(written)}, {word: written}, scramble=True)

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
        fields = {
            "format": FORMAT,
            "ladder": words,
            "steps": len(prompts),
            "moves": moves.names,
            "clues": clues,
            "prompts": prompts,
            "hide_end": True,
            "written": {word: form for word, form in written.items() if form != word} or None,
            "language": self._graph.lexicon.recorded_language,
            "seed": self._seed,
        }
        self.records.append(Record.of((words[0], words[-1]), moves, **fields, **more))
