"""The library's pieces fit: each takes what the others give, and refuses what is of the wrong kind."""

import json

import pytest

from doublets import Ladder, Lexicon, WordGraph
from doublets.puzzle import Game, check, generate, hint
from doublets.worksheet import worksheet

GRAPH = WordGraph("large")


def test_a_graph_and_a_ladder_answer_plain_questions():
    assert ("COLD" in GRAPH, "cxld" in GRAPH, 7 in GRAPH) == (True, False, False)
    assert WordGraph(["cold", "cord", "bold", "word"]).neighbours("Cold") == ["bold", "cord"]
    ladder = Ladder(["cat", "cot", "dot"])
    assert (ladder[1], ladder[-1], ladder[1:], next(reversed(ladder))) == (
        "cot",
        "dot",
        ("cot", "dot"),
        "dot",
    )


@pytest.mark.parametrize("graph", [None, WordGraph("common", moves="change,anagram")])
def test_a_saved_puzzle_is_taken_wherever_a_puzzle_is(graph, run):
    (puzzle,) = generate(graph, seed=3, rungs=WordGraph("children").lexicon)
    saved = json.loads(json.dumps(puzzle.to_dict()))
    assert saved.get("words") == (graph and "common")
    game = Game.begin(None, saved)
    while not game.won:
        assert game.hint(None) == hint(None, game.words, saved)
        game = game.play(None, puzzle.ladder[game.steps + 1])
    assert game.verdict(None) == check(None, puzzle.ladder, saved) == check(graph, puzzle.ladder, puzzle)
    (verdict,) = run("check --json --field ladder --answers -", stdin=json.dumps(saved)).json()
    assert game.verdict(None).marks == verdict["marks"] == 8
    assert generate(graph, seed=3, rungs=WordGraph("children").lexicon, exclude=[saved])[0] != puzzle
    assert puzzle.ladder[1] in worksheet(graph or GRAPH, [saved]).html().lower()


def test_with_no_graph_the_words_are_the_command_s():
    assert check(None, "head heid heil hail tail").valid
    assert not check(WordGraph(), "head heid heil hail tail").valid


@pytest.mark.parametrize(
    "call",
    [
        lambda game: hint(GRAPH, game, "cat,dog"),
        lambda game: check(GRAPH, game),
        lambda game: check(GRAPH, {"start": "cat", "end": "cot"}),
        lambda game: check(GRAPH, None, "cat,dog"),
        lambda game: check(GRAPH, ["cat", 7], "cat,dog"),
        lambda game: check(GRAPH, "cat cot", 7),
        lambda game: check(GRAPH, "cat cot", game),
        lambda game: check("cat cot", "cat,cot"),
        lambda game: check(GRAPH.lexicon, "cat cot"),
        lambda game: check(GRAPH, "cat cot", rungs=["cat"]),
        lambda game: game.play(GRAPH, 7),
        lambda game: game.play("cot", GRAPH),
        lambda game: generate("large"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_no_verdict(call):
    with pytest.raises(TypeError):
        call(Game.begin(GRAPH, "cat,dog"))


def test_with_no_graph_a_record_is_marked_in_its_own_language():
    record = {"start": "korn", "end": "bart", "language": "de"}
    assert check(None, "korn horn hort hart bart", record).valid


def test_a_worksheet_needs_no_graph():
    assert "cot" in worksheet(None, ["cat dog"]).html()


@pytest.mark.parametrize("look_up", [Lexicon.clue, Lexicon.definition, Lexicon.written])
def test_only_text_can_be_looked_up(look_up):
    with pytest.raises(TypeError):
        look_up(Lexicon(["cat"]), None)
