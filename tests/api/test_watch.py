"""The waiting words and their scores, against searches that keep a plain dict and sort it at every turn."""

import pytest
from oracle import brute_graph, random_list

from doublets import Lexicon, api


def points(method, word, steps, end):
    if method == "astar":
        return [steps, sum(a != b for a, b in zip(word, end, strict=True))]
    return [5 if a == b else 2 if a in "aeiou" else int(a in "tns") for a, b in zip(word, end, strict=True)]


def plain_search(method, graph, start, end):
    """For each turn, the queue in order, the taken word first."""

    def scored(word):
        own = points(method, word, waiting[word], end)
        return {"word": word} if method == "bfs" else {"word": word, "score": sum(own), "points": own}

    def rank(each):
        if method == "astar":
            return each["score"], each["points"][1], each["word"]
        return (-each["score"], each["word"]) if method == "greedy" else 0

    waiting, taken = {start: 0}, set()
    while waiting and end not in taken:
        queue = sorted(map(scored, waiting), key=rank)
        yield queue
        taken.add(word := queue[0]["word"])
        steps = waiting.pop(word) + 1
        for other in sorted(graph[word].keys() - taken):
            if other not in waiting or (method == "astar" and steps < waiting[other]):
                waiting[other] = steps


def watched(seed, method):
    words, pool, rng = random_list(seed, 70, "aetx", (4,))
    start, end = rng.sample(pool, 2)
    avoid = set(rng.sample(words, 2)) - {start, end}
    asked = {"start": start, "end": end, "method": method, "words": "own", "avoid": sorted(avoid)}
    context = api.Context({"own": Lexicon(words)})
    answer, solved = api.run("watch", asked, context), api.run("solve", asked | {"trace": True}, context)
    assert answer["ladder"] == solved["ladder"] and not answer["truncated"]
    assert [turn["word"] for turn in answer["turns"]] == [visit["word"] for visit in solved["trace"]]
    return answer, brute_graph({*words, start, end} - avoid), start, end


@pytest.mark.parametrize("method", ["bfs", "astar", "greedy"])
def test_the_waiting_words_and_their_scores_are_the_textbooks(method, either_network):
    longest = 0
    for seed in range(40):
        answer, graph, start, end = watched(seed, method)
        for turn, (taken, *rest) in zip(
            answer["turns"], plain_search(method, graph, start, end), strict=True
        ):
            assert taken.items() <= turn.items()
            assert (turn["waiting"], turn["next"]) == (len(rest), rest[:5])
            longest = max(longest, len(rest))
    assert longest > 8
    assert answer.get("wins") == {"astar": "lowest", "greedy": "highest"}.get(method)


def test_from_both_ends_the_words_reached_and_not_taken_wait():
    for seed in range(40):
        answer, graph, start, end = watched(seed, "shortest")
        reached, taken = {"start": {start}, "end": {end}}, {"start": set(), "end": set()}
        for turn in answer["turns"]:
            taken[turn["side"]].add(turn["word"])
            waiting = [word for side in reached for word in reached[side] - taken[side]]
            assert turn["waiting"] == len(waiting) and len(turn["next"]) == min(5, len(waiting))
            assert {each["word"] for each in turn["next"]} <= set(waiting)
            reached[turn["side"]].update(graph[turn["word"]])


def test_a_long_search_is_cut_short_and_crude_words_are_named(monkeypatch):
    monkeypatch.setattr("doublets.api.compare._MOST_TURNS", 300)
    answer = api.run("watch", {"start": "cat", "end": "emu", "method": "bfs"})
    assert (len(answer["turns"]), answer["truncated"], answer["ladder"]) == (300, True, None)
    shown = {each["word"] for turn in answer["turns"] for each in (turn, *turn["next"])}
    assert set(answer["crude"]) == shown & Lexicon.builtin().never_set() != set()
