"""The released names of the library, with their parameters and attributes."""

import inspect
from pkgutil import resolve_name

import pytest
from released.surface import recorded

from doublets import InputError, Lexicon, NoLadderError, WordGraph
from doublets.puzzle import generate
from doublets.worksheet import worksheet

RELEASED = recorded("python")

# Instances of the classes that may set attributes in `__init__`.
EXAMPLES = {
    "doublets.InputError": lambda: InputError("no"),
    "doublets.NoLadderError": lambda: NoLadderError("no"),
    "doublets.Lexicon": lambda: Lexicon(["cat"]),
    "doublets.WordGraph": WordGraph,
    "doublets.puzzle.Puzzles": lambda: generate(WordGraph(), seed=1),
    "doublets.worksheet.Worksheet": lambda: worksheet(WordGraph(), [{"start": "cat", "end": "dog"}]),
}


# These defaults depend on newer arguments. Without those they are as they were, as a test below shows.
CHOSEN_INSIDE = {
    ("doublets.puzzle.generate", "letters=4"): "letters=None",
    ("doublets.puzzle.generate", "steps=(4, 6)"): "steps=None",
}


def parameters(function):
    """Those that may be given by position, in order, and those that need their names."""
    positional, named = [], []
    for each in inspect.signature(function).parameters.values():
        text = str(each.replace(annotation=each.empty)) + "/" * (each.kind is each.POSITIONAL_ONLY)
        (named if each.kind >= each.KEYWORD_ONLY else positional).append(text)
    return positional, named


def attributes(name):
    kind = resolve_name(name)
    return {*dir(EXAMPLES[name]() if name in EXAMPLES else kind), *getattr(kind, "__dataclass_fields__", ())}


@pytest.mark.parametrize(("package", "names"), RELEASED["names"].items())
def test_a_package_keeps_its_names(package, names):
    module = resolve_name(package)
    assert set(names.split()) <= set(getattr(module, "__all__", dir(module)))
    assert [name for name in names.split() if not hasattr(module, name)] == []


@pytest.mark.parametrize("name", RELEASED["parameters"])
def test_a_call_keeps_its_parameters(name):
    was_positional, was_named = RELEASED["parameters"][name]
    positional, named = parameters(resolve_name(name))
    for now, was in zip(positional[: len(was_positional)], was_positional, strict=True):
        assert was in (now, now.partition("=")[0])  # one that was required may gain a default
    was_named = [CHOSEN_INSIDE.get((name, text), text) for text in was_named]
    assert set(was_named) <= {*positional, *named}
    added = {*positional, *named} - {*was_positional, *was_named}
    assert [text for text in added if "=" not in text and "*" not in text] == [], "these need defaults"


def test_generate_keeps_its_defaults():
    graph = WordGraph()
    assert generate(graph, count=20, seed=1) == generate(graph, count=20, seed=1, letters=4, steps=(4, 6))


@pytest.mark.parametrize("name", RELEASED["attributes"])
def test_a_class_keeps_its_attributes(name):
    assert set(RELEASED["attributes"][name].split()) - attributes(name) == set()


@pytest.mark.parametrize("name", RELEASED["bases"])
def test_a_class_keeps_its_bases(name):
    for base in RELEASED["bases"][name].split():
        assert issubclass(resolve_name(name), resolve_name(base))
