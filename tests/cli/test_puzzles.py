"""`generate`, `check`, `hint` and `play`."""

import datetime
import json
import re
from pathlib import Path

import pytest

# As `generate --json` and `phonics --json` first wrote them. Files like this must always open.
FORMAT_1 = """\
{"format": 1, "start": "lead", "end": "gold", "par": 3, "ladder": ["lead", "load", "goad", "gold"], \
"solutions": 1, "difficulty": "easy", "seed": 1}
{"format": 1, "start": "at", "end": "cot", "moves": ["change", "add"], "par": 2, \
"ladder": ["at", "cat", "cot"], "solutions": 3, "difficulty": "easy", "date": "2030-01-01"}
{"format": 1, "start": "chin", "end": "bit", "ladder": ["chin", "bin", "bit"], "steps": 2, \
"graphemes": [["ch", "i", "n"], ["b", "i", "n"], ["b", "i", "t"]], \
"prompts": ["change ch to b", "change n to t"], "harder": [], "seed": 1}
"""


def test_format_1_still_opens(run):
    Path("saved.jsonl").write_text(FORMAT_1)
    assert run("worksheet --puzzles saved.jsonl -o sheet.html").exit_code == 0
    assert "change ch to b" in " ".join(Path("sheet.html").read_text("utf-8").lower().split())
    assert [row.get("steps") for row in run("solve --pairs saved.jsonl --json").json()[:2]] == [3, 2]


def test_generated_puzzles_with_answers_added_are_a_file_of_answers(run):
    puzzles = run("generate --count 3 --seed 1 --moves change,anagram --json").json()
    answers = [puzzles[0]["ladder"], "I give up!", None]
    lines = [
        json.dumps({**puzzle, "answer": answer}) for puzzle, answer in zip(puzzles, answers, strict=True)
    ]
    result = run("check --answers - --json", stdin="\n".join(lines))
    assert [(row["marks"], row["par"]) for row in result.json()] == [
        (marks, puzzle["par"]) for marks, puzzle in zip([8, 0, 0], puzzles, strict=True)
    ]
    assert (result.exit_code, result.stderr) == (0, "3 rows: 2 wrong, 1 right\n")


def test_with_no_answers_a_table_of_ladders_is_marked_but_a_setters_file_is_not(run):
    assert run("check --answers - --json", stdin="start,end,chain\ncat,dot,cat cot dot\n").json()[0]["valid"]
    assert run("check --answers -", stdin=FORMAT_1).exit_code == 2


def test_a_class_may_share_one_puzzle(run):
    result = run("check --answers - --puzzle cat,dot", stdin="name,answer\nAda,cat cot dot\nBo,cat cot\n")
    assert result.stdout.splitlines() == [
        "Ada (cat to dot): right: 2 steps, par 2, 6 marks",
        "Bo (cat to dot): wrong: par 2, 0 marks; step 1: the ladder must end at dot, not cot",
    ]


@pytest.mark.parametrize("how", ["--json", "", "--solutions"])
@pytest.mark.parametrize("when", ["--seed 1", "--date 2030-01-01"])
def test_whatever_generate_prints_can_be_excluded(run, how, when):
    Path("last.txt").write_text(run(f"generate --count 4 {when} {how}").stdout)
    first, second = (
        run(f"generate --count 4 {when} --json {more}").json() for more in ("", "--exclude last.txt")
    )
    assert not {(p["start"], p["end"]) for p in first} & {(p["start"], p["end"]) for p in second}


def test_a_drawn_seed_is_reported(run):
    first = run("generate")
    assert run("generate", *re.search(r"--seed \d+", first.stderr)[0].split()).stdout == first.stdout


def test_daily_is_today(run):
    (puzzle,) = run("generate --daily --json").json()
    assert run("generate --json --date", puzzle["date"]).json() == [puzzle]
    assert (datetime.date.today() - datetime.date.fromisoformat(puzzle["date"])).days in (0, 1)


def test_too_few_puzzles_are_printed_with_exit_1(run):
    result = run("generate --letters 3 --steps 2 --count 5 --seed 1 --words -", stdin="cat\ncot\ndot\n")
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 1)
    assert "only 1 puzzle of 3 letters" in result.stderr


def test_a_text_hint_hides_the_word(run):
    assert run("hint lead --puzzle lead,gold").stdout == "change letter 2 (3 steps left)\n"
    assert run("hint lead gold --puzzle lead,gold").exit_code == 1


def test_a_game_with_a_slip_hints_and_an_undo(run):
    result = run("play lead gold", stdin="lend\nundo\nzzzz\n?\n/hint\nLOAD\ngoad gold\nunread\n")
    assert result.exit_code == 0
    assert "lead to zzzz changes 4 letters, not one; try again" in result.stdout
    assert "hint: change letter 2\n     hint: change letter 2, to make load" in result.stdout
    assert result.stdout.endswith("Par is 3. You score 8 marks of 8.\nSolved in 3 steps.\n")


@pytest.mark.parametrize("lines", ["hint\n", "hint\nquit\nmint\n"])
def test_a_command_that_is_a_good_move_is_played(run, lines):
    result = run("play hunt mint --json", stdin=lines)
    assert (result.exit_code, result.json()[0]["answer"]) == (1, ["hunt", "hint"])
    assert result.stderr.endswith("You stopped after 1 step.\n")
