"""The built-in word data, the lists that are picked from it, and the script that builds it."""

import csv
import gzip
import importlib.util
import re
import shutil
from collections import Counter
from itertools import pairwise
from pathlib import Path
from types import ModuleType

import pytest

from doublets import Lexicon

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


def folder(name: str) -> dict[str, str]:
    return {f"{name}/{path.name}": path.read_bytes().decode("ascii") for path in (DATA / name).iterdir()}


def sections(text: str) -> list[tuple[int, list[str]]]:
    return [(int(level), words.split()) for level, words in re.findall(r"\[(\d+)\]([^\[]*)", text)]


@pytest.fixture(scope="module")
def files() -> dict[str, str]:
    return folder("words")


@pytest.fixture(scope="module")
def picks() -> dict[str, str]:
    return folder("picks")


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


def test_version_is_current(files, picks):
    assert (DATA / "VERSION").read_text() == script.version(files | picks, DATA), "run scripts/build_words.py"


@pytest.mark.parametrize(
    ("name", "old", "new", "is_new_version"),
    [
        ("clues/de.txt", "\nFeuerwehr:", "\nFeuerwache:", True),
        ("clues/es.txt", "\nárbol:", "\narbol:", True),
        ("clues/fr.txt", "elle fait le miel", "elle butine", False),
        ("pairs-de.txt", "BÄR", "BAR", True),
        ("pairs-es.txt", "Como el PERRO y el GATO\n", "", True),
        ("pairs-fr.txt", "Comme CHIEN et CHAT", "Comme CHIEN et CHAT | adult", True),
        ("pairs-fr.txt", "Comme CHIEN et CHAT", "Entre CHIEN et CHAT", False),
    ],
)
def test_version_follows_other_languages_words_but_not_their_wording(
    name, old, new, is_new_version, tmp_path, monkeypatch
):
    before = script.version({}, DATA)
    for folder in DATA, script.PUZZLE_DATA:
        shutil.copytree(folder, tmp_path, ignore=shutil.ignore_patterns("words"), dirs_exist_ok=True)
    monkeypatch.setattr(script, "PUZZLE_DATA", tmp_path)
    text = (tmp_path / name).read_text("utf-8")
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new), "utf-8")
    assert (script.version({}, tmp_path) != before) == is_new_version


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


@pytest.mark.parametrize("name", ["patch.txt", "children.txt", "held-out.txt", "never-set.txt"])
def test_judgements_are_credited(name):
    assert "model-labelled" in (DATA / name).read_text(encoding="utf-8").lower()


def test_offensive_words_have_the_right_grade(levels, held_out, never_set):
    assert {"fuck", "shit", "cunt", "nigger", "chink", "kike", "wog", "fag", "spaz", "wank"} <= held_out
    assert {"sex", "rape", "cock", "prick", "ass", "dyke", "heroin", "moron", "lynch"} <= never_set
    assert not {"cat", "hoe", "spade", "spice", "bass", "cocky", "butter", "grape"} & (held_out | never_set)
    assert "fuck" in levels, "held-out words stay in words/, for --allow-offensive"


# Spelt like an inflection of an offensive word, but read first in an innocent sense.
INNOCENT = """
    assessed assessing bloodied bloodies bloodying bonged bonging brassed brassing breasting bummed bumming
    butted butting cocked cocking crappies donged donging dumbed dumbing groined groining helled helling
    minged muffed muffing munting pricked pricking psychoses skanked skanking slaved slaving thonged willied
    willying
"""


def test_offensive_lists_hold_every_inflection(levels, held_out, never_set):
    graded = held_out | never_set
    forms = {form for word in graded for form in script.inflections(word) if form in levels}
    assert sorted(forms - graded) == sorted(INNOCENT.split())


def test_plurals_of_held_out_words_are_held_out(held_out, never_set):
    assert sorted(word for word in held_out if word + "s" in never_set) == []


def test_rebuilding_gives_the_committed_files(files, picks):
    if not script.DEBIAN_SCOWL.is_dir():
        pytest.skip("needs SCOWL: install Debian's package scowl")
    built = script.build(script.DEBIAN_SCOWL)
    committed = {**files, **picks, "VERSION": (DATA / "VERSION").read_text()}
    stale = sorted(name for name in built | committed if built.get(name) != committed.get(name))
    assert stale == [], "run scripts/build_words.py"


def test_children_is_its_source_within_common(levels, held_out, never_set):
    children, common = Lexicon.builtin("children", allow_offensive=True), Lexicon.builtin("common")
    allowed = set(common) - held_out - never_set
    assert set(children) == script.children_words((DATA / "children.txt").read_text(), allowed)
    assert children.shelf(4).items() <= common.shelf(4).items()


def test_children_has_known_words_and_no_hard_or_unfit_ones():
    children = set(Lexicon.builtin("children"))
    assert {"a", "cat", "cats", "baked", "hopping", "cried", "went", "colour", "elephants"} <= children
    assert not children & {"cull", "teak", "vex", "suck", "hoes", "beer", "thug", "gun", "balls", "foxed"}


def test_few_puzzles_on_children_hold_a_word_learnt_after_ten(data, run):
    with gzip.open(data / "age-of-acquisition.csv.gz", "rt", encoding="utf-8-sig") as file:
        ages = {row["Word"]: row["AoA_Kup_lem"] for row in csv.DictReader(file)}
    late = {word for word, age in ages.items() if age[:1].isdecimal() and float(age) > 10}
    assert {"cull", "teak", "vex"} <= late
    puzzles = run("generate --rungs children --count 1000 --seed 2 --json").json()
    assert len(puzzles) == 1000
    assert sum(not late.isdisjoint(puzzle["ladder"]) for puzzle in puzzles) <= 50


def test_inflections_are_added_unless_excepted():
    allowed = {"be", "bed", "hop", "hops", "hopped", "hoped", "fox", "foxes", "foxed"}
    source = "# See [except].\nbe hop fox\n[except]\nfoxed\n"
    assert script.children_words(source, allowed) == {"be", "hop", "hops", "hopped", "fox", "foxes"}


@pytest.mark.parametrize(
    ("source", "message"),
    [("cat gun", "'gun' is not in common"), ("cat\n[except]\ndogs", "'dogs' is excepted, but")],
)
def test_a_faulty_list_for_children_is_refused(source, message):
    with pytest.raises(script.BuildError, match=message):
        script.children_words(source, {"cat", "dogs"})


def test_enable_is_the_published_list_less_held_out_words(data, held_out):
    published = set((data / "enable1.txt").read_text().split())
    assert set(Lexicon.builtin("enable", allow_offensive=True)) == published
    assert set(Lexicon.builtin("enable")) == published - held_out != published


def test_enable_keeps_the_levels_and_ranks_its_own_words_last():
    enable, large = Lexicon.builtin("enable").shelf(6), Lexicon.builtin("large").shelf(6)
    assert all(enable[word] == large[word] for word in enable.keys() & large.keys())
    assert enable["photog"] > max(large.values())


def test_another_list_is_not_taken_for_enable(tmp_path):
    (tmp_path / "enable1.txt").write_text("cat\n")
    with pytest.raises(script.BuildError, match="does not give ENABLE's words"):
        script.read_enable(tmp_path / "enable1.txt", DATA)


@pytest.mark.parametrize(
    ("name", "bigger", "as_common"),
    [
        ("children", "common", "children"),
        ("common", "standard", "common"),
        ("standard", "large", "common"),
        ("enable", "large", "common"),
        ("large", None, "common"),
    ],
)
def test_one_built_in_list_is_swapped_for_another(name, bigger, as_common):
    lexicon = Lexicon.builtin(name).edited(add=["zzz"])
    assert getattr(lexicon.bigger(), "name", None) == bigger
    assert lexicon.with_builtin("common").name == as_common
    assert {"zzz", "zax"} <= set(lexicon.with_builtin("large").words(3))


def test_a_plain_list_has_no_built_in_list_to_swap():
    assert Lexicon(["cat"]).with_builtin("common") is None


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
