import datetime
from collections import Counter
from itertools import permutations

import networkx as nx
import pytest
from oracle import brute_graph, change_graph, random_list

from doublets import InputError, Lexicon, NoPuzzleError, TimeLimitError, WordGraph
from doublets.lexicon.inflections import is_inflected
from doublets.lexicon.offensive import never_set
from doublets.puzzle import generate

DAY = datetime.date(2030, 12, 20)


@pytest.fixture(scope="module")
def large():
    return WordGraph(Lexicon.builtin("large"))


def pairs_of(batch):
    return [frozenset((puzzle.start, puzzle.end)) for puzzle in batch]


def grade(start, end, steps):
    detour = steps - max(len(start), len(end)) + sum(a == b for a, b in zip(start, end, strict=False))
    return "easy" if detour <= 0 else "medium" if detour < 3 else "hard"


def count_shortest(oracle, start, end, steps):
    """Walks of the fewest steps are the shortest ladders."""
    near_end = nx.single_source_shortest_path_length(oracle, end, steps // 2)
    ways = Counter([start])
    for left in reversed(range(steps)):
        onward = Counter()
        for word, number in ways.items():
            for other in oracle[word]:
                if left > steps // 2 or near_end.get(other) == left:
                    onward[other] += number
        ways = onward
    return ways[end]


@pytest.mark.parametrize(
    "order",
    [
        {},
        {"steps": 5, "unique": True},
        {"letters": 3, "steps": "3-5", "difficulty": "medium"},
        {"letters": 5, "steps": (7, 8), "difficulty": "hard"},
    ],
)
def test_networkx_confirms_each_puzzle(large, order, effort):
    letters = order.get("letters", 4)
    oracle = change_graph(large.lexicon.words(letters))
    fit = set(Lexicon.builtin("common").words(letters)) - never_set()
    batch = generate(large, count=effort(250), seed=7, **order)
    assert len(set(pairs_of(batch))) == effort(250)
    for puzzle in batch:
        assert fit.issuperset(puzzle.ladder)
        assert nx.is_simple_path(oracle, puzzle.ladder.words)
        assert puzzle.par == nx.shortest_path_length(oracle, puzzle.start, puzzle.end)
        assert puzzle.solutions == count_shortest(oracle, puzzle.start, puzzle.end, puzzle.par)
        assert puzzle.solutions == 1 or not order.get("unique")
        assert (
            puzzle.difficulty
            == grade(puzzle.start, puzzle.end, puzzle.par)
            == order.get("difficulty", puzzle.difficulty)
        )


@pytest.mark.parametrize("moves", [("change",), ("add", "drop"), ("change", "add")], ids=",".join)
@pytest.mark.parametrize("when", [{"seed": 1}, {"date": DAY}], ids=["seed", "date"])
def test_asking_for_too_many_gives_every_puzzle_there_is(moves, when, either_network):
    for seed in range(8):
        words, _, rng = random_list(seed, 16 * len(moves), "qxz", (3,) if len(moves) == 1 else (2, 3, 4))
        rungs, unique = rng.sample(words, len(words) * 3 // 4), seed % 2 == 1
        player, setter = brute_graph(words, moves), brute_graph(rungs, moves)
        expected = {
            frozenset((a, b))
            for a, b in permutations(rungs, 2)
            if len(a) == 3
            and (len(b) == 3 or moves == ("change", "add"))
            and nx.has_path(setter, a, b)
            and nx.shortest_path_length(setter, a, b) == nx.shortest_path_length(player, a, b) in (2, 3)
            and not (unique and len(list(nx.all_shortest_paths(player, a, b))) > 1)
        }
        order = {
            "letters": 3,
            "steps": (2, 3),
            "unique": unique,
            "rungs": Lexicon(rungs),
            "count": 999,
            **when,
        }
        if expected:
            batch = generate(WordGraph(words, moves=moves), **order)
            assert Counter(pairs_of(batch)) == Counter(expected)
            assert f"{len(expected)} " in batch.shortfall
        else:
            with pytest.raises(NoPuzzleError):
                generate(WordGraph(words, moves=moves), **order)


def test_a_batch_is_varied(large):
    batch = generate(large, letters=5, count=40, seed=3)
    ends = [word for puzzle in batch for word in (puzzle.start, puzzle.end)]
    assert len(set(ends)) == 80
    assert sum(map(is_inflected, ends)) < 20
    assert max(Counter(word for puzzle in batch for word in puzzle.ladder).values()) <= 3
    assert {puzzle.par for puzzle in batch} == {4, 5, 6}


def test_a_seed_means_the_same_everywhere():
    words = [a + b + c for a in "qxz" for b in "jkv" for c in "qxz"]
    batch = generate(WordGraph(words), letters=3, steps=3, count=2, seed=1)
    assert [str(puzzle.ladder) for puzzle in batch] == [
        "xkq -> qkq -> qjq -> qjx",
        "qjz -> qjx -> qkx -> xkx",
    ]


def test_a_drawn_seed_gives_the_same_again(large):
    batch = generate(large, count=3)
    assert generate(large, count=3, seed=str(batch.seed)).puzzles == batch.puzzles


def test_excluded_pairs_stay_out_either_way_round(large):
    first = generate(large, count=5, seed=1)
    second = generate(
        large, count=5, seed=1, exclude=[(puzzle.end.upper(), puzzle.start) for puzzle in first]
    )
    assert set(pairs_of(first)).isdisjoint(pairs_of(second))


def test_earlier_puzzles_and_ladders_can_be_excluded(large):
    (first,) = generate(large, seed=1)
    assert generate(large, seed=1, exclude=[first]) == generate(large, seed=1, exclude=[first.ladder])
    assert generate(large, seed=1, exclude=[first])[0] != first


def test_a_list_joined_to_a_built_in_one_is_set_with_common(large):
    own = ["qqqqqqqqqq", "qqqqqqqqqx", "qqqqqqqqxx"]
    batch = generate(WordGraph(large.lexicon.join(Lexicon(own))), letters=10, steps=2, count=9999, seed=1)
    assert {word for puzzle in batch for word in puzzle.ladder} - set(
        Lexicon.builtin("common").words(10)
    ) == set(own)


def test_a_day_has_one_puzzle_alone_or_in_a_run(large, effort):
    run = generate(large, date=DAY, count=effort(60))
    assert len(set(pairs_of(run))) == len(run)
    assert run[-1].date == DAY + datetime.timedelta(len(run) - 1)
    assert generate(large, date=run[-1].date)[0] == run[-1]


def test_no_offensive_word_is_set_from_any_list():
    with pytest.raises(NoPuzzleError):
        generate(WordGraph(["ship", "shit", "spit"]), steps=(1, 2), seed=1)


def test_a_plain_list_is_set_in_its_familiar_words(data):
    batch = generate(WordGraph(Lexicon.read(data / "enable1.txt")), count=20, seed=1)
    assert {word for puzzle in batch for word in puzzle.ladder} <= set(Lexicon.builtin("common").words(4))


@pytest.mark.parametrize(
    ("order", "nearest"),
    [
        ({"steps": 40}, "a puzzle of 3 letters and 3 steps"),
        ({"steps": 3, "unique": True}, "2 steps with one answer, or a puzzle of 3 letters and 3 steps"),
        ({"steps": 2, "difficulty": "hard"}, "a puzzle of 3 letters and 2 steps"),
        ({"letters": 9, "steps": 2}, "a puzzle of 3 letters and 2 steps"),
    ],
)
def test_an_impossible_request_names_the_nearest(order, nearest):
    with pytest.raises(NoPuzzleError, match=f"{nearest}$"):
        generate(WordGraph(["cat", "cot", "cog", "dot", "dog"]), **{"letters": 3, "seed": 1, **order})


def test_running_out_of_time_is_not_called_impossible(large):
    with pytest.raises(TimeLimitError):
        generate(large, time_limit=1e-9)


@pytest.mark.parametrize(
    "order",
    [
        {"steps": "6-4"},
        {"steps": "many"},
        {"steps": 0},
        {"steps": range(4, 9, 4)},
        {"exclude": ["cat"]},
        {"date": "2030-01-01"},
        {"count": 0},
        {"letters": 65},
        {"seed": 1, "date": DAY},
    ],
)
def test_bad_requests(large, order):
    with pytest.raises(InputError):
        generate(large, **order)


@pytest.mark.parametrize("ends", [{"related": True, "letters": 4}, {"theme": "animals", "letters": 4}])
def test_the_unbeatable_puzzles_are_just_those_that_no_word_shortens(large, ends):
    oracle = change_graph(large.lexicon.words(4))
    every, kept = (generate(large, count=5000, seed=1, unbeatable=flag, **ends) for flag in (False, True))
    fair = [p for p in every if nx.shortest_path_length(oracle, p.start, p.end) == p.ladder.steps]
    assert set(pairs_of(kept)) == set(pairs_of(fair))
    assert 0 < len(kept) < len(every)


def test_unbeatable_changes_nothing_for_other_ends_and_says_why_it_fails(large):
    assert generate(large, count=5, seed=3, unbeatable=True) == generate(large, count=5, seed=3)
    with pytest.raises(NoPuzzleError, match=r"no unbeatable puzzle.*rare words shorten"):
        generate(large, start="black", end="white", unbeatable=True, seed=1)
    with pytest.raises(InputError, match="calendar"):
        generate(large, related=True, date=DAY, unbeatable=True)


def test_related_ends_are_joined_with_few_plurals(large):
    (related,) = generate(large, related=True, start="cage", end="bars", seed=1)
    (plain,) = generate(large, start="cage", end="bars", seed=1)
    assert (related.ladder.rungs, plain.ladder.rungs) == (("care", "bare"), ("care", "cars"))
