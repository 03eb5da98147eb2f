"""A small dictionary for each directive: its words are stated, and the real `hunspell` agrees."""

from itertools import product

import pytest

S = "SFX S Y 1; SFX S 0 s ."
U = "PFX U Y 1; PFX U 0 u ."

CASES = {
    "conditions": (
        "SFX A Y 3; SFX A b c [^a]b; SFX A 0 c [ac]b; SFX A 0 a .c; PFX B Y 1; PFX B a c a[bc]",
        "ab/AB; bb/AB; c/A; aa/B; ac/A",
        "aa ab abc ac aca bb bc c cb cbc",
    ),
    "no ranges": ("SFX S Y 1; SFX S 0 s [a-c]", "a/S; b/S; c/S", "a as b c cs"),
    "no condition": ("SFX S Y 1; SFX S 0 s", "a/S", "a as"),
    "cross product": (f"{S}; {U}", "a/SU", "a as ua uas"),
    "no cross product": (f"{S}; {U}; SFX T N 1; SFX T 0 t .", "a/TU", "a at ua"),
    "a prefix sees the suffix": (f"{S}; PFX U Y 1; PFX U 0 u as", "a/SU", "a as uas"),
    "homonyms do not cross": (f"{S}; {U}", "a/S; a/U", "a as ua"),
    "two suffixes": (f"{U}; SFX B Y 1; SFX B 0 b/S .; {S}", "a/BU", "a ab abs ua uab uabs"),
    "never three": ("SFX S Y 1; SFX S 0 s/S .", "a/S", "a as ass"),
    "a suffix lends a prefix": (f"{U}; SFX B Y 1; SFX B 0 b/U .", "a/B", "a ab uab"),
    "a prefix lends a suffix": (f"{S}; PFX U Y 1; PFX U 0 u/S .", "a/U", "a ua uas"),
    "a suffix strips another": ("SFX B Y 1; SFX B 0 -/S .; SFX S Y 1; SFX S - s -", "a/B", "a as"),
    "FLAG long": ("FLAG long; SFX Aa Y 1; SFX Aa 0 s .; SFX aA Y 1; SFX aA 0 t .", "a/AaAb", "a as"),
    "FLAG num": (
        "FLAG num; SFX 1 Y 1; SFX 1 0 s .; SFX 12 Y 1; SFX 12 0 t .",
        "a/12,300; b/3,1",
        "a at b bs",
    ),
    "FLAG UTF-8": ("FLAG UTF-8; SFX é Y 1; SFX é 0 s .; SFX è Y 1; SFX è 0 t .", "a/é; b/èé", "a as b bs bt"),
    "AF": (f"AF 2; AF S # 1; AF BU # 2; {S}; {U}; SFX B Y 1; SFX B 0 b/1 .", "a/2", "a ab abs ua uab uabs"),
    "CIRCUMFIX": (
        "CIRCUMFIX X; PFX U Y 1; PFX U 0 u/X .; SFX B Y 2; SFX B 0 b .; SFX B 0 c/UX .",
        "a/B",
        "a ab uac",
    ),
    "FULLSTRIP": ("FULLSTRIP; SFX B Y 1; SFX B ab c ab", "ab/B; aab/B", "aab ab ac c"),
    "no FULLSTRIP": ("SFX B Y 1; SFX B ab c ab", "ab/B; aab/B", "aab ab ac"),
    "NEEDAFFIX": (f"NEEDAFFIX X; {S}", "a/SX; b/X; b", "as b"),
    "NEEDAFFIX on an affix": (
        f"NEEDAFFIX X; {S}; {U}; SFX B Y 1; SFX B 0 b/XS .",
        "a/BU",
        "a abs ua uab uabs",
    ),
    "NEEDAFFIX and an empty affix": ("PSEUDOROOT X; SFX Z Y 1; SFX Z 0 0 .", "a/XZ; b/X", "a"),
    "ONLYINCOMPOUND": (f"ONLYINCOMPOUND X; {S}; SFX B Y 1; SFX B 0 b/X .", "a/SX; c/BS", "c cs"),
    "FORBIDDENWORD": (f"FORBIDDENWORD X; {S}", "a/S; as/X; b/SX; c/SX; cs", "a cs"),
    "FORBIDDENWORD homonyms": ("FORBIDDENWORD X", "a; a/X; b/X; b", "a"),
    "FORBIDWARN": ("WARN X; FORBIDWARN", "a; b/X", "a"),
    "WARN": ("WARN X", "a; b/X", "a b"),
    "KEEPCASE": (f"KEEPCASE X; {S}", "a/XS; B/X", "a as"),
    "NOSUGGEST": ("NOSUGGEST X", "a/X", "a"),
    "COMPLEXPREFIXES": (
        f"COMPLEXPREFIXES; {S}; PFX B Y 1; PFX B 0 b/U a[^a]; {U}",
        "ac/BS; aa/B",
        "aa ac acs bac bacs ubac ubacs",
    ),
    "IGNORE": ("IGNORE xé; SFX S Y 1; SFX S 0 és .", "axb/S", "ab abs"),
    "ICONV and OCONV": (f"ICONV 1; ICONV ij ĳ; OCONV 1; OCONV ĳ ij; {S}", "aĳ/S; sij", "aij aijs"),
    "an affix takes a capital": ("PFX L Y 1; PFX L A a A", "Ab/L", "ab"),
    "remarks": (S, "a/S po:noun; b\tS; c st:a/S; a b; a\\/S", "a as b c"),
}
each_case = pytest.mark.parametrize(("aff", "dic", "expected"), CASES.values(), ids=CASES)


@each_case
def test_words(write, read, aff, dic, expected):
    path = write(f"SET UTF-8; {aff}", dic)
    assert read(path).words() == expected.split()
    one_size_at_a_time = read(path)
    assert sorted(word for n in range(1, 7) for word in one_size_at_a_time.words(n)) == expected.split()


@each_case
def test_hunspell_agrees(write, accepted, aff, dic, expected):
    alphabet = set(expected.replace(" ", "")) | set("abs")
    strings = ("".join(letters) for size in range(1, 6) for letters in product(alphabet, repeat=size))
    assert sorted(accepted(write(f"SET UTF-8; {aff}", dic), strings)) == expected.split()


def test_compounds_are_not_expanded(write, read):
    assert read(write("COMPOUNDFLAG C", "foot/C; ball/C")).words() == ["ball", "foot"]


def test_output_conversion_may_change_the_size(write, read):
    path = write(f"ICONV 1; ICONV c bb; OCONV 2; OCONV bb c; OCONV s_ zz; {S}", "sab/S; ab/B; abb/S")
    assert read(path).words(2) == ["ab", "ac"]
    assert read(path).words() == ["ab", "ac", "acs", "sab", "sabs"]


def test_an_output_form_that_the_checker_rejects_is_not_listed(write, read, accepted):
    path = write("SET UTF-8; OCONV 2; OCONV a b; OCONV c ss", "ac; bat")
    assert read(path).words(2) == ["ac"]
    assert set(read(path)) == accepted(path, ["ac", "bat", "bss", "bbt"]) == {"ac", "bat"}


def test_a_circumfix_prefix_needs_its_suffix(write, read):
    """hunspell(5) says so, though the program accepts `gemach`."""
    rules = "CIRCUMFIX X; PFX G Y 1; PFX G 0 ge/X .; SFX T Y 1; SFX T 0 t/X .; SFX E Y 1; SFX E 0 e ."
    assert read(write(rules, "mach/GTE")).words() == ["gemacht", "mach", "mache"]


def test_a_letter_includes_its_marks(write, read):
    path = write("SET UTF-8; SFX A Y 2; SFX A 0 ी .; SFX A 0 ना .", "काम/A")
    assert read(path).words(2) == ["काम", "कामी"]
    assert read(path).words(3) == ["कामना"]


def test_korean_is_stored_in_parts_and_measured_in_syllables(write, read):
    ga, n, da = "\u1100\u1161", "\u11ab", "\u1103\u1161"
    path = write(f"SET UTF-8; OCONV 1; OCONV {ga} 가; SFX A Y 1; SFX A {da} {n}{da} .", f"{ga}{da}/A")
    assert read(path).words(2) == ["가다", "간다"]
