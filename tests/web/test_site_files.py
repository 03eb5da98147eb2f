"""What `doublets site` writes, and what it refuses."""

import json
import re
from pathlib import Path

import pytest
from test_api import ASKED

from doublets import WordGraph
from doublets.api.browser import respond
from doublets.lexicon import Lexicon
from doublets.puzzle import check
from doublets.web.routes import ROUTES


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
    result = run("site -o out --puzzles -", stdin=f"{rows}2027-03-04,zat,cot,,zat cat cot\n")
    assert result.stderr == "note: line 4: zat is not in the word list\n"
    (path,) = Path("out").glob("*/data/days.json")
    days = json.loads(path.read_bytes())["days"]
    assert [(day["date"], day["stops"]) for day in days] == [
        ("2027-03-01", "cat cut dog"),
        ("2027-03-02", "cold warm"),
        ("2027-03-04", "zat cot"),
    ]
    graph = WordGraph(Lexicon.builtin("large"))
    assert all(check(graph, day["ladder"], day["stops"]).valid for day in days)


def test_every_faulty_puzzle_is_named_at_once(run):
    faults = {
        ",cat,dog,,": "has no date",
        "1/3/2027,cat,dog,,": "is not a day",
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
        *((name, json.dumps(ASKED[name]).encode()) for name in ROUTES),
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
