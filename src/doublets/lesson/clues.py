"""The clues of a set of lessons: the teacher's where there are any, and otherwise ours."""

from collections.abc import Iterator, Mapping, Sequence

from doublets.clues.sources import Cluer, ClueSource, ClueSources, no_clue_note
from doublets.clues.spoilers import blanked, spoiler_notes, words_of
from doublets.lesson.scrambles import outline
from doublets.lesson.spelling_list import english_clue
from doublets.lexicon import Lexicon
from doublets.lexicon.language import is_german


class LessonClues:
    """`spellings` gives the folded words of any spelling list as they are written."""

    def __init__(self, clues: ClueSources, lexicon: Lexicon, spellings: Mapping[str, str]) -> None:
        self._lexicon, self._spellings = lexicon, spellings
        sources = [clues] if isinstance(clues, str | Mapping) else list(clues or ())
        own: list[ClueSource] = [{}, *(source for source in sources if source != "builtin")]
        # A Cluer makes a note of each clue that it refuses. The search gets a second one, so that there are
        # no notes on words which were tried but not used.
        self._trial_cluer, self._cluer = Cluer(own, lexicon), Cluer(own, lexicon)
        self._unclued: dict[str, None] = {}
        self._warnings: list[str] = []

    def written(self, word: str) -> str:
        return self._spellings.get(word) or self._lexicon.written(word)

    def trial(self, word: str, ours: str | None = None) -> str | None:
        """The clue that a folded `word` would get. `ours` takes the place of its built-in one."""
        cluer = self._trial_cluer
        is_ours = self._lexicon.is_builtin and word not in cluer.teachers_words  # as nearly every word is
        return (None if is_ours else cluer.clue(word, ())) or ours or self._ours(word)

    def of_ladder(self, blanks: Sequence[str], last_clue: str | None) -> dict[str, str]:
        """The clues for a ladder's `blanks`. `last_clue` takes the place of the last one's built-in clue."""
        own = {word: clue for word in blanks if (clue := self._cluer.clue(word, blanks))}
        self._warnings += spoiler_notes(own, blanks)
        clues = {}
        for word in blanks:
            if word in own:
                clues[word] = own[word]
            elif clue := (last_clue if word == blanks[-1] else None) or self._ours(word):
                # The search avoids a clue that prints another blank, but the ends may leave it no choice.
                clues[word] = self._without(clue, blanks)
            else:
                self._unclued[self.written(word)] = None
        return clues

    def of_scramble(self, written: str, others: Sequence[str]) -> str:
        """The clue for a word as it is `written`. `others` are the scrambles that are printed with it."""
        word = self._lexicon.fold(written)
        if own := self._cluer.clue(word, others):
            self._warnings += spoiler_notes({word: own}, others)
            return own
        if clue := self._ours(word):
            return self._without(clue, others)
        self._unclued[written] = None
        return outline(written)

    def notes(self) -> Iterator[str]:
        yield from (*self._cluer.refusals(), *self._warnings)
        if self._unclued:
            yield no_clue_note(list(self._unclued))

    def _without(self, clue: str, blanks: Sequence[str]) -> str:
        """Our `clue` with only the initial of any of the `blanks`, or of a name on the spelling list."""
        names = (word for word, written in self._spellings.items() if written.istitle() and len(word) > 1)
        for word in set(words_of(clue)).intersection([*blanks, *names]):
            initial = self.written(word)[0] if len(word) > 1 else ""
            clue = blanked(clue, word, self._lexicon.language, f"{initial}…")
        return clue

    def _ours(self, word: str) -> str | None:
        lexicon, written = self._lexicon, self._spellings.get(word)
        if written and is_german(lexicon.language_code) and written != lexicon.written(word):
            return None  # the teacher's Morgen is another word than our morgen
        is_listed = written and lexicon.is_english
        made = is_listed and english_clue(str(written), lexicon)
        return made or lexicon.builtin_clue(word)
