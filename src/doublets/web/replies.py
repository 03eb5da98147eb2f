"""JSON as it goes on the wire."""

import json
from collections.abc import Mapping

from starlette.responses import Response

from doublets.payloads import Payload

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def reply(payload: Payload, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    # A message may quote half a surrogate pair from the request, which UTF-8 cannot hold.
    return Response(_encode(payload).encode("utf-8", "replace"), status, headers, "application/json")


def refuse(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return reply({"error": code, "detail": detail}, status, headers)
