"""A long batch is worked out in blocks, by threads, which must change nothing but the time."""

import json
import random
import signal
import subprocess
import sys

import pytest
from support import HEEDING_CTRL_C

from doublets import InputError, Lexicon, api

pytestmark = pytest.mark.kernel


@pytest.fixture
def pairs(tmp_path):
    chance, words = random.Random(1), [*Lexicon.builtin("common").words(3), "zzq", "c4t", "gold"]
    path = tmp_path / "pairs.txt"
    path.write_text("".join(f"{' '.join(chance.sample(words, 2))}\n" for _ in range(6_000)))
    return path


@pytest.mark.parametrize("moves", ["change", "change,drop"])
def test_each_row_has_the_answer_that_it_would_have_alone(run, pairs, moves):
    result, context = run("solve --json --words common --moves", moves, "--pairs", pairs), api.Context()
    rows = zip(pairs.read_text().splitlines(), result.json(), strict=True)
    for number, (line, answer) in enumerate(rows, 1):
        start, end = line.split()
        try:
            alone = api.run("solve", {"start": start, "end": end, "words": "common", "moves": moves}, context)
        except InputError as error:
            alone = {"error": error.code, "message": answer["message"]}
        assert answer == alone | {"line": number, "input": {}}


def test_text_that_utf8_cannot_hold_is_given_back(run):
    row = {"start": "cat", "end": "cot", "name": "Zo\ud800"}
    done = subprocess.run(
        [sys.executable, "-m", "doublets", "solve", "--pairs", "-", "--json"],
        input=json.dumps(row).encode(),
        capture_output=True,
    )
    assert json.loads(done.stdout)["input"] == {"name": row["name"]}


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
@pytest.mark.parametrize("how", ["closed pipe", "ctrl-c"])
def test_a_batch_that_is_cut_short_ends_quietly(pairs, how):
    with subprocess.Popen(
        [sys.executable, "-m", "doublets", "solve", "--pairs", pairs, "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        **HEEDING_CTRL_C,
    ) as process:
        for _ in range(1_300):
            process.stdout.readline()
        if how == "ctrl-c":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read().strip() == b""
    assert process.returncode == (130 if how == "ctrl-c" else 0)
