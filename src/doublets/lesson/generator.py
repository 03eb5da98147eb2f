"""`lessons`: the ends or the spelling list that a teacher chose, made into records."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from doublets.chance import Chance, draw_seed
from doublets.clues.builtin import builtin_clue
from doublets.clues.sources import Cluer, Clues, Source
from doublets.errors import InputError, NoPuzzleError, TimeLimitError
from doublets.files.record import FORMAT, Record
from doublets.graph import WordGraph
from doublets.lesson.beam_search import LessonSearch
from doublets.lesson.vocabulary import Vocabulary
from doublets.lexicon import Lexicon
from doublets.limits import SETTING_SECONDS, Deadline, TimeLimit, at_least, cut_short
from doublets.messages import Message, Option, Phrase, counted, some
from doublets.moves import lesson_prompt
from doublets.puzzle.ends import Ends
from doublets.puzzle.everyday import FOR_A_CLASS, Everyday
from doublets.puzzle.pairs import related_pairs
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
    exclude: Iterable[Record] = (),
    time_limit: TimeLimit = None,
) -> Lessons:
    """Classroom ladders by the moves of `graph`, in `rungs`: by default `children` beside a built-in list.

    The ends are related, unless they are given or of a `theme`. With `through`, a spelling list, there are as
    many ladders as it takes to make each word a blank, and `steps` is the most that one may have.
    `clues` are as a worksheet's, and outrank the built-in ones. Raises NoPuzzleError.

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
    made = _LessonSet(graph, rungs, clues, seed, list(exclude), time_limit)
    try:
        if through is None:
            ends = Ends.of(graph, False, theme, start, end)
            shortfall = made.between(ends, kind, at_least(1, count, "count"))
        else:
            shortfall = made.through([through] if isinstance(through, str) else list(through), kind)
    except TimeLimitError:
        if not made.records:
            raise
        shortfall = cut_short(counted(len(made.records), "lesson"))
    if shortfall and not made.records:
        raise NoPuzzleError(shortfall)
    return Lessons(tuple(made.records), seed, shortfall, tuple(made.notes()))


class _LessonSet:
    """Gathers `records`. Its two ways of making them each return the shortfall, if there is one."""

    def __init__(
        self,
        graph: WordGraph,
        rungs: Lexicon | None,
        clues: Clues,
        seed: int | str,
        earlier: list[Record],
        time_limit: TimeLimit,
    ) -> None:
        self._graph, self._rungs, self._seed, self._earlier = graph, rungs, seed, earlier
        self._chance, self._deadline = Chance(seed), Deadline.of(time_limit, SETTING_SECONDS)
        sources = [clues] if isinstance(clues, str | Mapping) else list(clues or ())
        # A Cluer notes each word that it is asked for, so the search has one of its own.
        own: list[Source] = [{}, *(source for source in sources if source != "builtin")]
        self._trial_cluer, self._cluer = Cluer(own, graph.lexicon), Cluer([*own, "builtin"], graph.lexicon)
        self._notes: list[str] = []
        self.records: list[Record] = []

    def notes(self) -> Iterator[str]:
        yield from filter(None, [self._graph.lexicon.screening_note(), *self._notes, *self._cluer.notes()])

    def between(self, ends: Ends, kind: Kind, count: int) -> str | None:
        never_set = self._graph.lexicon.never_set()
        theme = sorted(ends.theme - never_set) if isinstance(ends.theme, frozenset) else []
        vocabulary, search = self._prepare([*ends.fixed, *theme[:_MOST_NAMED]])
        given = len(ends.fixed) == 2
        pairs, failed = self._pairs(ends, vocabulary), 0
        done = {each.ladder for each in self._earlier}
        while len(self.records) < count:
            found = []
            for start, end, title in pairs:
                fewest = search.fewest(start, end)
                sizes = range(max(kind.least, fewest), kind.most + 1) if fewest > 0 else ()
                ladders = (
                    (ladder.cost * 100 // steps, words, title)
                    for steps in self._chance.shuffled(sizes)
                    for ladder in search.between(start, end, steps, given)
                    if (words := tuple(vocabulary.words[word] for word in ladder.words)) not in done
                )
                if best := next(ladders, None):
                    found.append(best)
                failed += best is None
                if given or len(found) == _PAIRS_COMPARED or failed > _MOST_PAIRS_FAILED:
                    break
            if not found:
                return self._too_few(ends, kind, fewest if given else 0)
            _, words, title = min(found)
            done.add(words)
            search.avoid(words)
            self._add(words, title)
        return None

    def _pairs(self, ends: Ends, vocabulary: Vocabulary) -> Iterator[tuple[int, int, str]]:
        """Starts, ends and titles: related ones first, and then any that the theme allows."""
        ids, chance, theme = vocabulary.ids, self._chance, ends.words()
        titles = related_pairs() if self._graph.lexicon.is_english else {}
        while ends.start and ends.end:
            yield ids[ends.start], ids[ends.end], titles.get((ends.start, ends.end)) or _title(*ends.fixed)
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
                    subject = f"{ends.theme.capitalize()}: " if isinstance(ends.theme, str) else ""
                    yield ids[start], ids[end], titles.get((start, end)) or subject + _title(start, end)

    def _too_few(self, ends: Ends, kind: Kind, fewest: int) -> Message:
        made = len(self.records)
        cause = f"{f'only {made:,}' if made else 'no'} {kind.describe('lessons' if made > 1 else 'lesson')}"
        remedy: Phrase = ["allow more words with ", Option("rungs", "common")]
        if fewest > kind.most:
            remedy = ["ask for ", Option("steps", str(fewest))]
        elif fewest >= 0:
            remedy = ["ask for other ", Option("steps")]
        return Message(f"{cause}{ends.describe()} can be made", remedy, "choose other words")

    def through(self, typed: Sequence[str], kind: Kind) -> str | None:
        listed, unreached = self._spelling_list(typed)
        vocabulary, search = self._prepare(listed)
        numbers = wanted = [vocabulary.ids[word] for word in listed]
        least = kind.least if kind.least < kind.most else min(kind.most, STEPS_THROUGH[0])
        while ladder := search.through(wanted, numbers, least, kind.most):
            words = tuple(vocabulary.words[word] for word in ladder.words)
            wanted = [word for word in wanted if word not in ladder.words[1:]]
            search.avoid(word for word in words if word not in listed)
            self._add(words, _title(words[0], words[-1]))
        for word in (vocabulary.words[number] for number in wanted):
            if start := self._harder_start(word):
                self._notes.append(f"only a harder word leads to {word}, so its ladder starts at {start}")
                self._add((start, word), _title(start, word))
            else:
                unreached.append(word)
        if unreached:
            cause = f"no ladder can reach {some(unreached, _MOST_NAMED)}"
            return Message(cause, "check the spelling", "add a word that is one move away to the list")
        return None

    def _spelling_list(self, typed: Sequence[str]) -> tuple[list[str], list[str]]:
        """The words, and the entries that no ladder can hold, such as "don't". Numbering is passed over."""
        words, others = dict[str, None](), []
        for entry in (text.strip(" .;:") for text in typed if any(map(str.isalpha, text))):
            try:
                words[self._graph.lexicon.given(entry)[0]] = None
            except InputError:
                others.append(f"{entry!r:.40}")
        if not 0 < len(words) + len(others) <= _MOST_NAMED:
            raise InputError(Message([Option("through"), f" needs from 1 to {_MOST_NAMED} words"]))
        if unlisted := self._graph.indexes.unlisted(list(words)):
            self._notes.append(f"check the spelling of {some(unlisted, _MOST_NAMED)}: not in the word list")
        return sorted(words), others

    def _harder_start(self, word: str) -> str | None:
        """An everyday word that leads to `word`. A start is printed, so the class need not know it well."""
        moves = self._graph.rules
        sizes = range(max(moves.size(word) - moves.reach, 1), moves.size(word) + moves.reach + 1)
        shown = Everyday(self._graph, self._rungs).shown(sizes)
        alike = (other for other in shown if other[0] == word[0] or other[-1] == word[-1])
        starts = (other for other in alike if moves.between(other, word))
        return min(starts, key=lambda other: (shown[other], other), default=None)

    def _prepare(self, own: Sequence[str]) -> tuple[Vocabulary, LessonSearch]:
        graph, english = self._graph, self._graph.lexicon.is_english
        longest = max([_LONGEST_RUNG, *(graph.rules.size(word) + graph.rules.reach for word in own)])
        everyday = Everyday(graph, FOR_A_CLASS if self._rungs is None else self._rungs)

        @cache
        def clue(word: str) -> str | None:
            return self._trial_cluer.clue(word, ()) or (builtin_clue(word) if english else None)

        vocabulary = Vocabulary(everyday.shown(range(1, longest + 1)), own, graph.rules, clue, english)
        seen = [word for each in self._earlier for word in each.ladder or () if word not in own]
        return vocabulary, LessonSearch(vocabulary, self._chance, self._deadline, dict.fromkeys(seen))

    def _add(self, words: tuple[str, ...], title: str) -> None:
        moves = self._graph.rules
        clues = {word: clue for word in words[1:] if (clue := self._cluer.clue(word, words[1:]))}
        prompts = tuple(
            lesson_prompt(moves, before, word, clued=word in clues) for before, word in pairwise(words)
        )
        fields = {
            "format": FORMAT,
            "ladder": words,
            "steps": len(prompts),
            "title": title,
            "seed": self._seed,
        }
        fields |= {"moves": moves.names, "clues": clues, "prompts": prompts, "hide_end": True}
        self.records.append(Record.of((words[0], words[-1]), moves, **fields))


def _title(start: str, end: str) -> str:
    return f"From {start.upper()} to {end.upper()}"
