"""The examples in the docs and docstrings are true.

In a `console` block, `$ doublets ...` runs and must print what follows (`...` matches anything), and
`$ cat FILE` makes that file. After `> FILE`, what follows is standard error.
"""

import doctest
import importlib
import pkgutil
import re
import shlex
import shutil
from pathlib import Path

import pytest

import doublets

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_console(block, run, request):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, _, expected = example.partition("\n")
        program, *arguments = shlex.split(line, comments=True)
        if program == "cat":
            Path(arguments[0]).write_text(expected, "utf-8")
            continue
        assert program in ("doublets", "scripts/run")
        if {"scrabble-fours.txt", "en.dic"} & set(arguments):
            data = request.getfixturevalue("data")
            for path in (data / "scrabble-fours.txt", *(data / "hunspell-en").glob("en.*")):
                shutil.copyfile(path, path.name)
        target = Path(arguments.pop()) if arguments[-2:-1] == [">"] and arguments.pop(-2) else None
        result = run("", *arguments)
        assert result.exit_code == 0 or result.stdout, result.stderr
        if target:
            target.write_text(result.stdout, "utf-8")
        shown = result.stderr if target else result.stdout
        matches = doctest.OutputChecker().check_output(expected, shown, doctest.ELLIPSIS)
        assert matches or (target and not expected), f"{line} printed:\n{shown}"


@each_page
def test_examples(page, run, request):
    names = {}
    for kind, block in re.findall(r"(?ms)^```(console|python)\n(.*?)^```", page.read_text("utf-8")):
        if kind == "console":
            run_console(block, run, request)
        else:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert (
                doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False).failed == 0
            )
            names = test.globs


def anchors(page):
    """Each heading's anchor, as GitHub makes it."""
    text = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
    return {
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", text)
    }


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    for link, name, anchor in re.findall(r"\]\((?!http)(([^)#]*)#?([^)]*))\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link


def test_docstrings():
    names = [module.name for module in pkgutil.walk_packages(doublets.__path__, "doublets.")]
    results = {
        name: doctest.testmod(importlib.import_module(name), extraglobs={"WordGraph": doublets.WordGraph})
        for name in ("doublets", *names)
        if not name.endswith("._cython")  # generated, and hidden from the interpreted kernel
    }
    assert [name for name, result in results.items() if result.failed] == []


@pytest.mark.parametrize(
    "package", ["", ".puzzle", ".analysis", ".phonics", ".worksheet", ".publish", ".page"]
)
def test_the_api_page_lists_every_public_name(package):
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    names = importlib.import_module(f"doublets{package}").__all__
    assert [name for name in names if not re.search(rf"`{name}\b", page)] == []
