"""From a dictionary's two files to its words of some sizes, within the limits."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator

from doublets.errors import InputError
from doublets.letters import count_letters, fold, is_word
from doublets.lexicon.hunspell.aff import read_affixes
from doublets.lexicon.hunspell.affixes import Flags
from doublets.lexicon.hunspell.classes import Sizes
from doublets.lexicon.hunspell.decoding import open_text
from doublets.lexicon.hunspell.dic import read_stems
from doublets.lexicon.hunspell.inflecting import Batch, Inflector
from doublets.lexicon.hunspell.spelling import Spelling
from doublets.limits import MAX_LETTERS, MAX_LIST_BYTES, MAX_LIST_WORDS
from doublets.progress import Progress

# Forms are packed into bytes this many at a time, so that the limits come long before memory runs out.
_CHUNK = 200_000

# Stems with the same size and flags.
_Family = tuple[list[str], int, Flags]


class Dictionary:
    def __init__(self, dic: tuple[str, bytes], aff: tuple[str, bytes], encoding: str | None) -> None:
        """Each file is a name and its content."""
        self._name = dic[0]
        aff_text = open_text(*aff, encoding)
        self.affixes = read_affixes(aff_text)
        self._stems = read_stems(open_text(*dic, encoding, aff_text), self.affixes)
        self._spelling = Spelling(self.affixes)
        self._inflector = Inflector(self.affixes, self._spelling)

    def entries(self) -> Iterator[str]:
        """The entries that stand as words without an affix."""
        for written, stems in self._stems.by_flags.items():
            if self._stands(self.affixes.flags(written)):
                yield from stems

    def expand(
        self,
        sizes: Collection[int],
        passes: Callable[[str], bool],
        language: str | None,
        progress: Progress | None,
    ) -> dict[int, bytes]:
        """For each size, the folded words whose case `passes`: UTF-8, a line each, some repeated."""
        packed: dict[int, list[bytes]] = {letters: [] for letters in sizes}
        adds_up = self._spelling.adds_up
        wanted = frozenset(sizes if adds_up else range(4 * MAX_LETTERS))
        total_words = total_bytes = 0
        for size, forms in self._chunks(wanted, progress):
            total_words += len(forms)
            text = fold("\n".join(sorted(filter(passes, self._spelling.written(forms)))), language)
            words = list(filter(is_word, text.split("\n")))
            for letters, same in _by_size(words, count_letters).items():
                if letters in packed and (letters == size or not adds_up):
                    packed[letters].append("\n".join(same).encode())
                    total_bytes += len(packed[letters][-1])
            if total_words > MAX_LIST_WORDS or total_bytes > MAX_LIST_BYTES:
                raise self._too_big(sizes)
        return {letters: b"\n".join(packed.pop(letters)) for letters in list(packed)}

    def _chunks(self, wanted: Sizes, progress: Progress | None) -> Iterator[tuple[int, set[str]]]:
        pending: dict[int, set[str]] = defaultdict(set)
        count = 0
        for size, forms in self._allowed(wanted, progress):
            pending[size].update(forms)
            if (count := count + len(forms)) >= _CHUNK:
                yield from pending.items()
                pending, count = defaultdict(set), 0
        yield from pending.items()

    def _allowed(self, wanted: Sizes, progress: Progress | None) -> Iterator[Batch]:
        affixes, banned = self.affixes, self._stems.banned
        families = list(self._families(max(wanted) + self._inflector.most_lost))
        # The forms of a forbidden stem are forbidden too, unless they have an entry of their own.
        barred = set(banned)
        for stems, size, flags in families:
            if affixes.forbids(flags):
                for _, forms in self._inflector.inflect(stems, size, flags, wanted):
                    barred.update(forms)
                    if len(barred) > MAX_LIST_WORDS // 10:
                        raise self._too_big(wanted)
        for done, (stems, size, flags) in enumerate(families, 1):
            if size in wanted and self._stands(flags):
                yield size, [stem for stem in stems if stem not in banned]
            if flags and not affixes.forbids(flags):
                for letters, forms in self._inflector.inflect(stems, size, flags, wanted):
                    yield letters, [form for form in forms if form not in barred] if barred else forms
            if progress and (done % 64 == 0 or done == len(families)):
                progress(done, len(families))

    def _families(self, longest: int) -> Iterator[_Family]:
        for written, stems in self._stems.by_flags.items():
            near = [pair for pair in _by_size(stems, self._spelling.width).items() if pair[0] <= longest]
            if near and self.affixes.only_in_compound not in (flags := self.affixes.flags(written)):
                yield from ((same, size, flags) for size, same in near)

    def _stands(self, flags: Flags) -> bool:
        affixes = self.affixes
        return not (
            affixes.need_affix in flags or affixes.only_in_compound in flags or affixes.forbids(flags)
        )

    def _too_big(self, sizes: Collection[int]) -> InputError:
        past = f"past the limit of {MAX_LIST_WORDS:,} words or {MAX_LIST_BYTES // 2**20} MiB"
        if len(sizes) == 1:
            return InputError(f"{self._name} expands {past} at {min(sizes)} letters: use shorter words")
        return InputError(
            f"{self._name} expands {past}: ask for one size of word, "
            "with --letters or with moves that keep the size"
        )


def _by_size(words: list[str], measure: Callable[[str], int]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[measure(word)].append(word)
    return groups
