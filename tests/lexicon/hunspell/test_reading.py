"""Encodings, untidy files, capitals, the cache and the limits."""

import codecs
import pickle
from itertools import product

import pytest

from doublets import InputError
from doublets.lexicon.hunspell import expand, parse

S = "SFX S Y 1; SFX S 0 s ."


@pytest.mark.parametrize(
    ("declared", "encoding", "word"),
    [
        ("SET UTF-8", "utf-8-sig", "été"),
        ("SET UTF-8", "utf-16", "été"),
        ("SET ISO8859-1", "utf-8", "été"),
        ("", "latin-1", "été"),
        ("", "utf-8", "été"),
        ("SET ISO8859-2", "iso8859-2", "żółw"),
        ("SET KOI8-R", "koi8-r", "кот"),
        ("SET microsoft-cp1251", "cp1251", "кот"),
        ("SET TIS620-2533", "tis-620", "แมว"),
    ],
)
def test_encodings(write, read, declared, encoding, word):
    path = write(f"{declared}; SFX S Y 1; SFX S 0 {word[0]} .", f"{word}/S", encoding=encoding)
    assert read(path).words() == [word, word + word[0]]


def test_a_wrong_set_line_is_named_and_can_be_overruled(write, read):
    path = write("SET UTF-8", "cat; été", encoding="cp1252")
    with pytest.raises(InputError, match=r"test\.dic, line 3.*its encoding"):
        read(path)
    assert read(path, encoding="cp1252").words() == ["cat", "été"]


@pytest.mark.parametrize("name", ["ISCII-DEVANAGARI", "hex"])
def test_an_unknown_encoding(write, read, name):
    with pytest.raises(InputError, match=f"{name}.*give encoding"):
        read(write(f"SET {name}", "cat"))


def test_flags_are_bytes_even_among_utf8(write, read):
    path = write("", "")
    path.write_bytes("1\nfő/".encode() + b"\xe9\n")
    path.with_suffix(".aff").write_bytes(b"SET UTF-8\n# \xff\nSFX \xe9 Y 1\nSFX \xe9 0 k .\n")
    assert read(path).words() == ["fő", "fők"]


@pytest.mark.parametrize(
    "content",
    [
        b"2\r\ncat/S\r\ndog",
        b"2\rcat/S\rdog\r",
        b"cat/S\ndog\n",
        b"\n2 # words\n\tA notice\n# more\n\n cat/S \ndog \n\n",
        codecs.BOM_UTF8 + b"99\ncat/S\ndog/\n",
    ],
)
def test_untidy_dic(write, read, content):
    path = write(S, "")
    path.write_bytes(content)
    lexicon = read(path)
    assert (lexicon.words(), lexicon.notes) == (["cat", "cats", "dog"], ())


@pytest.mark.parametrize("count", [1, 9])
def test_a_stale_count_of_rules(write, read, count):
    path = write(f"SFX A Y {count}; SFX A 0 x .; SFX A 0 y .; {S}", "a/AS")
    assert read(path).words() == ["a", "as", "ax", "ay"]


def test_broken_files(write, read):
    with pytest.raises(InputError, match=r"test\.aff, line 2: 'SFX S 0'"):
        read(write("SFX S Y 1; SFX S 0", "cat/S"))
    with pytest.raises(InputError, match="no words"):
        read(write(S, ""))
    with pytest.raises(InputError, match="not text"):
        read(write(S, "a\0b"))


def test_an_emptied_aff_is_noted(write, read):
    assert "no PFX or SFX rules" in read(write("", "cat/S")).notes[0]
    assert read(write("", "cat")).notes == ()


def test_capitals(write, read):
    path = write(S, "cat/S; Rome/S; iPad; can't")
    lexicon = read(path)
    assert lexicon.words() == ["cat", "cats"]
    assert lexicon.notes == (
        """test.dic: skipped 1 entry that is not a word ("can't")""",
        "test.dic: skipped 2 entries with a capital ('Rome', 'iPad'): capitals='keep' counts them",
    )
    assert read(path, capitals="keep").words() == ["cat", "cats", "ipad", "rome", "romes"]
    assert len(read(path, capitals="skip").notes) == 1


@pytest.mark.parametrize(
    ("aff", "name", "language"),
    [
        ("", "de_CH_frami", None),
        ("LANG de_DE", "en", None),
        ("CHECKSHARPS", "index", None),
        ("", "fr", "de-AT"),
    ],
)
def test_german_keeps_nouns_but_not_abbreviations(write, read, aff, name, language):
    path = write(aff, "Maße; Masse; GmbH; ADAC; rot", name=name)
    assert read(path, language=language).words() == ["masse", "maße", "rot"]
    assert read(path, language=language, capitals="skip").words() == ["rot"]


def test_the_language_rules_folding(write, read):
    assert read(write("LANG tr_TR", "Irmak; İz"), capitals="keep").words() == ["iz", "ırmak"]
    assert read(write("", "cat", name="words")).language is None


def test_obscurity_is_borrowed(write, read):
    shelf = read(write("", "cat; zqx")).shelf(3)
    assert shelf["cat"] < shelf["zqx"]


@pytest.fixture
def big(write, tmp_path, monkeypatch):
    monkeypatch.setenv("DOUBLETS_CACHE", str(tmp_path / "cache"))
    return write(S, "Rome;" + ";".join("".join(word) + "/S" for word in product("abcdefghi", repeat=4)))


def test_a_warm_run_parses_nothing(big, read, monkeypatch):
    cold = read(big)
    words = cold.words(5), cold.words(6)
    monkeypatch.delattr(expand, "Dictionary")
    warm = read(big)
    assert ((warm.words(5), warm.words(6)), warm.notes) == (words, cold.notes)


def test_the_cache_follows_content_and_options(big, read):
    assert "rome" not in read(big)
    assert "rome" in read(big, capitals="keep")
    assert "aaaas" in read(big)
    big.with_suffix(".aff").write_text("SFX S Y 1\nSFX S 0 z .\n")
    assert "aaaaz" in read(big)


def test_progress_rises_to_the_end(big, read):
    reports = []
    read(big, progress=lambda done, total: reports.append(done / total)).words()
    assert reports == sorted(reports)
    assert reports[-1] == 1


def test_only_the_sizes_asked_for_count_against_the_limit(write, read, monkeypatch):
    monkeypatch.setattr(expand, "MAX_LIST_WORDS", 1000)
    rules = "; ".join(f"SFX A 0 {a}{b}/A ." for a, b in product("abcdefghij", repeat=2))
    path = write(f"SFX A Y 100; {rules}", "x/A")
    assert len(read(path).words(3)) == 100
    with pytest.raises(InputError, match=r"test\.dic expands past the limit of 1,000 words.*at 5 letters"):
        read(path).words(5)
    with pytest.raises(InputError, match="one size of word with letters"):
        read(path).words()


@pytest.mark.parametrize("limit", [("MAX_LIST_WORDS", 20_000), ("MAX_LIST_BYTES", 140_000)])
def test_a_sample_of_the_stems_refuses_only_what_is_far_past_the_limit(write, read, monkeypatch, limit):
    monkeypatch.setattr(expand, *limit)
    rules = "SFX A Y 100; " + "; ".join(f"SFX A 0 {a}{b} ." for a, b in product("abcdefghij", repeat=2))
    stems = list(map("".join, product("abcdefghij", repeat=4)))
    with monkeypatch.context() as patch, pytest.raises(InputError, match="past the limit"):
        patch.setattr(expand, "_chunks", lambda batches: pytest.fail(f"expanded {next(batches)}"))
        read(write(rules, "; ".join(f"{stem}/A" for stem in stems))).words(6)
    assert len(read(write(rules, "; ".join([f"{stems[0]}/A", *stems[1:]]))).words(6)) == 100


def test_a_stem_under_a_heap_of_marks_is_not_inflected(write, read, monkeypatch):
    monkeypatch.setattr(expand, "MAX_LIST_BYTES", 1000)
    assert read(write(S, f"cat/S; x{chr(0x301) * 1000}/S")).words() == ["cat", "cats"]


def test_a_dictionary_past_the_limit(big, read, monkeypatch):
    monkeypatch.setattr(parse, "MAX_LIST_WORDS", 100)
    with pytest.raises(InputError, match="the limit"):
        read(big)


def test_a_dictionary_pickles(write, read):
    lexicon = read(write(S, "cat/S; Rome"), progress=lambda *_: None)
    assert lexicon.words(3) == ["cat"]
    copy = pickle.loads(pickle.dumps(lexicon))
    assert (copy.words(), copy.notes) == (["cat", "cats"], lexicon.notes)


def test_words_past_the_longest_are_skipped(write, read):
    lexicon = read(write(S, f"{'a' * 64}/S; {'b' * 65}"))
    assert lexicon.words() == ["a" * 64]
    assert "skipped 1 entry" in lexicon.notes[0]
