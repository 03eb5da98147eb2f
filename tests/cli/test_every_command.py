"""What all the commands have in common, as real processes where that matters."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import HEEDING_CTRL_C

from doublets.cli.app import COMMANDS

DOUBLETS = [sys.executable, "-m", "doublets"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")


def output(line, **environment):
    return subprocess.check_output([*DOUBLETS, *shlex.split(line)], env=os.environ | environment)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve cat gold", "3 letters"),
        ("solve '' cat", "empty"),
        (f"solve {'a' * 65} {'b' * 65}", "at most 64"),
        ("solve cat", "a start and an end"),
        ("solve cat dog --words nowhere.txt", "nowhere.txt"),
        ("solve cat dog --words .", "folder"),
        ("solve cat dog --words noise.bin", "binary"),
        ("solve cat dog --words https://example.invalid/list", "save the page"),
        ("solve cat dog --pairs x.txt", "--pairs"),
        ("solve --pairs a --pairs b", "one file"),
        ("solve --pairs - --words -", "standard input"),
        ("solve --pairs - --method greedy --moves add", "greedy"),
        ("solve --pairs - --avoid c4t", "c4t"),
        ("solve cat dog --avoid dog", "given and avoided"),
        ("solve cat dog --moves swap", "swap"),
        ("solve cat dog --moves ''", "no move"),
        ("solve cat dog --encoding klingon", "klingon"),
        ("solve cat dog --column 2", "--column"),
        ("solve cat dog --time-limit nan", "time limit"),
        ("ladders cat dog --limit -1", "--limit"),
        ("words --moves add", "--near"),
        ("bst", "at least one key"),
        ("bst 1 --jsn", "--jsn"),
        ("generate --daily --seed 1", "--seed"),
        ("generate --date tomorrow", "--date"),
        ("generate --steps 6-4", "backwards"),
        ("check", "words of an answer"),
        ("check cat --puzzle cat", "a start and an end"),
        ("play cat dog --letters 3", "--letters"),
        ("stats", "--letters"),
        ("export --letters 3 -o x.png", ".graphml"),
        ("export --letters 3 -o nowhere/x.csv", "cannot write"),
        ("ladder cat dog", "ladder"),
    ],
)
def test_bad_input_gets_one_message_and_exit_2(run, line, cause):
    Path("noise.bin").write_bytes(bytes(range(256)) * 8)
    result = run(line, stdin="cat dog\n")
    assert (result.exit_code, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert cause in message


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_examples_that_run(run, name):
    examples = [
        line.split(None, 1)[1]
        for line in run(f"{name} --help").stdout.splitlines()
        if line.startswith("    doublets ")
    ]
    assert examples
    for example in examples:
        # These need files or a port, and have tests of their own.
        if name not in ("serve", "worksheet"):
            line, _, target = example.partition(" > ")
            result = run(line, stdin="")
            assert result.exit_code == (name == "play"), example
            if target:
                Path(target).write_text(result.stdout, "utf-8")


def test_help_lists_no_argument_among_the_options(run):
    assert run("check --help").stdout.partition("Options:\n")[2].lstrip().startswith("--")


def test_output_is_the_same_in_any_locale_and_hash_order():
    for line in ("generate --count 5 --seed 1 --json", "ladders café safe --add cafe,cafá --within 1"):
        assert output(line, PYTHONHASHSEED="1") == output(line, PYTHONHASHSEED="2", PYTHONIOENCODING="ascii")


def test_version_names_the_kernel():
    assert b"interpreted kernel, word data 2" in output("--version", DOUBLETS_KERNEL="interpreted")


def test_solve_imports_nothing_heavy():
    script = "import sys\nfrom doublets.cli import main\ntry: main()\nfinally: print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", script, "solve", "lead", "gold"], text=True
    ).split()
    assert not {"rich", "numpy", "msgspec", "importlib.metadata", "platformdirs"} & set(loaded)


@posix_only
@pytest.mark.parametrize(
    ("line", "status"),
    [("solve cat dog >&-", 0), ("bst - <&-", 2), ("export --letters 3 --words - -o l.csv < l.csv", 2)],
)
def test_closed_and_redirected_streams(tmp_path, line, status):
    (tmp_path / "l.csv").write_text("cat\ncot\n")
    done = subprocess.run(f"{shlex.join(DOUBLETS)} {line}", shell=True, cwd=tmp_path, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


def test_completion():
    words = {
        "_DOUBLETS_COMPLETE": "bash_complete",
        "COMP_WORDS": "doublets solve --words la",
        "COMP_CWORD": "3",
    }
    assert output("", **words).split() == [b"plain,large"]


@posix_only
@pytest.mark.parametrize(("stop", "status"), [("pipe", 0), ("interrupt", 130)])
def test_an_endless_listing_stops_quietly(stop, status):
    with subprocess.Popen(
        [*DOUBLETS, "ladders", "cat", "dog", "--within", "99"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        **HEEDING_CTRL_C,
    ) as process:
        assert process.stdout.readline().startswith(b"cat")
        if stop == "pipe":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert (process.stderr.read().strip(), process.wait()) == (b"", status)


@posix_only
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_marks_the_changed_letter(no_color):
    reader, terminal = os.openpty()
    subprocess.run(
        [*DOUBLETS, "solve", "cat", "cot"], stdout=terminal, env=os.environ | {"NO_COLOR": no_color}
    )
    printed = os.read(reader, 1000)
    os.close(reader)
    os.close(terminal)
    assert printed.startswith(b"cat -> cot" if no_color else b"cat -> c\x1b[")
