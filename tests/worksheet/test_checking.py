"""What goes on a sheet: solving, checking, boxes, the word bank and the key."""

import networkx
import pytest
from oracle import brute_graph, is_move

from doublets import Ladder, Lexicon, WordGraph
from doublets.errors import InputError
from doublets.files.record import BadRow, Record
from doublets.lexicon.offensive import never_set
from doublets.phonics import chains
from doublets.puzzle import generate
from doublets.worksheet import worksheet


def only_card(graph, puzzle, **options):
    sheet = worksheet(graph, [puzzle], **options)
    (card,) = sheet._sheet.cards
    return card, sheet.notes


def words(card):
    return " ".join(row.word for row in card.rows)


def drawn(card):
    """Each row's boxes, with capitals for the shaded."""
    return [" ".join(b.text.upper() if b.shaded else b.text for b in row.boxes) for row in card.rows]


def test_a_pair_is_solved_in_familiar_words_and_a_shorter_way_is_told():
    graph = WordGraph(
        ["cold", "cord", "card", "ward", "warm", "wold", "wald", "bold", "bald", "wart", "cart"]
    )
    assert words(only_card(graph, Record(1, "COLD", "warm"))[0]) == "cold cord card ward warm"

    graph = WordGraph(["cat", "cot", "dot", "dog", "dit", "dig", "cit", "hat", "hit"])
    card, notes = only_card(graph, Record(4, "cat", "dig"))
    assert words(card) == "cat cot dot dog dig"
    assert card.remarks == ("With rare words it can be done in 3 steps.",)
    assert notes == ("line 4: cat to dig is set in 4 steps; with rarer or unfit words it takes 3",)


def test_a_rare_word_that_cannot_be_avoided_is_named():
    _, notes = only_card(WordGraph(["cat", "cit", "sit", "hat"]), Record(1, "cat", "sit"))
    assert notes == ("line 1: cat to sit needs less familiar words: cit",)


def test_an_added_word_counts_as_familiar():
    graph = WordGraph(Lexicon.builtin("large").edited(add=["zat"]))
    card, notes = only_card(graph, Record(1, "cat", "zap"))
    assert (card.caption, notes) == ("2 steps", ())


def test_an_unfit_word_is_never_chosen():
    assert "sex" in never_set()
    card, _ = only_card(WordGraph(["six", "sex", "sit", "set", "sew"]), Record(1, "six", "sew"))
    assert words(card) == "six sit set sew"
    assert card.remarks == ("With rare words it can be done in 2 steps.",)
    with pytest.raises(InputError, match="needs a word that is unfit"):
        only_card(WordGraph(["six", "sex", "sew"]), Record(1, "six", "sew"))


def test_a_teachers_own_unfit_word_is_printed_with_a_note(large):
    _, notes = only_card(large, Ladder(["six", "sex", "sew"]))
    assert notes == ("puzzle 1: printed as given, but may not suit a class: sex",)


def test_the_ladder_that_the_teacher_wrote_clues_for_is_preferred(large):
    card, _ = only_card(large, Record(1, "cat", "dog"), clues={"cot": "a bed", "cog": "a tooth"})
    assert words(card) == "cat cot cog dog"
    card, _ = only_card(large, Record(1, "cat", "dog"), clues={"cot": "a bed", "dot": "a spot"})
    assert words(card) == "cat cot dot dog"


def test_the_key_counts_other_answers_only_where_there_are_some():
    ladder = Ladder(["cat", "cot", "dot", "dog"])
    assert only_card(WordGraph(ladder), ladder)[0].remarks == ()
    assert only_card(WordGraph([*ladder, "cog"]), ladder)[0].remarks == (
        "Other answers are right too: there are 2 ladders of 3 steps. Another is: cat, cot, cog, dog.",
    )


def test_set_links_are_given():
    graph = WordGraph(["cat", "bat", "bag", "bog", "dog", "cot", "dot"])
    card, _ = only_card(graph, {"start": "cat", "end": "dog", "via": ["bag"]}, word_bank=True)
    assert [row.word for row in card.rows if row.given] == ["cat", "bag", "dog"]
    assert sorted(card.bank) == ["bat", "bog"] and card.remarks == ()
    wider = graph.lexicon.edited(add=["cag"])
    card, _ = only_card(WordGraph(wider), Record(1, "cat", "dog", ("bag",)), rungs=wider)
    assert "several ladders of 4 steps" in card.remarks[0]


def test_a_records_moves_and_tiles_are_honoured():
    graph = WordGraph(["chin", "bin", "bit", "at", "cat", "act"])
    card, _ = only_card(graph, {"start": "chin", "end": "bit", "tiles": ["ch"]}, shade=True)
    assert drawn(card) == ["ch i n", "B i n", "b i T"]
    card, _ = only_card(graph, Record(1, ladder=("at", "cat", "act"), moves=("add", "anagram")), shade=True)
    assert drawn(card) == ["a t", "C a t", "A C t"]


def test_a_split_digraph_is_two_tied_boxes(large):
    graphemes = [["c", "a", "p"], ["c", "a_e", "p"], ["t", "a_e", "p"]]
    card, _ = only_card(large, {"ladder": ["cap", "cape", "tape"], "graphemes": graphemes}, shade=True)
    assert drawn(card) == ["c a p", "c A p E", "T a p e"]
    assert [box.tie for box in card.rows[1].boxes] == [0, 2, 0, 0]
    assert card.rows[1].clue == "change a to a_e"


def test_a_chain_and_its_json_make_the_same_sheet(large):
    (chain,) = chains(large, ["s", "a", "t", "p", "i", "n", "sh", "ch"], seed=1)
    assert worksheet(large, [chain]).pdf() == worksheet(large, [chain.record().to_dict()]).pdf()
    assert tuple(row.clue for row in only_card(large, chain)[0].rows[1:-1]) == chain.prompts[:-1]


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (Record(3, "cat", "dog", ("cot",), bare=True), "line 3: cot to dog changes 2 letters"),
        (Record(3, "cat", "cot", ("cxt",), bare=True), "line 3: cxt is not in the word list"),
        (Record(3, "cat", "dog", ladder=("cat", "cot", "dot")), "must end at dog"),
        (Record(3, "cat", "cat"), "starts and ends at cat"),
        (Record(3, "cat", "mouse"), "one size"),
        (Record(3, "qqqq", "gnat"), "line 3: .*qqqq"),
        (Record(3, "cat", "dog", moves=("jump",)), "'jump' is not a move"),
        (BadRow(7, "bad-row", "no end"), "line 7: no end"),
        (Ladder(["cat", "cot", "cat", "bat"]), "puzzle 1: cat has been used already"),
        (Ladder(["at", "cat", "cot"]), "moves='change,add'"),
        (Ladder([]), "needs a start and an end"),
        ({"start": "cat"}, "no end"),
        ({"ladder": "cat cot", "graphemes": [["c", "a", "t"], ["c", "u", "t"]]}, "do not spell cot"),
        ({"ladder": "at on", "graphemes": [["a", "t"], ["o", "n"]]}, "more than one grapheme"),
        ({"ladder": "cat cot", "graphemes": 5}, "a list for each word"),
    ],
)
def test_a_faulty_puzzle_is_refused(large, puzzle, message):
    with pytest.raises(InputError, match=message):
        worksheet(large, [puzzle])


def test_every_faulty_line_is_named_at_once(large):
    with pytest.raises(InputError, match=r"(?s)2 puzzles.*line 1.*line 3"):
        worksheet(large, [Record(1, "a", "a"), Record(2, "cat", "dog"), Record(3, "b", "b")])


def test_a_ladder_from_another_list_is_printed_with_a_note(large):
    card, notes = only_card(large, {"ladder": ["кот", "кит", "кип"], "solutions": 3})
    assert card.remarks == ("Other answers are right too: there are 3 ladders of 2 steps.",)
    assert "spelling was not checked" in notes[0]


def test_a_word_bank_keeps_the_order_secret(large):
    orders = set()
    for steps in (3, 4, 5):
        puzzles = generate(large, letters=3, steps=steps, count=12, seed=1)
        for card in worksheet(large, puzzles, word_bank=True)._sheet.cards:
            start, *rungs, end = (row.word for row in card.rows)
            assert list(card.bank) not in (rungs, rungs[::-1]) and set(rungs) <= set(card.bank)
            assert len(card.bank) == max(len(rungs), 3)
            for decoy in set(card.bank).difference(rungs):
                assert not is_move(start, decoy) and not is_move(decoy, end)
                orders.add(card.bank.index(rungs[0]) < card.bank.index(rungs[1]))
    assert orders == {True, False}


@pytest.mark.parametrize("options", [{"paper": "a5"}, {"title": "x" * 301}, {"title": 5}, {"clues": "web"}])
def test_bad_options_are_refused(large, options):
    with pytest.raises(InputError):
        worksheet(large, generate(large, seed=1), **options)


@pytest.mark.parametrize(
    "own",
    [
        {
            "clues": {"COT": "where Tom naps", "dog": "it barks"},
            "prompts": ["swap the vowel", "", "last letter"],
        },
        {"Clues": "cot: where Tom naps; dog: it barks", "Prompts": "swap the vowel | | last letter"},
    ],
)
def test_a_records_title_clues_and_prompts_are_printed(large, pages, own):
    record = {"ladder": "cat cot dot dog", "title": "Chase the CAT with the DOG", **own}
    card, _ = only_card(large, record, clues={"cot": "outranked"})
    clues = ["", "swap the vowel: where Tom naps", "change the first letter", "last letter: it barks"]
    assert [row.clue for row in card.rows] == clues
    sheet = worksheet(large, [record])
    assert all(record["title"] in text for text in (pages(sheet)[0], sheet.html()))


@pytest.mark.parametrize(
    ("own", "message"),
    [({"clues": 5}, "its clues cannot be read"), ({"prompts": ["one"]}, "1 prompt for 2 steps")],
)
def test_a_field_that_cannot_be_printed_is_not_dropped_in_silence(large, own, message):
    with pytest.raises(InputError, match=message):
        worksheet(large, [{"ladder": "cat cot dot", **own}])
    assert (
        "does not hold bat" in only_card(large, {"ladder": "cat cot dot", "clues": {"bat": "it flies"}})[1][0]
    )


def test_a_chain_keeps_a_teachers_prompts_but_not_stale_ones(large):
    graphemes = [list(word) for word in ("cat", "cot", "dot", "dog")]
    prompts = ["which vowel do you hear?", "change c to h", "change t to g"]
    card, _ = only_card(large, {"ladder": "cat cot dot dog", "graphemes": graphemes, "prompts": prompts})
    assert [row.clue for row in card.rows[1:3]] == ["which vowel do you hear?", "change c to d"]


def test_a_bare_line_means_what_it_does_to_solve(large):
    card, _ = only_card(large, Record(1, "cat", "cut", ("dot",), bare=True))
    assert [row.word for row in card.rows if row.given] == ["cat", "dot", "cut"]
    with pytest.raises(InputError, match="write cat to dog via cot, if those are Set Links"):
        only_card(large, Record(1, "cat", "dog", ("cot",), bare=True))


def test_a_key_cites_and_counts_childrens_words_alone(large):
    children = Lexicon.builtin("children")
    peer = brute_graph(children.words(4))
    for puzzle in generate(large, count=100, seed=1, rungs=children):
        remarks = " ".join(only_card(large, puzzle)[0].remarks)
        ladders = list(networkx.all_shortest_paths(peer, puzzle.start, puzzle.end))
        if len(ladders) == 1:
            assert remarks == ""
        else:
            assert f"there are {len(ladders)} ladders" in remarks
            assert remarks.rpartition(": ")[2].rstrip(".").split(", ") in ladders


def test_a_slip_is_not_printed_but_a_rare_added_or_saved_word_is():
    graph = WordGraph()
    with pytest.raises(InputError, match=r"wram.*slip for warm.*add='wram'"):
        only_card(graph, Record(1, "cold", "wram"))
    assert (
        words(only_card(WordGraph(graph.lexicon.edited(add=["zat"])), Record(1, "cat", "zat"))[0])
        == "cat zat"
    )
    assert words(only_card(graph, Record(1, "tax", "zax"))[0]) == "tax zax"
    assert words(only_card(graph, Record(1, ladder=("cat", "zat"), format=1))[0]) == "cat zat"


def test_a_puzzles_title_may_have_300_characters(large):
    title = "A long title. " * 21 + "Ending"
    assert only_card(large, Record(1, "cat", "dog", title=title))[0].title.endswith(title)
    with pytest.raises(InputError, match="cut it to 300"):
        only_card(large, Record(1, "cat", "dog", title=title + "s"))
