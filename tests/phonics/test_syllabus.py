"""Schemes, accents, shapes, several in focus, and chains to skip."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublets import Lexicon, WordGraph, api
from doublets.errors import InputError, NoPuzzleError
from doublets.phonics import GRAPHEME_GROUPS, chains
from doublets.phonics.pronunciation import easy_words, foreign_words, pronunciations
from doublets.phonics.schemes import SCHEMES
from doublets.phonics.syllabus import Syllabus

COMMON = Lexicon.builtin("common")
EVERYTHING = [name for names in GRAPHEME_GROUPS.values() for name in names]


def admitted(words, accent="us", shapes=None):
    syllabus = Syllabus.of(EVERYTHING, None, None, accent, None, shapes)
    return " ".join(syllabus.readable(words.split(), COMMON))


def test_each_accent_has_its_own_sounds_and_words():
    words = "bath car dog fast gray math mom mum path saw"
    assert admitted(words, "uk") == "car dog mum saw"
    assert admitted(words, "us") == "bath car dog fast gray math mom path saw"


@pytest.mark.parametrize(
    ("words", "step_in", "alike_in"), [("saw sore", "us", "uk"), ("don dawn", "uk", "us")]
)
def test_words_that_sound_alike_are_no_step(words, step_in, alike_in):
    graph = WordGraph(words.split())
    assert chains(graph, EVERYTHING, accent=step_in, steps=1)
    with pytest.raises(NoPuzzleError):
        chains(graph, EVERYTHING, accent=alike_in, steps=1)


@pytest.mark.parametrize("accent", ["us", "uk"])
def test_easy_words_are_pronounced_and_native(accent):
    assert easy_words(accent) <= pronunciations(accent).keys() - foreign_words(accent)


def test_shapes_are_counted_in_graphemes():
    assert admitted("at cake ship spin", shapes="cvc") == "cake ship"
    assert admitted("at cake ship spin", shapes="CVCe,CCVC") == "cake spin"


@pytest.mark.parametrize(
    ("scheme", "upto", "has", "lacks", "focus"),
    [
        ("letters-and-sounds", "ck", "k", "e", ("ck",)),
        ("jolly", "oo", "oo:book", "y", ("oo", "oo:book")),
        ("ufli", 42, "zz", "ck", ("ff", "ll", "ss", "zz")),
        ("ufli", "ll", "ff", "ss", ("ll",)),
        ("ufli", "49", "ch", "wh", ()),
        ("ufli", "ow", "ou", "kn", ("ow",)),
        ("ufli", "A-E", "nk", "i_e", ("a_e",)),
    ],
)
def test_how_far_a_scheme_has_got(scheme, upto, has, lacks, focus):
    taught, new = SCHEMES[scheme].upto(upto)
    assert (has in taught, lacks in taught, new) == (True, False, focus)


def test_the_listed_steps_add_up_to_what_is_taught():
    for scheme in api.run("schemes", {})["results"]:
        so_far = set()
        for step in scheme["steps"]:
            so_far.update(step["graphemes"])
            assert Syllabus.of(None, scheme["name"], step["upto"], None, None, None).taught == so_far


@given(
    st.lists(
        st.sampled_from(["sat", "sit", "pit", "pat", "pan", "pin", "tin", "tan", "tap"]),
        min_size=4,
        unique=True,
    )
)
def test_every_focus_is_in_a_chain_whenever_brute_force_can_do_it(words):
    graph = WordGraph(words)
    paths = [(word,) for word in words]
    for _ in range(3):
        paths = [(*p, w) for p in paths for w in words if w not in p and graph.rules.between(p[-1], w)]

    def whole(path):
        return all(run in " ".join(path) for run in ("s", "in", "an"))

    if any(map(whole, paths)):
        assert whole(chains(graph, "s,a,t,p,i,n", focus="s,in,an", steps=3, seed=1)[0].ladder)


def test_what_no_chain_can_join_is_shared_out_with_a_note():
    answer = api.run("phonics", {"scheme": "jolly", "upto": "ar", "focus": "ai,ay", "steps": 1, "seed": 1})
    assert len(answer["results"]) == 2
    assert "ai is in 1, ay is in 1" in answer["notes"][0]


def test_a_scarce_focus_is_used_and_not_just_passed():
    (chain,) = chains(WordGraph(COMMON), scheme="jolly", upto="z", seed=1)
    assert {"zip", "zap"} <= set(chain.ladder)


def test_excluded_chains_are_skipped_either_way_round():
    graph = WordGraph(["sat", "pat", "pit"])
    (left,) = chains(graph, "s,a,t,p,i", steps=1, count=9, exclude=[["PAT", "sat"]])
    assert set(left.ladder) == {"pat", "pit"}
    with pytest.raises(NoPuzzleError, match="is excluded"):
        chains(graph, "s,a,t,p,i", steps=1, exclude=[left, "sat pat"])


@pytest.mark.parametrize(
    "bad",
    [{}, {"scheme": "jolly"}, {"upto": "s"}, {"scheme": "x", "upto": "s"}, {"scheme": "jolly", "upto": 3}]
    + [{"graphemes": "s", name: "zxq"} for name in ("accent", "shapes", "focus", "exclude")],
)
def test_bad_input(bad):
    with pytest.raises(InputError):
        chains(WordGraph(["sat"]), **bad)


@pytest.mark.parametrize("name", SCHEMES)
def test_a_scheme_names_the_steps_that_give_no_chain(name):
    graph = WordGraph(COMMON)

    def has_chain(step):
        try:
            return bool(chains(graph, scheme=name, upto=step.name, steps=1, seed=1))
        except NoPuzzleError:
            return False

    assert SCHEMES[name].chainless == tuple(step.name for step in SCHEMES[name].steps if not has_chain(step))


@pytest.mark.parametrize(("focus", "untaught"), [("sh", "sh"), ("st, ing", "ng"), ("-ake", "a_e")])
def test_a_focus_may_be_held_to_what_has_been_taught(focus, untaught):
    assert Syllabus.of(None, "letters-and-sounds", "ck", None, "st, ck", None, taught_only=True).focus
    with pytest.raises(InputError, match=f"but {untaught} has not been taught"):
        Syllabus.of(None, "letters-and-sounds", "ck", None, focus, None, taught_only=True)
