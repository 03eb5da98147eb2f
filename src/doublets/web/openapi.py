"""/openapi.json, made from each job's request and the type of its answer."""

from functools import cache
from typing import Any

import msgspec

from doublets import __version__
from doublets.api.answers import ResultList
from doublets.api.http import Refusal
from doublets.api.jobs import Front, job, offered
from doublets.api.lists import Uploading, WordList
from doublets.api.request import REQUIRED, Parameter, Request

Schema = dict[str, Any]

_ABOUT = """The routes mirror the `doublets` commands and their JSON. "The answer is no" is a 200 with a
`reason`; bad input is a 4xx with a `detail`. In a query, lists may be parted by commas or repeated."""
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@cache
def openapi() -> Schema:
    jobs = {name: job(name, Front.ROUTE) for name in offered(Front.ROUTE)}
    kinds = [Refusal, ResultList[WordList], WordList, *(each.answer_type for each in jobs.values())]
    schemas, components = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
    refusal, listed, uploaded, *answers = schemas

    def operation(name: str, about: str | None, answer: Schema, *files: str, **others: Any) -> Schema:
        done = {"description": "Done", "content": _json(answer) | {kind: {} for kind in files}}
        responses = {"200": done, "4XX": {"description": "Refused", "content": _json(refusal)}}
        return {"operationId": name, "description": about, "responses": responses, **others}

    paths = {
        "/api/health": {"get": operation("health", "Answers at once, with nothing.", {"type": "object"})}
    }
    for (name, each), answer in zip(jobs.items(), answers, strict=True):
        about = each.function.__doc__
        files = ("application/pdf", "text/html") if "format" in each.request.parameters else ()
        body = {"required": True, "content": _json(_body(each.request))}
        paths[f"/api/{name}"] = {
            "get": operation(name, about, answer, *files, parameters=_query(each.request)),
            "post": operation(f"{name}_posted", about, answer, *files, requestBody=body),
        }
    paths["/api/lists"] = {
        "get": operation("lists", "The lists that `words` may name. Uploads are not shown.", listed),
        "post": operation(
            "upload",
            "Send a word list's bytes as the body. It is kept in memory until newer ones need the room.",
            uploaded,
            parameters=_query(Uploading),
            requestBody={"required": True, "content": _FILE},
        ),
    }
    info = {"title": "Doublets", "version": __version__, "description": _ABOUT}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": components}}


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}


def _schema(parameter: Parameter) -> Schema:
    has_default = parameter.default is not REQUIRED and parameter.default is not None
    others = {
        "description": parameter.about or None,
        "default": parameter.default if has_default else None,
        "maxItems" if parameter.type.many else "maximum": parameter.most,
        "examples": parameter.example and [parameter.example],
    }
    return parameter.type.schema | {key: value for key, value in others.items() if value is not None}


def _query(kind: type[Request]) -> list[Schema]:
    parameters = []
    for name, each in kind.parameters.items():
        schema = _schema(each)
        # A query has no nested lists, and one value is a list of one.
        schema |= schema.pop("anyOf", [{}])[0]
        schema |= {"type": "array", "items": {"type": "string"}} if each.type.many else {}
        where = {"name": name, "in": "query", "required": each.default is REQUIRED}
        parameters.append(where | {"description": schema.pop("description", ""), "schema": schema})
    return parameters


def _body(kind: type[Request]) -> Schema:
    return {
        "type": "object",
        "title": kind.__name__,
        "properties": {name: _schema(each) for name, each in kind.parameters.items()},
        "required": [name for name, each in kind.parameters.items() if each.default is REQUIRED],
        "additionalProperties": False,
    }
