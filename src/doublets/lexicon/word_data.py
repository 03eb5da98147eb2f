"""The word data that ships in `data/`."""

import os
import re
from functools import cache

# Not pathlib, whose import would be a tenth of a short run.
DATA = os.path.join(os.path.dirname(__file__), "data")


def read_data(*path: str) -> str:
    with open(os.path.join(DATA, *path), encoding="utf-8") as file:
        return file.read()


@cache
def word_set(*path: str) -> frozenset[str]:
    """The words of a file in which white space parts them and `#` starts a comment."""
    return frozenset(re.sub("#.*", "", read_data(*path)).split())


def data_version() -> str:
    return read_data("VERSION").strip()
