import os
import sys

import pytest

from doublets import InputError
from doublets.lexicon.hunspell.locate import find_files


@pytest.fixture(autouse=True)
def _dicpath(tmp_path, monkeypatch):
    monkeypatch.setenv("DICPATH", os.pathsep.join(str(tmp_path / name) for name in ("absent", "one", "two")))


def test_either_file_finds_the_other(write):
    dic = write("", "cat")
    aff = dic.with_suffix(".aff")
    assert find_files(str(dic)) == find_files(str(aff)) == (dic, aff)


def test_a_missing_file(write):
    dic = write("", "cat")
    dic.with_suffix(".aff").unlink()
    with pytest.raises(InputError, match=r"needs test\.aff beside it"):
        find_files(str(dic))
    with pytest.raises(InputError, match="no file"):
        find_files(str(dic.with_name("other.dic")))


@pytest.mark.parametrize("name", ["xx_YY", "xx-yy", "xx", "xx_YY.dic"])
def test_the_first_folder_of_dicpath_wins(write, name):
    first = write("", "cat", name="one/xx_YY")
    write("", "dog", name="two/xx_YY")
    assert find_files(f"hunspell:{name}")[0] == first


def test_a_language_with_several_dictionaries(write):
    write("", "cat", name="one/xx_YY")
    write("", "cat", name="one/xx_ZZ")
    with pytest.raises(InputError, match="xx_YY, xx_ZZ"):
        find_files("hunspell:xx")
    homeland = write("", "cat", name="two/xx_XX")
    assert find_files("hunspell:xx")[0] == homeland


def test_an_unknown_name_lists_what_there_is(write, tmp_path):
    write("", "cat", name="one/xx_YY").with_name("hyph_xx.dic").touch()
    with pytest.raises(InputError, match=r"'klingon'.*DICPATH.*Installed:.*xx_YY") as caught:
        find_files("hunspell:klingon")
    assert str(tmp_path / "two") in str(caught.value)
    assert "hyph_xx" not in str(caught.value)


@pytest.mark.parametrize(
    ("platform", "variable", "folder"),
    [
        ("darwin", "HOME", "Library/Spelling"),
        ("linux", "HOME", ".config/libreoffice/4/user/uno_packages/cache/uno_packages/a_/b.oxt/dictionaries"),
        ("win32", "PROGRAMFILES", "LibreOffice/share/extensions/dict-xx"),
        ("win32", "APPDATA", "LibreOffice/4/user/uno_packages/cache/uno_packages/a_/b.oxt"),
    ],
)
def test_the_usual_folders(write, tmp_path, monkeypatch, platform, variable, folder):
    dic = write("", "cat", name=f"{folder}/xx_YY")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setenv(variable, str(tmp_path))
        patch.setenv("USERPROFILE", str(tmp_path))
        found = find_files("hunspell:xx_YY")
    assert found[0] == dic
