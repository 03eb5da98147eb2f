import pickle

import pytest

from doublets import DoubletsError, InputError, Ladder, Lexicon, NoLadderError, WordGraph
from doublets.lexicon.offensive import held_out

pytestmark = pytest.mark.kernel


def test_a_ladder_is_an_immutable_value_with_no_len():
    found = WordGraph().solve("LEAD", " gold ")
    assert found == Ladder(["lead", "load", "goad", "gold"]) == pickle.loads(pickle.dumps(found))
    assert {found} == {Ladder(found)}
    assert (found.steps, found.optimal, found.bound) == (3, True, None)
    with pytest.raises(TypeError):
        len(found)
    with pytest.raises(AttributeError):
        found.words = ()


@pytest.mark.parametrize("method", ["shortest", "familiar", "bfs", "greedy", "longest"])
def test_a_word_to_itself(method):
    assert WordGraph(["cot"]).solve("cat", "cat", method=method).words == ("cat",)


@pytest.mark.parametrize(
    ("ends", "options", "reason", "message"),
    [
        ("cat elf", {}, "no-neighbours", "one step from elf"),
        ("cat pin", {}, "disconnected", "only 1 other word can be reached from pin"),
        ("cat dot", {"avoid": ["COT"]}, "blocked", "an avoided word"),
    ],
)
def test_no_ladder_says_why(ends, options, reason, message):
    with pytest.raises(NoLadderError, match=message) as caught:
        WordGraph(["cat", "cot", "dot", "elf", "pin", "pen"]).solve(*ends.split(), **options)
    assert caught.value.reason == pickle.loads(pickle.dumps(caught.value)).reason == reason


def test_the_reason_does_not_hang_on_earlier_queries():
    graph = WordGraph(["a", "at", "cat", "cats"], moves="add")
    graph.solve("cat", "cats")
    with pytest.raises(NoLadderError, match="go one way"):
        graph.solve("cat", "at")


def test_an_unlisted_end_is_no_rung_of_a_later_ladder():
    graph = WordGraph(["cat", "dot"])
    assert graph.solve("cat", "cot").steps == 1
    assert graph.count("cat", "dot") == 0


@pytest.mark.parametrize(
    "call",
    [
        lambda graph: graph.solve("cat", "gold"),
        lambda graph: graph.solve("", "cat"),
        lambda graph: graph.solve("a" * 65, "b" * 65),
        lambda graph: graph.solve("c4t", "cat"),
        lambda graph: graph.solve(None, "cat"),
        lambda graph: graph.solve("cat", ["dog"]),
        lambda graph: graph.solve("cat", "dog", method="best"),
        lambda graph: graph.solve("cat", "dog", avoid=["dog"]),
        lambda graph: graph.solve("cat", "dog", time_limit=float("nan")),
        lambda graph: graph.ladders("cat", "dog", within=-1),
        lambda graph: graph.levels("cat", depth=-1),
        lambda graph: graph.words(match="c[a]t"),
        lambda graph: WordGraph(moves=["swap"]),
        lambda graph: WordGraph(tiles=["c-h"]),
        lambda graph: Lexicon.builtin("huge"),
    ],
)
def test_bad_input_is_refused_at_once(call):
    graph = WordGraph()
    graph.solve("cat", "dog")  # so that any quick path is open
    with pytest.raises(InputError) as caught:
        call(graph)
    assert isinstance(caught.value, DoubletsError)


def test_a_path_is_not_a_list_of_words():
    with pytest.raises(InputError, match=r"Lexicon\.read"):
        Lexicon("x.txt")


def test_tiles_count_as_one_letter():
    graph = WordGraph(["chin", "bin", "shin", "thin", "itch", "ich"], tiles=["ch", "sh", "tch"])
    assert graph.words(near="bin") == ["chin", "shin"]
    assert graph.words(letters=2) == ["ich", "itch"]
    assert graph.words(match="?in") == ["bin", "chin", "shin"]


def test_final_sigma_is_the_same_letter_as_sigma():
    assert WordGraph([], moves="add").solve("ΠΑΣ", "πασα").words == ("πας", "πασα")


def test_a_letter_keeps_its_marks():
    graph = WordGraph(["काम", "कम", "नाम", "cafe\u0301"])
    assert graph.words(near="काम") == graph.words(match="?म")[::2] == ["कम", "नाम"]
    assert graph.solve("CAFÉ", "cafe").steps == 1


def test_joining_and_editing():
    lexicon = Lexicon(["cat", "cot"]).join(Lexicon(["dog", "cat"])).edited(add=["Emu"], avoid=["cot"])
    assert (list(lexicon), len(lexicon)) == (["cat", "dog", "emu"], 3)
    with pytest.raises(InputError, match="both added and avoided"):
        lexicon.edited(add=["cat"], avoid=["CAT"])


def test_the_built_in_lists_nest_and_hold_out_offensive_words():
    common, standard, large = (
        set(Lexicon.builtin(name).words(4)) for name in ("common", "standard", "large")
    )
    assert common < standard < large
    restored = set(Lexicon.builtin("large", allow_offensive=True).words(4)) - large
    assert restored
    assert restored <= held_out()
