import os
import shutil
import subprocess

import pytest

from doublets import Lexicon
from doublets.lexicon.hunspell.source import HunspellSource


@pytest.fixture
def write(tmp_path):
    """Write a dictionary, and return the path of its .dic. A `;` parts lines, and the count is added."""

    def write(aff, dic, *, name="test", encoding="utf-8"):
        entries = [entry.strip() for entry in dic.split(";")]
        rules = [line.strip() for line in aff.split(";")]
        path = tmp_path / f"{name}.dic"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes("\n".join([str(len(entries)), *entries, ""]).encode(encoding))
        path.with_suffix(".aff").write_bytes("\n".join([*rules, ""]).encode(encoding))
        return path

    return write


@pytest.fixture
def read():
    return lambda source, **options: Lexicon(HunspellSource(str(source), **options))


@pytest.fixture
def accepted(tmp_path):
    """Those of some words that the real `hunspell` accepts, given the path of a .dic."""
    if not shutil.which("hunspell"):
        pytest.skip("the hunspell program is not installed")

    def accepted(dic, words):
        words = set(words)
        done = subprocess.run(
            ["hunspell", "-G", "-i", "utf-8", "-d", str(dic.with_suffix(""))],
            input="".join(f"{word}\n" for word in words),
            capture_output=True,
            check=True,
            encoding="utf-8",
            env={**os.environ, "LC_ALL": "C.UTF-8", "HOME": str(tmp_path)},  # no personal dictionary
        )
        return words.intersection(done.stdout.split())

    return accepted
