import json
import re
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from doublets import InputError
from doublets.files.dates import iso_dates
from doublets.files.opening import read_document
from doublets.files.puzzle_files import read_puzzles
from doublets.files.record import BadRow, Record
from doublets.files.splitting import split_words

TWO = [["cat", "cot", "dot", "dog"], ["cat", "cot", "cog", "dog"]]


def read_records(path):
    document = read_document(path)
    return SimpleNamespace(rows=list(read_puzzles(document)), notes=document.notes)


@pytest.fixture
def read(tmp_path):
    def read(text, name="pairs.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return read_records(tmp_path / name)

    return read


def ends(file):
    return [
        (row.start.lower(), row.end.lower()) if isinstance(row, Record) else row.line for row in file.rows
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cat dog\nlead gold",
        "CAT,DOG\r\n\r\nlead\tgold  # hard\r\n",
        "cat-dog\nlead → gold\n",
        "My puzzles\n\ncat to dog\nTurn lead into gold.\n",
        "Drive CAT into DOG.\nChange LEAD to GOLD.\n",
        "Week 1\ncat dog\nWeek 2\nlead gold\n",
        "1. cat -> dog  (3 steps, easy)\n2. lead -> gold  (3 steps, easy)\n",
        "i. cat dog\nii. lead gold\n",
        "cat -> cot -> dot -> dog\n3 steps (4 words)\nlead -> load -> goad -> gold\n3 steps (4 words)\n",
        "Autumn report,\n,\ncat,dog\nlead,gold\n",
        "1,cat,dog,3\n2,lead,gold,3\n",
        "sep=;\nClass 3;;\nNo;To;From\n1;dog;cat\n;;\n2;gold;lead\nTotal;;2\n",
        '"Start Word", "end_word"\n"cat", "dog"\n"lead", "gold"\n',
        "start end\ncat dog\nlead gold\n",
        "| start | end |\n|---|---|\n| cat | dog |\n| lead | gold |\n",
        "name,puzzle\nAnn,cat -> dog\nBo,lead to gold\n",
        '// mine\n{"start": "cat", "end": "dog"},\n{"beginWord": "lead", "endWord": "gold",}\n',
        '```json\n[["cat", "dog"], ["lead", "gold"]]\n```\n',
        '["cat", "dog"]\n["lead", "gold"]\n',
        json.dumps({"puzzles": [{"from": "cat", "to": "dog"}, {"from": "lead", "to": "gold"}]}, indent=1),
        '{"easy": [{"start": "cat", "end": "dog"}], "hard": [["lead", "gold"]]}',
        '{"monday": ["cat", "dog"], "tuesday": ["lead", "gold"]}',
        '{"metadata": {"start_word": "cat", "end_word": "dog"}}\n{"task": {"from": "lead", "to": "gold"}}',
        "id,metadata.start_word,metadata.end_word\n1,cat,dog\n2,lead,gold\n",
        "- cat to dog\n- lead to gold\n",
        "cat,dog;lead,gold",
        "Ann: cat, cot, dot, dog\nBo P: lead, load, goad, gold\n",
        "KEY\n\n1. CAT to DOG: cat, cot, dot, dog\n2. LEAD to GOLD: lead, load, goad, gold\n",
        "Homework\nCat Cot Dot Dog\nLead Load Goad Gold 3\n",
        "CAT to DOG in 3 steps\nChange lead to gold in 3 moves.\n",
        "Ann - cat, cot, dot, dog\nBo - lead, load, goad, gold\n",
        "cat > dog (one for winter)\nlead > gold (ask Pat)\n",
        "Here:\n\n1. **CAT** → COT → **DOG**\n2. LEAD → GOLD\n\nLet me know if you want more.\n",
    ],
)
def test_the_same_pairs_in_any_form(read, text):
    assert ends(read(text)) == [("cat", "dog"), ("lead", "gold")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\nlead gold\n", [1, ("lead", "gold")]),
        ("cat gold\nlead gold\n", [("cat", "gold"), ("lead", "gold")]),
        ("ice cream,gold\n", [("ice cream", "gold")]),
        ("cat,\nlead,gold\n", [1, ("lead", "gold")]),
        ("path bath\nlead gold\n", [("path", "bath"), ("lead", "gold")]),
        ("rain train paint snail chain\nrain,chain\n", [("rain", "chain")] * 2),
        ("rain,chain\ncat,dog\n", [("rain", "chain"), ("cat", "dog")]),
        ("cel·la ceba\n", [("cel·la", "ceba")]),
        ("cat dog\nfirst last\n", [("cat", "dog"), ("first", "last")]),
        ("start,end\ncat,\nlead,gold\n", [2, ("lead", "gold")]),
        (
            '{"start": "cat", "end\n{"start": "a", "end": "i"}\n7\n{"start": 1, "end": 2}',
            [1, ("a", "i"), 3, 4],
        ),
        ('oops\n{"start": "a", "end": "i"}\n', [1, ("a", "i")]),
        ('[\n {"start": "a"},\n {"start": "a", "end": "i"}\n]', [2, ("a", "i")]),
    ],
)
def test_a_doubtful_row_keeps_its_place(read, text, expected):
    assert ends(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        ("lead,gold,easy\nhead,tail,hard\n", "easy"),
        ("cat dog\n" * 500 + "lead gold easy\n", "easy"),
        ("lead,gold,a nice one\nhead,tail,Carroll's own\n", "a nice one"),
        ("Anna,lead,gold,3\nBo,head,tail,5\n", "Anna"),
        ("Ann,cat cot dot\n", "Ann"),
        ("cat,dot,cat cot dot\n", "cat cot dot"),
    ],
    ids=range(6),
)
def test_columns_that_are_not_the_puzzle_need_a_header(read, text, odd):
    with pytest.raises(InputError, match=f"no header, and '{odd}'.*add a header"):
        read(text)


@pytest.mark.parametrize(
    "line",
    [
        "[bat, cot, dot, dog]",
        "(bat cot dot dog)",
        "bat cot dot (dog)",
        "Bat, cot, dot, dog",
        "{bat,cot,dot,dog}",
    ],
)
def test_a_line_never_loses_a_word(read, line):
    rows = read(f"[cat, cot, dot, dog]\n{line}\n").rows
    assert [" ".join(row.stops).lower() for row in rows] == ["cat cot dot dog", "bat cot dot dog"]


@pytest.mark.parametrize("header", ["end,week", "Start;Level", "name,target", "date,start", "End,Pupil,Date"])
def test_a_header_that_lacks_an_end_is_refused(read, header):
    with pytest.raises(InputError, match="no column for the"):
        read(header + "\n" + re.sub(r"\w+", "gold", header))


@pytest.mark.parametrize(
    "puzzle",
    [
        {"start": "cat", "end": "dog", "solutions": TWO},
        {"from": "cat", "to": "dog", "solution": TWO},
        {"puzzle": {"start": "cat", "end": "dog"}, "solutions": TWO},
        {"metadata": {"start_word": "cat", "end_word": "dog"}, "paths": TWO},
        {"puzzle": ["cat", "dog"], "paths": TWO},
        {"ladder": TWO},
    ],
)
def test_stored_solutions_are_not_puzzles(read, puzzle):
    for text in (json.dumps(puzzle), json.dumps([puzzle]), json.dumps({"puzzles": [puzzle]})):
        assert [row.stops for row in read(text).rows] == [("cat", "dog")]


@pytest.mark.parametrize(
    "spelling",
    [
        "%Y-%m-%d",
        "%d/%m/%Y",
        "%m/%d/%y",
        "%d.%m.%Y",
        "%Y/%m/%d",
        "%d-%b-%y",
        "%A, %B %d, %Y",
        "%d %b %Y %H:%M",
    ],
)
def test_a_column_of_dates_has_the_spelling_that_fits_every_row(read, spelling):
    days = [date(2027, 3, 1), date(2027, 3, 15)]
    rows = read("date;start;end\n" + "".join(f"{day:{spelling}};cat;dog\n" for day in days)).rows
    assert [row.date for row in rows] == list(map(str, days))


def test_doubtful_dates_are_refused_only_where_they_are_used(read):
    assert read("date,start,end\n01/03/2027,cat,dog\n").rows[0].date == "01/03/2027"
    with pytest.raises(InputError, match="2027-03-01 or 2027-01-03"):
        iso_dates(["01/03/2027", "02/03/2027"])
    with pytest.raises(InputError, match="not spelt alike"):
        iso_dates(["15/03/2027", "03/16/2027"])


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("lead,gold,nice", True),
        ("cat,cot,dogs", False),
        ("hand,hard,card", False),
        ("pea pia via vie", False),
    ],
)
def test_a_word_that_may_be_a_stop_stays(read, text, noted):
    file = read(text)
    assert [[row.start, *row.via, row.end] for row in file.rows] == [split_words(text)]
    assert bool(file.notes) == noted


@pytest.mark.parametrize(
    "text", ["cat to dog via bat", "cat dog via bat", "cat -> dog (via bat)", "cat,dog,via bat"]
)
def test_a_named_set_link(read, text):
    assert read(text).rows == [Record(1, "cat", "dog", ("bat",))]


def test_only_a_last_bracket_is_a_remark(read):
    last, inner = read("cat dog (ask Pat)\ncat cot (cut) dot\n").rows
    assert (last.stops, last.input) == (("cat", "dog"), {"remark": "ask Pat"})
    assert inner.stops == ("cat", "cot", "cut", "dot")


def test_a_name_before_an_answer_is_no_title(read):
    assert ends(read("Ann: cat cot dot\nBo: cat dot\n")) == [("cat", "dot")] * 2


def test_a_code_block_far_down_keeps_its_lines(read):
    assert [row.line for row in read("\n" * 2000 + "```\nstart,end\ncat,dog\n```\n").rows] == [2003]


def test_every_field(read):
    row = {"format": 1, "start": " Cat", "end": "dog", "via": "cot", "moves": ["add"], "par": 3.0, "id": [7]}
    assert read(json.dumps(row | {"answer": None, "ladder": "cat cot"})).rows == [
        Record(
            1,
            "Cat",
            "dog",
            ("cot",),
            ("add",),
            par=3,
            ladder=("cat", "cot"),
            answer=(),
            input={"id": [7]},
            format=1,
        )
    ]
    assert read("go to so").rows == [Record(1, "go", "so", ("to",), bare=True)]


def test_answers(read):
    rows = read('name,start,end,answer\nA,cat,dot,cat,cot,dot\nB,cat,dot,"cat\ncot\ndot"\nC,cat,dot\n').rows
    assert [(row.line, row.answer_words, row.input) for row in rows] == [
        (2, ("cat", "cot", "dot"), {"name": "A"}),
        (3, ("cat", "cot", "dot"), {"name": "B"}),
        (6, (), {"name": "C"}),
    ]
    assert read("Name,Answer\nA,cat cot\n").rows == [Record(2, answer="cat cot", input={"Name": "A"})]


def test_ends_one_level_down_outrank_the_answers_own(read):
    about = {"start_word": "COLD", "end_word": "WARM"}
    [row] = read(json.dumps({"answer": "COLD,CORD", "metadata": about})).rows
    assert (row.stops, row.answer_words, row.input) == (
        ("COLD", "WARM"),
        ("COLD", "CORD"),
        {"metadata": about},
    )


def test_groups_keep_their_names_and_lines(read):
    file = read('{"tags": ["fun", "new"],\n"easy": [["a", "i"]],\n"hard": [\n["cat", "dog"]]}')
    assert [(row.line, row.input) for row in file.rows] == [(2, {"group": "easy"}), (4, {"group": "hard"})]
    assert "no puzzles under 'tags'" in file.notes[0]


def test_a_newer_format_says_to_upgrade(read):
    [row] = read('{"format": 2, "start": "a", "end": "i"}').rows
    assert isinstance(row, BadRow)
    assert "upgrade" in row.message


def test_a_workbook_with_notes(tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    book.active.append(["Exported on Monday"])
    sheet = book.create_sheet()
    for row in [[], [None, "From", "To"], [None, True, "tree"]]:
        sheet.append(row)
    book.save(tmp_path / "pairs.xlsx")
    assert read_records(tmp_path / "pairs.xlsx").rows == [Record(3, "true", "tree")]


@pytest.mark.parametrize(("text", "cause"), [('[{"start": "a"', "broken JSON"), ("start,par\na,1", "end")])
def test_refusals(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    ["cat-c0t-dot", "1. cat\n2) c0t\n3.dot", "['cat', 'c0t', 'dot']", "1 cat 2 c0t 3 dot", "cat=>c0t ➡️ dot."],
)
def test_split_words(text):
    assert split_words(text) == ["cat", "c0t", "dot"]


def test_plain_rows_late_in_a_file_are_read_as_early_ones_are(read):
    lines = [
        "cat dog",
        "CAT,DOG",
        "tea coffee",
        "cat -> cot -> dot",
        "turn lead into gold",
        "cat dog via bat",
        "Cat Dog",
    ]
    rows = read("\n".join(lines * 100)).rows
    assert [replace(row, line=0) for row in rows] == [
        replace(row, line=0) for row in rows[: len(lines)]
    ] * 100
