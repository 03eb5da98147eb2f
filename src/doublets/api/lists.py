"""The lists that a server offers, and an upload's answer."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from doublets.api.answers import ResultList
from doublets.api.context import Reading
from doublets.api.request import TEXT, flag, parameter, whole
from doublets.api.server import Server
from doublets.api.uploads import read_upload
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.limits import Deadline

_SAMPLE = 12


class Uploading(Reading):
    filename: str = parameter(TEXT, "For messages; a suffix may settle the format.", default="the list")
    aff_size: int | None = parameter(
        whole(0),
        "For a Hunspell dictionary: the body is this many bytes of .aff, then the .dic.",
        default=None,
    )
    listing: bool = flag("Give every word that was read.")


class WordList(TypedDict):
    """`name` is what to give as `words`.

    An upload has its number of `words`, a `sample`, a table's `columns`, and if asked for a full `listing`.
    """

    name: str
    kind: Literal["built-in", "served", "uploaded"]
    language: str | None
    notes: Sequence[str]
    words: NotRequired[int]
    sample: NotRequired[list[str]]
    columns: NotRequired[Sequence[str]]
    listing: NotRequired[list[str]]


def receive(server: Server, request: Uploading, data: bytes, deadline: Deadline | None = None) -> WordList:
    """Read and keep an upload. The answer lets its sender see whether it was read as meant."""
    upload = read_upload(data, request.filename, request.options(), request.aff_size, deadline)
    server.keep(upload)
    answer = _about(upload.name, "uploaded", upload.lexicon)
    answer["words"], answer["columns"], answer["sample"] = (
        upload.words,
        upload.columns,
        _sample(upload.lexicon),
    )
    if request.listing:
        answer["listing"] = sorted(upload.lexicon)
    return answer


def _sample(lexicon: Lexicon) -> list[str]:
    """A few words from all through the list, and none that is crude."""
    crude = lexicon.never_set()
    words = [word for shelf in lexicon.shelves(lexicon.sizes()) for word in shelf if word not in crude]
    return words[:: max(1, len(words) // _SAMPLE)][:_SAMPLE]


def offered(server: Server) -> ResultList[WordList]:
    results = [_about(name, "built-in", server.named_list(name, False)) for name in BUILTIN_LISTS]
    results += [_about(name, "served", lexicon) for name, lexicon in server.lists.items()]
    return {"results": results, "truncated": False}


def _about(name: str, kind: Literal["built-in", "served", "uploaded"], lexicon: Lexicon) -> WordList:
    return {"name": name, "kind": kind, "language": lexicon.language, "notes": lexicon.notes}
