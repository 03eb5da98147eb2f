"""Input past a limit is refused before it costs time or memory."""

import sys

from doublets.api import ladders
from doublets.cli import tree


def test_bst_takes_only_so_much(run, monkeypatch):
    monkeypatch.setattr(tree, "MAX_TREE_BYTES", 100)
    assert run("bst -", stdin="1\n" * 50).stdout == "1\n1\n"
    result = run("bst -", stdin="1\n" * 51)
    assert result.exit_code == 2 and "over the limit" in result.stderr


def test_play_takes_no_endless_line(run):
    result = run("play cat dog", stdin="cot\n" + "a" * 20_000)
    assert result.exit_code == 2 and "over 10,000 characters" in result.stderr


def test_a_row_with_a_vast_number_is_bad_and_the_rest_go_on(run):
    rows = '{"start": "cat", "end": "dog", "id": ' + "1" * 1_000_000 + '}\n{"start": "cat", "end": "cot"}\n'
    bad, good = run("solve --pairs - --json", stdin=rows).json()
    assert (bad["line"], "error" in bad, good["steps"]) == (1, True, 1)


def test_a_count_is_exact_however_many_digits_it_has(run, monkeypatch):
    monkeypatch.setattr(ladders, "count_shortest", lambda _: 10**5000)
    limit = sys.get_int_max_str_digits()
    assert f'"count": 1{"0" * 5000}}}' in run("count cat dog --json").stdout
    assert run("count cat dog").stdout.count("0") == 5000
    assert sys.get_int_max_str_digits() == limit


def test_a_key_that_is_nearly_a_vast_number_is_a_word(run):
    key = "1" * 1_000_000 + "x"
    assert run("bst - --json", stdin=key).json()[0]["inorder"] == [key]
