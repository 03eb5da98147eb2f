"""Every form that a dictionary allows, as it stores them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from doublets.deadline import Deadline
from doublets.lexicon.hunspell.affixes import Affixes, Flags
from doublets.lexicon.hunspell.classes import Sizes
from doublets.lexicon.hunspell.dic import Stems
from doublets.lexicon.hunspell.inflecting import Batch, Inflector
from doublets.lexicon.hunspell.spelling import Spelling
from doublets.limits import MAX_LIST_WORDS
from doublets.messages import Progress

_MAX_BARRED = MAX_LIST_WORDS // 10  # they are held as a set, at ten times the memory
_SAMPLED_ONE_IN = 200
_MARGIN = 2  # the sample must promise this many times the limit
_LEAST_WITNESSES = 10  # stems, so that one with very many forms cannot speak for the rest


class TooManyFormsError(Exception):
    """The expansion has passed the limits."""


class Room(NamedTuple):
    words: int
    size: int  # in bytes

    def __str__(self) -> str:
        return f"the limit of {self.words:,} words or {self.size >> 20} MiB"


def by_size(words: Iterable[str], measure: Callable[[str], int]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[measure(word)].append(word)
    return groups


class Forms:
    def __init__(self, stems: Stems, affixes: Affixes, spelling: Spelling, deadline: Deadline | None) -> None:
        self._stems, self._affixes, self._spelling = stems, affixes, spelling
        self._inflector = Inflector(affixes, spelling, deadline)

    def bare(self) -> Iterator[str]:
        """The entries that stand without an affix."""
        for written, stems in self._stems.by_flags.items():
            if self._stands(self._affixes.flags(written)):
                yield from stems

    def of_sizes(self, wanted: Sizes, room: Room, progress: Progress) -> Iterator[Batch]:
        forbids, inflect, banned = self._affixes.forbids, self._inflector.inflect, self._stems.banned
        families = list(self._families(max(wanted) + self._inflector.most_lost))
        self._refuse_early(families, wanted, room)
        # The forms of a forbidden stem are forbidden too, unless they have an entry of their own.
        barred = set(banned)
        for stems, size, flags in families:
            if forbids(flags):
                for _, forms in inflect(stems, size, flags, wanted):
                    barred.update(forms)
                    if len(barred) > len(banned) + _MAX_BARRED:
                        raise TooManyFormsError
        for done, (stems, size, flags) in enumerate(families):
            if done % 64 == 0:
                progress(done, len(families))
            if size in wanted and self._stands(flags):
                yield size, [stem for stem in stems if stem not in banned]
            if flags and not forbids(flags):
                for letters, forms in inflect(stems, size, flags, wanted):
                    yield letters, [form for form in forms if form not in barred] if barred else forms

    def _refuse_early(self, families: list[tuple[list[str], int, Flags]], wanted: Sizes, room: Room) -> None:
        """Judge by a sample of the stems, so that a dictionary far past the limit need not be expanded."""
        every = ((stem, size, flags) for stems, size, flags in families for stem in stems)
        shares = 0.0  # of the room, by words or by bytes, that the sampled stems stand for
        most = _MARGIN * room.words // _SAMPLED_ONE_IN // _LEAST_WITNESSES
        for stem, size, flags in islice(every, 0, None, _SAMPLED_ONE_IN):
            batches = self._inflector.inflect([stem], size, flags, wanted)
            made = set(islice((form for _, forms in batches for form in forms), most))
            share = max(len(made) / room.words, len("\n".join(made).encode()) / room.size)
            shares += min(share * _SAMPLED_ONE_IN, _MARGIN / _LEAST_WITNESSES)
            if shares > _MARGIN:
                raise TooManyFormsError

    def _families(self, longest: int) -> Iterator[tuple[list[str], int, Flags]]:
        """Stems that have the same size and flags, with those."""
        for written, stems in self._stems.by_flags.items():
            near = [pair for pair in by_size(stems, self._spelling.width).items() if pair[0] <= longest]
            if near and self._affixes.only_in_compound not in (flags := self._affixes.flags(written)):
                yield from ((same, size, flags) for size, same in near)

    def _stands(self, flags: Flags) -> bool:
        marks = self._affixes
        return not (marks.need_affix in flags or marks.only_in_compound in flags or marks.forbids(flags))
