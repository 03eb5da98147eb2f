"""The JSON files here hold what the user docs have shown. A line goes only with a step in CHANGELOG.md."""

import json
from pathlib import Path

HERE = Path(__file__).parent


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


def keys(value):
    """Every key at any depth, as `problems.code`."""
    if isinstance(value, list):
        return {key for item in value for key in keys(item)}
    if isinstance(value, dict):
        return {*value, *(f"{key}.{inner}" for key in value for inner in keys(value[key]))}
    return set()
