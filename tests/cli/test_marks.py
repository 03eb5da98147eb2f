"""`check --answers`: which field is marked, against which puzzle, and for how many marks."""

import json
from pathlib import Path

import pytest

from doublets import WordGraph
from doublets.files.record import Record
from doublets.puzzle import check

RIGHT, WRONG = "cat cot dot dog", "cat dog"
PUZZLE = {"start": "cat", "end": "dog"}


@pytest.fixture
def mark(run):
    def marked(*rows, options=""):
        text = "\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows)
        return run(f"check --json --answers - {options}", stdin=text)

    return marked


def valid(result):
    return [row.get("valid", row.get("error")) for row in result.json()]


@pytest.mark.parametrize(
    "field", ["response", "prediction", "completion", "model_output", "Model Answer", "student_answer"]
)
def test_a_reply_is_marked_and_not_the_reference_beside_it(mark, field):
    rows = [
        PUZZLE | {"answer": RIGHT, field: "I do not know"},
        PUZZLE | {"answer": WRONG, field: RIGHT},
        PUZZLE | {"answer": RIGHT, field: None},
        PUZZLE | {"answer": RIGHT},
    ]
    result = mark(*rows)
    assert valid(result) == [False, True, False, False]
    assert result.json()[0]["input"]["answer"] == RIGHT
    assert valid(mark(*rows, options="--field answer")) == [True, False, True, True]


@pytest.mark.parametrize("other", ["prediction", "guess"])
def test_two_fields_that_could_be_marked_need_a_choice(mark, other):
    row = PUZZLE | {"response" if other == "prediction" else "answer": RIGHT, other: WRONG}
    refused = mark(row)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "--field" in refused.stderr
    assert valid(mark(row, options=f"--field {other.upper()}")) == [False]


def test_any_field_may_be_chosen(mark):
    assert valid(mark("start,end,attempt,GPT,answer", f"cat,dog,2,{RIGHT},", options="--field gpt")) == [True]
    assert valid(mark("start,end,attempt,answer", f"cat,dog,2,{RIGHT}")) == [True]
    assert "GPT" in mark("start,end,GPT", f"cat,dog,{RIGHT}", options="--field gtp").stderr


def test_a_row_is_never_its_own_puzzle_where_the_file_says_otherwise(mark):
    assert valid(mark("start,end,answer", f"cat,dog,{RIGHT}", ",,cat cot", "cat,,cat cot")) == [
        True,
        "bad-row",
        "bad-row",
    ]
    assert valid(mark(PUZZLE | {"answer": RIGHT}, {"answer": "cat cot"})) == [True, "bad-row"]
    assert valid(mark({"answer": RIGHT, "response": "cat cot"})) == [False]
    assert valid(mark({"ladder": RIGHT, "answer": "cat cot"})) == [False]


def test_the_ladder_that_counts_sets_out_from_the_given_start(mark):
    reply = {"response": "cat -> cot -> dot -> dog, unlike bat -> bot -> dot"}
    assert valid(mark(reply, options="--puzzle cat,dog")) == [True]


def test_marks_count_from_the_par_to_meet():
    graph = WordGraph(["cat", "cot", "cog", "dog", "bat", "bag", "bog", "hat"])
    rungs, long = graph.lexicon.edited(avoid=["cog"]), ("cat", "hat", "bat", "bag", "bog", "dog")

    def marks(answer, key=None, rungs=None):
        return check(graph, answer, Record(0, "cat", "dog", ladder=key), rungs=rungs).marks

    assert [marks(long), marks(long, rungs=rungs), marks(long, long)] == [4, 5, 6]
    assert marks("cat cot cog dog", long, rungs) == 6
    assert marks(long, ("cat", "hat", "bat", "bad", "bag", "bog", "dog")) == 4  # that key is not right
    assert marks(long, rungs=graph.lexicon.edited(avoid=["cog", "bog"])) == 4  # no everyday ladder


@pytest.mark.parametrize(
    "command",
    [
        "generate --related --count 150",
        "generate --count 20 --theme animals --rungs children",
        "generate --count 20 --words common --steps 7",
        "generate --count 5 --words enable --letters 3 --moves change,anagram --tiles sh",
        "lesson --count 3",
        "lesson --through rain,trayn,play",
        "phonics --graphemes p,l,t,m,s,n,r,a,ai,a_e,i,i_e,sh --count 20 --moves change,add,drop",
        "phonics --graphemes p,l,t,m,s,n,r,a,ai,a_e --count 10 --words standard",
        "generate --words children --language de --count 10",
        "tasks --words children --language es --count 10",
    ],
)
def test_every_key_that_we_write_has_full_marks(run, mark, command):
    records = run(f"{command} --seed 1 --json").json()
    verdicts = mark(*records, options="--field ladder").json()
    assert len(verdicts) == len(records) > 0
    for record, verdict in zip(records, verdicts, strict=True):
        ends = record.get("graphemes") or record["ladder"]
        assert verdict["problems"] == []
        assert verdict["marks"] == len(ends[0]) + len(ends[-1]) or "tiles" in record


def test_a_chain_is_marked_by_its_graphemes(mark):
    chain = {
        "ladder": ["pale", "pail", "tail"],
        "graphemes": [["p", "a_e", "l"], ["p", "ai", "l"], ["t", "ai", "l"]],
    }
    answers = ["pale pail tail", "pale tale tail", "pale tail", "pale pal pail tail", "pale ale tale tail"]
    assert valid(mark(*(chain | {"answer": each} for each in answers))) == [True, True, False, True, False]


def test_a_record_is_marked_on_the_list_that_it_names(mark):
    row = {"start": "head", "end": "tail", "answer": "head heid heil hail tail"}
    assert valid(mark(row, row | {"words": "common"}, row | {"words": "comon"}, row | {"words": 5})) == [
        True,
        False,
        "unknown-list",
        True,
    ]


def test_a_pupils_language_does_not_choose_the_list(mark):
    assert valid(mark({"start": "cat", "end": "dog", "answer": "cat cot dot dog", "language": "es"})) == [
        True
    ]


def test_rows_can_be_summed_up_by_their_list(mark):
    row = {"start": "head", "end": "tail", "answer": "head heid heil hail tail"}
    summary = mark(row | {"words": "common"}, row | {"words": "large"}, options="--by words").stderr
    assert [line.split()[:3] for line in summary.splitlines()[-2:]] == [
        ["common", "1", "0"],
        ["large", "1", "1"],
    ]


def test_a_puzzle_from_an_own_list_in_another_language_needs_that_list(run, mark):
    Path("own.txt").write_text("satz\nsatt\nsaft\nhaft\n")
    (row,) = run("generate --words own.txt --language de --steps 3 --seed 1 --json").json()
    assert valid(mark(row, options="--field ladder")) == ["unknown-list"]
    assert valid(mark(row, options="--field ladder --words own.txt")) == [True]
