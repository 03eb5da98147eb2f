"""The jobs behind the Classroom's own pairs, files and edited rungs."""

import json
from base64 import b64encode

import pytest

from doublets import api
from doublets.errors import InputError

CONTEXT = api.Context()
CHAIN = {
    "ladder": ["pin", "tin", "tip"],
    "graphemes": [list("pin"), list("tin"), list("tip")],
    "prompts": ["change p to t", "change n to p"],
}


def records(data, **others):
    return api.run("records", {"base64": b64encode(data).decode(), **others}, CONTEXT)


def amend(puzzle, ladder, **others):
    return api.run("amend", {"puzzle": json.dumps(puzzle), "ladder": ladder.split(), **others}, CONTEXT)


@pytest.mark.parametrize(
    "text", ["cat dog", "Cat to DOG", "cat -> cot -> dot -> dog", "from,to\ncat,dog", '[["cat", "dog"]]']
)
def test_pairs_are_read_in_any_form_and_solved(text):
    (found,) = records(text.encode())["results"]
    assert (found["start"], found["end"], len(found["ladder"])) == ("cat", "dog", 4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"cat dog\ncat horse", "line 2"), (b"\n", "no puzzles"), (b"cat dog\n" * 101, "a sheet takes 100")],
    ids=["faulty", "empty", "long"],
)
def test_a_file_that_makes_no_sheet_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        records(data)


def test_what_was_true_only_of_the_old_ladder_goes():
    old = {
        "ladder": ["cat", "cot", "dot", "dog"],
        "par": 3,
        "title": "Make the CAT a DOG",
        "clues": {"cot": "a bed", "dot": "a spot"},
        "prompts": ["mine", "also mine", "mine too"],
    }
    new = amend(old, "cat cot COG dog")["puzzle"]
    assert new["prompts"] == ["mine", "change the last letter", "change the first letter"]
    assert (new["clues"], new["title"]) == ({"cot": "a bed"}, old["title"])
    assert "par" not in new and "title" not in amend(old, "cat cot cog")["puzzle"]


def test_a_lesson_keeps_its_last_word_hidden_and_its_title_gives_no_blank_away():
    (old,) = api.run("lesson", {"start": "dog", "end": "cat", "steps": 4, "seed": 1}, CONTEXT)["results"]
    old["title"] = "Is a DOG a CAT?"
    new = amend(old, "dog dot cot coat cat")["puzzle"]
    assert new["hide_end"] and new["title"] == old["title"]
    assert new["prompts"][2:] == ["Add one letter", "Take away one letter"]
    longer = amend(new, "dog dot cot coat cat scat")["puzzle"]
    assert "title" not in longer
    assert longer["prompts"][-1] == "Add a letter at the start"  # scat has no clue to help


def test_a_chain_gets_new_graphemes_and_prints():
    new = amend(CHAIN, "pin spin shin chin", graphemes="s,p,i,n,t,sh,ch")
    assert [each["message"] for each in new["problems"]] == ["spin to shin changes more than one grapheme"]
    new = amend(CHAIN, "spin pin chin", graphemes="s,p,i,n,t,sh,ch")["puzzle"]
    assert new["graphemes"][2] == ["ch", "i", "n"] and new["prompts"] == ["take away s", "change p to ch"]
    assert api.run("worksheet", {"puzzles": [new], "format": "json"}, CONTEXT)["complete"]


@pytest.mark.parametrize(
    ("puzzle", "ladder", "code", "step"),
    [
        ({"ladder": ["cat", "cot"]}, "cat cxt", "unknown-word", 1),
        ({"ladder": ["cat", "cot"]}, "cat cart", "not-one-move", 1),
        ({"ladder": ["cat", "cot"]}, "cat cot cat", "repeated-word", 2),
        ({"ladder": ["cat", "cot"]}, "", "too-short", 0),
        (CHAIN, "pin bin", "not-taught", 1),
    ],
)
def test_a_faulty_rung_is_named(puzzle, ladder, code, step):
    found = amend(puzzle, ladder, graphemes="s,a,t,p,i,n")
    assert found["puzzle"] is None
    assert [(each["code"], each["step"]) for each in found["problems"]] == [(code, step)]
