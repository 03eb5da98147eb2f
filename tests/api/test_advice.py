"""Each piece of advice is followed, to see that it gives what it promised."""

import random

import pytest

from doublets import Lexicon, WordGraph, api

CONTEXT = api.Context(
    {
        "mine": Lexicon(["cat", "cot", "cog", "dot", "dog", "elf", "act", "tac", "tack"]),
    }
)


def changed(advice):
    return {name for each in advice for name in each["change"]}


@pytest.mark.parametrize(
    ("asked", "changes"),
    [
        ({"start": "ugly", "end": "cute", "words": "common"}, {"start", "words", "moves"}),
        ({"start": "lead", "end": "gxlq"}, {"end"}),
        ({"start": "cat", "end": "dog", "via": "emuu", "moves": "change,add,drop", "words": "mine"}, {"via"}),
        ({"start": "cat", "end": "tack", "moves": "add", "words": "mine"}, {"moves"}),
        ({"start": "cat", "end": "act", "words": "mine", "method": "greedy"}, {"moves", "method"}),
        ({"start": "cat", "end": "elf", "words": "mine"}, {"words"}),
        ({"start": "spring", "end": "autumn", "words": "mine"}, {"words", "moves"}),
        ({"start": "cat", "end": "dog", "avoid": "cot,elf,cog", "words": "mine"}, {"avoid"}),
        ({"start": "cot", "end": "dog", "via": "elf", "words": "mine"}, {"via"}),
        ({"start": "cot", "end": "dog", "via": "cat", "words": "mine"}, {"via"}),
    ],
)
def test_each_piece_of_advice_works(asked, changes):
    answer, advice = (
        api.run("solve", asked | {"explain": True}, CONTEXT),
        api.run("advice", asked, CONTEXT)["results"],
    )
    assert answer["ladder"] is None and answer["advice"] == advice
    assert changes <= changed(advice)
    for each in advice:
        assert api.run("solve", asked | each["change"], CONTEXT)["steps"] == each["steps"]


@pytest.mark.parametrize(("start", "end", "change"), [("tea", "coffee", "moves"), ("cold", "warmm", "end")])
def test_ends_of_different_sizes_get_advice(start, end, change):
    asked = {"start": start, "end": end}
    (advice,) = api.run("advice", asked, CONTEXT)["results"]
    assert change in advice["change"]
    assert api.run("solve", asked | advice["change"], CONTEXT)["steps"] == advice["steps"]


@pytest.mark.parametrize("letters", [6, 7])
def test_nine_in_ten_everyday_pairs_are_led_to_a_ladder_of_everyday_words(letters):
    common, rng, helped = Lexicon.builtin("common"), random.Random(letters), []
    words = sorted(set(WordGraph(common).words(letters=letters)) - common.never_set())
    while len(helped) < 20:
        asked = dict(zip(("start", "end"), rng.sample(words, 2), strict=True))
        if api.run("solve", asked, CONTEXT)["ladder"]:
            continue
        everyday = []
        for each in api.run("advice", asked, CONTEXT)["results"]:
            ladder = api.run("solve", asked | each["change"], CONTEXT)["ladder"]
            assert common.never_set().isdisjoint(ladder)
            everyday.append(all(word in common for word in ladder))
            assert everyday[-1] != ("rarer words" in each["message"])
        helped.append(any(everyday))
    assert sum(helped) >= 18


def test_no_advice_leads_through_a_crude_word():
    def advice(rung):
        context = api.Context({"own": Lexicon(["the", "and", rung])})
        asked = {"start": "q" + rung[1:], "end": rung[:-1] + "q", "avoid": rung, "words": "own"}
        return api.run("advice", asked, context)["results"]

    assert "avoid" in changed(advice("ship"))
    assert "avoid" not in changed(advice("shit"))


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"slots": "cat _ dog"}, "with 1 more row after row 1"),
        ({"slots": "cat dog"}, "with 2 more rows after row 1"),
        ({"slots": "cat _ _ _ _ dog", "words": "mine"}, "with 2 empty rows fewer"),
        ({"slots": "head _ .x.l _ _ tail"}, "if row 3 is left empty"),
        ({"slots": "cold _ _ _ wram"}, "with warm for wram"),
        ({"slots": "cold _ _ _ warm", "bank": "cord,wrad"}, "with ward for wrad"),
        ({"bank": "blood,flood,floor,flour,zebra"}, "if it need not use zebra"),
        ({"slots": "cat _ _ dog", "avoid": "cot", "words": "mine"}, "if you allow cot"),
        ({"slots": "cat _ _ pig", "words": "mine"}, "in the usual words"),
        ({"slots": "cat _ coast"}, "add or drop a letter"),
    ],
)
def test_each_piece_of_advice_on_a_grid_works(asked, message):
    advice = api.run("fill_advice", asked, CONTEXT)["results"]
    assert any(message in each["message"] for each in advice), advice
    for each in advice:
        (found,) = api.run("fill", asked | each["change"] | {"limit": 1}, CONTEXT)["results"]
        assert found["steps"] == each["steps"]


def test_a_grid_that_can_be_filled_needs_no_advice():
    assert api.run("fill_advice", {"slots": "cat _ _ dog"}, CONTEXT)["results"] == []


def test_advice_keeps_to_the_time_limit():
    for job, asked in [("fill_advice", {"slots": "cat _ dog"}), ("advice", {"start": "cat", "end": "gold"})]:
        assert api.run(job, asked | {"time_limit": 1e-9}, CONTEXT)["results"] == []
