"""The routes give the commands' JSON."""

import datetime
import io

import pypdf
import pytest

SAME = [
    ("solve?start=lead&end=gold", "solve lead gold"),
    ("solve?start=CAIN&end=abel&words=large", "solve CAIN abel --words large"),
    ("solve?start=cat&end=cut&via=dot", "solve cat dot cut"),
    ("solve?start=cold&end=warm&avoid=cord,word&avoid=wold", "solve cold warm --avoid cord,word,wold"),
    ("solve?start=cold&end=warm&method=greedy", "solve cold warm --method greedy"),
    ("solve?start=cat&end=act&moves=change,anagram", "solve cat act --moves change,anagram"),
    ("solve?start=chin&end=bin&tiles=ch&words=common", "solve chin bin --tiles ch --words common"),
    ("solve?start=ugly&end=cute", "solve ugly cute"),
    ("solve?start=ugly&end=cute&add=ugle,cgle,cgte", "solve ugly cute --add ugle,cgle,cgte"),
    ("count?start=cold&end=warm", "count cold warm"),
    ("check?answer=cat,cot,dot,dog&puzzle=cat,dog", "check cat cot dot dog --puzzle cat,dog"),
    ("check?answer=cat+->+cxt+->+dog", "check cat cxt dog"),
    (
        "hint?puzzle=lead,gold&answer=lead&answer=load&reveal=true",
        "hint lead load --puzzle lead,gold --reveal",
    ),
    ("ladders?start=lead&end=gold&within=1", "ladders lead gold --within 1"),
    ("levels?word=chaos&depth=2&avoid=chaps", "levels chaos --depth 2 --avoid chaps"),
    ("generate?seed=7&count=3&letters=3&steps=3", "generate --seed 7 --count 3 --letters 3 --steps 3"),
    ("generate?seed=1&time-limit=9", "generate --seed 1 --solutions --time-limit 9"),
    ("generate?date=2026-01-31&count=2", "generate --date 2026-01-31 --count 2"),
    ("phonics?graphemes=s,a,t,p,i,n&steps=4&seed=1", "phonics --graphemes s,a,t,p,i,n --steps 4 --seed 1"),
]


@pytest.mark.parametrize(("address", "command"), SAME)
def test_a_route_mirrors_its_command(api, run, address, command):
    response, printed = api.get(address), run(command, "--json").json()
    assert response.status_code == 200
    assert response.json() in (printed[0], {"results": printed, "truncated": False})


def test_a_post_takes_arrays_or_strings(api):
    marked = api.post("check", json={"answer": "CAT -> cot\ndot, dog", "puzzle": ["cat", "dog"]}).json()
    assert marked == api.get("check?answer=cat,cot,dot,dog&puzzle=cat,dog").json()
    assert (marked["valid"], marked["marks"]) == (True, 6)


def test_names_may_have_hyphens_as_the_options_do(api):
    def sheet(**names):
        asked = {"puzzles": ["lead,gold"], "format": "html", **names}
        got, posted = api.get("worksheet", params=asked), api.post("worksheet", json=asked)
        assert (got.status_code, got.text) == (200, posted.text)
        return got.text

    assert sheet(**{"word-bank": True, "allow-offensive": False}) == sheet(word_bank=True) != sheet()
    both = api.post("check", json={"answer": "cat", "time_limit": 1, "time-limit": 2})
    assert both.json()["detail"] == "'time-limit' is given twice: leave one out"


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("solve?start=cat&end=zip&words=tiny", "no-neighbours"),
        ("solve?start=cat&end=dog&words=tiny&avoid=cot", "blocked"),
        ("ladders?start=cat&end=zip&words=tiny", "no-neighbours"),
        ("hint?puzzle=cat,zip&words=tiny", "no-neighbours"),
        ("play?puzzle=cat,zip&words=tiny", "no-neighbours"),
        ("generate?words=tiny", "no-puzzle"),
        ("phonics?graphemes=s,t", "no-puzzle"),
        ("worksheet?words=tiny", "no-puzzle"),
        ("worksheet?words=tiny&format=html&count=2", "no-puzzle"),
    ],
)
def test_no_is_a_200_that_says_why(api, address, reason):
    response = api.get(address)
    assert (response.status_code, response.json()["reason"]) == (200, reason)
    assert response.json()["message"]


def test_a_limit_sets_truncated_only_if_it_cut_something(api):
    answers = [api.get(f"ladders?start=cat&end=dog&words=tiny&limit={n}").json() for n in (1, 2)]
    assert [(len(a["results"]), a["truncated"]) for a in answers] == [(1, True), (2, False)]


def test_endless_results_are_cut_short(api):
    many = api.get("ladders?start=cat&end=dog&within=500&limit=1000000").json()
    assert len(many["results"]) <= 10_000 and many["truncated"]
    hurried = api.get("ladders?start=cat&end=dog&within=500&time_limit=0.000001").json()
    assert hurried["truncated"] and len(hurried["results"]) < 10_000


def test_too_few_puzzles_come_with_the_reason(api):
    answer = api.get("generate?words=tiny&letters=3&steps=3&count=5").json()
    assert (len(answer["results"]), answer["truncated"]) == (1, False)
    assert "only 1" in answer["message"]
    assert api.get("generate?words=tiny&letters=3&steps=3&exclude=dog,cat").json()["reason"] == "no-puzzle"


def test_a_days_puzzle_is_not_mistaken_for_another(api):
    days = [datetime.date(2026, 3, day).isoformat() for day in (1, 1, 2, 1)]
    assert [api.get(f"generate?date={day}&letters=3").json()["results"][0]["date"] for day in days] == days


def test_play_stops_at_a_slip_and_hides_the_answer(api):
    game = api.get("play?puzzle=cat,dog&words=tiny&played=cot,dog,dot").json()
    assert game["rows"][-1] == {"word": "cot", "letters": ["c", "o", "t"], "changed": [1]}
    assert (game["slip"]["code"], game["slip"]["word"], game["slip"]["step"]) == ("not-one-move", "dog", 2)
    assert (game["won"], game["par"], game["best"]) == (False, 3, None)
    assert game["alphabet"] == list("acdgioptz")


def test_the_drawing_holds_every_shortest_ladder(api):
    drawing = api.get("drawing?start=cat&end=dog&words=tiny").json()
    assert [sorted(layer) for layer in drawing["layers"]] == [["cat"], ["cot"], ["cog", "dot"], ["dog"]]
    assert (len(drawing["links"]), drawing["truncated"]) == (5, False)
    assert api.get("drawing?start=cat&end=dog&words=tiny&limit=4").json()["truncated"]


def pdf_text(response):
    assert response.headers["content-type"] == "application/pdf"
    return "\n".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(response.content)).pages)


def test_a_worksheet_takes_pairs_ladders_and_records(api):
    (chain,) = api.get("phonics?graphemes=s,a,t,p,i,n&steps=3&seed=1").json()["results"]
    text = pdf_text(api.post("worksheet", json={"puzzles": ["lead,gold", "cat cot dot", chain]}))
    assert all(word in text for word in ("lead", "cot", chain["prompts"][0], *chain["ladder"]))


def test_a_worksheet_of_new_puzzles_has_those_of_generate(api):
    (puzzle,) = api.get("generate?seed=3&rungs=children").json()["results"]
    text = pdf_text(api.get("worksheet?seed=3&count=1&title=Week+1"))
    assert all(word in text for word in ("Week 1", *puzzle["ladder"]))


def test_a_title_stays_text(api):
    title = '<script>alert("x")</script>\r\nSet-Cookie: a=b'
    response = api.get("worksheet", params={"puzzles": "cat,dog", "format": "html", "title": title})
    assert "<script" not in response.text and "set-cookie" not in response.headers
    assert response.headers["content-security-policy"].startswith("default-src 'none'")
