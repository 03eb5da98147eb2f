"""The same tables, saved in many ways, as a word list, a file of puzzles and a file of clues."""

import csv
import io
import zipfile

import pytest

from doublets import InputError, Lexicon
from doublets.clues.table import read_clue_table
from doublets.files.opening import read_document
from doublets.files.puzzle_files import read_puzzles

HEADER = ["Word", "Description", "Start", "End", "Par"]
ROWS = [
    ["cot", "a <b> bed; **small**, low &amp; [x](y.z)", "cat", "dog", 3],
    ["café", 'a "coffee" shop', "lead", "gold", 4],
]
SHAPES = {
    "plain": [HEADER, *ROWS],
    "lower case": [[name.lower() for name in HEADER], *ROWS],
    "titles": [["Autumn term"], ["Saved:", "Monday"], [], HEADER, *ROWS],
    "offset": [[], *(["", *row] for row in [HEADER, *ROWS])],
    "reversed": [row[::-1] for row in [HEADER, *ROWS]],
    "pasted together": [HEADER, ROWS[0], [], HEADER, ROWS[1]],
    "side by side": [[*HEADER, "", *HEADER], [*ROWS[0], "", *ROWS[1]]],
    "total": [HEADER, *ROWS, ["Total", "", "", "", 7]],
}


def delimited(separator, encoding):
    def save(rows):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(rows)
        return text.getvalue().encode(encoding)

    return save


def xlsx(rows, change=lambda book: None):
    book, saved = pytest.importorskip("openpyxl").Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(saved)
    return saved.getvalue()


def ods(rows):
    def cell(value):
        text = str(value).replace("&", "&amp;").replace("<", "&lt;")
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in rows)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Mine">{body}</table:table>')
    return saved.getvalue()


SAVERS = {
    "csv": delimited(",", "utf-8"),
    "European csv": delimited(";", "utf-8-sig"),
    "Unicode text": delimited("\t", "utf-16"),
    "xlsx": xlsx,
    "ods": ods,
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table"


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize("shape", SHAPES)
def test_three_readers_see_one_table(path, shape, saver):
    path.write_bytes(SAVERS[saver](SHAPES[shape]))
    lexicon, puzzles, clues = Lexicon.read(path), read_document(path), read_clue_table(path)
    assert {word: lexicon.definition(word) for word in lexicon} == clues.clues == {r[0]: r[1] for r in ROWS}
    assert [[row.start, row.end, row.par] for row in read_puzzles(puzzles)] == [row[2:] for row in ROWS]
    assert list(lexicon.notes) == list(puzzles.notes) == clues.notes
    assert bool(clues.notes) == (shape in ("titles", "total"))


def test_a_total_under_a_long_table(path):
    path.write_text("word,count\n" + "cat,1\ncot,2\n" * 1000 + "total,3000\n")
    lexicon = Lexicon.read(path)
    assert lexicon.words() == ["cat", "cot"]
    assert "line 2,002" in lexicon.notes[-1]


def test_a_formula_with_no_value_and_a_hidden_sheet_are_noted(path):
    def hide(book):
        book.create_sheet("Old").append(["dog"])
        book["Old"].sheet_state = "hidden"

    path.write_bytes(xlsx([["cat"], ['=LOWER("COT")'], ["dot"]], hide))
    lexicon = Lexicon.read(path)
    assert lexicon.words() == ["cat", "dot"]
    assert "no saved value for 1 formula" in lexicon.notes[1]
    assert "hidden" in lexicon.notes[0]


def test_a_far_cell_is_harmless_if_empty_and_refused_if_filled(path):
    def far(value):
        def change(book):
            book.active["XFD900000"].number_format = "0.00"
            book.active["XFD900000"] = value

        return change

    path.write_bytes(xlsx([["cat"], ["cot"]], far(None)))
    assert Lexicon.read(path).words() == ["cat", "cot"]
    path.write_bytes(xlsx([["cat"], ["cot"]], far("dot")))
    with pytest.raises(InputError, match="stray cell"):
        Lexicon.read(path)


@pytest.mark.parametrize("name", ["stray-cell.ods", "stray-cell.xls"])
def test_a_stray_cell_is_refused_in_any_workbook(data, name):
    pytest.importorskip("python_calamine")
    with pytest.raises(InputError, match="stray cell"):
        Lexicon.read(data / name)
