"""`check`, `hint` and `Game`."""

import csv

import pytest
from oracle import brute_graph, ladders_through, random_list

from doublets import InputError, Lexicon, NoLadderError, WordGraph
from doublets.puzzle import Game, check, hint

GRAPH = WordGraph(["cat", "cot", "dot", "dog", "cut", "hut", "hot", "cap"])


@pytest.mark.parametrize(
    ("answer", "puzzle", "faults"),
    [
        ("CAT → cot, dot\nDog", "cat,dog", []),
        ("bat cat cot cog", "bat,cog", []),
        ("bat cat cot", None, [("unknown-word", 0, "bat")]),
        ("cot dot", "cat,dog", [("wrong-start", 0, "cot"), ("wrong-end", 1, "dot")]),
        (
            "cat zzz cat",
            None,
            [
                ("unknown-word", 1, "zzz"),
                ("not-one-move", 1, "zzz"),
                ("not-one-move", 2, "cat"),
                ("repeated-word", 2, "cat"),
            ],
        ),
        ("cat c0t dot", None, [("unknown-word", 1, "c0t"), ("not-one-move", 2, "dot")]),
        ("cat cats", None, [("unknown-word", 1, "cats"), ("not-one-move", 1, "cats")]),
        ("cat cut", "cat,dot,cut", [("missed-via", None, "dot")]),
        ("cat cot hot dot dog", "cat,hot,cot,dog", [("missed-via", None, "cot")]),
        ("", "cat,dog", [("wrong-start", 0, None)]),
    ],
)
def test_every_fault_is_reported(answer, puzzle, faults):
    verdict = check(GRAPH, answer, puzzle)
    assert [(problem.code, problem.step, problem.word) for problem in verdict.problems] == faults
    assert verdict.valid == (not faults) == (verdict.marks > 0)


def test_marks_never_fall_below_nothing():
    verdict = check(WordGraph(list("abcdef")), list("abcdef"))
    assert (verdict.valid, verdict.par, verdict.marks) == (True, 1, 0)


def test_carrolls_chains_on_enable(data):
    graph = WordGraph(Lexicon.read(data / "enable1.txt"))
    with (data / "carroll-1879.tsv").open(encoding="utf-8") as file:
        verdicts = [check(graph, row["chain"]) for row in csv.DictReader(file, delimiter="\t")]
    assert {problem.word for verdict in verdicts for problem in verdict.problems} == {"e'en", "pen", "shame"}


@pytest.mark.parametrize("moves", [("change",), ("change", "add")], ids=",".join)
def test_hints_and_marks_agree_with_brute_force(moves):
    for seed in range(80):
        words, _, rng = random_list(seed, 11, *(("qxj", (3,)) if len(moves) == 1 else ("qx", (1, 2, 3, 4))))
        stops = rng.sample(words, rng.choice([2, 3]))
        graph, oracle = WordGraph(words, moves=moves), brute_graph(words, moves)
        ladders = ladders_through(oracle, stops)
        walk = stops[:1]
        while rng.random() < 0.75 and (choices := sorted(set(oracle[walk[-1]]) - {*walk, stops[-1]})):
            walk.append(rng.choice(choices))
        if not ladders:
            with pytest.raises(NoLadderError):
                hint(graph, walk, stops)
            continue
        kept = max(
            n for n in range(1, len(walk) + 1) if any(list(ladder[:n]) == walk[:n] for ladder in ladders)
        )
        found = hint(graph, walk, stops)
        assert found.back == len(walk) - kept
        if not found.back:
            best = min((len(ladder), ladder) for ladder in ladders if list(ladder[:kept]) == walk)[1]
            assert (found.next, found.steps_left) == (best[kept], len(best) - kept)
        verdict = check(graph, rng.choice(ladders), stops)
        assert (verdict.valid, verdict.par) == (True, min(map(len, ladders)) - 1)


def test_a_hint_gives_the_word_only_when_asked():
    found = hint(GRAPH, "cat cot", "cat,dog")
    assert (found.advice(), found.advice(reveal=True)) == ("change letter 1", "change letter 1, to make dot")
    assert hint(GRAPH, "cat cot dot dog", "cat,dog").steps_left == 0
    assert hint(GRAPH, "cat cut", "cat,dot,cut").problems[0].code == "missed-via"


@pytest.mark.parametrize(
    ("word", "code"),
    [("cab", "unknown-word"), ("zzz", "not-one-move"), ("cut", "missed-via"), ("", "not-one-move")],
)
def test_a_slip_is_explained(word, code):
    with pytest.raises(InputError) as caught:
        Game.begin(GRAPH, "cat,dot,cut").play(GRAPH, word)
    assert caught.value.code == code


def test_a_hint_prefers_an_obscure_word_to_a_crude_one():
    graph = WordGraph(["born", "porn", "bort", "port"])
    assert hint(graph, "", "born,port").next == "bort"
    with pytest.raises(NoLadderError, match="unfit to show"):
        hint(WordGraph(graph.lexicon.edited(avoid=["bort"])), "", "born,port")


def test_a_game_is_a_value():
    start = Game.begin(GRAPH, "cat,dot")
    won = start.play(GRAPH, "COT").play(GRAPH, "dot")
    assert (start.steps, won.steps, won.won) == (0, 2, True)
    assert won.undo().undo().undo() == start
