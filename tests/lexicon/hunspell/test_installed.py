"""Debian's dictionaries against the real `hunspell`, for words of three to five letters.

Every word is checked, and the one-letter variants of a sample. `DOUBLETS_THOROUGH=1` takes the
variants of all, and every string of three letters, which needs some minutes.
"""

import os
import random
import re
import shutil
from itertools import product

import pytest

from doublets import InputError
from doublets.lexicon.hunspell.locate import find_files

SIZES = (3, 4, 5)


def variants(word, alphabet):
    """The word with a letter changed, added or dropped."""
    for i in range(len(word) + 1):
        for letter in ["", *alphabet]:
            yield word[:i] + letter + word[i:]
            yield word[:i] + letter + word[i + 1 :]


@pytest.mark.parametrize("name", ["en_US", "de_DE", "fr_FR", "ru_RU"])
def test_agreement(read, accepted, tmp_path, name):
    try:
        dic, aff = find_files(f"hunspell:{name}")
    except InputError:
        pytest.skip(f"the Hunspell dictionary {name} is not installed")
    plain = tmp_path / dic.name  # the same dictionary, with compounding off
    shutil.copy(dic, plain)
    plain.with_suffix(".aff").write_bytes(re.sub(rb"(?m)^COMPOUND.*\n", b"", aff.read_bytes()))

    ours = {word for shelf in read(f"hunspell:{name}").shelves(SIZES) for word in shelf}
    assert len(ours) > 5000
    alphabet = sorted(set("".join(ours)))
    if os.environ.get("DOUBLETS_THOROUGH"):
        seeds, candidates = ours, set(map("".join, product(alphabet, repeat=3)))
    else:
        seeds, candidates = random.Random(0).sample(sorted(ours), 50), set()
    candidates.update(other for word in seeds for other in variants(word, alphabet) if len(other) in SIZES)
    candidates |= ours
    if name == "de_DE":
        candidates |= {word.capitalize() for word in candidates if word[0] != "ß"}
    theirs = {word.lower() for word in accepted(plain, candidates)}
    print(f"{name}: {len(ours):,} words, {len(candidates):,} strings tried")
    assert sorted(ours - theirs) == []
    assert sorted(theirs - ours) == []
