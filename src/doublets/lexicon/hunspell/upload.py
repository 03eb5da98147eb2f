"""A Hunspell dictionary that was sent as bytes: expanded at once, without touching the disk."""

from pathlib import PurePath

from doublets.errors import InputError, TimeLimitError
from doublets.files.options import ReadOptions
from doublets.lexicon.file_source import Contents, FileSource, pack_shelf
from doublets.lexicon.hunspell.expand import Dictionary, Room, TooBigError
from doublets.lexicon.hunspell.source import case_test, describe, keeps_capitals, with_capitals
from doublets.lexicon.language import is_german
from doublets.lexicon.source import Source
from doublets.limits import MAX_LETTERS, Deadline
from doublets.messages import Message, Option

# Ladders are mostly of short words, so a dictionary that is too big gives up its long ones.
_LONGEST = (MAX_LETTERS, 9, 7, 5)


def dictionary_from_bytes(
    dic: bytes,
    aff: bytes,
    name: str,
    room: Room,
    deadline: Deadline | None,
    options: ReadOptions,
) -> Source:
    """The words of a `dic` and its `aff`, or the shorter ones if not all fit the `room`."""
    capitals, encoding, language = options.capitals, options.encoding, options.language
    if options.column or options.layout:
        remedy = ("leave out ", Option("column"), " and ", Option("layout"))
        raise InputError(Message(f"{name} is a Hunspell dictionary", remedy))
    dictionary = Dictionary((name, dic), (f"{PurePath(name).stem}.aff", aff), encoding, deadline)
    language, *notes = describe(dictionary, name, capitals, language)
    passes = case_test(capitals, is_german(language))
    for longest in _LONGEST:
        try:
            found = dictionary.expand(range(1, longest + 1), passes, language, lambda *_: None, room)
            lower = found
            if keeps_capitals(capitals, language):
                lower = dictionary.expand(list(found), str.islower, language, lambda *_: None, room)
            break
        except TooBigError:
            continue
        except TimeLimitError:
            remedies = "use a word list", "have the server started with it"
            raise InputError(Message(f"{name} takes too long to expand", *remedies), "time-limit") from None
    else:
        raise InputError(f"even the short words of {name} are past {room}: use a word list", "too-large")
    if longest < MAX_LETTERS:
        notes.append(f"left out the words of over {longest} letters, as {name} expands past {room}")
    parts = {str(size): pack_shelf(b"\n".join(set(data.split()))) for size, data in found.items() if data}
    if lower is not found:
        forms = (with_capitals(data.decode().split(), lower[size]) for size, data in found.items())
        parts["capitals"] = b"\n".join(forms)
    return FileSource(name, lambda _: Contents(language or None, notes, parts))
