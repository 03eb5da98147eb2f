"""`solve`, the listing commands and the classic ones."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def small(run):
    """Run on a list of a few words."""
    Path("small.txt").write_text("cat\ncot\ncog\ndot\ndog\nelf\n")
    return lambda line, **more: run(f"{line} --words small.txt", **more)


def test_solve_json_has_every_key_with_or_without_a_ladder(small):
    (found,) = small("solve CAT dig --json").json()
    assert found.pop("expanded") > 0
    assert found == {
        "start": "cat", "end": "dig", "method": "shortest", "ladder": ["cat", "cot", "dot", "dog", "dig"],
        "steps": 4, "par": 4, "optimal": True, "bound": None, "unlisted": ["dig"],
    }  # fmt: skip
    result = small("solve cat elf --json")
    (missing,) = result.json()
    assert result.exit_code == 1
    assert missing.keys() == {*found, "expanded", "reason", "message"}
    assert (missing["ladder"], missing["par"], missing["reason"]) == (None, None, "no-neighbours")


def test_an_unlisted_word_is_noted_with_near_spellings(run):
    assert "glod is not in the word list (near spellings: gold, " in run("solve lead glod").stderr


def test_a_bigger_list_is_offered_only_where_it_helps(run):
    assert "--words large has a ladder" in run("solve john jane --words common").stderr.replace(
        "shorter ", ""
    )
    assert run("solve lead gold").stderr == run("solve white black --words large").stderr == ""


def test_time_running_out_is_exit_3(run):
    result = run("solve white black --method bfs --time-limit 1e-9 --json")
    assert (result.exit_code, result.json()[0]["reason"]) == (3, "time-limit")


def test_a_batch_keeps_order_and_goes_on_past_a_bad_row(small):
    Path("pairs.csv").write_text(
        "id,start,end,moves\n1,cat,dog,\n2,cat,gold,\n3,cat,elf,\n4,at,cot,change add\n"
    )
    result = small("solve --pairs pairs.csv --json")
    rows = result.json()
    assert [row["input"] for row in rows] == [{"id": number} for number in "1234"]
    assert [row.get("steps") for row in rows] == [3, None, None, 2]
    assert (rows[1]["error"], rows[1]["line"]) == ("different-sizes", 3)
    assert (result.exit_code, result.stderr) == (2, "4 rows: 2 solved, 1 bad, 1 with no ladder\n")
    assert small("solve --pairs -", stdin="cat elf\n").exit_code == 0


def test_a_line_of_words_is_set_links_unless_it_is_a_ladder(small):
    rows = small("solve --pairs - --json", stdin="cot dot dog cog\ncat dog cog\n").json()
    assert [(row.get("via"), row["steps"]) for row in rows] == [(None, 1), (["dog"], 4)]


def test_a_result_reads_back_as_a_puzzle(small):
    first = small("solve at cot dog --moves change,add --json")
    (again,) = small("solve --pairs - --json", stdin=first.stdout).json()
    assert json.loads(first.stdout).items() <= again.items()


def test_an_encoding_for_the_list_leaves_utf8_pairs_alone(run):
    Path("old.txt").write_bytes("båt\nbår\nfår\n".encode("latin-1"))
    Path("pairs.txt").write_text("båt får\n", "utf-8")
    assert run("solve --pairs pairs.txt --words old.txt --encoding latin-1 --json").json()[0]["steps"] == 2


def test_lists_join_and_come_from_the_environment(run, monkeypatch):
    Path("my words.csv").write_text("word,fr\ncat,chat\ndog,chien\n")
    Path("more.txt").write_text("emu\n")
    assert (
        run("words --words 'my words.csv' --words more.txt --add elk --avoid cat").stdout == "dog\nelk\nemu\n"
    )
    monkeypatch.setenv("DOUBLETS_WORDS", "my words.csv")
    assert run("words --column fr").stdout == "chat\nchien\n"


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("count cat dog", "2 shortest ladders of 3 steps\n"),
        ("ladders cat dog --avoid dot", "cat -> cot -> cog -> dog\n"),
        ("ladders cat dog --limit 0", ""),
        ("levels cat --avoid cog", "cat\ncot\ndot\ndog\n"),
        ("words --near cot --match c*", "cat\ncog\n"),
    ],
)
def test_text(small, line, printed):
    result = small(line)
    assert (result.exit_code, result.stdout) == (0, printed)


@pytest.mark.parametrize("command", ["solve", "ladders", "count", "sweep", "export -o x.dot", "play"])
def test_no_ladder_is_exit_1_with_the_reason(small, command):
    result = small(f"{command} cat elf")
    assert result.exit_code == 1
    assert "one step from elf" in result.output


def test_bst_takes_negative_keys(run):
    assert run("bst 2 -5 10 -1.5").stdout == "-5 -1.5 2 10\n2\n-5 10\n-1.5\n"


def test_export_never_writes_over_its_list(run):
    Path("list.csv").write_text("cat\ncot\n")
    assert run("export --letters 3 --words list.csv -o ./list.csv").exit_code == 2
    assert Path("list.csv").read_text() == "cat\ncot\n"
