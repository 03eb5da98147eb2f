"""The built-in word data, read straight from its files, and the script that builds it."""

import importlib.util
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from types import ModuleType

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "src" / "doublets" / "lexicon" / "data"
COMMON, STANDARD, LARGE = 35, 60, 80


def load_script() -> ModuleType:
    spec = importlib.util.spec_from_file_location("build_words", ROOT / "scripts" / "build_words.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


script = load_script()


def listed(name: str) -> list[str]:
    return re.sub("#.*", "", (DATA / name).read_text(encoding="utf-8")).split()


def sections(text: str) -> list[tuple[int, list[str]]]:
    return [(int(level), words.split()) for level, words in re.findall(r"\[(\d+)\]([^\[]*)", text)]


@pytest.fixture(scope="module")
def files() -> dict[str, str]:
    return {f"words/{path.name}": path.read_bytes().decode("ascii") for path in (DATA / "words").iterdir()}


@pytest.fixture(scope="module")
def levels(files: dict[str, str]) -> dict[str, int]:
    return {word: level for text in files.values() for level, words in sections(text) for word in words}


@pytest.fixture(scope="module")
def held_out() -> set[str]:
    return set(listed("held-out.txt"))


@pytest.fixture(scope="module")
def never_set() -> set[str]:
    return set(listed("never-set.txt"))


def test_each_file_holds_words_of_one_size_by_level_then_alphabet(files):
    for name, text in files.items():
        assert re.fullmatch(r"words/\d\d\.txt", name)
        letters = int(Path(name).stem)
        assert re.fullmatch(rf"(?:\[\d\d\]\n(?:[a-z]{{{letters}}}\n)+)+", text), name
        found = sections(text)
        assert {level for level, _ in found} <= {10, 20, 35, 40, 50, 55, 60, 70, 80}, name
        assert all(low < high for (low, _), (high, _) in pairwise(found)), name
        assert all(words == sorted(words) for _, words in found), name


def test_no_word_is_listed_twice(files, levels):
    assert sum(len(words) for text in files.values() for _, words in sections(text)) == len(levels)


@pytest.mark.parametrize(("top", "about"), [(COMMON, 40_000), (STANDARD, 80_000), (LARGE, 254_000)])
def test_list_sizes(levels, top, about):
    assert sum(level <= top for level in levels.values()) == pytest.approx(about, rel=0.03)


def test_version_is_current(files):
    assert (DATA / "VERSION").read_text() == script.version(files, DATA), "run scripts/build_words.py"


def test_scowl_copyright_is_whole():
    text = (DATA / "SCOWL-COPYRIGHT").read_text(encoding="utf-8")
    for holder in ("Kevin Atkinson", "Princeton University", "J Ross Beresford", "Geoff Kuenning"):
        assert holder in text


def test_junk_is_absent(levels):
    junk = ["cs", "ks", "ts", "b", "ssh", "situ", "versa", "james", "paul", "kb", "lx", "iii", "xiv"]
    assert [word for word in junk if word in levels] == []


@pytest.mark.parametrize("word", ["clipt", "shoon", "altho", "oks", "haves", "eked", "awol", "hims", "saki"])
def test_oddities_are_not_common(levels, word):
    assert levels.get(word, LARGE) > COMMON


@pytest.mark.parametrize(
    ("top", "words"),
    [
        (COMMON, "app tech bot wifi donut cafe email maths"),
        (COMMON, "a as is us bill mark mix iced"),
        (COMMON, "color colour gray grey liter litre"),
        (STANDARD, "john intro loch"),
        (LARGE, "jane qi aa cwm"),
    ],
)
def test_real_words_are_present(levels, top, words):
    assert [word for word in words.split() if levels.get(word, top + 1) > top] == []


def test_offensive_lists_are_plain_words_and_disjoint():
    words = listed("held-out.txt") + listed("never-set.txt")
    assert [word for word in words if not re.fullmatch("[a-z]+", word)] == []
    assert [word for word, times in Counter(words).items() if times > 1] == []


@pytest.mark.parametrize("name", ["patch.txt", "held-out.txt", "never-set.txt"])
def test_judgements_are_credited(name):
    assert "model-labelled" in (DATA / name).read_text(encoding="utf-8").lower()


def test_offensive_words_have_the_right_grade(levels, held_out, never_set):
    assert {"fuck", "shit", "cunt", "nigger", "chink", "kike", "wog", "fag", "spaz", "wank"} <= held_out
    assert {"sex", "rape", "cock", "prick", "ass", "dyke", "heroin", "moron", "lynch"} <= never_set
    assert not {"cat", "hoe", "spade", "spice", "bass", "cocky", "butter", "grape"} & (held_out | never_set)
    assert "fuck" in levels, "held-out words stay in words/, for --allow-offensive"


def inflections(word: str) -> set[str]:
    """The regular spellings of this word's -s, -ed and -ing forms, and some that no word has."""
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies", word[:-1] + "ied", word + "ing"}
    plurals = {word + "es"} if word.endswith(("s", "x", "z", "ch", "sh")) else {word + "s"}
    if word.endswith("o"):
        plurals.add(word + "es")
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if doubles else word.removesuffix("e")
    return plurals | {stem + "ed", stem + "ing"}


# Spelt like an inflection of an offensive word, but read first in an innocent sense.
INNOCENT = """
    bloodied bloodies bloodying bonged bonging brassed brassing breasting bummed bumming butted butting
    cocked cocking crappies donged donging dumbed dumbing groined groining helled helling minged muffed
    muffing munting pricked pricking psychoses skanked skanking slaved slaving thonged willied willying
"""


def test_offensive_lists_hold_every_inflection(levels, held_out, never_set):
    graded = held_out | never_set
    forms = {form for word in graded for form in inflections(word) if form in levels}
    assert sorted(forms - graded) == sorted(INNOCENT.split())


def test_plurals_of_held_out_words_are_held_out(held_out, never_set):
    assert sorted(word for word in held_out if word + "s" in never_set) == []


def test_rebuilding_gives_the_committed_files(files):
    if not script.DEBIAN_SCOWL.is_dir():
        pytest.skip("needs SCOWL: install Debian's package scowl")
    built = script.build(script.DEBIAN_SCOWL)
    committed = {**files, "VERSION": (DATA / "VERSION").read_text()}
    stale = sorted(name for name in built | committed if built.get(name) != committed.get(name))
    assert stale == [], "run scripts/build_words.py"


def test_a_patch_removes_adds_and_moves():
    patch = "# A reason.\nremove cs\n\nadd 35 app bot  # Another.\nmove 50 eke\n"
    patched = script.apply_patch({"cat": 10, "cs": 10, "eke": 35}, patch)
    assert patched == {"cat": 10, "app": 35, "bot": 35, "eke": 50}


@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ("remove dog", "line 1: 'dog' is not listed"),
        ("move 50 dog", "line 1: 'dog' is not listed"),
        ("add 35 cat", "line 1: 'cat' is already listed"),
        ("move 10 cat", "line 1: 'cat' is already at level 10"),
        ("move 20 cat\nremove cat", "line 2: 'cat' is patched twice, first on line 1"),
        ("add 35 Dog", "line 1: 'Dog' is not all lower-case"),
        ("add 36 dog", "line 1: expected"),
        ("add 35", "line 1: expected"),
        ("remove", "line 1: expected"),
        ("drop cat", "line 1: expected"),
    ],
)
def test_a_faulty_patch_is_refused(patch, message):
    with pytest.raises(script.BuildError, match=message):
        script.apply_patch({"cat": 10}, patch)


def test_a_folder_without_scowl_is_refused(tmp_path):
    with pytest.raises(script.BuildError, match="no SCOWL word lists"):
        script.build(tmp_path)


def test_another_release_of_scowl_is_refused(tmp_path):
    (tmp_path / "english-words.10").write_text("cat\n")
    with pytest.raises(script.BuildError, match="not the words of SCOWL"):
        script.build(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_reading_folds_accents_ranks_variants_low_and_skips_names(tmp_path, encoding):
    (tmp_path / "english-words.10").write_text("café\ncat\ncat's\nParis\n", encoding=encoding)
    (tmp_path / "variant_2-words.10").write_text("cat\nclipt\n")
    assert script.read_scowl(tmp_path) == {"cafe": 10, "cat": 10, "clipt": 70}
