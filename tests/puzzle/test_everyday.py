"""Everyday words, and puzzles with a point."""

import datetime
import random

import networkx
import pytest
from oracle import brute_graph, random_list

from doublets import InputError, Lexicon, NoLadderError, NoPuzzleError, WordGraph
from doublets.lexicon.offensive import never_set
from doublets.puzzle import check, generate, hint, themes
from doublets.puzzle.pairs import calendar, related_pairs

LARGE = WordGraph(Lexicon.builtin("large"))
EVERYDAY = set(Lexicon.builtin("common")) - never_set()


def fewest(peer, allowed, start, end):
    part = peer.subgraph({*allowed, start, end})
    return networkx.shortest_path_length(part, start, end) if networkx.has_path(part, start, end) else None


@pytest.mark.parametrize("seed", range(40))
def test_everyday_par_and_hints_agree_with_networkx(seed):
    words, _, rng = random_list(seed, 30, "qxjz")
    graph, peer, rungs = WordGraph(words), brute_graph(words), rng.sample(words, len(words) * 2 // 3)
    start, end = rng.sample(words, 2)
    steps, par = fewest(peer, rungs, start, end), fewest(peer, words, start, end)
    verdict = check(graph, [start], (start, end), rungs=Lexicon(rungs))
    assert (verdict.par, verdict.everyday_par) == (par, steps)
    if par is None:
        with pytest.raises(NoLadderError):
            hint(graph, [], (start, end), rungs=Lexicon(rungs))
        return
    played = [start]
    while played[-1] != end:
        found = hint(graph, played, (start, end), rungs=Lexicon(rungs))
        assert found.rare == (found.next not in (*rungs, end))
        if steps:
            assert (found.steps_left, found.rare) == (steps + 1 - len(played), False)
        played.append(found.next)
    assert check(graph, played, (start, end), rungs=Lexicon(rungs)).reward == 1


def test_a_player_who_strays_is_never_shown_a_rare_or_crude_word(effort):
    rng = random.Random(1)
    for puzzle in generate(LARGE, count=effort(1000), seed=1):
        played = [puzzle.start]
        for _ in range(2):
            near = [word for word in LARGE.words(near=played[-1]) if word in EVERYDAY and word not in played]
            played += rng.sample(near, min(len(near), 1))
        while played[-1] != puzzle.end:
            found = hint(LARGE, played, puzzle)
            assert found.back or found.next in EVERYDAY
            played = played[: -found.back] if found.back else [*played, found.next]


def test_where_only_rare_words_lead_on_a_hint_goes_back():
    graph = WordGraph(["cat", "cot", "dot", "dog", "bat", "bag", "bog"])
    rungs = Lexicon(["cot", "dot", "bat"])
    assert hint(graph, "cat bat", "cat,dog", rungs=rungs).back == 1
    assert hint(graph, "cat bat", "cat,dog").next == "bag"


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("fixed", [None, "start", "end"])
def test_a_theme_gives_every_pair_that_networkx_finds(seed, fixed):
    words, _, rng = random_list(seed, 30, "qxjz")
    peer, rungs, theme = brute_graph(words), rng.sample(words, len(words) * 2 // 3), rng.sample(words, 8)
    pairs = [
        (a, b) for a in theme for b in theme if fixed is None or theme[0] == (a if fixed == "start" else b)
    ]
    expected = {
        frozenset(pair): steps for pair in pairs if (steps := fewest(peer, rungs, *pair)) in (2, 3, 4)
    }
    asked = {"theme": theme, "steps": "2-4", "rungs": Lexicon(rungs), **({fixed: theme[0]} if fixed else {})}
    if not expected:
        with pytest.raises(NoPuzzleError):
            generate(WordGraph(words), **asked)
        return
    batch = generate(WordGraph(words), count=100, seed=seed, **asked)
    assert {frozenset((each.start, each.end)): each.everyday_par for each in batch} == expected
    for each in batch:
        assert each.par == fewest(peer, words, each.start, each.end)
        assert set(each.ladder.rungs) <= set(rungs)
        assert fixed is None or getattr(each, fixed) == theme[0]


def test_related_puzzles_have_their_titles_and_everyday_words():
    batch = generate(LARGE, related=True, count=200, seed=1)
    assert {len(each.start) for each in batch} >= {3, 4, 5}
    for each in batch:
        assert each.title == related_pairs()[each.start, each.end].title
        assert set(each.ladder) <= EVERYDAY and 3 <= each.everyday_par <= 9 and each.par <= each.everyday_par


def test_the_options_combine():
    for each in generate(LARGE, related=True, theme="animals", letters=3, difficulty="easy", count=3, seed=1):
        assert {each.start, each.end} <= set(themes()["animals"])
        assert (len(each.start), each.difficulty) == (3, "easy")
    for each in generate(LARGE, related=True, unique=True, count=10, seed=1):
        assert (each.solutions, each.par) == (1, each.everyday_par)
    assert generate(LARGE, related=True, start="warm", end="cold")[0].title == "Turn WARM into COLD"


def test_every_theme_gives_a_class_ten_puzzles(effort):
    for name in list(themes())[: effort(len(themes()))]:
        assert len(generate(LARGE, theme=name, count=10, seed=1, rungs=Lexicon.builtin("children"))) == 10


def test_a_themes_offensive_words_are_not_set():
    with pytest.raises(NoPuzzleError):
        generate(LARGE, theme=["sex", "cat"])


def test_the_calendar_is_played_as_shipped_and_goes_round():
    first, days = calendar()
    batch = generate(LARGE, related=True, date=first - datetime.timedelta(1), count=len(days) + 2)
    assert [(each.number, each.title, each.ladder.words) for each in batch] == [days[-1], *days, days[0]]


def test_a_days_ends_outlive_a_change_of_words():
    day = datetime.date(2026, 12, 25)
    (usual,) = generate(LARGE, related=True, date=day)
    (other,) = generate(WordGraph(LARGE.lexicon.edited(avoid=usual.ladder.rungs[:1])), related=True, date=day)
    assert (other.start, other.end, other.title) == (usual.start, usual.end, usual.title)
    assert other.ladder != usual.ladder


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"theme": "dinosaurs"}, "choose from animals"),
        ({"start": "cat", "letters": 4}, "cat has 3 letters, not 4"),
        ({"start": "cat", "end": "CAT"}, "both cat"),
        ({"start": "cat", "end": "gold"}, "one size"),
        ({"related": True, "date": datetime.date(2027, 1, 1), "steps": 5}, "cannot go with the calendar"),
    ],
)
def test_a_contrary_request_is_refused(asked, message):
    with pytest.raises(InputError, match=message):
        generate(LARGE, **asked)


def test_english_pairs_are_not_put_to_another_language():
    with pytest.raises(InputError, match="are English"):
        generate(WordGraph(Lexicon(["haus", "maus"], language="de")), related=True)
