import re
from itertools import islice

import pytest
from oracle import MIXES, brute_graph, every_string, random_list
from support import Ranked

from doublets import InputError, Lexicon, NoLadderError, TimeLimitError, WordGraph
from doublets.lexicon.obscurity import STEP


def brute_fill(links, slots, bank, cost, by_size=False):
    def fits(slot, word):
        return slot == "_" or re.fullmatch(slot.replace("?", ".").replace("*", ".*"), word)

    paths = [(word,) for word in links if fits(slots[0], word)]
    for slot in slots[1:]:
        paths = [(*path, w) for path in paths for w in links[path[-1]] if fits(slot, w) and w not in path]
    full = [path for path in paths if set(bank) <= set(path)]
    return sorted(
        full, key=lambda path: (sum(cost.get(word, 0) for word in path), len(path[0]) * by_size, path)
    )


def random_grid(everything, words, rng):
    """Slots cut from a random walk, so that most grids have a ladder. Its words need not be listed."""
    walk = [rng.choice(words)]
    for _ in range(rng.randrange(1, 6)):
        onward = sorted(set(everything[walk[-1]]) - set(walk))
        listed = [word for word in onward if word in words]
        walk.append(rng.choice((rng.random() < 0.85 and listed) or onward or sorted(set(words) - set(walk))))
    slots = [rng.choice(["_", "_", word, word[0] + "*", "?" + word[1:]]) for word in walk]
    return slots, rng.sample([*walk, rng.choice(words)], rng.choice([0, 0, 1, 2, len(walk)]))


@pytest.mark.parametrize("moves", MIXES, ids=",".join)
def test_fill_is_brute_force_in_order_of_obscurity(moves, either_network, effort):
    sizes = (3,) if set(moves) <= {"change", "anagram"} else (1, 2, 3, 4)
    everything, filled = brute_graph(every_string("qxz", sizes), moves), 0
    for seed in range(effort(10)):
        words, _, rng = random_list(seed, 11 + 3 * len(sizes), "qxz", sizes)
        cost = {word: rng.choice([0, 0, STEP // 2, 3 * STEP, rng.randrange(STEP)]) for word in words}
        graph = WordGraph(Lexicon(Ranked(cost)), moves=moves)
        for _ in range(10):
            slots, bank = random_grid(everything, words, rng)
            given = {*filter(str.isalpha, slots), *bank}
            avoid = set(rng.sample(words, rng.randrange(2))) - given
            links = {
                w: list(others) for w, others in everything.subgraph({*words, *given} - avoid).adj.items()
            }
            if expected := brute_fill(links, slots, bank, cost):
                filled += 1
                assert [each.words for each in graph.fill(slots, bank=bank, avoid=avoid)] == expected
            else:
                with pytest.raises(NoLadderError):
                    graph.fill(slots, bank=bank, avoid=avoid)
    assert filled


def test_blanks_alone_take_words_of_every_size():
    words, _, rng = random_list(1, 25, "qxz", (1, 2, 3))
    cost = {word: rng.choice([0, STEP]) for word in words}
    found = [each.words for each in WordGraph(Lexicon(Ranked(cost))).fill("_ _ _")]
    assert found == brute_fill(brute_graph(words), "___", (), cost, by_size=True)


def test_fill_lists_no_more_than_is_asked_for():
    graph = WordGraph(every_string("ab", [12]))
    first, second = islice(graph.fill(["a" * 12, *"_" * 21, "b" * 12]), 2)
    assert first.steps == second.steps == 22 and first.words < second.words


def test_a_dead_end_is_not_tried_after_each_of_countless_beginnings():
    """The last slots need a word twice, however the first twenty are filled."""
    graph = WordGraph([*every_string("abc", [4]), "zaaa", "zzaa", "zzza", "zzzz"])
    with pytest.raises(NoLadderError, match=r"row 2\d cannot be filled without using a word twice"):
        graph.fill(["cccc", *"_" * 20, "zaaa", "_", "_", "_", "_", "zzzz"], time_limit=20)


@pytest.mark.parametrize(
    ("slots", "bank", "slot", "cause"),
    [
        (
            "cat _ dog",
            "",
            2,
            "no word can fill row 2, as there is no way from row 1 (cat) to row 3 (dog) in 2",
        ),
        ("cat cot dog _", "", 3, "row 3 (dog) is not one step from row 2 (cot)"),
        ("cat _ e?? _", "", 3, "no word both fits row 3 (e??) and is one step from a word that fits row 2"),
        ("cat _ z?? _", "", 3, "no word matches row 3 (z??)"),
        ("cat _ _ e??", "", 4, "row 4 (e??)"),
        ("cat _ _ elf", "", 3, "no word can fill row 3, as none is one step from row 4 (elf)"),
        ("cat _ _ dog", "elf", None, "no row can take elf"),
        ("cat _ dot", "dog", 2, "none of the words to use can fill row 2"),
        ("cat _ dot", "cot cog", None, "the grid has 1 open row for 2 words"),
    ],
)
def test_with_no_ladder_the_row_is_named(slots, bank, slot, cause):
    with pytest.raises(NoLadderError, match=re.escape(cause)) as raised:
        WordGraph(["cat", "cot", "cog", "dot", "dog", "elf"]).fill(slots, bank=bank.split())
    assert raised.value.details.get("slot") == slot


@pytest.mark.parametrize(
    ("slots", "bank", "slot", "cause"),
    [
        ("cat", "", None, "from 2 to 100 rows"),
        (["_"] * 101, "", None, "from 2 to 100 rows"),
        ("cat _ cat", "", 3, "'cat' is in rows 1 and 3"),
        ("cat _ ????", "", 3, "row 3 has 4 letters and row 1 (cat) has 3"),
        ("c??? _ _", "blood flood", 1, "row 1 (c???) has 4 letters and 'blood' has 5"),
        ("_ _ _", "cat gold cot", None, "'gold' has 4 letters and 'cat' has 3"),
        ("cat c4t", "", 2, "row 2: 'c4t' is not a pattern"),
        (["cat", ""], "", 2, "row 2: "),
    ],
)
def test_a_bad_grid_is_refused_by_its_row(slots, bank, slot, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as raised:
        WordGraph(["cat"]).fill(slots, bank=bank.split())
    assert raised.value.details.get("slot") == slot


def test_with_no_rows_the_words_are_put_in_order():
    found = WordGraph(["cog"]).fill((), bank=["dot", "cat", "dog", "cot", "CAT"])
    assert [each.words for each in found] == [("cat", "cot", "dot", "dog"), ("dog", "dot", "cot", "cat")]


def test_a_pattern_counts_tiles_and_time_can_run_out():
    graph = WordGraph(["chin", "bin", "bit", "shin"], tiles="ch,sh")
    assert [each.words for each in graph.fill("CH_N ?in bit")] == [("chin", "bin", "bit")]
    with pytest.raises(TimeLimitError):
        graph.fill("chin _ bit", time_limit=1e-9)
