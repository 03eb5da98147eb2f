import json
from dataclasses import replace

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
        '{"easy": [{"start": "cat", "end": "dog"}], "hard": {"long": [["lead", "gold"]]}}',
        '{"monday": ["cat", "dog"], "tuesday": ["lead", "gold"]}',
        '{"metadata": {"start_word": "cat", "end_word": "dog"}}\n{"task": {"from": "lead", "to": "gold"}}',
        "id,metadata.start_word,metadata.end_word\n1,cat,dog\n2,lead,gold\n",
        'export const puzzles = [{start: "cat", end: "dog"}, {start: "lead", end: "gold"}];\nplay();',
        "- cat to dog\n- lead to gold\n",
        "cat,<b>dog</b>\nlead,**gold**",
        "cat,dog;lead,gold",
        "Ann: cat, cot, dot, dog\nBo P: lead, load, goad, gold\n",
        "KEY\n\n1. CAT to DOG: cat, cot, dot, dog\n2. LEAD to GOLD: lead, load, goad, gold\n",
        "Homework\nCat Cot Dot Dog 3\nLead Load Goad Gold 3\n",
        "Annabel,cat,dog.\nBartholomew,lead,gold.\n",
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
        ("ice cream,gold\nAnn,cat cot dot\n", [("ice cream", "gold"), ("cat", "dot")]),
        ("cat,dog,easy\nLead,gold.,hard\n", [("cat", "dog"), ("lead", "gold")]),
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
    ("text", "aside"),
    [
        ("lead,gold,easy\nhead,tail,hard\n", {"column 3": "easy"}),
        ("lead gold easy\nhead tail\n", {"column 3": "easy"}),
        ("lead,gold,a nice one\nhead,tail,Carroll's own\n", {"column 3": "a nice one"}),
        ("Anna,lead,gold,3,fun\nBo,head,tail,5,\n", {"column 1": "Anna", "column 4": "3", "column 5": "fun"}),
    ],
)
def test_a_remark_is_no_stop(read, text, aside):
    file = read(text)
    assert [(row.start, *row.via, row.end) for row in file.rows] == [("lead", "gold"), ("head", "tail")]
    assert file.rows[0].input == aside
    assert "add a header" in file.notes[0]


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


def test_a_title_is_noted(read):
    assert "'Autumn puzzles'" in read("Autumn puzzles\ncat dog\n").notes[0]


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


def test_remarks_that_begin_late_are_remarks(read):
    assert set(ends(read("cat,dog\n" * 500 + "cat,dog,easy\n" * 50))) == {("cat", "dog")}


def test_rows_past_those_that_are_judged_are_read_the_same_way(tmp_path, monkeypatch):
    path = tmp_path / "puzzles.txt"
    path.write_text('Ann,cat,dog,easy\nBob,"lead",gold,hard\nMore:\ncold,warm\n' * 3_000)
    whole = read_records(path)
    assert [row.stops for row in whole.rows[-3:]] == [("cat", "dog"), ("lead", "gold"), ("cold", "warm")]
    monkeypatch.setattr("doublets.records.bare.JUDGED_ROWS", 8)
    assert read_records(path) == whole
