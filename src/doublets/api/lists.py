"""The lists that a server offers, and an upload's answer."""

from doublets.api.context import Reading
from doublets.api.parameters import TEXT, parameter
from doublets.api.results import Json, in_words
from doublets.api.server import Server
from doublets.api.uploads import Upload
from doublets.lexicon import Lexicon
from doublets.lexicon.english import BUILTIN_LISTS
from doublets.messages import Spelling


class Uploading(Reading):
    filename: str = parameter(TEXT, "For messages; a suffix may settle the format.", default="the list")


def offered(server: Server, spell: Spelling) -> Json:
    results = [_about(name, "built-in", server.named_list(name, False), spell) for name in BUILTIN_LISTS]
    results += [_about(name, "served", lexicon, spell) for name, lexicon in server.lists.items()]
    return {"results": results, "truncated": False}


def received(server: Server, upload: Upload, spell: Spelling) -> Json:
    server.keep(upload)
    return _about(upload.name, "uploaded", upload.lexicon, spell) | {"words": upload.words}


def _about(name: str, kind: str, lexicon: Lexicon, spell: Spelling) -> Json:
    return in_words({"name": name, "kind": kind, "language": lexicon.language, "notes": lexicon.notes}, spell)
