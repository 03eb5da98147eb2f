"""The word data that ships in `data/`."""

import re
from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")


def read_data(*path: str) -> str:
    return DATA.joinpath(*path).read_text("utf-8")


@cache
def word_set(*path: str) -> frozenset[str]:
    """The words of a file in which white space parts them and `#` starts a comment."""
    return frozenset(re.sub("#.*", "", read_data(*path)).split())


def data_version() -> str:
    return read_data("VERSION").strip()
