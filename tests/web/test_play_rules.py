"""The page's own rules give the library's answers, over seeded games."""

import json
import random
from collections import Counter
from string import ascii_lowercase

import pytest
from web_support import begin

from doublets import Lexicon, WordGraph, api
from doublets.api.context import Context
from doublets.puzzle.pairs import calendar

PUZZLES, TURNS = 240, 12
STATE = [
    "start",
    "via",
    "end",
    "moves",
    "rows",
    "ahead",
    "won",
    "steps",
    "par",
    "everyday_par",
    "best",
    "rare",
]
OTHER_MOVES = ["change,add,drop", "anagram,change", "add,change", "drop,change,anagram", "add,drop"]
HINT = ["next", "move", "position", "steps_left", "back", "rare", "message"]

COMMON = Lexicon.builtin("common")

ANSWER = """async (games) => {
    const { refereeFor } = await import("./static/js/play/referee.js");
    const answers = [];
    for (const [puzzle, turns] of JSON.parse(games)) {
        const rules = await refereeFor(puzzle).catch(() => null);
        answers.push(rules && turns.map(([played, reveal]) => {
            const state = rules.play(played);
            try {
                return [state, state.won ? null : rules.hint(state.rows.map((row) => row.word), reveal)];
            } catch (error) {
                return [state, { reason: error.code }];
            }
        }));
    }
    return JSON.stringify(answers);
}"""


def puzzles(chance, graph, count):
    """Days of the calendar, and the ends of random walks: some unlisted, with Set Links or avoided words."""
    words = {size: graph.words(letters=size) for size in (2, 3, 4, 5)}
    for number in range(count):
        walk = list(chance.choice(calendar()[1]).ladder)
        if number % 3:
            walk = [chance.choice(words[chance.choice([2, 3, 3, 4, 4, 4, 5])])]
            for _ in range(9):
                walk.append(chance.choice(graph.words(near=walk[-1]) or words[len(walk[0])]))
            if number % 20 == 1:
                walk[0] = f"q{walk[0][1:]}"
        start, *rungs, end = list(dict.fromkeys(walk)) * (1 if len(set(walk)) > 1 else 2)
        via = chance.sample(rungs, min(chance.choice([0, 0, 0, 1, 2]), len(rungs)))
        if start != end:
            yield [start, *via, end], [word for word in rungs[:1] if number % 10 == 0 and word not in via]


def turns(chance, graph, context, stops, avoid):
    """A player who follows hints, wanders and slips. Gives what was asked, and the library's answers."""
    played, rules = [], {"puzzle": stops, "avoid": avoid, "moves": list(graph.moves)}
    for _ in range(TURNS):
        state = api.run("play", rules | {"played": played, "reveal": True}, context)
        words, reveal = [row["word"] for row in state["rows"]], chance.random() < 0.5
        hint = api.run("hint", rules | {"answer": words, "reveal": reveal}, context)
        yield [played, reveal], state, hint
        if state["won"] or state["par"] is None:
            return
        near = chance.choice(graph.words(near=words[-1]) or words)
        typo = chance.choice(ascii_lowercase) + words[-1][chance.choice([0, 1, 1]) :]
        choices = [hint["next"] or near] * 2 + [near, near, near.upper(), typo, chance.choice(words + stops)]
        played = [*words[1:], chance.choice(choices)]


def same(ours, theirs, names):
    assert {n: ours.get(n) or None for n in names} == {n: theirs.get(n) or None for n in names}


def compare(page, moves, count):
    """Holds the page to the library over `count` puzzles, and counts what kinds of turn they had."""
    chance, graph, context = random.Random(13), WordGraph(Lexicon.builtin("large"), moves=moves), Context()
    games = [(*each, list(turns(chance, graph, context, *each))) for each in puzzles(chance, graph, count)]
    asked = [
        [
            {"start": s[0], "via": ",".join(s[1:-1]), "end": s[-1], "avoid": ",".join(avoid), "moves": moves},
            [t[0] for t in own],
        ]
        for s, avoid, own in games
    ]
    begin(page)
    seen = Counter()
    for (_, avoid, own), answers in zip(
        games, json.loads(page.evaluate(ANSWER, json.dumps(asked))), strict=True
    ):
        assert (answers is None) == (own[0][1]["par"] is None), own[0]
        seen["no ladder"] += answers is None
        for (_, state, hint), (our_state, our_hint) in zip(own, answers or (), strict=bool(answers)):
            same(our_state, state, STATE)
            assert bool(our_state["slip"]) == bool(state["slip"])
            if state["slip"] and state["slip"]["word"].lower() not in avoid:  # the page names that rule
                assert our_state["slip"]["message"] == state["slip"]["message"]
            if not state["won"]:
                same(our_hint, hint, ["reason"] if "reason" in hint else HINT)
            seen.update(["turn", *(name for name in ("back", "rare") if hint[name])])
            seen.update(name for name in ("slip", "won", "via") if state.get(name))
    return seen


@pytest.mark.parametrize("moves", OTHER_MOVES)
def test_other_moves_are_the_librarys(page, moves):
    seen = compare(page, moves, 18)
    assert seen["turn"] > 50 and seen["slip"] and seen["via"], seen


def test_moves_hints_and_best_ladders_are_the_librarys(page):
    seen = compare(page, "change", PUZZLES)
    assert seen["turn"] > 2000
    assert all(seen[kind] for kind in ("no ladder", "back", "rare", "slip", "won", "via")), seen
