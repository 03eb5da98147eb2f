"""Reference answers and marks for a course's assignments, against networkx."""

import json

import networkx as nx
import pytest
from oracle import brute_graph, random_list

from doublets import WordGraph
from doublets.puzzle import check

pytestmark = pytest.mark.kernel
HIT_COG = ["hit hot dot dog cog", "hit hot lot log cog"]
GRAPH = WordGraph(["hot", "dot", "dog", "lot", "log", "cog"])


@pytest.mark.parametrize("moves", [("change",), ("change", "add", "drop"), ("change", "drop")], ids=",".join)
def test_order_and_neighbours_agree_with_brute_force(moves, either_network):
    for seed in range(25):
        words, _, rng = random_list(seed, 30, *(("qxjz", (3,)) if len(moves) == 1 else ("qxj", (2, 3, 4))))
        start, end = rng.sample(words, 2)
        listed = [word for word in words if word != start or seed % 2]
        graph, oracle = WordGraph(listed, moves=moves), brute_graph(words, moves)
        expected = (
            sorted(nx.all_shortest_paths(oracle, start, end)) if nx.has_path(oracle, start, end) else []
        )
        assert [list(each) for each in graph.ladders(start, end, order="alphabetical")] == expected
        degrees = {word: len(set(oracle[word]) & set(listed)) for word in sorted(listed)}
        for number in range(6):
            assert graph.words(neighbours=number) == [word for word in degrees if degrees[word] == number]


def test_reference_answers_for_a_file_earn_full_marks(run):
    pairs = "start,end\ncold,warm\nchild,adult\ncat,gold\n"
    many, none, bad = run("ladders --pairs - --order alphabetical --json", stdin=pairs).json()
    assert many["ladders"] == sorted(map(list, WordGraph().ladders("cold", "warm")))
    assert (none["ladders"], none["reason"], bad["error"]) == ([], "no-neighbours", "different-sizes")
    assert [row.get("count") for row in run("count --pairs - --json", stdin=pairs).json()] == [6, 0, None]
    answers = "\n".join(map(json.dumps, [many, none]))
    marked = run("check --all --field ladders --words standard --json --answers -", stdin=answers).json()
    assert [row["valid"] for row in marked] == [True, True]
    assert not run("check --all --field ladders --json --answers -", stdin=answers).json()[0]["valid"]


@pytest.mark.parametrize(
    ("lines", "codes"),
    [
        (HIT_COG[::-1], []),
        (["Searching from hit to cog...", *(f"Found ladder: {each}" for each in HIT_COG), "2 ladders"], []),
        ([str(each.split()) for each in HIT_COG], []),
        (HIT_COG[:1], ["missing-ladder"]),
        ([], ["missing-ladder"] * 2),
        ([*HIT_COG, HIT_COG[0]], ["extra-ladder"]),
        ([*HIT_COG, "hit hot dot lot log cog"], ["extra-ladder"]),
        ([*HIT_COG, "hit cog"], ["extra-ladder"]),
        ([*HIT_COG, "Found ladder: hit abc xyz cog"], ["extra-ladder"]),
        ([HIT_COG[0], "hit hot lot cot cog"], ["missing-ladder", "extra-ladder"]),
    ],
)
def test_every_shortest_ladder_is_marked(lines, codes):
    assert [problem.code for problem in check(GRAPH, "\n".join(lines), "hit,cog", all=True).problems] == codes


def test_a_ladder_that_must_be_shortest():
    long = "hit hot dot lot log cog"
    assert check(GRAPH, long, "hit,cog").valid and check(GRAPH, HIT_COG[0], "hit,cog", shortest=True).valid
    assert [problem.code for problem in check(GRAPH, long, "hit,cog", shortest=True).problems] == ["too-long"]


@pytest.mark.parametrize(
    ("puzzle", "right"),
    [("hit,cog", False), ("hit,zzz", True), ("hit,dot,cog", False), ("hit,zzz,cog", True)],
)
def test_none_is_right_where_there_is_no_ladder(puzzle, right):
    assert check(GRAPH, "None", puzzle).valid == right
