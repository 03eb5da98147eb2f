import bz2
import gzip
import io
import random
import zipfile

import pytest

from doublets import InputError
from doublets.files.document import load_document, read_document
from doublets.files.table import text_table


def zipped(*names):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name in names:
            archive.writestr(name, "cat\n")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *(
            ("cat кот", name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le")
        ),
        ("båt bår får sjö", "latin-1"),
        ("café", "latin-1"),
        ("été fête père garçon forêt mère", "cp1252"),
        ("été garçon où forêt", "mac-roman"),
        ("żółć łąka gęś źle", "cp1250"),
        ("żółć łąka gęś źle", "iso8859-2"),
        ("řeka město kůň čaj", "cp1250"),
        ("kır dağ şey göz çay gün ışık kapı değil başka çünkü için yıl", "cp1254"),
        ("кот рот рок рак слово", "cp1251"),
        ("кот рот рок рак слово", "koi8-r"),
        ("кот рот дом мама вода", "cp1251"),
        ("żółw łąka część koń mąka", "iso8859-2"),
        ("οδός νερό γάτα σπίτι", "cp1253"),
    ],
)
def test_encodings(words, encoding):
    text = words.replace(" ", "\n") + "\n"
    document = load_document(text.encode(encoding), "list.txt")
    assert document.text == text
    assert bool(document.notes) != encoding.startswith("utf")


def test_a_stray_byte_in_utf8_is_noted():
    document = load_document("båt\nsjö\n".encode() + "får".encode("latin-1"), "a")
    assert document.text == "båt\nsjö\nf\ufffdr"
    assert "1 character of a as utf-8, from line 3" in document.notes[0]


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


@pytest.mark.parametrize("encoding", ["klingon", "hex", "ascii", ""])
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
    (tmp_path / "a.csv").write_bytes(b'# mine\r\ncat;"a ""pet"";\r\nfurry";\r\n;;\r\ncot; "6 ft\r\ndot;spot')
    assert list(text_table(read_document(tmp_path / "a.csv"), lambda *_: False).rows) == [
        (2, ["cat", 'a "pet";\nfurry']),
        (5, ["cot", "6 ft"]),
        (6, ["dot", "spot"]),
    ]
