"""A list that a user sent, held in memory alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

from doublets.errors import InputError
from doublets.files.options import ReadOptions
from doublets.lexicon import Lexicon
from doublets.lexicon.loading import source_from_bytes
from doublets.lexicon.source import Shelf, Source
from doublets.limits import Deadline

PREFIX = "upload-"
MOST_BYTES = 16 * 2**20  # unpacked
MOST_WORDS = 1_000_000
_LETTERS_A_WORD = 16  # about as much memory as a word takes without its letters


@dataclass(frozen=True)
class Upload:
    name: str
    lexicon: Lexicon
    words: int
    weight: int
    columns: Sequence[str]


class _WordsOnly(Source):
    """A file's words without the rest of it, so that their weight is all that is kept."""

    def __init__(self, source: Source) -> None:
        self.name, self.language, self.notes = source.name, source.language, source.notes
        self._shelves = source.shelves(source.sizes())
        self._capitals = {letters: source.capitals(letters) for letters in self._shelves}

    def sizes(self) -> Iterable[int]:
        return list(self._shelves)

    def shelf(self, letters: int) -> Shelf:
        return self._shelves.get(letters, {})

    def capitals(self, letters: int) -> Mapping[str, str]:
        return self._capitals.get(letters, {})


def read_upload(
    data: bytes,
    filename: str,
    options: ReadOptions,
    aff_size: int | None = None,
    deadline: Deadline | None = None,
) -> Upload:
    """The list in `data`, which with an `aff_size` is a Hunspell .aff of that many bytes and then a .dic.

    Its name is a hash of its contents: no stranger can guess it, and sending it again gives the same one.
    """
    if aff_size is None:
        source = source_from_bytes(data, filename, options, MOST_BYTES)
    else:
        from doublets.lexicon.hunspell.expand import Room
        from doublets.lexicon.hunspell.upload import dictionary_from_bytes

        dic, aff = data[aff_size:], data[:aff_size]
        source = dictionary_from_bytes(dic, aff, filename, Room(MOST_WORDS, MOST_BYTES), deadline, options)
    lexicon = Lexicon(_WordsOnly(source))
    words = len(lexicon)
    if not words:
        raise InputError(f"{filename} holds no words: give one a line")
    if words > MOST_WORDS:
        raise InputError(
            f"{filename} has {words:,} words, and an upload may have {MOST_WORDS:,}: "
            "send a shorter list, or have the server started with it",
            "too-large",
        )
    characters = sum(sum(map(len, shelf)) for shelf in lexicon.shelves(lexicon.sizes()))
    # Defaults are left out, so that a new option does not rename the uploads that browsers have kept.
    usual = vars(ReadOptions()) | {"aff_size": None}
    chosen = [each for each in (vars(options) | {"aff_size": aff_size}).items() if each not in usual.items()]
    digest = sha256(ascii((filename, sorted(chosen))).encode() + data).hexdigest()
    return Upload(PREFIX + digest[:20], lexicon, words, words + characters // _LETTERS_A_WORD, source.columns)
