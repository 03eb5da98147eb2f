"""A long batch is shared among processes, which must change nothing but the time."""

import io
import json
import os
import random
import signal
import subprocess
import sys

import pytest

from doublets import Lexicon
from doublets.cli import cores

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


def command(*arguments, cores=3):
    pretend = f"import os; os.sched_getaffinity = lambda _: range({cores})"
    patient = "from doublets.cli import batch, main; batch._FIRST_SECONDS = 1e9"
    return [sys.executable, "-c", f"{pretend}; {patient}; main()", *map(str, arguments)]


@pytest.fixture
def pairs(tmp_path):
    chance, words = random.Random(1), [*Lexicon.builtin("common").words(3), "zzq", "c4t", "gold"]
    path = tmp_path / "pairs.txt"
    path.write_text("".join(f"{' '.join(chance.sample(words, 2))}\n" for _ in range(3_100)))
    return path


def test_the_output_is_that_of_one_process(pairs):
    alone, shared = (
        subprocess.run(
            command("solve", "--pairs", pairs, "--json", cores=cores), capture_output=True, check=False
        )
        for cores in (1, 3)
    )
    assert [json.loads(line)["line"] for line in shared.stdout.splitlines()] == list(range(1, 3_101))
    assert (shared.stdout, shared.stderr, shared.returncode) == (alone.stdout, alone.stderr, 2)


@pytest.mark.parametrize("how", ["closed pipe", "ctrl-c"])
def test_a_batch_that_is_cut_short_ends_quietly_and_leaves_no_process(pairs, how):
    with subprocess.Popen(
        command("solve", "--pairs", pairs, "--json"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        for _ in range(1_300):
            process.stdout.readline()
        if how == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read().strip() == b""
    assert process.returncode == (130 if how == "ctrl-c" else 0)
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_the_work_of_a_fork_that_dies_is_still_done():
    script = """
import os
from doublets.cli.cores import shared_map
os.sched_getaffinity, parent = lambda _: range(2), os.getpid()
def work(number):
    if number == 3 and os.getpid() != parent:
        os._exit(1)
    return number, os.getpid() == parent
print(list(shared_map(work, iter(range(6)))))
"""
    done = subprocess.check_output([sys.executable, "-c", script], text=True).strip()
    assert done == str([(number, number in (3, 5)) for number in range(6)])


def test_a_message_that_is_written_in_pieces_arrives_whole():
    class Stopped(io.BytesIO):  # as a pipe is by Ctrl-Z
        def write(self, data):
            return super().write(data[:7])

    cores._send(["cat"] * 100, pipe := Stopped())
    pipe.seek(0)
    assert cores._receive(pipe) == ["cat"] * 100


def test_a_long_file_is_marked_to_its_end_and_its_notes_come_once(tmp_path):
    path = tmp_path / "answers.jsonl"
    rows = [{"answer": "cat cot"}] * 10_500
    rows += [
        {"answer": "Here is my ladder:\ncat -> cot"},
        {"start": "cat", "end": "bat", "answer": "cat bat"},
    ]
    path.write_text("\n".join(map(json.dumps, rows)))
    arguments = command("check", "--answers", path, "--puzzle", "cat,cot")
    done = subprocess.run(arguments, capture_output=True, text=True, check=False)
    assert "a row that names its own puzzle" in done.stdout.splitlines()[-1]
    note, tally = done.stderr.splitlines()
    assert "such as on line 10501" in note
    assert tally == "10,502 rows: 10,501 right, 1 bad"
