"""Expand a dictionary into its words of some sizes, within the limits on memory. Start at `Dictionary`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from doublets.errors import InputError
from doublets.letters import count_letters, fold, is_word
from doublets.lexicon.hunspell.affixation import Inflector, SizedForms, Sizes
from doublets.lexicon.hunspell.decoding import open_text
from doublets.lexicon.hunspell.orthography import MOST_CHARACTERS, Orthography
from doublets.lexicon.hunspell.parse import Affixes, Flags, Stems, read_affixes, read_stems
from doublets.limits import MAX_LIST_BYTES, MAX_LIST_WORDS, Deadline
from doublets.messages import Message, Option, Progress

_MAX_BARRED = MAX_LIST_WORDS // 10  # they are held as a set, at ten times the memory
_SAMPLED_ONE_IN = 200
_MARGIN = 2  # a dictionary is refused early if a sample predicts this many times the limit
_LEAST_SAMPLED = 10  # stems, so that one with very many forms cannot get a dictionary refused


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
    def __init__(
        self, stems: Stems, affixes: Affixes, orthography: Orthography, deadline: Deadline | None
    ) -> None:
        self._stems, self._affixes, self._orthography = stems, affixes, orthography
        self._inflector = Inflector(affixes, orthography, deadline)

    def bare(self) -> Iterator[str]:
        """The entries that stand without an affix."""
        for written, stems in self._stems.by_flags.items():
            if self._stands(self._affixes.flags(written)):
                yield from stems

    def of_sizes(self, wanted: Sizes, room: Room, progress: Progress) -> Iterator[SizedForms]:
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
        most = _MARGIN * room.words // _SAMPLED_ONE_IN // _LEAST_SAMPLED
        for stem, size, flags in islice(every, 0, None, _SAMPLED_ONE_IN):
            groups = self._inflector.inflect([stem], size, flags, wanted)
            made = set(islice((form for _, forms in groups for form in forms), most))
            share = max(len(made) / room.words, len("\n".join(made).encode()) / room.size)
            shares += min(share * _SAMPLED_ONE_IN, _MARGIN / _LEAST_SAMPLED)
            if shares > _MARGIN:
                raise TooManyFormsError

    def _families(self, longest: int) -> Iterator[tuple[list[str], int, Flags]]:
        """Each group of stems with the same size and flags, as (stems, size, flags)."""
        for written, stems in self._stems.by_flags.items():
            near = [pair for pair in by_size(stems, self._orthography.width).items() if pair[0] <= longest]
            if near and self._affixes.only_in_compound not in (flags := self._affixes.flags(written)):
                yield from ((same, size, flags) for size, same in near)

    def _stands(self, flags: Flags) -> bool:
        marks = self._affixes
        return not (marks.need_affix in flags or marks.only_in_compound in flags or marks.forbids(flags))


_CHUNK = 100_000  # forms held as strings at one time
_MAX_REPEATS = 5  # past this many times the limit, even forms that are all alike are too many
_HALF = 500  # units of progress for making the forms, and as many again for folding them


class TooBigError(InputError):
    """The words of the sizes asked for do not fit."""


class Dictionary:
    def __init__(
        self,
        dic: tuple[str, bytes],
        aff: tuple[str, bytes],
        encoding: str | None,
        deadline: Deadline | None = None,
    ) -> None:
        """Each file is a name and its content."""
        self._name = dic[0]
        aff_text = open_text(*aff, encoding)
        self.affixes = read_affixes(aff_text)
        stems = read_stems(open_text(*dic, encoding, aff_text), self.affixes)
        self.lacks_rules = any(stems.by_flags) and not (self.affixes.prefixes or self.affixes.suffixes)
        self._orthography = Orthography(self.affixes)
        self.forms = Forms(stems, self.affixes, self._orthography, deadline)

    def expand(
        self,
        sizes: Collection[int],
        passes: Callable[[str], bool],
        language: str | None,
        progress: Progress,
        room: Room | None = None,
    ) -> dict[int, bytes]:
        """For each size, the folded words whose case `passes`: UTF-8, a line each, some repeated."""
        adds_up = self._orthography.adds_up
        wanted = frozenset(sizes if adds_up else range(MOST_CHARACTERS))
        room = room or Room(MAX_LIST_WORDS, MAX_LIST_BYTES)
        groups = self.forms.of_sizes(
            wanted, room, lambda done, total: progress(_HALF * done // total, 2 * _HALF)
        )
        try:
            chunks = _pack(groups, room)
        except TooManyFormsError:
            raise self._too_big(sizes, room) from None

        found: dict[int, list[bytes]] = {letters: [] for letters in sizes}
        total = len(chunks)
        while chunks:
            progress(2 * _HALF - _HALF * len(chunks) // total, 2 * _HALF)
            size, data = chunks.pop()
            written = filter(passes, self._orthography.written(data.decode().split("\n")))
            words = filter(is_word, fold("\n".join(sorted(written)), language).split("\n"))
            for letters, same in by_size(words, count_letters).items():
                # Keep a word only under the size that it was made for, so that a size's words are the same
                # whichever other sizes are asked for.
                if letters in found and (letters == size or not adds_up):
                    found[letters].append("\n".join(same).encode())
        progress(2 * _HALF, 2 * _HALF)
        return {letters: b"\n".join(found.pop(letters)) for letters in sizes}

    def _too_big(self, sizes: Collection[int], room: Room) -> InputError:
        past = f"{self._name} expands past {room}"
        if len(sizes) == 1:
            return TooBigError(f"{past} at {min(sizes)} letters: use shorter words, or a plain word list")
        one_size = ("ask for one size of word with ", Option("letters"))
        return TooBigError(Message(past, one_size, "use moves that keep the size"))


def _pack(groups: Iterable[SizedForms], room: Room) -> list[tuple[int, bytes]]:
    """Hold forms as bytes, so that the limits come soon, and long before memory runs out."""
    packed = []
    made = words = length = 0
    for size, forms in _chunks(groups):
        distinct = dict.fromkeys(forms)
        data = "\n".join(distinct).encode()
        packed.append((size, data))
        made, words, length = made + len(forms), words + len(distinct), length + len(data)
        if words > room.words or length > room.size or made > _MAX_REPEATS * room.words:
            raise TooManyFormsError
    return packed


def _chunks(groups: Iterable[SizedForms]) -> Iterator[SizedForms]:
    pending: dict[int, list[str]] = defaultdict(list)
    count = 0
    for size, forms in groups:
        pending[size] += forms
        if (count := count + len(forms)) >= _CHUNK:
            yield from pending.items()
            pending, count = defaultdict(list), 0
    yield from pending.items()
