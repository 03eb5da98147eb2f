"""The names that the manual shows exist, and take the arguments that it shows."""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
HOMES = [
    *sorted({"doublets", *re.findall(r"`(doublets\.[a-z]+)`", MANUAL)}),
    *["doublets.Lexicon", "doublets.WordGraph", "doublets.puzzle.Game", "doublets.puzzle.Hint"],
    *["doublets.puzzle.Puzzle", "doublets.worksheet.Worksheet", "doublets.tree.SearchTree"],
    "doublets.publish.Picture",
]
PROSE = re.sub(r"(?s)```.*?```", "", MANUAL)
CALLS = sorted(set(re.findall(r"`([A-Za-z_.]+)\(([^`]*)\)`", PROSE)))


def names(arguments):
    return [re.match(r"[*\w]+", each)[0] for each in re.sub(r"\(.*?\)", "", arguments).split(", ") if each]


def signatures(name):
    for home in HOMES:
        try:
            parameters = inspect.signature(resolve_name(f"{home}.{name}")).parameters.values()
        except (AttributeError, ImportError, TypeError):
            continue
        yield [each for each in parameters if each.name != "self"]


def takes(parameters, shown):
    by_place = [each.strip("*") for each in (shown[: shown.index("*")] if "*" in shown else shown)]
    known = [each.name for each in parameters]
    in_order = [name for name in known if name in by_place] == by_place
    return in_order and {each.strip("*") for each in shown} - {""} <= set(known)


@pytest.mark.parametrize(("name", "arguments"), CALLS)
def test_a_call_takes_what_the_manual_shows(name, arguments):
    assert any(takes(parameters, names(arguments)) for parameters in signatures(name))
