"""Each result as JSON, made once for the command line and the server."""

from typing import Any

Payload = dict[str, Any]
