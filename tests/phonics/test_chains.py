import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublets import Lexicon, WordGraph
from doublets.errors import InputError, NoPuzzleError, TimeLimitError
from doublets.lexicon.offensive import never_set
from doublets.phonics import GRAPHEME_GROUPS, chains, exhaustive_search
from doublets.phonics.pronunciation import easy_words, pronunciations
from doublets.phrases import Phrases
from doublets.phrases.prompts import chain_prompt

COMMON = Lexicon.builtin("common")
ALL_MOVES = ("change", "add", "drop")
LETTERS = GRAPHEME_GROUPS["Single letters"]
DIGRAPHS = (*LETTERS, "ff", "ll", "ss", "ck", "sh", "ch", "th", "ng")
EVERYTHING = [name for names in GRAPHEME_GROUPS.values() for name in names]

# Each letter of these is a grapheme, so that plain ladders are an oracle. The last three are not easy.
PLAIN = ["at", "an", "it", "in", "ant", "sat", "sit", "pit", "pat", "pan", "pin", "spin", "tat", "nit", "apt"]


def every_chain(words, moves, focus):
    graph = WordGraph(words, moves=moves)
    paths = [(word,) for word in words]
    for path in paths:
        paths += [(*path, word) for word in words if word not in path and graph.rules.between(path[-1], word)]
    return [path for path in paths if not focus or focus in "".join(path)]


@given(
    st.lists(st.sampled_from(PLAIN), min_size=4, max_size=8, unique=True),
    st.lists(st.sampled_from(ALL_MOVES), min_size=1, unique=True),
    st.sampled_from([None, "s", "i"]),
    st.integers(1, 5),
)
def test_chains_and_claims_match_brute_force(words, moves, focus, steps):
    paths = every_chain(words, moves, focus)
    wanted = {path for path in paths if len(path) == steps + 1}
    try:
        found = chains(WordGraph(words, moves=moves), "s,a,t,p,i,n", steps=steps, focus=focus, count=10**9)
    except NoPuzzleError as error:
        longest = max(map(len, paths), default=1) - 1
        assert not wanted
        assert (f"longest possible has {longest} step" if longest else "is possible") in str(error)
    else:
        ladders = [chain.ladder.words for chain in found]
        assert set(ladders) <= wanted
        assert sorted(min(path, path[::-1]) for path in ladders) == sorted({min(p, p[::-1]) for p in wanted})


def obey(said, graphemes):
    """Do as a child would, who must be left in no doubt."""
    graphemes = list(graphemes)

    def find(phrase):
        *which, grapheme = phrase.split()
        places = [place for place, other in enumerate(graphemes) if other == grapheme]
        assert (len(places) > 1) == bool(which)
        return places[{"first": 0, "second": 1, "last": -1}[which[1]] if which else 0]

    if match := re.fullmatch(r"change (.+) to (\S+)", said):
        graphemes[find(match[1])] = match[2]
    elif match := re.fullmatch(r"take away (.+)", said):
        del graphemes[find(match[1])]
    elif match := re.fullmatch(r"add (\S+) at the (start|end)", said):
        graphemes.insert(0 if match[2] == "start" else len(graphemes), match[1])
    else:
        match = re.fullmatch(r"add (\S+) (after|before) (.+)", said)
        graphemes.insert(find(match[3]) + (match[2] == "after"), match[1])
    return tuple(graphemes)


def test_prompts_are_true_and_graphemes_spell_the_words():
    found = chains(WordGraph(COMMON, moves=ALL_MOVES), EVERYTHING, steps=12, count=40, seed=1)
    assert len(found) == 40
    for chain in found:
        assert len(set(chain.ladder)) == chain.steps + 1 == 13
        spelled = [re.sub(r"_e (\w+)", r"\1e", " ".join(word)).replace(" ", "") for word in chain.graphemes]
        assert spelled == list(chain.ladder)
        for said, (before, after) in zip(chain.prompts, pairwise(chain.graphemes), strict=True):
            assert obey(said, before) == after


def test_a_step_changes_one_sound():
    one_sound_each = [name for name in DIGRAPHS if name not in ("x", "qu")] + ["s:dogs", "ee", "ea", "a_e"]
    for chain in chains(WordGraph(COMMON), one_sound_each, count=60, seed=2):
        sounds = [pronunciations("us")[word].replace("AO", "AA").split() for word in chain.ladder]
        for a, b in pairwise(sounds):
            assert sum(x != y for x, y in zip(a, b, strict=True)) == 1, chain.ladder


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("chin bin", "change ch to b"),
        ("cap cape", "change a to a_e"),
        ("dog dot", "change g to t"),
        ("pop top", "change the first p to t"),
        ("pop pot", "change the last p to t"),
        ("top stop", "add s at the start"),
        ("cake cakes", "add s at the end"),
        ("sip slip", "add l after s"),
        ("tent ten", "take away the last t"),
    ],
)
def test_prompts(words, said):
    (chain,) = chains(WordGraph(words.split(), moves=ALL_MOVES), EVERYTHING, steps=1, seed=1)
    graphemes = dict(zip(chain.ladder, chain.graphemes, strict=True))
    assert chain_prompt(Phrases(), *map(graphemes.get, words.split())) == said


@pytest.mark.parametrize(
    "words", ["see sea", "then thin", "cats cabs", "book boot", "cube tube", "cot caught", "being bring"]
)
def test_no_sound_or_two_is_no_step(words):
    with pytest.raises(NoPuzzleError):
        chains(WordGraph(words.split()), EVERYTHING, steps=1)


def test_chains_are_easy_varied_and_unlike_one_another():
    found = chains(WordGraph(COMMON), DIGRAPHS, count=10, seed=3)
    words = [word for chain in found for word in chain.ladder]
    assert set(words) <= easy_words("us")
    assert len(set(words)) > 0.75 * len(words)
    for chain in found:
        pairs = pairwise(chain.graphemes)
        places = [[x != y for x, y in zip(a, b, strict=True)].index(True) for a, b in pairs]
        assert len(set(places)) >= 3
        assert not any(a == b == c for a, b, c in zip(places, places[1:], places[2:], strict=False))


@pytest.mark.parametrize("focus", ["sh", "ck", "a_e", "ee", "ar"])
def test_the_focus_counts_as_taught_and_comes_often(focus):
    found = chains(WordGraph(COMMON), LETTERS, focus=focus, count=4, seed=4)
    times = [sum(focus in word for word in chain.graphemes) for chain in found]
    assert min(times) >= 3
    assert sum(times) >= 18  # half of the words


def test_harder_words_are_a_last_resort_and_are_named():
    graph = WordGraph(["sat", "pat", "pit", "tat"])
    assert all(chains(graph, "s,a,t,p,i", steps=2, seed=seed)[0].harder == () for seed in range(10))
    assert chains(graph, "s,a,t,p,i", steps=3)[0].harder == ("tat",)


def test_no_list_brings_in_an_unfit_word():
    words = [word for word in never_set() if len(word) <= 4] + ["sit", "bit"]
    (chain,) = chains(WordGraph(words, moves=ALL_MOVES), EVERYTHING, steps=1, count=100)
    assert set(chain.ladder) == {"sit", "bit"}


def test_a_drawn_seed_makes_the_same_chains_again():
    graph = WordGraph(COMMON)
    first = chains(graph, LETTERS, count=3)
    assert chains(graph, LETTERS[::-1], count=3, seed=first[0].seed) == first
    assert len({chains(graph, LETTERS, seed=seed)[0].ladder for seed in range(10)}) == 10


def test_an_unfinished_search_claims_only_what_it_found(monkeypatch):
    monkeypatch.setattr(exhaustive_search, "WORK", 2_000)
    graph = WordGraph(COMMON)
    with pytest.raises(NoPuzzleError, match="none can have over") as refusal:
        chains(graph, LETTERS, steps=10**12)
    found, bound = map(int, re.search(r"found has (\d+) steps.* over (\d+)", str(refusal.value)).groups())
    assert chains(graph, LETTERS, steps=found)[0].steps == found
    with pytest.raises(NoPuzzleError, match="there may be one"):
        chains(graph, LETTERS, steps=bound)


def test_an_endless_batch_is_refused():
    with pytest.raises(InputError, match="at most 500 chains"):
        chains(WordGraph(COMMON), LETTERS, count=10**12)


def test_time_running_out(monkeypatch):
    ticks = iter(range(10**9))
    monkeypatch.setattr("doublets.limits.monotonic", lambda: next(ticks))
    with pytest.raises(TimeLimitError):
        chains(WordGraph(COMMON), LETTERS, time_limit=2)
    assert 0 < len(chains(WordGraph(COMMON), LETTERS, count=50, time_limit=30)) < 50


@pytest.mark.parametrize(
    "bad",
    [{"steps": 0}, {"steps": "8"}, {"count": 0}, {"focus": "zxq"}, {"seed": 1.5}, {"time_limit": 0}]
    + [{"graphemes": graphemes} for graphemes in ([], None, "satpin", ["s", None])],
)
def test_bad_input(bad):
    with pytest.raises(InputError):
        chains(WordGraph(PLAIN), **{"graphemes": LETTERS, **bad})
