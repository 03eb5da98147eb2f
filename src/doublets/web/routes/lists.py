"""`lists` and `graphemes`: what there is to choose from."""

from typing import Literal

from fastapi import FastAPI, Request, Response
from pydantic import Field, field_validator

from doublets.lexicon import Lexicon
from doublets.lexicon.english import BUILTIN_LISTS
from doublets.payloads import Payload
from doublets.phonics.graphemes import GRAPHEME_GROUPS, GRAPHEMES
from doublets.web import answers
from doublets.web.asks import Ask
from doublets.web.graphs import Graphs
from doublets.web.lanes import Lanes, Pace
from doublets.web.replies import reply
from doublets.web.routing import REFUSED, query_spec, read_query
from doublets.web.uploads import read_upload

_SMALL_BYTES = 2**18
_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


class UploadAsk(Ask):
    filename: str = Field(
        "the list", min_length=1, max_length=255, description="For messages; a suffix may settle the format."
    )
    capitals: Literal["auto", "keep", "skip"] = "auto"
    encoding: str | None = Field(None, max_length=40, description="Only if it is misjudged.")
    language: str | None = Field(None, pattern=r"^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{1,8})?$")
    column: str | None = Field(None, max_length=200, description="A table's header, or a number from 1.")
    layout: str | None = Field(None, max_length=40, description="Only if it is misjudged.")

    @field_validator("encoding")
    @classmethod
    def _known(cls, name: str | None) -> str | None:
        try:
            "a".encode(name or "utf-8")
        except (LookupError, ValueError):
            raise ValueError("try utf-8, utf-16, latin-1 or cp1252") from None
        return name or None


def _about(name: str, kind: str, lexicon: Lexicon) -> Payload:
    return {"name": name, "kind": kind, "language": lexicon.language, "notes": lexicon.notes}


def mount(app: FastAPI, graphs: Graphs, lanes: Lanes) -> None:
    known = graphs.lists

    @app.get("/api/lists", response_model=answers.Results[answers.WordList], responses=REFUSED)
    async def lists(request: Request) -> Response:
        """The lists that `words` may name. Uploads are not shown."""
        read_query(Ask, request)
        results = [_about(name, "built-in", known.get(name)) for name in BUILTIN_LISTS]
        results += [_about(name, "served", lexicon) for name, lexicon in known.named.items()]
        return reply({"results": results, "truncated": False})

    spec = query_spec(UploadAsk) | {"requestBody": _FILE | {"required": True}}

    @app.post("/api/lists", response_model=answers.WordList, responses=REFUSED, openapi_extra=spec)
    async def upload(request: Request) -> Response:
        """Send a word list's bytes as the body. It is kept in memory until newer ones need the room."""
        ask, data = read_query(UploadAsk, request), await request.body()
        packed = data.startswith((b"\x1f\x8b", b"PK"))
        pace = Pace.SLOW if packed or len(data) > _SMALL_BYTES else Pace.BRIEF
        # Without defaults, so that a new parameter does not rename the uploads that browsers have kept.
        options = ask.model_dump(exclude={"filename"}, exclude_defaults=True)
        sent = await lanes.run(lambda _: read_upload(data, ask.filename, **options), pace)
        graphs.keep(sent)
        return reply(_about(sent.name, "uploaded", sent.lexicon) | {"words": sent.words})

    @app.get("/api/graphemes", response_model=answers.Results[answers.Grapheme], responses=REFUSED)
    async def graphemes(request: Request) -> Response:
        """The graphemes that `phonics` knows, in teaching order."""
        read_query(Ask, request)
        results = [
            {
                "name": name,
                "spelling": GRAPHEMES[name].spelling,
                "example": GRAPHEMES[name].example,
                "group": group,
            }
            for group, names in GRAPHEME_GROUPS.items()
            for name in names
        ]
        return reply({"results": results, "truncated": False})
