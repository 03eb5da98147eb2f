import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader


def written():
    return sorted(path.name for path in Path().iterdir())


def test_the_usual_book_has_a_hundred_related_unbeatable_puzzles(run):
    (made,) = run("book -o a.pdf --seed 1 --json").json()
    puzzles = made["puzzles"]
    assert (made["file"], made["pages"], len(puzzles)) == ("a.pdf", len(PdfReader("a.pdf").pages), 100)
    assert all(each["title"] and each["par"] == each["everyday_par"] for each in puzzles)
    run("book -o b.pdf --seed 1")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize(
    "ends", ["--theme animals", "--start cold", "--any-ends --letters 5", "--date 2027-03-01"]
)
def test_a_books_ends_may_be_chosen_otherwise(run, ends):
    (made,) = run(f"book -o a.pdf --count 12 --json {ends} {'' if 'date' in ends else '--seed 1'}").json()
    assert len(made["puzzles"]) == 12
    assert all("title" not in each and each["par"] == each["everyday_par"] for each in made["puzzles"])


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("book -o a.pdf --size 6", 2, "6x9"),
        ("book -o a.doc", 2, ".pdf"),
        ("book -o a.pdf --count 5000 --seed 1", 1, "--any-ends"),
        ("book -o a.pdf --letters 9 --seed 1", 1, "--any-ends"),
        ("book -o a.pdf --start warmm", 2, "slip"),
        ("book -o a.pdf --puzzles - --count 3", 2, "--count"),
        ("book -o a.pdf --puzzles -", 2, "line 2"),
        ("picture -o a.jpg", 2, ".svg"),
        ("picture -o a.svg --start warmm", 2, "slip"),
        ("picture -o a.svg --puzzles -", 2, "line 2"),
        ("picture -o a.svg --start cat --end dog --count 2 --seed 1", 1, "--count 1"),
    ],
)
def test_a_refusal_writes_nothing(run, line, code, cause):
    result = run(line, stdin="cat dog\ncat gold\n")
    assert (result.exit_code, written()) == (code, [])
    assert cause in result.stderr


def test_several_pictures_go_by_their_dates_or_else_by_number(run):
    week = run("picture -o day.png --related --date 2027-03-01 --count 2 --json").json()
    assert [each["file"] for each in week] == written() == ["day-2027-03-01.png", "day-2027-03-02.png"]
    run("picture -o own.svg --puzzles -", stdin="cat dog\ncold warm\n")
    run("picture -o one.pdf --seed 1")
    assert written()[2:] == ["one.pdf", "own-1.svg", "own-2.svg"]


def test_pictures_are_written_all_or_none(run):
    Path("a-1.svg").write_text("mine")
    Path("a-3.svg").mkdir()
    assert run("picture -o a.svg --count 3 --seed 1").exit_code == 2
    assert (written(), Path("a-1.svg").read_text()) == (["a-1.svg", "a-3.svg"], "mine")


def test_the_jobs_import_where_no_printing_library_can():
    script = "import sys, doublets.api.publishing; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"reportlab", "fontTools", "pypdfium2", "PIL"} & set(loaded)


def test_a_few_answers_get_no_page_to_themselves(run):
    run("book -o a.pdf --seed 1")
    last = [text for page in PdfReader("a.pdf").pages if "Solutions" in (text := page.extract_text())][-1]
    assert len(last.splitlines()) > 20


def test_a_book_of_shuffled_clues_has_a_clue_for_every_rung(run):
    (made,) = run("book -o a.pdf --seed 3 --shuffle --count 60 --json").json()
    assert all(list(each["clues"]) == each["ladder"][1:-1] for each in made["puzzles"])
