import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from doublets.phonics import GRAPHEME_GROUPS

SATPIN = "phonics --graphemes s,a,t,p,i,n"


def test_text_has_a_word_a_line_with_its_prompt(run):
    result = run("phonics --graphemes a,t,s,p --moves add --steps 2 --seed 1 --words -", stdin="at pat spat")
    assert result.stdout == "at\npat   add p at the start\nspat  add s at the start\n"
    assert result.exit_code == 0


def test_json(run):
    result = run(
        "phonics --graphemes c,a_e,k,s --moves drop --steps 1 --seed 7 --json --words -", stdin="cake\ncakes"
    )
    assert result.json() == [
        {
            "format": 1,
            "start": "cakes",
            "end": "cake",
            "moves": ["drop"],
            "ladder": ["cakes", "cake"],
            "steps": 1,
            "graphemes": [["c", "a_e", "k", "s"], ["c", "a_e", "k"]],
            "prompts": ["take away s"],
            "harder": [],
            "seed": 7,
        }
    ]


def test_the_defaults_and_the_drawn_seed(run):
    result = run(f"{SATPIN} --json")
    (chain,) = result.json()
    assert chain["steps"] == 8
    assert "moves" not in chain
    (seed,) = re.findall(r"--seed (\d+)", result.stderr)
    again = run(f"{SATPIN} --json --seed {seed}")
    assert (again.stdout, again.stderr) == (result.stdout, "")


def test_hashing_does_not_change_the_chains():
    command = [sys.executable, "-m", "doublets", *f"{SATPIN},m,d,o --focus sh --count 3 --seed x".split()]
    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"}
    assert len(outputs) == 1


def test_too_few_chains_are_printed_and_exit_1(run):
    result = run("phonics --graphemes ch,b,i,n --steps 1 --count 3 --json --words -", stdin="chin\nbin")
    assert (result.exit_code, len(result.json())) == (1, 1)
    assert "only 1 chain of 1 step" in result.stderr


def test_no_chain_says_how_long_one_can_be(run):
    result = run(
        "phonics --graphemes c,h,a,t --moves change,add,drop --steps 3 --words -", stdin="at\ncat\nhat\nchat"
    )
    assert (result.exit_code, result.stdout) == (1, "")
    assert "the longest possible has 2 steps" in result.stderr


def test_words_with_no_pronunciation_are_noted(run):
    Path("mine.txt").write_text("sat\nsit\nsut\n")
    for lists in ("--words mine.txt", "--words common --words mine.txt"):
        assert (
            "left out 1 word with no known pronunciation (sut)" in run(f"{SATPIN} --steps 1 {lists}").stderr
        )


def test_added_words_that_cannot_be_used_are_noted(run):
    stderr = run(f"{SATPIN} --add was,ship,nin,sat").stderr
    assert re.findall(r"'(\w+)' is left out, since it (.*)", stderr) == [
        ("was", "does not sound as it is spelled"),
        ("ship", "needs sh"),
        ("nin", "has no known pronunciation"),
    ]


def test_harder_words_are_noted(run):
    assert "the class knows: tat" in run(f"{SATPIN} --steps 1 --words -", stdin="sat\ntat").stderr


def test_avoid(run):
    found = run(f"{SATPIN} --steps 4 --count 20 --avoid sat,pin --seed 1 --json").json()
    assert len(found) == 20
    assert not {"sat", "pin"} & {word for chain in found for word in chain["ladder"]}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--graphemes zxq", "zxq"),
        ("--focus zxq", "zxq"),
        ("--moves anagram", "anagram"),
        ("--tiles ch", "tiles"),
        ("--steps 0", "--steps"),
        ("--count 1000000 --graphemes m,d,o", "at most"),
    ],
)
def test_bad_input_is_one_message(run, options, cause):
    result = run(f"{SATPIN} {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert cause in message


def test_the_help_lists_every_grapheme(run):
    known = {name for names in GRAPHEME_GROUPS.values() for name in names}
    assert known <= set(run("phonics --help").stdout.split())


def test_an_earlier_file_is_excluded(run):
    command = "phonics --scheme jolly --upto sh --count 3 --seed 1 --json"
    first = run(command)
    Path("old.jsonl").write_text(first.stdout)
    ladders = [chain["ladder"] for chain in first.json() + run(f"{command} --exclude old.jsonl").json()]
    assert len(set(map(tuple, ladders))) == 6


@pytest.mark.parametrize("words", ["ship tip", "cap cape"])
def test_a_saved_chain_is_marked_and_solved_by_its_graphemes(run, words):
    (chain,) = run(f"{SATPIN},c,sh,a_e --steps 1 --json --words -", stdin=words.replace(" ", "\n")).json()
    Path("chain.jsonl").write_text(json.dumps(chain | {"answer": chain["ladder"]}))
    assert run("check --answers chain.jsonl").exit_code == 0
    assert run("solve --pairs chain.jsonl --json").json()[0]["steps"] == 1
