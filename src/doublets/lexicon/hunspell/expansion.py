"""From a dictionary's two files to its words of some sizes, within the limits."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from doublets.deadline import Deadline
from doublets.errors import InputError
from doublets.letters import count_letters, fold, is_word
from doublets.lexicon.hunspell.aff import read_affixes
from doublets.lexicon.hunspell.decoding import open_text
from doublets.lexicon.hunspell.dic import read_stems
from doublets.lexicon.hunspell.forms import Forms, Room, TooManyFormsError, by_size
from doublets.lexicon.hunspell.inflecting import Batch
from doublets.lexicon.hunspell.spelling import MOST_CHARACTERS, Spelling
from doublets.limits import MAX_LIST_BYTES, MAX_LIST_WORDS
from doublets.messages import Message, Option, Progress

_CHUNK = 100_000  # forms held as strings at one time
_MAX_REPEATS = 5  # past this many times the limit, even forms that are all alike are too many
_HALF = 500  # of the progress: making the forms is one half, and folding them the other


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
        self._spelling = Spelling(self.affixes)
        self.forms = Forms(stems, self.affixes, self._spelling, deadline)

    def expand(
        self,
        sizes: Collection[int],
        passes: Callable[[str], bool],
        language: str | None,
        progress: Progress,
        room: Room | None = None,
    ) -> dict[int, bytes]:
        """For each size, the folded words whose case `passes`: UTF-8, a line each, some repeated."""
        adds_up = self._spelling.adds_up
        wanted = frozenset(sizes if adds_up else range(MOST_CHARACTERS))
        room = room or Room(MAX_LIST_WORDS, MAX_LIST_BYTES)
        batches = self.forms.of_sizes(
            wanted, room, lambda done, total: progress(_HALF * done // total, 2 * _HALF)
        )
        try:
            chunks = _pack(batches, room)
        except TooManyFormsError:
            raise self._too_big(sizes, room) from None

        found: dict[int, list[bytes]] = {letters: [] for letters in sizes}
        total = len(chunks)
        while chunks:
            progress(2 * _HALF - _HALF * len(chunks) // total, 2 * _HALF)
            size, data = chunks.pop()
            written = filter(passes, self._spelling.written(data.decode().split("\n")))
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


def _pack(batches: Iterable[Batch], room: Room) -> list[tuple[int, bytes]]:
    """Hold forms as bytes, so that the limits come soon, and long before memory runs out."""
    packed = []
    made = words = length = 0
    for size, forms in _chunks(batches):
        distinct = dict.fromkeys(forms)
        data = "\n".join(distinct).encode()
        packed.append((size, data))
        made, words, length = made + len(forms), words + len(distinct), length + len(data)
        if words > room.words or length > room.size or made > _MAX_REPEATS * room.words:
            raise TooManyFormsError
    return packed


def _chunks(batches: Iterable[Batch]) -> Iterator[Batch]:
    pending: dict[int, list[str]] = defaultdict(list)
    count = 0
    for size, forms in batches:
        pending[size] += forms
        if (count := count + len(forms)) >= _CHUNK:
            yield from pending.items()
            pending, count = defaultdict(list), 0
    yield from pending.items()
