"""The quick ways to an index must give what indexing the words afresh gives."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import networkx as nx
import pytest
from oracle import brute_graph, shortest_ladders

from doublets import Lexicon, NoLadderError, WordGraph
from doublets.search import choose_method, index_cache
from doublets.search.index import Index
from doublets.search.query import Query, why_not
from doublets.search.shortest import ladders

pytestmark = pytest.mark.kernel

SPELLINGS = ["".join(letters) for size in (2, 3, 4) for letters in product("abcé", repeat=size)]
MOVES = ["change", "change,add,drop", "change,drop", "add", "anagram,add,drop"]


def outcomes(index, given):
    query = Query(index, [index.ids[word] for word in given], frozenset())
    methods = ["shortest"] if len(given) > 2 else ["shortest", "bfs", "familiar"]
    found = [choose_method(name, index.moves, set_links=len(given) > 2)(query) for name in methods]
    if found[0] is None:
        return str(why_not(query))
    steps = dict(zip(index.words, index.steps_to(query.end), strict=True))
    return list(map(repr, found)), list(ladders(query, 0)) if len(given) == 2 else (), steps


@pytest.mark.parametrize("tiles", ["", "ab"])
@pytest.mark.parametrize("moves", MOVES)
def test_unlisted_words_laid_over_an_index_are_as_if_indexed_with_it(moves, tiles):
    chance, sizes = random.Random(moves), range(1, 5)
    for share in (40, 100):
        indexes = WordGraph(chance.sample(SPELLINGS, share), moves=moves, tiles=tiles).indexes
        for _ in range(40):
            given = chance.sample(SPELLINGS, chance.choice([2, 2, 3]))
            unlisted = indexes.unlisted(given)
            laid_over = indexes.of_sizes(sizes, unlisted)
            assert laid_over.listed is indexes.of_sizes(sizes)
            assert outcomes(laid_over, given) == outcomes(
                indexes.of_sizes(sizes, unlisted, as_rungs=True), given
            )


def test_an_unlisted_word_may_end_in_a_final_form():
    assert WordGraph(["πασα"], moves="add,drop").solve("πας", "ασα").words == ("πας", "πασα", "ασα")


def test_a_mask_blocks_what_its_set_does():
    chance = random.Random(1)
    index = WordGraph(SPELLINGS, moves="change,add,drop").indexes.of_sizes(range(1, 5))
    numbers = range(len(index.words))
    for _ in range(30):
        blocked, ends = chance.sample(numbers, 250), chance.sample(numbers, 2)
        assert index.finder.best_path(*ends, index.masked(blocked)) == index.finder.best_path(*ends, blocked)


@pytest.mark.parametrize("tiles", ["", "ab"])
@pytest.mark.parametrize("moves", ["change,drop", "add"])
@pytest.mark.parametrize("arcs", [500_000, 300, 600])
def test_a_shared_one_way_index_is_as_one_for_each_pair(moves, tiles, arcs, monkeypatch):
    monkeypatch.setattr("doublets.kernel.network.FLAT_ARCS_ANYWAY", arcs)
    monkeypatch.setattr("doublets.kernel.network.FLAT_ARCS_PER_WORD", 3)
    chance = random.Random(1)
    words = [*chance.sample(SPELLINGS, 200), "a", "abcab", "abcabc", "abcabca"]
    shared, apart = (WordGraph(words, moves=moves, tiles=tiles) for _ in range(2))
    for _ in range(150):
        given = chance.sample(words, 2)
        (found,), own = shared.indexes.shortest_ladders([given]), apart.indexes.query(given)
        assert found == own.index.finder.best_path(own.start, own.end, ())
        assert found or str(shared.indexes.why_no_ladder(*given)) == str(why_not(own))
    assert arcs < 1000 or shared.indexes.indexed < apart.indexes.indexed


@pytest.mark.parametrize("moves", MOVES[:3])
def test_a_cached_index_is_as_if_built(moves, tmp_path, monkeypatch):
    monkeypatch.setenv("DOUBLETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("doublets.lexicon.loading._CACHED_FROM", 0)
    monkeypatch.setattr(index_cache, "MOST_HASHED", 0)
    path = tmp_path / "words.txt"
    path.write_text("\n".join(SPELLINGS[::2]), "utf-8")

    def answers():
        graph = WordGraph(Lexicon.read(path), moves=moves)
        return [
            outcomes(graph.indexes.query(given).index, given)
            for given in (["aaaa", "écéc"], ["abcé", "bbba"])
        ]

    first = answers()
    with monkeypatch.context() as patched:
        patched.delattr(Index, "__init__")
        assert answers() == first
    for entry in (tmp_path / "cache").iterdir():
        entry.write_bytes(entry.read_bytes()[:-4])
    assert answers() == first
    path.write_text("aaaa\ncccc", "utf-8")
    with pytest.raises(NoLadderError):
        WordGraph(Lexicon.read(path), moves=moves).solve("aaaa", "cccc")


@pytest.mark.parametrize("moves", [*MOVES, "change,chunk"])
def test_a_block_of_pairs_agrees_with_brute_force_and_with_solve(moves, either_network):
    chance, pool = random.Random(moves), SPELLINGS[::3]
    words = chance.sample(pool, 80)
    graph, everything = WordGraph(words, moves=moves), brute_graph(pool, moves.split(","))
    pairs = [chance.choices(pool, k=2) for _ in range(120)]
    pairs = [pair for pair in pairs if moves != "change" or len(pair[0]) == len(pair[1])]
    rare = set(words[::4])

    def barred(index):
        return index.listed.masked(index.ids[word] for word in rare if word in index.ids)

    def par(allowed, start, end):
        lengths = nx.shortest_path_length(everything.subgraph({*allowed, start, end}), start)
        return lengths.get(end)

    assert graph.indexes.pars(pairs) == [par(words, *pair) for pair in pairs]
    assert graph.indexes.pars(pairs, barred) == [par(set(words) - rare, *pair) for pair in pairs]
    for pair, found in zip(pairs, graph.indexes.shortest_ladders(pairs), strict=True):
        expected = shortest_ladders(everything.subgraph({*words, *pair}), *pair)
        assert bool(found) == bool(expected)
        if found:
            alone = graph.solve(*pair)
            assert tuple(found[0]) in expected
            assert found == (list(alone), alone.expanded)


def test_threads_may_search_big_blocks_side_by_side(effort):
    graph, chance = WordGraph(), random.Random(1)
    words = graph.words(letters=4)
    blocks = [[chance.sample(words, 2) for _ in range(effort(6000))] for _ in range(4)]
    one_by_one = [[graph.indexes.shortest_ladders([pair])[0] for pair in block] for block in blocks]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(graph.indexes.shortest_ladders, blocks)) == one_by_one
