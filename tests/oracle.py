"""The rules again, slowly and plainly, with none of the package's code."""

import itertools
import random

import networkx as nx

MOVES = ("change", "add", "drop", "anagram")
MIXES = [mix for size in range(1, 5) for mix in itertools.combinations(MOVES, size)]


def is_move(a, b, moves=("change",)):
    def drops(word):
        return {word[:i] + word[i + 1 :] for i in range(len(word))}

    return (
        ("change" in moves and len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1)
        or ("add" in moves and a in drops(b))
        or ("drop" in moves and b in drops(a))
        or ("anagram" in moves and a != b and sorted(a) == sorted(b))
        or ("chunk" in moves and a != b and is_chunk(a, b))
    )


def is_chunk(a, b):
    def frames(word):
        return {
            (word[:i], word[j:]) for i in range(len(word) + 1) for j in range(i, min(i + 3, len(word)) + 1)
        }

    kept = max((len(before + after) for before, after in frames(a) & frames(b)), default=0)
    return kept >= 2 and 2 * kept >= min(len(a), len(b))


def brute_graph(words, moves=("change",)):
    graph = nx.DiGraph()
    graph.add_nodes_from(words)
    graph.add_edges_from((a, b) for a in graph for b in graph if is_move(a, b, moves))
    return graph


def change_graph(words):
    """Quick enough for real lists."""
    graph, buckets = nx.Graph(), {}
    for word in words:
        graph.add_node(word)
        for i in range(len(word)):
            buckets.setdefault((word[:i], word[i + 1 :]), []).append(word)
    for bucket in buckets.values():
        graph.add_edges_from(itertools.combinations(bucket, 2))
    return graph


def shortest_ladders(graph, start, end):
    return (
        sorted(map(tuple, nx.all_shortest_paths(graph, start, end))) if nx.has_path(graph, start, end) else []
    )


def ladders_through(graph, stops):
    """Every ladder that passes the given words in order."""
    paths = nx.all_simple_paths(graph, stops[0], stops[-1])
    return [tuple(path) for path in paths if [word for word in path if word in stops] == list(stops)]


def every_string(alphabet, sizes):
    return ["".join(letters) for size in sizes for letters in itertools.product(alphabet, repeat=size)]


def random_list(seed, count, alphabet="abc", sizes=(3,)):
    """A seeded list, the strings that it was drawn from, and the generator, for further choices."""
    rng, pool = random.Random(seed), every_string(alphabet, sizes)
    return sorted(rng.sample(pool, min(count, len(pool)))), pool, rng
