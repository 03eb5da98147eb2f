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


TEXTS = [
    "Club Word List (2019). 4 words.\r\n\r\nCAT\r\nCOT\r\nDOG\r\nDOT\r\n",
    "Cat\n  cot \n\n# week two\ndot\ndog\ncat",
    "Animals\n\ncat\ncot\ndog\ndot\n",
    "Week 1:\n- cat\n- cot\nWeek 2\n- dog\n- dot\nice cream\n",
    "Words\ncat\rcot\rdog\rdot",
    "cat, cot, ice cream, dog, dot.\n",
    "cat;cot\ndog;dot\n",
    "Three Letter Words\nCAT COT\nDOG DOT\n",
    "Week 1: cat, cot\nWeek 2: dog, dot\n",
    "Spellings\n1. cat\n2) cot\n3. dog\n10. dot\n",
    "1 cat\n2 cot\n3 dog\n4 dot\n",
    "CAT a pet that purrs [n -S]\nCOT a small bed\nDOG to follow, closely\nDOT a spot\n",
    "cat a pet, furry\ncot a bed, small\ndog a pet, loyal\ndot a spot\n",
    "Word: Meaning\ncat: pet\ncot: small bed\ndog: hound\ndot: spot\n",
    "cat (n.)\ncot (n.)\ndog\ndot\n",
    "cat,noun\ncot,noun\ndog,verb\ndot,noun\n",
    "cat  K AE1 T\ncot  K AA1 T\ndog  D AO1 G\ndot  D AA1 T\n",
    "CAT#\nCOT\nDOG*\nDOT\n",
    "| Word | Meaning |\n|---|---|\n| **cat** | pet |\n| cot | bed |\n| dog | pet |\n| dot | spot |\n",
    "['cat', 'cot', 'dog', 'dot',]",
    'const words = ["cat", "cot", "dog", "dot"];',
    '{"name": "Mine", "tags": ["easy"], "words": ["cat", "cot", "dog", "dot"]}',
    '{"pets": ["cat", "dog"], "things": ["cot", "dot"]}',
    '{"cat": {"pos": "n"}, "cot": ["a bed"], "dog": null, "dot": "a spot"}',
    '{"word": "cat"}\n{"word": "cot"}\n{"word": "dog"}\n{"word": "dot"}\n',
    "4\ncat/S\ncot/S\ndog\ndot/SM\n",
    "<ul><li><a href=/>Home</a><li><a href=/>About</a></ul><h2>Short</h2>"
    "<p>These are good.<ol><li>cat<li>cot<li>dog<li>dot</ol>",
    "<p>Pick one</p><ul><li><a href=a>cat</a><sub>5</sub><li><a href=a>cot</a>"
    "<li><a href=a>dog</a><li><a href=a>dot</a></ul>",
    "<table><tr><th>Type<th>Word<tr><td>pet<td>cat<tr><td>bed<td>cot<tr><td>pet<td>dog<tr><td>mark<td>dot</table>",
    "<div><span>cat</span><span>cot</span> <b>d</b>og<br>dot</div><footer>Contact</footer>",
    "<ul><li>Home<li>About</ul><ul><li>cat<li>cot</ul><ul><li>dog<li>dot</ul>",
    "<h1>Mine</h2><ul><li>cat<sub>5<li>cot<sub>5<li><p>dog</p><li>dot</ul>",
    "<p>CAT COT DOG DOT <a href=/>Home</a></p>",
    "CAT  K AE1 T\nCOT  K AA1 T\nDOG  D AO1 G\nDOT  D AA1 T\n",
    "<p>Cat cot dog dot</p>",
    "<dl><dt>cat<dd>pet<dt>cot<dd>bed<dt>dog<dd>pet<dt>dot<dd>spot</dl>",
    "<ul><li><a href=a title='>'>cat<i>5</i></a><li>cot <i>5 points</i><li>dog<!-- <li>no --><li>dot</ul>",
    "s CAT es\ns COT es\n  DOG es\n  DOT ehsy\n",
    "ACT\tCAT\nCOT\tCOT\nDGO\tDOG\nDOT\tDOT\n",
    "cat n. A1\ncot n. B2\ndog n., v. A1\ndot n. B1\n",
    "1 900 cat n\n2 80 dog n\n3 70 dot v\n4 6 cot n\n",
    "cat, cot, dog and dot.\n",
    "cat / cot / dog / dot\n",
    "1. cat ______\n2. cot ______\n3. dog ______\n4. dot ______\n",
    "---\ntitle: Spellings\ntags: school\n---\n- cat\n- cot\n- dog\n- dot\n",
    "[('cat', 9), ('dog', 8), ('dot', None), ('cot', 1)]",
    '{"data": {"items": [{"text": "cat"}, {"text": "cot"}, {"text": "dog"}, {"text": "dot"}]}}',
    '{"columns": ["word", "n"], "data": [["cat", 1], ["cot", 1], ["dog", 1], ["dot", 1]]}',
    '{"en": {"easy": ["cat", "dog"], "hard": ["cot", "dot"]}}',
    "cat;50\ncot;5\ndog;9\ndot;2\nR2D2;3\nice cream;4\nhot dog;5\nx1;6\n",
    'cat = ("pet")\ncot = bed\ndog = hound\ndot = spot\n',
    "cat\ncot=\ndog+\ndot:\n",
    "cat/cot\n<b>dog</b>\n**dot**&nbsp;\n",
    "ｃａｔ\nＣＯＴ\ndog\ndot\n",
    "cat -> [cot]\n    cot -> [dog, dot], dog\ndot\n",
    "cat -> cot,dog\ndot -> cat\n",
    "cat\t->\tcat\tcot\ndog\t->\tdot\n",
    "cat\ta pet;cot\ta bed; small;dog\ta hound;dot\ta spot",
    "cat K AE1 T\ncot K AA1 T\ndog D AO1 G\ndot D AA1 T\n",
    "Name: ________\n\n1.\tcat - a pet\n2.\tcot - a bed\n3.\tdog - a hound\n4.\tdot - a spot\n",
    "1) cat\ta pet\n2) cot\ta bed\n3) dog\ta hound\n4) dot\ta spot\n",
    "Animals\n\nCat\nCot\nDog\nDot\n",
    "Cat\n\nCot\n\nDog\n\nDot\n",
    "WORD LIST\n\ncat cot\ndog dot\n",
    "Words to learn:\ncat: very furry\ncot: bed\ndog: hound\ndot: spot\n",
    "1) cat, cot, dog\n2) dot\n",
    "---\ntags: [school, reading]\n---\n- cat\n- cot\n- dog\n- dot\n",
    'const A = ["cat", "cot"];\nconst B = [...A, "dog"], C = ["dot", ...B];',
    "<div>Advertisement</div><ul>"
    + "".join(f"<li><a>{w}</a> <i>noun</i><div>a1</div>" for w in ("cat", "cot", "dog", "dot")),
    "<div>Advertisement</div><p>Cat – a pet.<p>Cot – a bed.<p>Dog – a hound.<p>Dot – a spot.",
    "- **Pets:** cat, dog\n- **Things:** cot, dot\n",
    "Hi Sam,\n\nWords for Monday: cat, cot, dog, dot\n\nSent from my phone\n",
    "Look\tSay\tCover\ncat\t\t\ncot\t\t\ndog\t\t\ndot\t\t\n",
    "2024-03-01 CAT\n2024-03-02 COT\n2024-03-03 DOG\n2024-03-04 DOT\n",
    "; Lemma Database (version 1)\n; by a corpus, and a list\ncat/90 -> cot,'s\ndog/80 -> dot\n",
    "<table><tr><td><a href=a>Home</a><br><a href=b>News</a><td><p>All valid.<p>CAT COT<br>DOG DOT</table>",
    "<table><tr><td>B<td>cat cot<tr><td>C<td>dot cot<tr><td>D<td>dog dot</table>",
    "<table><tr><td>cat<br>cot<td>dog<br>dot</table>",
    "<table><tr><th><th>A<th>B<tr><th>1<td>cat<tr><th>2<td>cot<tr><th>3<td>dog<tr><th>4<td>dot</table>",
    "<dl><dt>cat<dd><p>A pet.<p>Note<dt>cot<dd>bed<dt>dog<dd>pet<dt>dot<dd>spot</dl>",
    "Made by a tool\nwith these settings:\nfree to use, copy and sell\n---\ncat\ncot\ndog\ndot\n",
    "2\n1080\ncat\ncot/dog\ndot\n&c\n",
    "#separator:Pipe\n#guid column:1\n#deck column:2\nab|Mine|<i>cat</i>|pet\ncd|Mine|cot|bed\n"
    "ef|Mine|dog[sound:d.mp3]|pet\ngh|Mine|dot|tip\n",
    'import fs from "fs";\nconst a = new Set(["cat", "cot"]), b = [`dog`, \'dot\'] as const;\nlog("done");',
    'WORDS = {"cat", "cot"}\nMORE = ("dog", "dot")\nSTYLE = {"mode": "dark"}\nprint(WORDS)\n',
    'var words = []string{\n"cat", "cot", "dog", "dot",\n}\n',
]
TABLES = [
    "word\ncat\ncot\ndog\ndot\n",
    "Autumn report,,\n,,\nClass,Spelling Word,Notes\nred,cat,\nblue,cot,hard\ngreen,dog,\ngold,dot,\n",
    "Details,Values\nword,count\n,-\ncat,1\ncot,2\ndog,3\ndot,4\nTotal,10\n",
    "Week 1,Week 2\ncat,dog\ncot,dot\n",
    "Tier;Menge\ncat;4\ncot;2\ndog;9\ndot;1\n",
    'word,clue\ncat,"a pet\nthat purrs"\ncot,"a bed\ndog,a pet\ndot,a spot\n',
    "week,words\n1,cat cot\n2,dog dot\n",
    '"","x"\n"1","cat"\n"2","cot"\n"3","dog"\n"4","dot"\n',
    "1,2\ncat,dog\ncot,dot\n",
    "English,German\ncat,Katze\ncot,Bett\ndog,Hund\ndot,Punkt\n",
    "Animal,Sound\ncat,meow\ncot,creak\ndog,woof\ndot,none\n",
]


@pytest.mark.parametrize(
    ("text", "name"), [(t, "list.txt") for t in TEXTS] + [(t, "list.csv") for t in TABLES]
)
def test_the_same_words_in_any_form(text, name):
    assert read(text, name).words() == ["cat", "cot", "dog", "dot"]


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


def test_a_caption_alone_is_no_list():
    with pytest.raises(InputError, match="no list of words"):
        read("<div>Advertisement</div><h3>1. Cat</h3><p>This means a small pet.</p>")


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
