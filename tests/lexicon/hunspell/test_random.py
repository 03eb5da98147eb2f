"""Random affix files, against the real `hunspell` on every short string of a tiny alphabet."""

import os
import random
import re
from itertools import product

import pytest

ALPHABET = "abcé"
LONGEST = 6
STRINGS = ["".join(letters) for n in range(1, LONGEST + 1) for letters in product(ALPHABET, repeat=n)]
MARKS = {"N": "NEEDAFFIX", "O": "ONLYINCOMPOUND", "X": "CIRCUMFIX", "F": "FORBIDDENWORD"}


def random_dictionary(seed):
    chance = random.Random(seed)

    def text(*sizes):
        return "".join(chance.choices(ALPHABET, k=chance.choice(sizes)))

    def some(flags, share):
        return "".join(flag for flag in flags if chance.random() < share)

    lines = ["SET UTF-8", *(f"{name} {flag}" for flag, name in MARKS.items())]
    lines += [switch for switch in ("FULLSTRIP", "COMPLEXPREFIXES") if chance.random() < 0.3]
    # One end lends flags to the other. If both do, hunspell puts the pair on any stem at all.
    follows = chance.choice([{"PFX": "PQ", "SFX": "PQSTU"}, {"PFX": "PQSTU", "SFX": "STU"}])
    for side, flags in (("PFX", "PQ"), ("SFX", "STU")):
        for flag in flags:
            lines.append(f"{side} {flag} {chance.choice('YYYN')} 3")
            for _ in range(3):
                follow = some(follows[side], 0.25) + some("NOX", 0.12)
                strip, add = text(0, 0, 0, 1, 1, 2), text(0, 1, 1, 2, 2)
                if strip and not add and "FULLSTRIP" in lines:
                    add = text(1)  # hunspell lets a word stripped to nothing meet [^a]
                add = (add or "0") + (f"/{follow}" if follow else "")
                condition = chance.choice([".", ".", ".", text(1, 2), f"[{text(2)}]", f"[^{text(1)}]"])
                lines.append(f"{side} {flag} {strip or 0} {add} {condition}")
    stems = sorted({text(1, 2, 3, 4, 7) for _ in range(12)})
    entries = [f"{stem}/{some('PQSTU', 0.5)}{some('N', 0.2)}Z" for stem in stems]
    entries = [f"{text(2, 3)}/F", *entries, f"{text(5)}/O"]
    return "; ".join(lines), "; ".join(entries)


@pytest.mark.parametrize("seed", range(1000 if os.environ.get("DOUBLETS_THOROUGH") else 30))
def test_random_dictionary(write, read, accepted, seed):
    aff, dic = random_dictionary(seed)
    path = write(aff, dic)
    lexicon = read(path)
    ours, theirs = {word for n in range(1, LONGEST + 1) for word in lexicon.words(n)}, accepted(path, STRINGS)
    assert ours <= theirs
    # The program lets half of a circumfix stand alone, so it may accept more, but only by those rules.
    side = "SFX" if "COMPLEXPREFIXES" in aff else "PFX"
    without = re.sub(rf"({side} \w \S+ \S+/\w*X\w*) [^;]+", r"\1 z", aff)
    assert (theirs - ours).isdisjoint(accepted(write(without, dic), theirs))
