"""Lessons, and their sheet."""

import io
import json
import re
from itertools import pairwise

import pytest
from oracle import MOVES, is_move
from pypdf import PdfReader

from doublets import InputError, Lexicon, NoPuzzleError, WordGraph, api
from doublets.lesson import lessons
from doublets.puzzle.pairs import related_pairs, themes
from doublets.worksheet import worksheet

EVERY = (*MOVES, "chunk")
CHILDREN = Lexicon.builtin("children")
WEEK = "rain,train,paint,snail,wait,play,day,stay,tray,cake,made,late"


def made(**parameters):
    records = api.run("lesson", {"seed": 1} | parameters)["results"]
    for each in records:
        words = each["ladder"]
        assert all(is_move(a, b, EVERY) for a, b in pairwise(words)) and len(set(words)) == len(words)
        assert each["steps"] == len(each["prompts"]) == len(words) - 1 and each["hide_end"]
    return records


def test_by_default_the_ends_are_related_and_the_steps_varied():
    records = made(count=10)
    assert len({each["title"] for each in records}) == 10
    for each in records:
        words = each["ladder"]
        pair = related_pairs()[each["start"], each["end"]]
        assert each["title"] == pair.title and not pair.adult and 8 <= each["steps"] <= 10
        assert all(word in CHILDREN for word in words) and list(each["clues"]) == words[1:]
        assert len(set(each["prompts"])) >= 3
        assert sum(not is_move(a, b, MOVES) for a, b in pairwise(words)) <= 3
        assert not any(word + "s" in words for word in words)
    assert made(count=10) == records


def test_the_last_word_is_clued_in_the_sense_of_the_title():
    (titled,), (plain,) = made(start="run", end="lap"), made(start="cat", end="lap")
    assert (titled["title"], titled["clues"]["lap"]) == ("RUN one more LAP", "once around a track")
    assert "sit" in plain["clues"]["lap"]


def test_a_teachers_clue_outranks_the_pairs_even_in_a_saved_lesson():
    graph, own = WordGraph(moves=EVERY), {"lap": "a circuit"}
    assert lessons(graph, "run", "lap", seed=1, clues=own)[0].clues["lap"] == "a circuit"
    saved = lessons(graph, "run", "lap", seed=1)
    assert "once around a track" in worksheet(graph, saved).html().lower()
    page = worksheet(graph, saved, clues=own).html().lower()
    assert "a circuit" in page and "once around a track" not in page


def test_a_pairs_clue_holds_no_blank():
    for each in made(start="wool", end="ball", count=12):
        assert each["clues"]["ball"] == "a round lump" and not {"round", "lump"} & set(each["ladder"])


def test_a_title_for_adults_is_never_a_lessons():
    assert related_pairs()["bear", "bull"].adult
    assert made(start="bear", end="bull")[0]["title"] == "From BEAR to BULL"
    assert not any("market" in each["title"] for each in made(start="bear", count=4))


def test_a_theme_is_printed_by_its_title():
    titles = [each["title"] for each in made(theme="fruit-and-vegetables", count=4)]
    assert any(title.startswith("Fruit and vegetables: From ") for title in titles)


def test_a_theme_and_an_earlier_sheet():
    first = made(theme="animals", count=2)
    later = made(theme="animals", count=2, exclude=first)
    assert len({frozenset((each["start"], each["end"])) for each in first + later}) == 4
    assert all({each["start"], each["end"]} <= set(themes()["animals"]) for each in first + later)


@pytest.mark.parametrize("words", [WEEK, "because,friend,people,said,school,children,zat,island"])
def test_every_spelling_word_is_a_blank(words):
    listed, records = set(words.split(",")), made(through=words)
    assert listed <= {word for each in records for word in each["ladder"][1:]}
    assert all(each["steps"] <= min(12, 3 * len(listed.intersection(each["ladder"][1:]))) for each in records)


HARD = "don't,Mr,ice cream,I,a,aaa,Wednesday,on,calendars,we're,were,zat,qqq,library,favourite,hopping"


def test_any_list_is_all_on_the_sheet_and_its_keys_are_right(run, tmp_path):
    done = run("lesson --seed 1 --json --through", HARD)
    records = done.json()
    blanks = {each.get("written", {}).get(word, word) for each in records for word in each["ladder"][1:]}
    assert done.exit_code == 0 and blanks >= set(HARD.split(","))
    assert "check the spelling of aaa, qqq, zat:" in done.stderr and "--clues" in done.stderr
    for each in records:
        start, *_, end = words = each["ladder"]
        if each.get("scramble"):
            assert each["steps"] == 1 and each["clues"][end] and start != end and start not in CHILDREN
            assert sorted(start) == sorted(end) or len(set(end)) == 1
        else:
            assert each["steps"] >= 3
            assert not any(b == a + ending for a in words for b in words for ending in ("s", "ed", "ing"))
    (path := tmp_path / "keys.jsonl").write_text(done.stdout)
    assert run("check --field ladder --answers", str(path)).exit_code == 0


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("rain,Rose,february", {"rain", "Rose", "February"}),
        ("RAIN,CALENDAR,FRIDAY", {"rain", "calendar", "Friday"}),
        ("Rain,Calendar,Table,Zubeda", {"rain", "calendar", "table", "Zubeda"}),
        ("January,February,March", {"January", "February", "March"}),
        ("1. rain, 2. forward(s), i’m", {"rain", "forward", "forwards", "I'm"}),
    ],
)
def test_capitals_are_kept_where_they_are_meant(run, typed, printed):
    lines = run("lesson --seed 1 --through", typed).stdout.splitlines()
    assert printed <= {line.split("  ")[0] for line in lines}


@pytest.mark.parametrize("seed", range(4))
def test_a_jumble_is_no_word_and_nothing_crude(seed):
    alone = WordGraph(moves="drop"), ["this", "hits", "no", "stop", "classes"]
    for each in lessons(alone[0], through=alone[1], seed=seed, rungs=Lexicon(["zzz"])):
        assert each.scramble and each.start not in CHILDREN and not re.search("shit|ass|tit", each.start)


@pytest.mark.parametrize("through", ["ice cream, don't\nMonday", ["ice cream", "don't", "Monday"]])
def test_a_request_may_give_the_words_as_they_were_typed(through):
    records = api.run("lesson", {"through": through, "seed": 1})["results"]
    assert {each["written"][each["end"]] for each in records} == {"ice cream", "don't", "Monday"}


def test_a_spelling_file_gives_its_clues_and_its_capitals(run, tmp_path):
    (path := tmp_path / "week.csv").write_text(
        "word,definition\nrain,wet weather\nrhythm,a beat\nZubeda,our teacher\ncan't,is not able\n"
    )
    records = run("lesson --seed 1 --json --through", str(path)).json()
    clues = {each.get("written", {}).get(w, w): clue for each in records for w, clue in each["clues"].items()}
    wanted = {"rain": "wet weather", "rhythm": "a beat", "Zubeda": "our teacher", "can't": "is not able"}
    assert wanted.items() <= clues.items()


def printed_blanks(record):
    """The blanks that the title or another blank's clue prints."""
    blanks = record.ladder[1:]
    texts = {**record.clues, record.end: f"{record.clues.get(record.end)} {record.title}"}
    return [
        (word, other)
        for word, text in texts.items()
        for other in blanks
        if other != word and re.search(rf"\b{other}\b", text, re.IGNORECASE)
    ]


def in_language(code):
    return WordGraph(Lexicon.builtin("children", language=code), moves=EVERY)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_no_clue_prints_another_blank(language):
    records = lessons(in_language(language), count=25, seed=2)
    assert len(records) == 25 and [found for each in records for found in printed_blanks(each)] == []


def test_nor_does_one_for_a_spelling_list():
    records = lessons(through="head,heat,hat,hot,cat,kitten,mitten,hand,sand", seed=1)
    assert [found for each in records for found in printed_blanks(each)] == []


def test_no_clue_spells_another_day_of_the_week():
    records = lessons(through="Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday", seed=1)
    clues = " ".join(clue for each in records for clue in each.clues.values())
    assert "after T…" in clues and not re.search(r"[A-Z]\w+day", clues)


def test_where_there_is_no_other_ladder_our_clue_hides_the_blank_and_a_teachers_is_warned_of():
    graph = WordGraph(Lexicon(["lead", "head", "heat", "hat"], language="en"), moves="change,drop")
    assert "head" in graph.lexicon.clue("hat")
    ours = lessons(graph, "lead", "hat", steps=3)
    assert printed_blanks(ours[0]) == [] and not ours.notes
    own = lessons(graph, "lead", "hat", steps=3, clues={"heat": "it makes your Head hot"})
    assert own[0].clues["heat"] == "it makes your Head hot"
    assert own.notes == ("the clue for heat gives away head, which is also a blank: reword it",)
    assert own.notes[0] in worksheet(graph, ours, clues={"heat": "it makes your head hot"}).notes


@pytest.mark.parametrize(
    ("language", "little"),
    [
        ("de", "der die das dass und ob zu ihr mir"),
        ("es", "el la los de se su por un una"),
        ("fr", "le la les de ne se te un"),
    ],
)
def test_other_languages_keep_off_little_words_and_relatives(language, little):
    ladders = [each.ladder for each in lessons(in_language(language), count=25, seed=3)]
    assert not any({words[0], words[-1]} & set(little.split()) for words in ladders)
    assert sum(word in little.split() for words in ladders for word in words) <= 3
    steps = [sorted(pair, key=len) for words in ladders for pair in pairwise(words)]
    assert not [(a, b) for a, b in steps if len(a) > 3 and b in (a + "r", a + "n", a + "en")]


def test_with_no_graph_they_are_the_commands_and_dicts_may_be_excluded():
    first = made(count=2)
    assert [each.to_dict() for each in lessons(count=2, seed=1)] == first
    later = lessons(None, count=2, seed=1, exclude=first)
    assert [each.to_dict() for each in later] == made(count=2, exclude=first)
    assert not {each.title for each in later} & {each["title"] for each in first}


def test_earlier_requests_do_not_change_a_seeds_lesson():
    graph = WordGraph(moves=EVERY)
    first = list(lessons(graph, seed=5))
    lessons(graph, "dog", "cat", clues={"cot": "a bed for a dog"}, seed=1)
    assert list(lessons(graph, seed=5)) == first


def test_each_builtin_list_holds_the_smaller_ones():
    """The everyday words are taken from a smaller list without a look at the graph's."""
    for small, big in pairwise(map(Lexicon.builtin, ["children", "common", "standard", "large"])):
        assert all(small.shelf(size).keys() <= big.shelf(size).keys() for size in small.sizes())


def test_what_cannot_be_made():
    graph = WordGraph(["cat", "cot", "dot", "dog"])
    assert lessons(graph, "cat", "dog", steps=3)[0].ladder == ("cat", "cot", "dot", "dog")
    assert "only 1 lesson" in lessons(graph, "cat", "dog", steps=3, count=2).shortfall
    with pytest.raises(NoPuzzleError, match="steps='3'"):
        lessons(graph, "cat", "dog", steps=2)
    for job, clash in [
        ("lesson", {"through": "rain", "count": 2}),
        ("worksheet", {"lesson": 1, "unique": 1}),
    ]:
        with pytest.raises(InputError, match="cannot go with"):
            api.run(job, clash)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sheet_hides_the_last_word_and_comes_again_from_its_records(paper):
    order, look = {"lesson": True, "count": 2, "seed": 1}, {"paper": paper, "title": "Monday"}
    told, pdf = (api.run("worksheet", order | look | {"format": each}) for each in ("json", "pdf"))
    *pages, key = (page.extract_text() for page in PdfReader(io.BytesIO(pdf["content"])).pages)
    assert len(pages) == told["pages"] == 2
    for page, record in zip(pages, told["puzzles"], strict=True):
        assert record["title"].replace(record["end"].upper(), "____") in page
        assert not re.search(rf"\b{record['end']}\b", page, re.IGNORECASE) and record["end"] in key
    for records in (told["puzzles"], made(count=2)):
        again = api.run("worksheet", look | {"puzzles": json.loads(json.dumps(records))})
        assert again["content"] == pdf["content"]


def test_a_saved_lesson_yields_to_a_teachers_clue_and_survives_an_edit():
    (record,) = made(start="dog", end="cat", steps=3)
    sheet = api.run("worksheet", {"puzzles": [record], "clues": {"cat": "Tom"}, "format": "json"})
    assert sheet["puzzles"][0]["clues"]["cat"] == "Tom"
    assert api.run("amend", {"puzzle": json.dumps(record), "ladder": ["dog", "dot", "cot", "cat"]})["puzzle"][
        "hide_end"
    ]


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_other_languages_have_related_ends_and_a_sheet_hides_the_last(language):
    graph, pairs = in_language(language), related_pairs(language)
    assert len(pairs) >= 100 and all(word in graph.lexicon for pair in pairs for word in pair)
    records = lessons(graph, count=20, seed=1)
    assert [each.title for each in records] == [pairs[each.start, each.end].title for each in records]
    for each in records:
        pages = PdfReader(io.BytesIO(worksheet(graph, [each]).pdf())).pages
        assert not re.search(rf"\b{each.end.upper()}\b", pages[0].extract_text())


@pytest.mark.parametrize(("typed", "printed"), [("arm,Haus", "arm"), ("arm,haus", "Arm"), ("Arm,rot", "Arm")])
def test_a_german_list_with_capitals_means_its_small_letters_too(typed, printed):
    graph = in_language("de")
    records = lessons(graph, through=typed, seed=1)
    (record,) = (each for each in records if "arm" in each.ladder[1:])
    assert record.written["arm"] == printed
    assert ("Schulter" in worksheet(graph, records).html()) == (printed == "Arm")
    assert any("lower case" in note for note in records.notes) == (printed == "arm")


def test_a_word_is_clued_by_its_parts_but_a_slip_is_not():
    records = lessons(through="expanding,timidly,storehouse,children's,hopeing", seed=1)
    clues = {word: clue for each in records for word, clue in each.clues.items()}
    assert clues["expanding"] == "to get bigger (+ ing)" and clues["timidly"].endswith("(+ ly)")
    assert clues["storehouse"] == "two words in one: a shop + a building to live in"
    assert clues["childrens"].endswith("(+ 's)")
    assert "check the spelling of hopeing: not in the word list" in records.notes


def test_a_sheet_doubts_a_spelling_once(run, tmp_path):
    done = run("worksheet --seed 1 --through rain,recieve -o", str(tmp_path / "week.html"))
    assert done.stderr.count("not in the word list") == 1


def test_no_ladder_holds_a_verb_and_its_irregular_tense():
    for each in lessons(count=40, seed=1):
        for forms in ({"meet", "met"}, {"lead", "led"}, {"sink", "sunk"}, {"slide", "slid"}):
            assert not forms <= set(each.ladder)
