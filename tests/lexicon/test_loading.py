import gzip
import io
import itertools
import pickle
import unicodedata

import pytest

from doublets import InputError, Lexicon
from doublets.cli.output import as_flag
from doublets.files.options import ReadOptions
from doublets.lexicon import cache, file_contents, loading
from doublets.lexicon.loading import source_from_bytes

FILLER = ["".join(letters) for letters in itertools.product("bcdfghjklmn", repeat=3)]


def read(words, **options):
    return Lexicon(source_from_bytes("\n".join(words).encode(), "list.txt", ReadOptions(**options)))


def test_what_is_skipped_is_counted():
    lexicon = read(["cat", "cat's", "r2d2", "cot", "a" * 65])
    assert lexicon.words() == ["cat", "cot"]
    assert lexicon.notes[0] == "skipped 2 entries in list.txt that are not words, such as \"cat's\", 'r2d2'"
    assert "over 64 letters" in lexicon.notes[1]


def test_capitals():
    assert "paris" in read(["Paris", "pairs"])
    assert "paris" not in read(["Paris", "pairs"], capitals="skip")
    assert "ipad" not in read([*FILLER, "iPad"])
    assert "ipad" in read([*FILLER, "iPad"], capitals="keep")
    assert "bcd" in read(word.upper() for word in FILLER)
    assert "haus" in read([*FILLER, "Haus", "Maße", "groß", "weiß"])


def test_unicode():
    assert read([unicodedata.normalize("NFD", "båt"), "काम"]).words(3) == ["båt"]
    assert read(["KIR", "KİR"]).words() == ["kir", "kır"]
    assert read(["İstanbul", "PIG"]).words() == ["istanbul", "pig"]
    assert read(["ΟΔΟΣ", "Maße", "Masse"]).words() == ["masse", "maße", "οδος"]


def test_limits(monkeypatch):
    with pytest.raises(InputError, match="limit of 1,000 bytes"):
        source_from_bytes(gzip.compress(b"cat\n" * 1000), "a.gz", ReadOptions(), max_bytes=1000)
    monkeypatch.setattr(file_contents, "MAX_LIST_WORDS", 100)
    with pytest.raises(InputError, match="limit of 100 words"):
        read(FILLER)


def test_a_workbook():
    book, saved = pytest.importorskip("openpyxl").Workbook(), io.BytesIO()
    book.active.append(["Exported on Monday"])
    sheet = book.create_sheet()
    for row in [["Our words"], [], [None, "Zipf", "Word"], [None, 4.125, True], [None, 5, "tree"]]:
        sheet.append(row)
    book.save(saved)
    shelf = source_from_bytes(saved.getvalue(), "upload", ReadOptions()).shelf(4)
    assert sorted(shelf, key=shelf.get) == ["tree", "true"]
    with pytest.raises(InputError, match="limit"):
        source_from_bytes(saved.getvalue(), "upload", ReadOptions(), max_bytes=len(saved.getvalue()))


@pytest.fixture
def cached(tmp_path, monkeypatch):
    monkeypatch.setenv("DOUBLETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(loading, "_CACHED_FROM", 0)
    path = tmp_path / "list.csv"
    path.write_text("word,count,clue\ncat,5,a pet\ncot,9,\nit's,1,\ngold,2,\n")
    return path


def contents(path, **options):
    lexicon = Lexicon.read(path, **options)
    return lexicon.shelves([3, 4]), lexicon.notes, lexicon.definition("cat")


def test_the_cache_spares_the_reading(cached):
    steps = []
    first = contents(cached, progress=lambda done, total: steps.append(done / total))
    assert steps == sorted(steps)
    assert steps[-1] == 1
    assert contents(cached, progress=lambda *_: pytest.fail("read again")) == first
    cached.write_text("dog\n")
    assert Lexicon.read(cached).words() == ["dog"]


def test_a_cached_note_keeps_its_option(cached):
    cached.write_text("cat,chat\ndog,chien\n")
    for _ in range(2):
        assert "use --column" in Lexicon.read(cached).notes[0].worded(as_flag)


def test_a_list_pickles_whether_it_was_read_or_cached(cached):
    for _ in range(2):
        copy = pickle.loads(pickle.dumps(Lexicon.read(cached, progress=lambda *_: None)))
        assert (copy.words(), copy.definition("cat")) == (["cat", "cot", "gold"], "a pet")


def test_a_damaged_or_unwritable_cache_changes_nothing(cached, monkeypatch):
    first = contents(cached)
    for entry in sorted((cached.parent / "cache").iterdir()):
        entry.write_bytes(entry.read_bytes()[:-2])
        assert contents(cached) == first
    monkeypatch.setenv("DOUBLETS_CACHE", str(cached))
    assert contents(cached) == first


def test_the_cache_is_bounded_and_spares_other_files(cached, monkeypatch):
    monkeypatch.setenv("DOUBLETS_CACHE", str(cached.parent))
    monkeypatch.setattr(cache, "MAX_BYTES", 250)
    for name in "abcd":
        cache.store(cache.key(name), "part", bytes(100))
    assert len(list(cached.parent.glob("*.cached"))) == 2
    assert cached.exists()
