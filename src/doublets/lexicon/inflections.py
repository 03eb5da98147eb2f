"""English endings, taken off by the regular rules of spelling: `hopped` is `hop`, and `hoped` is `hope`.

Puzzles and lessons prefer words with no ending, and a clue must not hold its answer with another ending.
Irregular forms, such as `mice` and `ran`, count as words of their own, except to `irregular_base`.
"""

import re
from collections.abc import Container, Iterator
from functools import cache

from doublets.lexicon.builtin import BuiltinSource

# The -er of `faster` is not among the inflections, since spelling cannot tell it from that of `farmer`.
_INFLECTIONS = ("s", "es", "ed", "ing", "est")
_OTHER_ENDINGS = (
    *("er", "ers", "en", "n", "ly", "y", "ish", "ful", "less", "ness"),
    *("ment", "able", "al", "ion", "ity", "th"),
)

# Words that only look like a shorter word with an ending, or that are now words in their own right.
_NOT_INFLECTED = frozenset(
    """
    his has yes its news pants shorts lens summons
    feed seed weed need heed reed deed wicked wretched crooked ragged rugged
    evening morning earring herring pudding ceiling inning outing
    forest honest modest earnest interest digest priest tempest attest divest molest
    """.split()  # noqa: SIM905
)

# Each base word with its irregular forms. Those that a child knows in another sense (saw, left) are left out.
_IRREGULAR = """
    bend bent, bite bitten, bleed bled, blow blew blown, break broke, build built, come came, dig dug,
    draw drew drawn, drink drank, drive drove, eat ate, fall fell, feed fed, feel felt, foot feet, get got,
    give gave, goose geese, grow grew grown, hang hung, hear heard, hide hid, hold held, keep kept,
    know knew known, lay laid, lead led, lend lent, light lit, lose lost, make made, man men, meet met,
    pay paid, ride rode, ring rang rung, run ran, say said, see seen, sell sold, send sent, shake shook,
    shine shone, shoot shot, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid, speed sped,
    spend spent, spin spun, sting stung, swim swam swum, swing swung, take took, tear tore torn, tell told,
    throw threw, tooth teeth, wake woke, wear wore worn, win won, write wrote
"""
_BASE_OF = {form: base for base, *forms in map(str.split, _IRREGULAR.split(",")) for form in forms}

_HAS_VOWEL = re.compile("[aeiou]|.y")
# One syllable that ends in one vowel and one consonant, which would have been doubled: hop, hopping.
_DOUBLES = re.compile("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")


def bases(word: str, known: Container[str]) -> set[str]:
    """The `known` words of which `word` is a plural, a tense or a superlative.

    >>> bases("hoping", {"hop", "hope"}), bases("tries", {"try"}), bases("evening", {"even"})
    ({'hope'}, {'try'}, set())
    """
    if word in _NOT_INFLECTED:
        return set()
    endings = filter(word.endswith, _INFLECTIONS)
    return {base for ending in endings for base in without(word, ending) if base in known}


def irregular_base(word: str) -> str:
    """The base of `word` if it is an irregular tense or plural, and otherwise `word`.

    >>> irregular_base("sunk"), irregular_base("sun")
    ('sink', 'sun')
    """
    return _BASE_OF.get(word, word)


def is_inflected(word: str) -> bool:
    """Whether `word` is a common English word with an inflection.

    >>> [is_inflected(word) for word in ("cats", "baked", "boss", "thing", "news")]
    [True, True, False, False, False]
    """
    return bool(bases(word, _CommonWords()))


def stems(word: str) -> set[str]:
    """`word`, and whatever of three letters or more it may be built on by any ending, be that a word or not.

    >>> sorted(stems("baker")), sorted(stems("happily") & stems("happiness"))
    (['bake', 'baker'], ['happi', 'happy'])
    """
    endings = filter(word.endswith, (*_INFLECTIONS, *_OTHER_ENDINGS))
    return {word} | {stem for ending in endings for stem in without(word, ending) if len(stem) > 2}


def without(word: str, ending: str) -> Iterator[str]:
    """Each spelling that gives `word` when `ending` is put on it."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2 or not _HAS_VOWEL.search(stem):  # thing is not th and -ing
        return
    if ending == "s":
        if not stem.endswith("s"):
            yield stem
        return
    if (ending == "n" and not stem.endswith("w")) or (ending == "th" and len(stem) < 4):
        return  # grown and warmth, but not barn and path
    if stem.endswith("i") and ending != "ing":
        yield stem[:-1] + "y"  # tried
    if ending[0] not in "aeiouy":
        yield stem
        return
    if stem[-1] == stem[-2] and stem[-1] not in "aeiou":
        yield stem[:-1]  # hopped
    if stem.endswith("ick") and ending != "es":
        yield stem[:-1]  # panicked
    if ending == "es":
        if stem.endswith(("s", "x", "z", "ch", "sh", "o")):
            yield stem
        elif stem.endswith("v"):
            yield from (stem[:-1] + "f", stem[:-1] + "fe")  # wolves, knives
        return
    yield stem[:-1] + "ie" if ending == "ing" and stem.endswith("y") else stem + "e"  # dying, hoped
    if not _DOUBLES.fullmatch(stem):
        yield stem


class _CommonWords:
    """The list `common`, of which only the sizes that are asked about are read."""

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in _common(len(word))


@cache
def _common(letters: int) -> frozenset[str]:
    return frozenset(BuiltinSource("common", allow_offensive=True).shelf(letters))
