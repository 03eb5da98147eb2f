import bz2
import gzip
import io
import random
import zipfile

import pytest

from doublets import InputError
from doublets.files.opening import load_document, read_document
from doublets.files.tables import text_tables


def zipped(*names):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name in names:
            archive.writestr(name, "cat\n")
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_note(encoding):
    document = load_document("cat\r\nкот\r\n".encode(encoding), "list.txt")
    assert (document.text, document.notes) == ("cat\nкот\n", [])


def test_a_named_encoding_reads_past_a_stray_byte_and_names_its_line():
    document = load_document("båt\nsjö\n".encode() + "får".encode("latin-1"), "a", "utf-8")
    assert document.text == "båt\nsjö\nf\ufffdr"
    assert "1 character of a as utf-8, from line 3" in document.notes[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_outranks_a_named_encoding(encoding):
    assert load_document("båt".encode(encoding), "a", "cp1251").text == "båt"


def test_a_language_limits_the_encodings_and_the_note_shows_several_words():
    document = load_document("dağ\nşey\nkır\n".encode("cp1254"), "a", language="tr")
    assert "cp1254, which gives 'dağ', 'şey', 'kır'" in document.notes[0]


def test_colour_codes_are_noted():
    assert "colour codes" in load_document(b"cat\n" * 500 + b"\x1b[31mcot\x1b[0m\n", "a").notes[-1]


def test_an_accent_late_in_a_big_file():
    assert load_document(b"cat\n" * 60_000 + "café".encode(), "a").text.endswith("café")


@pytest.mark.parametrize(
    "data", [gzip.compress(b"cat\n"), bz2.compress(b"cat\n"), zipped("a.txt")], ids=range(3)
)
def test_packed_files(data):
    assert load_document(data, "download").text == "cat\n"


REFUSED = {
    "cut short": gzip.compress(b"cat\n" * 99)[:-9],
    "binary": random.Random(1).randbytes(500),
    "PDF": b"%PDF-1.7\n",
    "has a password": b"\xd0\xcf\x11\xe0",
    "Word document": zipped("word/document.xml"),
    "another archive": gzip.compress(gzip.compress(b"cat\n")),
    "not text": b"\x1b[31mcat\x1b[0m\n",
    "zip of 2": zipped("a", "b"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_holds_no_text_is_refused(cause):
    with pytest.raises(InputError, match=f"mine .*{cause}"):
        load_document(REFUSED[cause], "mine")


@pytest.mark.parametrize("encoding", ["klingon", "hex", ""])
def test_a_bad_encoding(encoding):
    with pytest.raises(InputError, match="encoding"):
        load_document("båt".encode(), "mine", encoding)


def test_what_cannot_be_opened(tmp_path):
    for source, cause in [
        (tmp_path, "folder"),
        (tmp_path / "x", "no file"),
        ("https://x.invalid/a", "save the page"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_document(source)


def test_rows_keep_their_line_numbers(tmp_path):
    (tmp_path / "a.csv").write_bytes(
        b'# mine\r\ncat;"a ""pet"";\r\nfurry";\r\n;;\r\ncot; "6 ft" \r\ndot;spot'
    )
    assert list(next(text_tables(read_document(tmp_path / "a.csv"), lambda _: False)).rows) == [
        (2, ["cat", 'a "pet";\nfurry']),
        (5, ["cot", "6 ft"]),
        (6, ["dot", "spot"]),
    ]
