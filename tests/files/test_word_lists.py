import contextlib
import itertools
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublets import InputError, Lexicon
from doublets.files.options import ReadOptions
from doublets.letters import fold
from doublets.lexicon.loading import source_from_bytes


def read(text, name="list.txt", **options):
    return Lexicon(source_from_bytes(text.encode(), name, ReadOptions(**options)))


# For each rule of docs/word-lists.md, a file that it must read as cat, cot, dog and dot.
RULES = {
    "items are the list": "Sight words, and topic words\n- cat\n- cot\n\nok\n1. dog\n2. dot",
    "so are tables and code": (
        "| Word |\n|--|\n| cat |\n\nKind | Word\n--|--\nn | **cot**\n```\ndog,\ndot\n```\n"
    ),
    "an item above deeper ones heads them": "1. Pets\n   - cat\n   - dog\n2. Things\n   - cot\n   - dot\n",
    "bullets count if one holds an entry": (
        "1. Read each word aloud.\ncat\ncot\ndog*\ndot\n* challenge word\n"
    ),
    "commas part entries": "cat, cot, ice cream, dog and dot.\n",
    "arrows and slashes part entries": "cat -> cot\ndog/dot\n",
    "numbers, quotes and signs are dropped": '1 CAT#\n"cot",\n# two\ndog= ____\n**dot**&nbsp;\n',
    "full stops are dropped if every line has one": "cat.\ncot.\ndog.\ndot.\n",
    "a label names a list": "Week 1: cat cot\nWeek 2: dog dot\n",
    "a label names a topic or a sound": "ot: cot, dot\nPets: cat(s), dog(s)\n",
    "a mark sets off a definition": (
        "Word: Meaning\ncat: pet\ncot - bed\nice cream - cold, sweet\ndog (n.)\ndot\ta spot"
    ),
    "capitals set off a definition": (
        "CAT a pet [n -S]\nCOT small bed\nDOG to follow, closely\nDOT one of a list\n"
    ),
    "a wide gap sets off a definition": "cat  k ae1 t\ncot  k aa1 t\ndog  d ao1 g\ndot  d aa1 t\n",
    "spaces part words if none is single": "CAT COT\nDOG DOT\n",
    "spaces part words of one size": "CAT COT DOG\nDOT\nCAT COT\n",
    "spaces make a phrase among single words": "cat\nhot pot\ncot\ndog\ndot\n",
    "even rows are a table": "cat,noun\ncot,noun\ndog,verb\ndot,noun\n",
    "counts make a table": "1 900 cat n\n2 80 dog n\n3 70 dot v\n4 6 cot n\n",
    "a CSV file is never parted at spaces": (
        "Rank,Word,Part of speech\n1,  cat,n\n2,  cot,n\n3,  dog,v\n4,  dot,v\n"
    ),
    "two names above single entries are no header": (
        "Vocabulary, Unit 2\ncat: a pet\ncot: bed\ndog: pet\ndot: spot\n"
    ),
    "semicolons part cards on one line": "cat\ta pet;cot\ta bed; small;dog\ta hound;dot\ta spot",
    "the header names the words": "Autumn,,\n,,\nClass,Spelling Word\nred,cat\nblue,cot\nred,dog\ngold,dot\n",
    "a header comes again": "Word,Kind\ncat,noun\ncot,noun\n\nWeek,Word\none,dog\ntwo,dot\n",
    "a cell holds several words": "week,words\n1,cat cot\n2,dog dot\n",
    "Anki names its columns": (
        "#separator:Pipe\n#html:true\n#guid column:1\na|<i>cat</i>|pet\nb|cot|\nc|dog|\nd|dot|"
    ),
    "text above numbers is a header": "Tier;Menge\ncat;4\ncot;2\ndog;9\ndot;1\n",
    "capitals above lower case are a header": "Animal,Sound\ncat,meow\ncot,creak\ndog,woof\ndot,none\n",
    "numbered columns are all read": "Week 1\tWeek 2\ncat\tdog\ncot\tdot\n",
    "columns of one size are all read": "cat;cot\ndog;dot\n",
    "categories are not the words": "pet,cat\npet,dog\nthing,cot\nthing,dot\n",
    "alphagrams are not the words": "ACT\tCAT\nCOT\tCOT\nDGO\tDOG\nDOT\tDOT\n",
    "an array holds rows": '{"week": 1, "words": ["cat", "cot"]}\n{"week": 2, "words": ["dog", "dot"]}\n',
    "an array holds glossaries": '[{"cat": "A pet.", "cot": "A bed."}, {"dog": "A pet.", "dot": "A spot."}]',
    "an object's arrays hold the words": '{"pets": ["cat", "dog"], "things": ["cot", "dot"],}',
    "tags are not the words": '{"name": "Mine", "tags": ["easy"], "words": ["cat", "cot", "dog", "dot"]}',
    "an object's keys are the words": '{"cat": {"pos": "n"}, "cot": {"pos": "n"}, "dog": {}, "dot": {}}',
    "a map of neighbours": '{"cat": ["cot"], "cot": ["cat", "dot"], "dog": [], "dot": ["cot"]}',
    "a script's strings in brackets": (
        "const a = new Set(['cat', 'cot']), // 'no'\n b = [...a, `dog`, 'dot'];"
    ),
    "a page's lists and tables": (
        "<p>ok<ul><li>cat<li>cot<sub>5</sub></ul><table><tr><td>dog</table><pre>dot</pre>"
    ),
    "a table within a page's table": (
        "<table><td><a href=a>Home</a><td><table><td>CAT COT<br>DOG DOT</table>By Some Body</table>"
    ),
    "a page's text": "<h1>mine</h2><div class=menu>home</div><p><b>c</b>at cot<br>dog dot <a href=/>Home</a>",
    "hooks": "s CAT es\ns COT es\n  DOG es\n  DOT ehsy\n",
    "stems": "4\ncat/S\ncot/S\ndog\ndot/SM\n",
}


@pytest.mark.parametrize("text", RULES.values(), ids=RULES)
def test_each_rule(text):
    assert read(text).words() == ["cat", "cot", "dog", "dot"]


def test_a_pages_menu_is_left_out_or_else_shown():
    menu, words = "<li><a href=a>home</a><li>About</ul>", "<ul><li>cat<li>cot</ul>"
    named, unnamed = read(f"<ul class=main-menu>{menu}{words}"), read(f"<ul>{menu}{words}")
    assert named.words() == ["cat", "cot"]
    assert "menus of list.txt: 'home', 'About'" in named.notes[0]
    assert "check for a menu: 'home', 'cat'" in unnamed.notes[0]


def test_a_cards_back_is_its_clue():
    assert (
        read('[{"front": "cat", "back": "a pet"}, {"front": "cot", "back": "a bed"}]').definition("cot")
        == "a bed"
    )


@pytest.mark.parametrize(
    ("text", "way_out", "options"),
    [
        ('word,clue\ncat,"a pet\ncot,a bed\n', "line 2, has a stray quote", {"layout": "table"}),
        ('{"en": {"easy": ["cat", "cot"]}, "fr": {"easy": ["lit"]}}', "nested JSON.*'en'", {"column": "en"}),
        ('[{"1": {"list": ["cat", "cot"]}}]', "nested JSON", {"layout": "runs"}),
        ("[{word: 'cat'}, {word: 'cot'}]", "broken JSON", {"layout": "runs"}),
        ('[{"cat": "a pet", "cot": "a bed"}, {"cat": "a pet"}]', "nested JSON", {"layout": "runs"}),
        ('{"cat": ["a pet"], "cot": ["bed"]}', "nested JSON", {"layout": "runs"}),
        ('["cat", "cot", ', "ends too soon", {"layout": "runs"}),
    ],
)
def test_what_no_rule_settles_is_refused_until_an_option_does(text, way_out, options):
    with pytest.raises(InputError, match=way_out):
        read(text)
    assert {"cat", "cot"} <= set(read(text, **options))


def test_what_is_outside_the_list_is_counted():
    assert "2 lines of list.txt outside" in read("Learn these\n- cat\n- cot\ndog\n").notes[0]


@pytest.mark.parametrize("names", ["Front\tBack", "word\tmeaning", "English\tDeutsch"])
def test_a_first_anki_card_that_names_its_sides_is_a_header(names):
    words = read(f"#separator:tab\n#guid column:1\nx1\t{names}\nx2\tcat\ta pet\nx3\tcot\ta bed\n")
    assert set(words) == {"cat", "cot"} and words.definition("cat") == "a pet"
    assert "for a header" in words.notes[0]


@pytest.mark.parametrize("back", ["the side that faces you", "opposite of back"])
def test_a_first_anki_card_with_a_clue_is_a_card(back):
    assert read(f"#separator:tab\nfront\t{back}\ncat\ta pet\n").definition("front") == back


def test_markup_is_kept_unless_the_format_says_that_it_is_markup():
    card = "cot\tspelt with <b>o</b> &amp; t\n"
    assert read(card).definition("cot") == "spelt with <b>o</b> &amp; t"
    assert read("#separator:tab\n#html:true\n" + card).definition("cot") == "spelt with o & t"
    assert read("| Word | Clue |\n|-|-|\n| cot | **with** <o> |").definition("cot") == "with <o>"


@pytest.mark.parametrize(
    "text",
    [
        "word\nwore\ncore\n",
        "word,9\ntotal,5\n",
        "word\ta unit of speech\nterm\ta name\n",
        "to\nthe\na\nof\n",
        "word, wore, core\n",
    ],
)
def test_a_word_is_not_taken_for_a_header(text):
    assert set(read(text)) == {
        line.split("\t")[0].strip(",95 ") for line in text.replace(", ", "\n").splitlines()
    }


@pytest.mark.parametrize(
    "text",
    [
        "COT;20\nDOT;60\nCAT;50\n",
        'word,count\ncot,40\ndot,"1,270"\ncat,900\n',
        "Wort;Anzahl\ncot;40\ndot;1.270\ncat;900\n",
        "Rank;Word;Frequency\n3;cot;0,4\n1;dot;9,5\n2;cat;0,75\n",
        "word,rank\ncot,30\ndot,1\ncat,2\n",
        "word,count\ncot,n/a\ndot,2e3\ncat,900\n",
        "dot 1,270\ncat 900\ncot 40\n",
        "   1270 dot\n    900 cat\n     40 cot\n",
        "Word,AoA\ncot,9.5\ndot,3.2\ncat,4.1\n",
        '{"cot": 0.125, "dot": 7, "cat": 1.125}',
        '[["cot", 1], ["dot", 7], ["cat", 2]]',
        '[{"rank": 3, "word": "cot"}, {"rank": 1, "word": "dot"}, {"rank": 2, "word": "cat"}]',
    ],
)
def test_scores_become_familiarity(text):
    lexicon = read(text)
    shelf = lexicon.shelf(3)
    best = "lowest" if re.search("AoA|,rank|.rank.:", text) else "highest"
    assert re.fullmatch(
        f"ranked the words of list.txt by .*column.*: the {best} is the best known", lexicon.notes[0]
    )
    assert shelf["dot"] < shelf["cat"] < shelf["cot"]


@pytest.mark.parametrize(
    "text",
    ["CAT\ta pet\nCOT\ta bed\n", "cat - a pet\ncot - a bed\n", '{"Cat": "a pet"}', "clue,word\na pet,cat\n"],
)
def test_definitions_are_kept(text):
    assert read(text).definition("cat") == "a pet"


def test_two_readings_are_settled_by_an_option():
    text = "cat,chat\ndog,chien\n"
    assert read(text).words() == ["cat", "dog"]
    assert "use column" in read(text).notes[0]
    assert read(text, column=2).words() == ["chat", "chien"]
    assert read(text, layout="runs").words() == ["cat", "chat", "chien", "dog"]
    assert read("English,French\n" + text, column="french").words() == ["chat", "chien"]
    with pytest.raises(InputError, match="no column"):
        read(text, column="German")


@pytest.mark.parametrize("items", ["<li>cat<li>hot dog", "<li>ice cream<li>cat"])
def test_a_phrase_in_a_short_html_list_is_skipped(items):
    lexicon = read(f"<ul>{items}</ul>")
    assert lexicon.words() == ["cat"]
    assert lexicon.notes


def test_a_pages_list_and_table_are_both_read():
    assert len(read("<ul><li>because<li>friend<li>said</ul><table><tr><td>cat<td>hat<td>mat</table>")) == 6


def test_a_pages_table_of_links_keeps_its_header():
    page = "<table><tr><th>No<th>de<tr><td>1<td><a href=a>Haus</a><tr><td>2<td><a href=b>Maus</a></table>"
    assert read(page).words() == read(page, column="de").words() == ["haus", "maus"]


def test_definitions_that_nothing_sets_off_need_the_layout():
    text = "cat small pet of the house\ncot bed of a baby\ndog friend of man\n"
    with pytest.raises(InputError, match="layout='definitions'"):
        read(text)
    assert read(text, layout="definitions").definition("dog") == "friend of man"


def test_a_row_of_more_words_than_are_sampled():
    words = sorted(map("".join, itertools.product("abcdefghijkl", repeat=3)))
    assert read(",".join(words), "list.csv").words() == words


def test_numbering_that_starts_again_ranks_nothing():
    assert read("1.\tcat\n2.\tcot\n3.\tdog\n1.\tdot\n2.\tpig\n").notes == ()


def test_prose_is_no_list():
    text = (
        "The cat sat on the mat, and the dog lay in the sun.\nIt was the best of days for the two of them.\n"
    )
    with pytest.raises(InputError, match="layout='runs'"):
        read(text)
    assert "them" in read(text, layout="runs")


@pytest.mark.parametrize(
    ("text", "name"), [("count\n9\n4\n", "a.csv"), ("<![\n)", "a.html"), ("[]", "a.json")]
)
def test_no_words(text, name):
    with pytest.raises(InputError, match=name):
        read(text, name)


def test_a_program_with_no_array_is_refused():
    with pytest.raises(InputError, match="program with no array"):
        read('const words = "cat cot".split(" ");\nexport default words;\n')


def test_a_reading_that_skips_most_of_a_file_is_refused():
    text = "cat\ncot\n" + "".join(f"item_{n}\n" for n in range(20))
    with pytest.raises(InputError, match=r"most of list\.txt is not words.*20 entries.*layout"):
        read(text)
    assert read(text, layout="lines").words() == ["cat", "cot"]
    assert read("cat\n" + "cat's\nx-ray\n" * 20).words() == ["cat"]


def test_a_row_with_no_word_is_counted():
    assert "(line 3) a bed" in read("word,clue\ncat,a pet\n,a bed\n").notes[0]


# What a few lines written for each file find in it.
REAL_LISTS = {
    "6of12.txt": lambda text: re.findall(r"(?m)^([a-z]+)[=+#&^<:]*$", text),
    "2+2lemma.txt": lambda text: re.findall(r"\b[a-z]+\b", text),
    "2of12inf.txt": lambda text: re.findall("[a-z]+", text),
    "cefrj.csv": lambda text: [
        word
        for line in text.splitlines()[1:]
        for word in line.split(",")[0].split("/")
        if word.isalpha() and word.islower()
    ],
    "eff.txt": lambda text: re.findall(r"(?m)\t([a-z]+)$", text),
    "en_50k.txt": lambda text: [w for w in text.split()[::2] if w.isalpha() and w == w.lower()],
    "google-10000.txt": str.split,
    "hello-targets.json": lambda text: re.findall(r'"([a-z]+)"', text),
    "rg-words.csv": lambda text: re.findall("[A-Z]+", text),
}


@pytest.mark.parametrize("name", REAL_LISTS)
def test_real_lists(data, name):
    path = data / "lists" / name
    expected = {fold(word) for word in REAL_LISTS[name](path.read_text("utf-8"))}
    assert set(Lexicon.read(path)) == expected


def test_knuth(data):
    shelf = Lexicon.read(data / "words.dat").shelf(5)
    assert len(shelf) == 5757
    assert min(shelf, key=shelf.get) == "which"


PIECES = [
    *"\n\n\n ,;\t|\"'#:=-()[]{}.1",
    "cat",
    "Word",
    "count",
    "a",
    "<td>",
    "<table>",
    "<li>",
    "Total",
    "1.",
    "é",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from(["a.txt", "a.csv", "a.json", "a.html"])
)
def test_any_text_is_read_or_refused(pieces, name):
    with contextlib.suppress(InputError):
        assert read("".join(pieces), name).words()
