import pytest

from doublets import Lexicon
from doublets.lexicon.inflections import bases, is_inflected, stems

COMMON = Lexicon.builtin("common")
FORMS = """
    cats:cat menus:menu boxes:box goes:go tries:try wolves:wolf knives:knife quizzes:quiz
    hoped:hope hopped:hop cared:care played:play tried:try died:die agreed:agree panicked:panic
    hoping:hope hopping:hop seeing:see going:go dying:die nicest:nice biggest:big happiest:happy
"""
PLAIN = """
    thing king bring spring nothing evening morning duckling news boss this his yes chaos
    bed shed sled seed need hatred wicked best forest priest farmer
"""


@pytest.mark.parametrize(("word", "base"), [pair.split(":") for pair in FORMS.split()])
def test_a_regular_form_gives_its_base_and_no_other(word, base):
    assert bases(word, COMMON) == {base}
    assert is_inflected(word)


@pytest.mark.parametrize("word", PLAIN.split())
def test_a_word_that_only_ends_like_a_form_is_not_inflected(word):
    assert not is_inflected(word)


@pytest.mark.parametrize("words", ["baker baking", "runner running", "happily happiness", "grown grows"])
def test_words_built_on_one_stem_share_it(words):
    first, second = words.split()
    assert stems(first) & stems(second)
