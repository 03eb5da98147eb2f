"""Write the types that tsc checks the page's scripts against: those of the routes and of the choices.

They are made from the jobs, so `scripts/lint` writes them afresh each time, and git ignores them.
"""

import json
from pathlib import Path
from typing import Any

from doublets.page.choices import choices
from doublets.web.openapi import openapi

SCRIPTS = Path(__file__).resolve().parents[1] / "src" / "doublets" / "page" / "static" / "js"
SIMPLE = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def typescript(schema: dict[str, Any]) -> str:
    """The TypeScript type of a JSON Schema."""
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(typescript, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if schema.get("type") == "array":
        return f"Array<{typescript(schema.get('items') or {})}>"
    if "properties" in schema:
        required = schema.get("required", ())
        keys = (
            f"{key}{'?' * (key not in required)}: {typescript(of)}"
            for key, of in schema["properties"].items()
        )
        return f"{{ {'; '.join(keys)} }}"
    if schema.get("type") == "object":
        return f"Record<string, {typescript(schema.get('additionalProperties') or {})}>"
    return SIMPLE.get(schema.get("type", ""), "any")


def json_schema(part: dict[str, Any]) -> dict[str, Any]:
    return part["content"].get("application/json", {}).get("schema", {})


spec = openapi()
posted = {path.removeprefix("/api/"): each["post"] for path, each in spec["paths"].items() if "post" in each}
lines = [
    f"export type {name} = {typescript(schema)};" for name, schema in spec["components"]["schemas"].items()
]
for name, part in (
    ("Requests", lambda post: post["requestBody"]),
    ("Answers", lambda post: post["responses"]["200"]),
):
    members = (f"  {route}: {typescript(json_schema(part(post)))};" for route, post in posted.items())
    lines += [f"export interface {name} {{", *members, "}"]
(SCRIPTS / "routes.d.ts").write_text("\n".join(lines), "utf-8")
declared = (f"export const {name}: {json.dumps(value)};" for name, value in choices().items())
(SCRIPTS / "choices.d.ts").write_text("\n".join(declared), "utf-8")
