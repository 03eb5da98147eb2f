"""What the shipped pairs, themes and calendar promise, confirmed by networkx."""

import hashlib
import itertools
import re
import runpy
import statistics
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from pathlib import Path

import networkx as nx
import pytest
from oracle import change_graph, is_move

from doublets import Lexicon
from doublets.clues.spoilers import holds_form, words_of
from doublets.puzzle.pairs import related_pairs, theme_title

# People have played these dates and ladders. When days are added, add a line; never alter one.
SHIPPED = {1099: "d0aaa4c9e1351db8a64f31c9014063e33e23bce610b5d07ca08ab9f2b4b0e0ec"}


def rows(name):
    text = (files("doublets.puzzle") / "data" / name).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def ends(title):
    return tuple(word.lower() for word in re.findall("[A-Z]{3,}", title))


@cache
def everyday(name="common"):
    lexicon = Lexicon.builtin(name)
    return change_graph(word for word in set(lexicon) - lexicon.never_set() if 3 <= len(word) <= 6)


def is_puzzle(graph, start, end):
    try:
        return 3 <= nx.shortest_path_length(graph, start, end) <= 9
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return False


PAIRS = [
    [field.strip() for field in f"{line}|".split("|")[:2]] for line in rows("pairs.txt") if line[0] != "["
]
THEMES = [
    (name, words.split()) for name, words in re.findall(r"\[(.*)\].*([^[]*)", "\n".join(rows("themes.txt")))
]
DAYS = [
    (date.fromisoformat(day), title, ladder.split())
    for day, title, ladder in (line.split("\t") for line in rows("calendar.txt"))
]


def test_there_are_enough_pairs_and_none_twice():
    assert len({frozenset(ends(title)) for title, _ in PAIRS}) == len(PAIRS) >= 1500
    assert {len(ends(title)[0]) for title, _ in PAIRS} == {3, 4, 5, 6}


def test_every_pair_has_an_everyday_ladder():
    assert [title for title, _ in PAIRS if not is_puzzle(everyday(), *ends(title))] == []


def test_a_thousand_pairs_cannot_be_shortened_by_rare_words():
    large = change_graph(word for word in Lexicon.builtin("large") if 3 <= len(word) <= 6)
    unbeatable = [
        pair
        for pair in related_pairs()
        if nx.shortest_path_length(large, *pair) == nx.shortest_path_length(everyday(), *pair)
    ]
    assert len(unbeatable) >= 1000


def test_neither_a_title_nor_its_clue_gives_the_end_away():
    for (_, end), pair in related_pairs().items():
        assert words_of(pair.title).count(end) == 1, pair
        assert not holds_form(pair.clue or "", end), pair


def test_a_day_has_the_title_of_its_pair():
    for day, title, _ in DAYS:
        pair = related_pairs().get(ends(title))
        assert pair is None or pair.title == title, day


def test_there_are_enough_themes_and_none_twice():
    assert len(dict(THEMES)) == len(THEMES) >= 30
    assert all(re.fullmatch("[a-z]+(-[a-z]+)*", name) for name, _ in THEMES)


@pytest.mark.parametrize(("name", "words"), THEMES, ids=dict(THEMES))
def test_a_theme_has_everyday_words_and_ten_puzzles(name, words):
    assert len(set(words)) == len(words)
    assert set(words).isdisjoint(words_of(theme_title(name)))
    assert [word for word in words if word not in everyday() or word + "s" in words] == []
    for graph in everyday(), everyday("children"):
        puzzles = (pair for pair in itertools.combinations(words, 2) if is_puzzle(graph, *pair))
        assert len(list(itertools.islice(puzzles, 10))) == 10


def test_a_shipped_day_keeps_its_ladder():
    assert len(DAYS) in SHIPPED
    for count, digest in SHIPPED.items():
        played = "\n".join(f"{day} {' '.join(ladder)}" for day, _, ladder in DAYS[:count])
        assert hashlib.sha256(played.encode()).hexdigest() == digest


def test_the_calendar_runs_for_whole_weeks():
    assert [day for day, _, _ in DAYS] == [date(2026, 12, 1) + timedelta(n) for n in range(len(DAYS))]
    assert len(DAYS) >= 1096
    assert len(DAYS) % 7 == 0


def test_each_day_has_a_shortest_everyday_ladder():
    for day, title, ladder in DAYS:
        assert ends(title) == (ladder[0], ladder[-1]), day
        assert all(itertools.starmap(is_move, itertools.pairwise(ladder))), day
        assert all(word in everyday() for word in ladder), day
        assert 3 <= len(ladder) - 1 == nx.shortest_path_length(everyday(), *ends(title)) <= 9, day


def test_no_pair_comes_twice_nor_an_end_within_a_month():
    assert len({frozenset(ends(title)) for _, title, _ in DAYS}) == len(DAYS)
    last_seen = {}
    for day, title, _ in DAYS:
        for word in ends(title):
            assert (day - last_seen.get(word, date.min)).days > 31, (day, word)
            last_seen[word] = day


def test_the_week_gets_harder():
    means = [
        statistics.mean(len(ladder) for day, _, ladder in DAYS if day.weekday() == weekday)
        for weekday in range(7)
    ]
    assert all(harder > easier + 0.3 for easier, harder in itertools.pairwise(means))


@pytest.mark.parametrize("feast", ["12-25", "01-01", "02-14", "10-31"])
def test_a_feast_day_has_a_pair_of_its_own(feast):
    titles = {title for day, title, _ in DAYS if f"{day:%m-%d}" == feast}
    assert len(titles) >= 3
    assert titles <= {title for title, marks in PAIRS if feast in marks}


def test_the_script_only_appends_and_knows_every_mark(tmp_path, monkeypatch):
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/build_calendar.py"))
    known = {*script["SEASONS"], *script["MONTHS"].split(), "*", "**", "adult"}
    known |= {f"{day:%m-%d}" for day, _, _ in DAYS}
    assert {mark for _, marks in PAIRS for mark in marks.split()} <= known

    calendar, before = tmp_path / "calendar.txt", script["CALENDAR"].read_text("utf-8")
    calendar.write_text(before, "utf-8")
    (tmp_path / "pairs.txt").write_text("\n".join(rows("pairs.txt")[::5]), "utf-8")
    monkeypatch.setitem(script["main"].__globals__, "CALENDAR", calendar)
    monkeypatch.setattr("sys.argv", ["build_calendar.py", str(len(DAYS) // 7 + 1)])
    script["main"]()
    after = calendar.read_text("utf-8")
    assert after.startswith(before)
    added = [line.split("\t") for line in after.removeprefix(before).splitlines()]
    assert [day for day, _, _ in added] == [str(DAYS[-1][0] + timedelta(n)) for n in range(1, 8)]
    assert not {ends(title) for _, title, _ in added} & {ends(title) for _, title, _ in DAYS}
