"""What `doublets site` writes, and what it refuses."""

import datetime
import json
import re
from pathlib import Path

import pytest
from api.test_jobs import ASKED

from doublets import WordGraph
from doublets.api.browser import respond
from doublets.api.jobs import Front, offered
from doublets.lexicon import Lexicon
from doublets.page.licences import licences
from doublets.puzzle import check


def contents(folder):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_site_is_replaced_but_what_its_owner_added_stays(run):
    assert run("site -o out").exit_code == 0
    Path("out/CNAME").write_text("ladders.test")
    first = contents("out")
    assert run("site -o out --title Other").exit_code == 0
    assert len(contents("out")) == len(first) and contents("out").keys() != first.keys()
    run("site -o out")
    assert contents("out") == first
    assert not re.search(r'(src|href)="(/|\w+:)', Path("out/index.html").read_text("utf-8"))
    assert b"Kevin Atkinson" in Path("out/licences.txt").read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-o mine", "did not write"),
        ("-o mine/index.html", "cannot write"),
        ("-o out --pyodide mine", "pyodide.mjs"),
        ("-o out --title ' '", "title"),
        ("-o out --puzzles nowhere.csv", "nowhere.csv"),
    ],
)
def test_a_refusal_writes_nothing(run, options, cause):
    Path("mine").mkdir()
    Path("mine/index.html").write_text("my own")
    before = contents(".")
    result = run(f"site {options}")
    assert (result.exit_code, cause in result.stderr, contents(".")) == (2, True, before)


def test_own_puzzles_are_dated_and_solved(run):
    rows = "date,start,end,via,ladder\n2027-3-2,Cold,Warm,,\n2027-03-01,cat,dog,cut,\n"
    result = run("site -o out --puzzles -", stdin=(rows := f"{rows}2027-03-04,zat,cot,,zat cat cot\n"))
    assert (result.exit_code, "--add zat" in result.stderr, Path("out").exists()) == (2, True, False)
    assert run("site -o out --puzzles - --add zat", stdin=rows).stderr == ""
    (path,) = Path("out").glob("*/data/days.json")
    days = json.loads(path.read_bytes())["days"]
    assert [(day["date"], day["stops"]) for day in days] == [
        ("2027-03-01", "cat cut dog"),
        ("2027-03-02", "cold warm"),
        ("2027-03-04", "zat cot"),
    ]
    graph = WordGraph(Lexicon.builtin("large"))
    assert all(check(graph, day["ladder"], day["stops"]).valid for day in days)


def date(offset):
    return (datetime.date.today() + datetime.timedelta(offset)).isoformat()


def publish(run, puzzles, options=""):
    """Builds a site of `puzzles`, by their days from today. Gives its notes, and the days that it has."""
    rows = "".join(f"{date(offset)},{ends}\n" for offset, ends in puzzles.items())
    result = run(f"site -o out {options} {'--puzzles -' if rows else ''}", stdin=f"date,start,end\n{rows}")
    assert result.exit_code == 0, result.stderr
    (path,) = Path("out").glob("*/data/days.json")
    return result.stderr, [(day["number"], day["stops"]) for day in json.loads(path.read_bytes())["days"]]


def test_an_earlier_builds_days_stay_until_they_are_dropped(run):
    _, term = publish(run, {-9: "cat,dog", 5: "pig,pen"})
    notes, days = publish(run, {30: "lead,gold"})
    assert days == [*term, (3, "lead gold")]
    assert f"kept 2 days of the earlier build ({date(-9)} to {date(5)})" in notes and "--drop-days" in notes
    assert publish(run, {}, "--title Renamed")[1] == days
    notes, days = publish(run, {30: "lead,gold"}, "--drop-days")
    assert days == [(1, "lead gold")] and "dropped 2 days" in notes
    assert len(publish(run, {}, "--drop-days")[1]) > 300
    notes, days = publish(run, {30: "lead,gold"})
    assert days == [(1, "lead gold")] and "built-in calendar" in notes


def test_a_change_to_a_past_day_is_told_and_renumbers_no_day_that_has_come(run):
    term = {-9: "cat,dog", -7: "pig,pen", 5: "hot,tea", 9: "cold,warm"}
    publish(run, term)
    assert publish(run, term | {5: "hot,pie"})[0] == ""
    notes, days = publish(run, term | {-8: "lead,gold", -7: "pig,sty", 7: "wet,dry"})
    assert [number for number, _ in days] == [1, 3, 2, 4, 5, 6]
    schedule = json.loads(next(Path("out").glob("*/data/days.json")).read_bytes())
    assert [day["date"] for day in schedule["days"] if day.get("backdated")] == [date(-8)]
    added, changed = notes.splitlines()
    assert f"{date(-8)} is past" in added
    assert date(-7) in changed and "from pig to pen into pig to sty" in changed


def test_an_earlier_builds_damaged_days_are_not_lost_unasked(run):
    publish(run, {5: "cat,dog"})
    next(Path("out").glob("*/data/days.json")).write_text("{")
    result = run("site -o out")
    assert result.exit_code == 2 and "--drop-days" in result.stderr
    assert publish(run, {6: "pig,pen"}, "--drop-days")[1] == [(1, "pig pen")]


def test_pyodides_notices_are_whole():
    text = licences(with_python=True).decode()
    for holder in (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Expat maintainers",
        "Meta Platforms",
        "Julian R Seward",
    ):
        assert holder in text and holder.encode() not in licences(with_python=False)


def test_every_faulty_puzzle_is_named_at_once(run):
    faults = {
        ",cat,dog,,": "has no date",
        "soon,cat,dog,,": "is not a day",
        "2027-3-1,cat,cot,,": "also the date of line 2",
        "2027-03-02,child,adult,,": "no ladder",
        "2027-03-03,cat,gold,,": "3 letters",
        "2027-03-04,cat,cat,,": "two different ends",
        "2027-03-05,cat,dog,cat cog dog,": "mend the ladder",
        "2027-03-06,cat,cart,,add": "leave out its moves",
        "2027-03-07,cat,,,": "end",
    }
    rows = ["date,start,end,ladder,moves", "2027-03-01,cat,dog,,", *faults]
    result = run("site -o out --puzzles -", stdin="\n".join(rows))
    lines = result.stderr.splitlines()[-len(faults) :]
    for number, (line, cause) in enumerate(zip(lines, faults.values(), strict=True), 3):
        assert line.startswith(f"  line {number}: ") and cause in line and "--" not in line
    assert (result.exit_code, Path("out").exists()) == (2, False)


@pytest.mark.parametrize(
    ("address", "body"),
    [
        *((name, json.dumps(ASKED[name]).encode()) for name in offered(Front.ROUTE)),
        ("graphemes", None),
        ("solve?start=cold&end=warm&avoid=cord&avoid=wold", None),
        ("solve?start=child&end=adult", None),
        ("solve?start=cat&end=gold", None),
        ("solve?start=cat", None),
        ("solve?start=cat&end=dog&words=upload-0", None),
        ("lists?filename=ru.txt", "кот\nкит\nсобака\n".encode("cp1251")),
        ("lists?filename=empty.txt", b""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_stand_in_replies_as_the_server_does(api, address, body):
    headers = {"Doublets-Wording": "page"}
    reply = api.request("GET" if body is None else "POST", address, content=body, headers=headers)
    status, kind, content = respond(address, body)
    assert (status, kind) == (reply.status_code, reply.headers["content-type"])
    seconds = re.compile(rb'"seconds":[^,]+')  # the one key that varies
    assert seconds.sub(b"", content) == seconds.sub(b"", reply.content)
