"""Tasks for language models, and the reward."""

import csv
import json
import random
from collections import Counter
from itertools import combinations, pairwise

import networkx as nx
import pytest
from oracle import brute_graph, random_list

from doublets import InputError, Lexicon, NoPuzzleError, WordGraph
from doublets.puzzle import reward, tasks

LARGE = Lexicon.builtin("large")


def network(words):
    """networkx's graph of some words, linked by the patterns that they share."""
    graph, buckets = nx.Graph(), {}
    graph.add_nodes_from(words)
    for word in words:
        for place in range(len(word)):
            buckets.setdefault(f"{word[:place]}?{word[place + 1 :]}", []).append(word)
    graph.add_edges_from(edge for bucket in buckets.values() for edge in combinations(bucket, 2))
    return graph


def tagged(words):
    return f"<answer>{','.join(words or ['none'])}</answer>"


def rewards(made, replies):
    columns = {key: [task[key] for task in made] for key in made[0]}
    return reward(prompts=columns.pop("prompt"), completions=replies, trainer_state=None, **columns)


def assert_splits_are_apart(made):
    for split in ("test", "train"):
        own, others = ([task for task in made if (task["split"] == split) == same] for same in (True, False))
        ends = {task[end] for task in others for end in ("start", "end")}
        on_keys = {frozenset(pair) for task in others for pair in combinations(task["ladder"] or (), 2)}
        for task in own:
            assert ends.isdisjoint(pair := frozenset([task["start"], task["end"]]))
            assert pair not in on_keys


@pytest.fixture(scope="module")
def made(effort):
    count = effort(2000)
    return tasks(count=count, test=count // 5, impossible=count // 20, seed=1)


def test_tasks_are_fair_and_the_impossible_look_alike(made):
    graph, common = network([word for word in LARGE if 3 <= len(word) <= 5]), Lexicon.builtin("common")
    groups = {word: number for number, group in enumerate(nx.connected_components(graph)) for word in group}
    for task in made:
        start, end, ladder = task["start"], task["end"], task["ladder"]
        assert all(word in common for word in ladder or (start, end))
        assert graph.degree(start) and graph.degree(end)
        if ladder:
            assert nx.is_path(graph, ladder) and (ladder[0], ladder[-1]) == (start, end)
            assert task["par"] == len(ladder) - 1 == nx.shortest_path_length(graph, start, end)
            assert set(ladder[1:-1]).isdisjoint(
                task["prompt"].lower().replace(",", " ").replace(".", " ").split()
            )
        else:
            assert task["par"] is None and groups[start] != groups[end]
    shapes = {t["prompt"].replace(f'"{t["start"]}"', "").replace(f'"{t["end"]}"', "") for t in made}
    assert len(shapes) == 1


def test_tasks_are_spread_evenly_and_split_cleanly(made):
    count = len(made)
    assert Counter(task["split"] for task in made) == {"test": count // 5, "train": count - count // 5}
    assert sum(task["par"] is None for task in made) == count // 20
    assert len({frozenset([task["start"], task["end"]]) for task in made}) == count
    assert_splits_are_apart(made)
    cells = Counter((len(task["start"]), task["par"]) for task in made if task["par"])
    for letters in (3, 4, 5):
        for steps in range(3, 9):
            is_noted = f"{letters} letters and {steps} steps" in made.notes[0]
            assert is_noted == (cells[letters, steps] < max(cells.values()) - 1)


def test_tasks_on_any_small_list():
    for seed in range(30):
        words, _, _ = random_list(seed, 40, "qxjz", (4,))
        oracle = brute_graph(words, ("change",))
        try:
            found = tasks(WordGraph(words), count=30, test=8, impossible=3, letters=4, steps="2-4", seed=seed)
        except NoPuzzleError:
            continue
        assert (len(found) < 30) == bool(found.shortfall)
        assert_splits_are_apart(found)
        for task in found:
            assert (
                nx.single_source_shortest_path_length(oracle, task["start"]).get(task["end"]) == task["par"]
            )


@pytest.mark.parametrize(
    "asked", [{"test": 6}, {"impossible": 6}, {"letters": "5-3"}, {"steps": 0}, {"letters": 99}]
)
def test_a_bad_order_is_refused(asked):
    with pytest.raises(InputError, match=next(iter(asked))):
        tasks(count=5, **asked)


def test_the_reward_cannot_be_won_by_a_trick(made):
    some = made[:150]
    assert rewards(some, [tagged(task["ladder"]) for task in some]) == [1.0] * len(some)
    assert rewards(some, [[{"role": "assistant", "content": tagged(t["ladder"])}] for t in some]) == [
        1.0
    ] * len(some)
    assert rewards(some, [tagged(None)] * len(some)) == [float(task["par"] is None) for task in some]
    for trick in (
        lambda task: task["prompt"],
        lambda task: f"<think>{tagged(task['ladder'])}",
        lambda task: ",".join(task["ladder"] or ["none"]),
        lambda task: tagged(task["ladder"]) + tagged([task["start"], task["end"]]),
        lambda task: f"<answer>{task['start']},zzz,{task['end']} or {tagged(task['ladder'])[8:]}",
        *(
            lambda _, odd=odd: odd
            for odd in ("", None, 7, b"<answer>none</answer>", [None], {"a": 1}, "\ud800")
        ),
    ):
        assert not any(rewards(some, list(map(trick, some))))


def test_none_is_marked_alike_where_it_is_also_an_end():
    starts, ends = ["none", "tram", "none", "ugly"], ["tram", "none", "envy", "none"]
    joined = network([word for word in LARGE if len(word) == 4])
    expected = [float(not nx.has_path(joined, *pair)) for pair in zip(starts, ends, strict=True)]
    assert set(expected) == {0, 1}
    assert reward([tagged(None)] * 4, start=starts, end=ends) == expected
    assert reward([tagged(["none", "tone"])], start=["none"], end=["tone"]) == [1]


@pytest.mark.parametrize("unit", ["a", "cat, ", "<answer>", "<think>", "\\boxed{", "(", "\u0301", "&#1"])
def test_a_megabyte_earns_nothing(unit):
    junk = unit * (2**20 // len(unit))
    assert reward([junk, f"<answer>{junk}</answer>"], start=["cat"] * 2, end=["dog"] * 2) == [0, 0]


def test_no_change_that_breaks_a_ladder_keeps_over_a_half(made):
    rng, broken, replies = random.Random(1), [], []
    for task in (task for task in made[:600] if task["ladder"] for _ in range(5)):
        words, place = list(task["ladder"]), rng.randrange(len(task["ladder"]))
        other = rng.choice(
            [*words, "Sure", "and", "then", "none", "xq", f"{words[place][:-1]}q", words[place] + "s"]
        )
        words[place : place + rng.randrange(2)] = rng.choice([[other], [other], []])
        is_right = (
            (words[0], words[-1]) == (task["start"], task["end"])
            and len(set(words)) == len(words)
            and all(word in LARGE for word in words)
            and all(len(a) == len(b) and sum(map(str.__ne__, a, b)) == 1 for a, b in pairwise(words))
        )
        if not is_right:
            broken.append(task)
            replies.append(f"<answer>{rng.choice([',', ', ', ' ', ' -> ', chr(10)]).join(words)}</answer>")
    assert len(replies) > 100
    assert [
        reply for reply, earned in zip(replies, rewards(broken, replies), strict=True) if earned > 0.5
    ] == []


def test_marks_agree_with_reasoning_gym_s_rule_on_its_list(data, run):
    """Its scorer gives 1 for listed words in single steps between the ends, and 0 for a bad step or end."""
    path, rng = data / "lists" / "rg-words.csv", random.Random(2)
    with path.open(encoding="utf-8") as file:
        words = sorted({row["4_letter"].upper() for row in csv.DictReader(file)} - {""})
    graph, rows, expected = network(words), [], []
    while len(rows) < 300:
        if (
            nx.has_path(graph, *(ends := rng.sample(words, 2)))
            and len(ladder := nx.shortest_path(graph, *ends)) > 2
        ):
            reply = rng.choice([ladder, ladder, ladder[1:], ladder[:-1], [ladder[0], *ladder[2:]]])
            metadata = {"start_word": ends[0], "end_word": ends[1]}
            rows.append({"answer": ",".join(ladder), "metadata": metadata, "response": ",".join(reply)})
            expected.append(float(reply == ladder))
    result = run("check --json --answers - --words", path, stdin="\n".join(map(json.dumps, rows)))
    assert [verdict["reward"] for verdict in result.json()] == expected


def test_from_tasks_to_a_table_of_scores(run, tmp_path):
    (tmp_path / "my words.txt").write_text("\n".join(Lexicon.builtin("common").words(4)))
    made = run(
        "tasks --count 6 --letters 4 --steps 3-4 --impossible 2 --seed 1 --words", "my words.txt"
    ).json()
    replies = [tagged(task["ladder"] if task["par"] != 4 else None) for task in made]
    assert sum(rewards(made, replies)) == 4
    answers = "\n".join(
        json.dumps(task | {"response": reply}) for task, reply in zip(made, replies, strict=True)
    )
    assert "--words" in run("check --strict --answers -", stdin=answers).stdout
    table = run(
        "check --strict --by par --answers - --words", "my words.txt", stdin=answers
    ).stderr.splitlines()
    assert [line.split() for line in table[-3:]] == [
        ["3", "2", "2", "1.000"],
        ["4", "2", "0", "0.000"],
        ["-", "2", "2", "1.000"],
    ]
    assert run("check --by stpes --answers -", stdin=answers).exit_code == 2


def test_a_task_in_another_language_says_so_and_is_rewarded_in_it():
    made = tasks(WordGraph(Lexicon.builtin("children", language="de")), count=5, seed=1)
    assert all('"de"' in task["prompt"] for task in made)
    columns = {name: [task[name] for task in made] for name in made[0]}
    assert reward([f"<answer>{','.join(task['ladder'])}</answer>" for task in made], **columns) == [1] * 5
