"""The lists that a server offers, and an upload's answer."""

from doublets.api.context import Reading
from doublets.api.parameters import TEXT, flag, parameter, whole
from doublets.api.results import Json, in_words
from doublets.api.server import Server
from doublets.api.uploads import Upload, read_upload
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.limits import Deadline
from doublets.messages import Spelling

_SAMPLE = 12


class Uploading(Reading):
    filename: str = parameter(TEXT, "For messages; a suffix may settle the format.", default="the list")
    aff_size: int | None = parameter(
        whole(0),
        "For a Hunspell dictionary: the body is this many bytes of .aff, then the .dic.",
        default=None,
    )
    listing: bool = flag("Give every word that was read.")

    def read(self, data: bytes, deadline: Deadline | None = None) -> tuple[Upload, Json]:
        """The list, and what lets its sender see whether it was read as meant."""
        upload = read_upload(data, self.filename, self.aff_size, deadline, **self.options())
        seen = {"words": upload.words, "columns": list(upload.columns), "sample": _sample(upload.lexicon)}
        return upload, seen | ({"listing": sorted(upload.lexicon)} if self.listing else {})


def _sample(lexicon: Lexicon) -> list[str]:
    """A few words from all through the list, and none that is crude."""
    crude = lexicon.never_set()
    words = [word for shelf in lexicon.shelves(lexicon.sizes()) for word in shelf if word not in crude]
    return words[:: max(1, len(words) // _SAMPLE)][:_SAMPLE]


def offered(server: Server, spell: Spelling) -> Json:
    results = [_about(name, "built-in", server.named_list(name, False), spell) for name in BUILTIN_LISTS]
    results += [_about(name, "served", lexicon, spell) for name, lexicon in server.lists.items()]
    return {"results": results, "truncated": False}


def received(server: Server, upload: Upload, seen: Json, spell: Spelling) -> Json:
    server.keep(upload)
    return _about(upload.name, "uploaded", upload.lexicon, spell) | seen


def _about(name: str, kind: str, lexicon: Lexicon, spell: Spelling) -> Json:
    return in_words({"name": name, "kind": kind, "language": lexicon.language, "notes": lexicon.notes}, spell)
