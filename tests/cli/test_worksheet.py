import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader


def pages(name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


@pytest.mark.parametrize(
    "options", ["", "--letters 3 --steps 3", "--word-bank --paper letter", "--steps 9 --rungs common"]
)
def test_by_default_it_fills_one_page(run, options):
    result = run(f"worksheet -o sheet.pdf --seed 1 {options}")
    assert (result.exit_code, result.output) == (0, "")
    sheet, _ = pages("sheet.pdf")
    assert sheet.count("→") >= 3


def test_harder_words_are_used_only_where_childrens_are_too_few(run):
    result = run("worksheet -o sheet.pdf --seed 1 --steps 9")
    assert (result.exit_code, "harder words are used" in result.stderr) == (0, True)
    assert "Rarer words that the class may not know" in pages("sheet.pdf")[1]


def test_saved_puzzles_make_the_same_sheet(run):
    Path("saved.jsonl").write_text(run("generate --seed 4 --count 5 --rungs children --json").stdout)
    run("worksheet -o a.pdf --seed 4 --count 5")
    run("worksheet -o b.pdf --puzzles saved.jsonl")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_phonics_chains_can_be_piped_in(run):
    saved = run("phonics --graphemes s,a,t,p,i,n,ch,a_e --seed 1 --json")
    assert run("worksheet -o sheet.pdf --puzzles -", stdin=saved.stdout).exit_code == 0
    assert all(prompt in pages("sheet.pdf")[0] for prompt in saved.json()[0]["prompts"][:-1])


def test_a_teachers_pairs_ladders_and_clues(run):
    Path("mine.txt").write_text("lead gold\ncat bat bag bog dog\n")
    Path("clues.csv").write_text("word,clue\nbat,it flies at night\n")
    result = run("worksheet -o sheet.HTML --rungs common --puzzles mine.txt --clues clues.csv")
    html = Path("sheet.HTML").read_text("utf-8")
    assert "lead → load → goad → gold" in html
    assert "cat → bat → bag → bog → dog" in html
    assert "it flies at night" in html
    assert "there is no clue for load, goad, bag, bog" in result.stderr


def test_too_few_puzzles_are_printed_and_exit_1(run):
    Path("words.txt").write_text("cat\ncot\ndot\n")
    options = "--words words.txt --letters 3 --steps 2 --seed 1"
    assert run(f"worksheet -o a.pdf {options}").exit_code == 0
    result = run(f"worksheet -o b.pdf {options} --count 3")
    assert (result.exit_code, len(pages("b.pdf"))) == (1, 2)
    assert "only 1" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--puzzles broken.txt", "line 2: cot to dog changes 2 letters"),
        ("--puzzles broken.txt --count 2", "--count cannot go with --puzzles"),
        ("--puzzles broken.txt --letters 4", "--letters cannot go with --puzzles"),
        ("--puzzles absent.txt", "absent.txt"),
        ("--clues absent.csv", "absent.csv"),
        ("--puzzles - --clues -", "standard input"),
        ("--title 中文", "--font"),
        ("--font broken.txt", "not a TrueType font"),
        ("--puzzles old.pdf", "also an input"),
        ("--clues old.pdf", "also an input"),
        ("--words ./old.pdf", "also an input"),
        ("--exclude old.pdf", "also an input"),
        ("-o sheet.docx", ".pdf or .html"),
        ("-o nowhere/sheet.pdf", "cannot write"),
    ],
)
def test_a_failure_leaves_the_old_file(run, options, message):
    Path("old.pdf").write_text("old")
    Path("broken.txt").write_text("lead gold\ncat cot dog\n")
    result = run(f"worksheet -o old.pdf {options}")
    assert result.exit_code == 2
    assert message in result.stderr
    assert Path("old.pdf").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["broken.txt", "old.pdf"]


@pytest.mark.parametrize(("module", "name"), [("reportlab", "a.pdf"), ("jinja2", "a.html")])
def test_a_missing_extra_is_named(tmp_path, module, name):
    code = f"import sys; sys.modules['{module}'] = None; from doublets.cli import main; main()"
    command = [sys.executable, "-c", code, "worksheet", "-o", tmp_path / name]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert "[pdf]" in result.stderr


@pytest.mark.parametrize("lesson", ["", "--lesson"])
def test_a_slip_in_a_chosen_end_is_not_printed(run, lesson):
    result = run(f"worksheet -o sheet.html --seed 1 --start cold --end wram {lesson}")
    assert (result.exit_code, "--add wram" in result.stderr, Path("sheet.html").exists()) == (2, True, False)
