"""Which words a set of graphemes admits."""

import pytest

from doublets import Lexicon
from doublets.errors import InputError
from doublets.phonics import GRAPHEME_GROUPS
from doublets.phonics.graphemes import GRAPHEMES, taught
from doublets.phonics.syllabus import Syllabus

LETTERS = frozenset(GRAPHEME_GROUPS["Single letters"])
FIRST_SOUNDS = frozenset(name for name in GRAPHEMES if ":" not in name)


def graphemes_of(word, known=frozenset(GRAPHEMES), accent="us"):
    parts = Syllabus(known, accent).readable([word], Lexicon([word])).get(word)
    return parts and " ".join(part.name for part in parts)


@pytest.mark.parametrize(
    "parted",
    [
        *("c a t", "ch a t", "b e ll", "d u ck", "qu i t", "b o x", "r i ng", "p i nk", "c a tch"),
        *("c ar", "f or k", "h air", "c are", "n igh t", "kn ee", "l a mb", "h a ve", "a pp le", "a n d"),
        *("c a_e k", "c a_e k s", "sh i_e n", "a_e t", "n i_e c:cent", "n o_e s:dogs", "f i_e v"),
        *("b a:ball ll", "c o:cold l d", "f i:find n d", "p u:put t", "i s:dogs", "d o g s:dogs"),
        *("c ow", "s n ow:snow", "m oo n", "b oo:book k", "g:gem e m", "s u n s e t"),
    ],
)
def test_a_word_is_parted_as_a_teacher_would(parted):
    word, silent_e = "", ""
    for name in parted.split():
        spelling = name.partition(":")[0]
        word += spelling.removesuffix("_e") + silent_e
        silent_e = "e" if "_" in spelling else ""
    assert graphemes_of(word) == parted


@pytest.mark.parametrize("word", ["dog", "log", "off", "on", "hot", "fog", "lost", "moss", "cost"])
def test_short_o_is_one_sound_in_any_accent(word):
    assert graphemes_of(word, LETTERS | {"ff", "ss"})


@pytest.mark.parametrize(
    "word", ["chat", "ship", "back", "bell", "car", "for", "her", "sing", "sink", "cape"]
)
def test_letters_taught_do_not_teach_their_groups(word):
    assert graphemes_of(word, LETTERS) is None
    assert graphemes_of(word, FIRST_SOUNDS)


def test_a_word_must_sound_as_it_was_taught():
    tricky = """was put son won of to is has dogs ball old find go he my cent gem snow book head said want
        swan war word one come love do you they are poor door finger lemon pencil a"""
    assert [word for word in tricky.split() if graphemes_of(word, FIRST_SOUNDS)] == []


@pytest.mark.parametrize("word", ["read", "live", "bow", "bows", "wind", "tear"])
def test_heteronyms_are_left_out(word):
    assert Syllabus(frozenset(GRAPHEMES)).why_left_out(word, Lexicon([word])) == "is read in two ways"


def test_a_teachers_own_list_may_have_words_that_the_built_in_ones_keep_back():
    for word in ("gag", "upset"):
        assert Syllabus(LETTERS).why_left_out(word, Lexicon.builtin("common"))
        assert Syllabus(LETTERS).why_left_out(word, Lexicon([word])) is None


def test_each_grapheme_is_in_its_example_and_under_one_heading():
    assert [name for names in GRAPHEME_GROUPS.values() for name in names] == list(GRAPHEMES)
    for name, grapheme in GRAPHEMES.items():
        assert name in graphemes_of(grapheme.example).split()


def test_graphemes_may_be_typed_loosely():
    assert taught("S, a-e q,ow:cow") == taught(["s", "a_e", "qu", "ow"]) == {"s", "a_e", "qu", "ow"}


@pytest.mark.parametrize(
    ("given", "advice"),
    [("zxq", "'zxq'"), ("st", "blend"), ("all", "a:ball"), ("ow:low", "ow:cow, ow:snow"), (3, "text")],
)
def test_an_unknown_grapheme_gets_advice(given, advice):
    with pytest.raises(InputError, match=advice):
        taught([given])
