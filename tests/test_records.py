import json

import pytest

from doublets import InputError
from doublets.records import BadRow, Record, read_records, split_words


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
    ],
)
def test_the_same_pairs_in_any_form(read, text):
    assert ends(read(text)) == [("cat", "dog"), ("lead", "gold")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\nlead gold\n", [1, ("lead", "gold")]),
        ("cat gold\nlead gold\n", [("cat", "gold"), ("lead", "gold")]),
        ("ice cream,gold\nAnn,cat cot dot\n", [("ice cream", "gold"), ("cat", "dot")]),
        ("cat,\nlead,gold\n", [1, ("lead", "gold")]),
        ("path bath\nlead gold\n", [("path", "bath"), ("lead", "gold")]),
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


def test_a_title_is_noted(read):
    assert "'Autumn puzzles'" in read("Autumn puzzles\ncat dog\n").notes[0]


def test_every_field(read):
    row = {"format": 1, "start": " Cat", "end": "dog", "via": "cot", "moves": ["add"], "par": 3.0, "id": [7]}
    assert read(json.dumps(row | {"answer": None, "ladder": "cat cot"})).rows == [
        Record(1, "Cat", "dog", ("cot",), ("add",), None, 3, ("cat", "cot"), (), {"id": [7]})
    ]
    assert read("go to so").rows == [Record(1, "go", "so", ("to",), bare=True)]


def test_answers(read):
    rows = read('name,start,end,answer\nA,cat,dot,cat,cot,dot\nB,cat,dot,"cat\ncot\ndot"\nC,cat,dot\n').rows
    assert [(row.line, row.answer, row.input) for row in rows] == [
        (2, ("cat", "cot", "dot"), {"name": "A"}),
        (3, ("cat", "cot", "dot"), {"name": "B"}),
        (6, (), {"name": "C"}),
    ]
    assert read("Name,Answer\nA,cat cot\n").rows == [Record(2, answer=("cat", "cot"), input={"Name": "A"})]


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
