"""The released commands: their options, exit codes and JSON keys, and the files that they wrote."""

import json
import shutil

import click
import pytest
from released.surface import HERE, keys, recorded

from doublets.cli.app import cli

RELEASED = recorded("commands")
SAVED = sorted(path.name for path in (HERE / "saved").glob("*.jsonl"))


@pytest.fixture(autouse=True)
def _saved_files(tmp_path):
    shutil.copytree(HERE / "saved", tmp_path, dirs_exist_ok=True)


def options(name):
    """A command's options. One that takes a value ends in `=`."""
    context = click.Context(cli)
    command = cli if name == "doublets" else cli.get_command(context, name)
    return {
        spelling + ("" if option.is_flag else "=")
        for option in command.params
        if isinstance(option, click.Option)
        for spelling in option.opts + option.secondary_opts
    }


def saved(name):
    return [json.loads(line) for line in (HERE / "saved" / name).read_text(encoding="utf-8").splitlines()]


def ends(records):
    return [(record["start"], record["end"]) for record in records]


@pytest.mark.parametrize("name", RELEASED["options"])
def test_a_command_keeps_its_options(name):
    was = RELEASED["options"][name].replace("WORD_OPTIONS", RELEASED["WORD_OPTIONS"])
    assert set(was.split()) - options(name) == set()


@pytest.mark.parametrize("line", RELEASED["runs"])
def test_a_run_keeps_its_exit_code_and_keys(run, line):
    exit_code, was = RELEASED["runs"][line]
    command, _, typed = line.partition(" <<< ")
    result = run(command, "--json", stdin=typed.replace(" ", "\n"))
    assert result.exit_code == exit_code, result.stderr
    assert set(was.split()) - keys(result.json()) == set()


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_is_solved(run, name):
    result = run("solve --json --words large --pairs", name)
    assert result.exit_code == 0, result.stderr
    assert ends(result.json()) == ends(saved(name))
    assert all(row["ladder"] for row in result.json())


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_is_marked(run, name):
    answered = "\n".join(json.dumps({**record, "answer": record["ladder"]}) for record in saved(name))
    tiles = ["--tiles", "sh,ck"] if name == "chains.jsonl" else []  # a chain's record names none
    result = run("check --json --answers -", *tiles, stdin=answered)
    assert result.exit_code == 0, result.stderr
    assert ends(result.json()) == ends(saved(name))
    assert all(row["valid"] for row in result.json())


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_is_excluded(run, tmp_path, name):
    first = saved(name)[0]
    (tmp_path / "few.txt").write_text("\n".join(first["ladder"]))
    steps, letters = len(first["ladder"]) - 1, len(first["start"])
    line = f"generate --json --seed 1 --words few.txt --steps {steps} --letters {letters} --count 50"
    before, after = run(line), run(line, "--exclude", name)
    assert after.exit_code in (0, 1), after.stderr
    pair = {first["start"], first["end"]}
    assert pair not in map(set, ends(after.json()))
    if name == "puzzles.jsonl":  # the others' ladders need more than plain changes, or are not the shortest
        assert pair in map(set, ends(before.json()))


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_is_printed(run, tmp_path, name):
    result = run("worksheet -o sheet.html --puzzles", name)
    assert result.exit_code == 0, result.stderr
    page = (tmp_path / "sheet.html").read_text(encoding="utf-8").lower()
    assert [word for record in saved(name) for word in record["ladder"] if word not in page] == []
