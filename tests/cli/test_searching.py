"""`fill`, `compare`, `--trace`, and how the command words its advice."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from doublets import Lexicon, api
from doublets.limits import Deadline


@pytest.fixture
def small(run):
    Path("small.txt").write_text("cat\ncot\ncog\ndot\ndog\nelf\n")
    return lambda line, **more: run(f"{line} --words small.txt", **more)


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_fill_prints_ladders_or_says_which_row(small):
    result = small("fill cat _ d?? dig")
    assert (result.exit_code, result.stdout) == (1, "") and "row 3 (d??)" in result.stderr
    assert "note: a ladder fits with 1 more row after row 2" in result.stderr
    assert small("fill --bank dot,cat,cot --limit 1").stdout == "cat -> cot -> dot\n"
    assert small("fill CAT _ _ dog --limit 1 --avoid dot").stdout == "cat -> cot -> cog -> dog\n"
    assert api.run("fill", {"slots": "cat _ dog"})["slot"] == 2


def test_fill_keeps_the_ladders_that_it_found_in_time(small, monkeypatch):
    deadline = Deadline()
    monkeypatch.setattr("doublets.cli.context.Files.deadline", deadline)
    monkeypatch.setattr("doublets.cli.ladders.ladder_text", lambda words, _: deadline.end() or words[2])
    result = small("fill cat _ _ dog")
    assert (result.exit_code, result.stdout, "time ran out" in result.stderr) == (0, "dot\n", True)
    assert small("fill cat _ _ dog").exit_code == 3


def test_a_trace_is_a_table_and_is_given_with_no_ladder_too(small):
    assert small("solve cat dot --method astar --trace").stdout.splitlines()[:3] == [
        "taken  word  parent  steps  score",
        "    1  cat   -           0      2",
        "    2  cot   cat         1      2",
    ]
    (answer,) = small("solve cat elf --method bfs --trace --json").json()
    assert answer["expanded"] == len(answer["trace"]) == 5 and "score" not in answer["trace"][0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve cat dog --trace --method longest", "no trace"),
        ("solve cat cot dog --trace", "Set Links"),
        ("solve --pairs - --trace", "--trace"),
        ("solve cat dog --explain", "--json"),
        ("compare cat", "a start and an end"),
        ("compare cat dog --methods dfs", "dfs"),
        ("compare cat dog --methods greedy --moves add", "greedy"),
        ("compare cat dog -o x.png", ".svg"),
        ("compare cat dog -o x.svg --methods familiar", "no trace"),
        ("compare --pairs - -o x.svg", "-o"),
        ("fill", "rows"),
        ("fill cat _ dog --avoid dog", "given and avoided"),
        ("solve tea coffee", "one size, or use --moves change,chunk --words common"),
        ("solve cold warmm", "warmm is not in the word list: try warm"),
        ("fill cold _ _ _ warmm", "warmm is not in the word list: try warm"),
    ],
)
def test_what_cannot_work_is_refused(run, line, cause):
    result = run(line, stdin="cat dog\n")
    assert (result.exit_code, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert cause in message


def test_compare_gives_what_each_solve_gives(run):
    runs = run("compare rains plain --json").json()
    assert [each["method"] for each in runs] == ["shortest", "bfs", "astar", "greedy"]
    for each in runs:
        (solved,) = run(f"solve rains plain --json --method {each['method']}").json()
        assert each.pop("seconds") > 0 and each.items() <= solved.items()


def test_compare_leaves_out_greedy_for_other_moves_and_counts_the_work_of_a_no(small):
    result = small("compare cat elf --moves change,add --json")
    assert (result.exit_code, "greedy is left out" in result.stderr) == (1, True)
    assert [(each["steps"], each["expanded"]) for each in result.json()] == [(None, 0), (None, 5), (None, 5)]


def test_a_batch_ends_with_a_summary_for_each_method(small):
    pairs = "cat dog\ncat gold\ncat elf\ncat cot\n"
    result = small("compare --pairs - --methods bfs,astar", stdin=pairs)
    assert result.exit_code == 2
    assert [line.split()[:5] for line in result.stdout.splitlines()[-2:]] == [
        ["bfs", "2", "2", "2.0", "3.5"],
        ["astar", "2", "2", "2.0", "3.0"],
    ]
    result = small("compare --pairs - --methods bfs,astar --json", stdin=pairs)
    assert [row["line"] for row in result.json()] == [1, 1, 2, 3, 3, 4, 4] and "at par" in result.stderr


def test_the_picture_names_every_word_of_a_small_search(run):
    run("compare cat dog --methods bfs -o search.svg")
    (solved,) = run("solve cat dog --method bfs --trace --json").json()
    drawn = " ".join(texts(Path("search.svg").read_text("utf-8"))).split()
    crude = {visit["word"] for visit in solved["trace"] if visit.get("crude")}
    assert {visit["word"] for visit in solved["trace"]} - set(drawn) == crude
    assert drawn.count("···") == len(crude) > 0


def test_the_picture_of_thousands_of_words_stays_small():
    svg = api.run("comparison", {"start": "rains", "end": "plain", "words": "large"})["svg"]
    looked = [int(text.split()[2].replace(",", "")) for text in texts(svg) if text.startswith("looked at")]
    assert max(looked) > 2000 and len(texts(svg)) < 250


def test_advice_is_worded_for_the_command(run):
    Path("mine.txt").write_text("cat\nat\nit\npit\n")
    assert "if a step may add or drop a letter: use --moves change,add,drop" in run(
        "solve cat pit --words mine.txt"
    ).stderr  # fmt: skip
    greedy = run("solve cat pit --words mine.txt --method greedy").stderr
    assert "use --moves change,add,drop --method shortest" in greedy
    assert "in the usual words: use --words standard" in greedy


def test_a_misspelling_is_noted_at_any_size_and_among_the_avoided(run):
    assert "(near spellings: warm, " in run("solve cold warmm --moves change,add,drop").stderr
    note = "cordd is not in the word list, so avoiding it changes nothing (near spellings: cord)"
    assert note in run("solve cold warm --avoid cordd").stderr


def test_a_near_spelling_has_the_size_of_the_other_words(run):
    for line in ("solve cold wram", "fill c??? _ wram", "solve cold warm --avoid wram"):
        near = re.search(r"near spellings: (.*)\)", run(line).stderr)[1].split(", ")
        assert set(map(len, near)) == {4}
    assert " ram" in run("solve cold wram --moves change,add,drop").stderr


def test_no_crude_word_is_offered():
    lexicon = Lexicon.builtin()
    for word in sorted(word for word in lexicon.never_set() if len(word) == 5 and word in lexicon)[:8]:
        typed = word[:-1] + "q"
        answer = api.run("solve", {"start": "adult", "end": typed, "explain": True})
        assert word not in " ".join(answer["notes"]).replace(",", " ").replace(")", " ").split()
        assert all(word not in each["near"] for each in api.run("spellings", {"typed": typed})["results"])
