import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublets import WordGraph
from doublets.chance import Chance
from doublets.letters import count_letters, fold, is_word, normalized, split_letters


@pytest.mark.parametrize(
    ("text", "language", "folded"),
    [
        ("STRAẞE", None, "straße"),
        ("Masse", None, "masse"),
        ("E\u0301TE\u0301", None, "été"),
        ("ΣΟΦΟΣ", None, "σοφος"),
        ("σοφοσ", None, "σοφος"),
        ("İZMİR", None, "izmir"),
        ("ILIK İyi", "tr_TR", "ılık iyi"),
        ("I\u0307", "tr", "i"),
        ("ＣＡｔ", None, "cat"),
        ("CEĿLA ﬁn", None, "cel·la fin"),
    ],
)
def test_fold(text, language, folded):
    assert fold(text, language) == folded


@given(st.text(st.characters(categories=["L", "M"]), max_size=8))
def test_folding_is_stable_and_letters_make_up_the_word(text):
    word = fold(text)
    assert fold(word) == word == unicodedata.normalize("NFC", word)
    assert "".join(split_letters(word)) == word
    if is_word(word):
        assert count_letters(word) == sum(map(str.isalpha, word))


def test_chance_is_the_same_everywhere():
    assert "".join(Chance(1).shuffled("abcdefgh")) == "".join(Chance("1").shuffled("abcdefgh")) == "dagebfch"


def test_a_hebrew_final_letter_is_its_plain_form_and_keeps_its_spelling():
    graph = WordGraph(["שם", "שמש", "שמן"], moves="change,add,drop")
    assert graph.solve("שם", "שמש").words == ("שם", "שמש")


def test_the_middle_dot_belongs_to_catalan_ll_alone():
    assert split_letters("cel·la") == ["c", "e", "l·", "l", "a"]
    assert [is_word(text) for text in ("cel·la", "CEL·LA", "hy·phen", "cel·")] == [True, True, False, False]
    assert WordGraph(["cel·la", "ceba"], tiles="l·l").solve("cel·la", "ceba").steps == 1


def test_a_heap_of_marks_is_no_word_and_is_sorted_only_in_pieces():
    heap = "x" + "\u0301\u0316" * 45
    assert normalized(heap) == "x" + ("\u0316" * 15 + "\u0301" * 15) * 3
    assert is_word(heap[:30]) and not is_word(heap)
    ruled = "e\u0301te\u0301 " + "─" * 80 + "e\u0301"
    assert normalized(ruled) == unicodedata.normalize("NFC", ruled)
