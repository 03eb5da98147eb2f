"""Uploads, and the bounds on what is kept."""

import gzip
import weakref

import pytest

from doublets.api import server as context
from doublets.api import uploads
from doublets.api.context import WordOptions
from doublets.api.server import Recent
from doublets.errors import InputError
from doublets.files.options import ReadOptions
from doublets.lexicon import Lexicon
from doublets.limits import Deadline


def test_an_upload_is_used_by_its_name_and_shown_to_nobody(api):
    data = "Käse\nVase\nNase\nHase\nkase\n12\n".encode("cp1252")
    sent = api.post("lists?filename=wörter.txt", content=data).json()
    assert sent["words"] == 5 and sent["notes"]
    assert api.post("lists?filename=wörter.txt", content=data).json() == sent
    ladder = api.get(f"solve?start=käse&end=hase&words={sent['name']}").json()["ladder"]
    assert ladder == ["käse", "kase", "hase"]
    assert [each["name"] for each in api.get("lists").json()["results"]] == [
        "common",
        "standard",
        "large",
        "children",
        "enable",
        "tiny",
    ]


@pytest.mark.parametrize(("query", "words"), [("column=fr", 2), ("layout=runs", 7)])
def test_an_upload_is_read_as_told(api, query, words):
    table = b"en,fr\ncat,chat\npuss,chat\ndog,chien\n"
    assert api.post(f"lists?filename=a.csv&{query}", content=table).json()["words"] == words


def test_an_upload_shows_its_columns_and_its_words(api):
    table = b"en,,fr\ncat,1,chat\npuss,5,chat\ndog,2,chien\n"
    sent = api.post("lists?filename=a.csv&column=fr", content=table).json()
    assert (sent["columns"], sent["sample"]) == (["en", "", "fr"], ["chat", "chien"])
    listed = api.post("lists?filename=a.csv&column=fr&listing=true", content=table).json()
    assert listed == sent | {"listing": ["chat", "chien"]}


@pytest.mark.parametrize(
    "table",
    [
        b'[{"en": "cat", "fr": "chat"}, {"en": "dog", "fr": "chien"}]',
        b"<table><tr><th>en<th>fr<tr><td>cat<td>chat<tr><td>dog<td>chien</table>",
    ],
    ids=["json", "html"],
)
def test_any_kind_of_table_gives_its_headers(api, table):
    assert api.post("lists", content=table).json()["columns"] == ["en", "fr"]


AFF, DIC = b"SFX S Y 2\nSFX S 0 s .\nSFX S 0 tishness .\n", b"3\ncat/S\ncot/S\nCato\n"


def test_a_dictionary_is_read_as_from_its_files(api, tmp_path):
    (tmp_path / "en.aff").write_bytes(AFF)
    (tmp_path / "en.dic").write_bytes(DIC)
    sent = api.post(f"lists?filename=en.dic&aff_size={len(AFF)}&listing=true", content=AFF + DIC).json()
    assert sent["listing"] == sorted(Lexicon.read(tmp_path / "en.dic"))
    assert (sent["words"], sent["language"]) == (6, "en")


def test_a_dictionary_that_is_too_big_gives_up_its_long_words(monkeypatch):
    monkeypatch.setattr(uploads, "MOST_WORDS", 5)
    lexicon = uploads.read_upload(AFF + DIC, "en.dic", ReadOptions(), len(AFF)).lexicon
    assert sorted(lexicon) == ["cat", "cats", "cot", "cots"]
    assert "left out the words of over 9 letters" in lexicon.notes[-1]
    monkeypatch.setattr(uploads, "MOST_WORDS", 3)
    with pytest.raises(InputError, match="even the short words"):
        uploads.read_upload(AFF + DIC, "en.dic", ReadOptions(), len(AFF))


def test_a_dictionary_is_not_expanded_past_the_deadline():
    with pytest.raises(InputError, match="takes too long to expand"):
        uploads.read_upload(AFF + DIC, "en.dic", ReadOptions(), len(AFF), Deadline(-1))


def test_lists_can_be_joined(api):
    name = api.post("lists", content=b"zit\nzot\n").json()["name"]
    assert api.get(f"solve?start=cot&end=zip&words=tiny,{name}").json()["steps"] == 3


@pytest.mark.parametrize(
    ("query", "data"),
    [
        ("", b""),
        ("", b"1\n2\n"),
        ("", b"PK\3\4 damaged"),
        ("", gzip.compress(b"a" * (uploads.MOST_BYTES + 1))),
        ("aff_size=99", b"cat"),
        ("aff_size=0&column=1", b"1\ncat"),
        ("encoding=rot13", b"cat"),
        ("language=../x", b"cat"),
    ],
    ids=range(8),
)
def test_an_unusable_upload_is_refused(api, query, data):
    response = api.post(f"lists?{query}", content=data)
    assert 400 <= response.status_code < 500 and response.json()["detail"]


def test_an_upload_may_not_have_too_many_words(monkeypatch):
    monkeypatch.setattr(uploads, "MOST_WORDS", 2)
    with pytest.raises(InputError, match="has 3 words"):
        uploads.read_upload(b"cat\ncot\ndot\n", "three", ReadOptions())


def test_the_upload_that_was_used_longest_ago_makes_room(monkeypatch):
    monkeypatch.setattr(context, "MOST_UPLOADED_WEIGHT", 4)
    monkeypatch.setattr(context, "_COLLECT_EVERY", 0)
    kept = context.Server({})
    first, second, third = (uploads.read_upload(b"cat\ncot\n", name, ReadOptions()) for name in "abc")
    kept.keep(first)
    kept.keep(second)
    indexes = [weakref.ref(kept.graph(WordOptions(words=upload.name)).indexes) for upload in (second, first)]
    kept.keep(third)
    assert [each() is None for each in indexes] == [True, False]
    assert list(kept.graph(WordOptions(words=first.name)).lexicon) == ["cat", "cot"]
    with pytest.raises(InputError, match="upload it again"):
        kept.graph(WordOptions(words=second.name))


def test_graphs_are_dropped_once_their_indexes_outgrow_the_budget(monkeypatch):
    monkeypatch.setattr(context, "MOST_INDEXED_WORDS", 1_000)
    kept = context.Server({})
    old, new = kept.graph(WordOptions(words="common")), kept.graph(WordOptions(words="standard"))
    new.solve("lead", "gold")
    kept.trim()
    assert kept.graph(WordOptions(words="standard")) is new
    assert kept.graph(WordOptions(words="common")) is not old


def test_a_cache_holds_only_so_many():
    recent = Recent(2)
    for key in "abc":
        recent.put(key, key)
    assert [recent.get(key) for key in "abc"] == [None, "b", "c"]
