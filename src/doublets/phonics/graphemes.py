"""The graphemes that can be taught, and their sounds in each accent, in the CMU dictionary's symbols."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from doublets.errors import InputError
from doublets.moves import items

# The last five are British only: the vowels of hot, the end of dinner, air, ear and pure.
VOWELS = frozenset(items("AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW OH AX EA IA UA"))

# Each entry is a spelling, a word that shows its sound, and its American sound. A bar parts the ways that
# it is transcribed: those that vary by region (dog and dot), or two sounds that are taught together.
_TABLE = {
    "Single letters": """
        s sun S, a cat AE, t top T, p pen P, i pin IH, n net N, m map M, d dog D, g got G, o hot AA|AO,
        c cat K, k kit K, e bed EH, u cup AH, r red R, h hat HH, b bat B, f fan F, l leg L, j jam JH,
        v van V, w wet W, x box K S, y yes Y, z zip Z""",
    "Doubled consonants": """
        ff puff F, ll bell L, ss hiss S, zz buzz Z, bb rubber B, dd add D, gg egg G, mm hammer M,
        nn dinner N, pp puppy P, rr carry R, tt mitt T""",
    "Consonant digraphs": """
        ck duck K, qu quit K W, sh ship SH, ch chin CH, th thin TH|DH, wh when W|HH W, ng ring NG,
        nk pink NG K, ph phone F, tch catch CH, dge badge JH""",
    "Split digraphs": "a_e cake EY, i_e kite AY, o_e home OW, u_e cube UW|Y UW, e_e these IY",
    "Vowel teams": """
        ai rain EY, ay day EY, ee feet IY, ea sea IY, igh night AY, ie pie AY, oa boat OW, oe toe OW,
        oo moon UW, ew new UW|Y UW, ue blue UW|Y UW, ui fruit UW, ow cow AW, ou out AW, oi coin OY,
        oy boy OY, aw saw AA|AO, au haul AA|AO, ey key IY""",
    "R-controlled vowels": """
        ar car AA R, or fork AO R, er her ER, ir bird ER, ur fur ER, air hair EH R, ear hear IH R|IY R,
        are care EH R, ore more AO R, oar roar AO R, eer deer IH R|IY R, ire fire AY ER|AY R,
        ure pure Y UH R|UH R""",
    "Silent letters and endings": """
        kn knee N, wr wrap R, gn gnat N, mb lamb M, ve have V, se house S, ze sneeze Z, ce dance S,
        ge large JH, le apple AH L""",
    # These go by spelling and word together, as in `ow:snow`.
    "Other sounds": """
        s dogs Z, oo book UH, ow snow OW, y my AY, y happy IY, a ball AA|AO, e me IY, i find AY, o cold OW,
        u put UH, c cent S, g gem JH, ea head EH, ie field IY, se cheese Z, ear bear EH R""",
}

# Where southern British speech differs: no r is sounded after a vowel, and dog and saw are apart.
_BRITISH = """
    o OH, aw AO, au AO, a:ball AO, ar AA, or AO, ore AO, oar AO, er ER|AX, air EA, are EA, ear:bear EA,
    ear IA, eer IA, ire AY AX, ure Y UA|UA, le AX L"""

# Graphemes whose two sounds are kept apart. Otherwise `then` to `thin` would pass as a change of one sound.
_TWO_SOUNDS = frozenset({"th", "u_e", "ew", "ue", "ure"})


@dataclass(frozen=True)
class Grapheme:
    """A spelling with the sound that it is taught to have."""

    name: str
    spelling: str
    example: str
    sounds: tuple[tuple[str, ...], ...]

    @property
    def is_split(self) -> bool:
        return "_" in self.spelling

    @property
    def is_vowel(self) -> bool:
        return not VOWELS.isdisjoint(self.sounds[0])

    def heard(self, sound: tuple[str, ...]) -> str:
        """One of its sounds, written so that those which a class hears as the same are equal."""
        return " ".join(sound if self.spelling in _TWO_SOUNDS else self.sounds[0])


def _ways(sounds: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(way.split()) for way in sounds.split("|"))


def _read_table() -> tuple[dict[str, Grapheme], dict[str, tuple[str, ...]]]:
    graphemes: dict[str, Grapheme] = {}
    groups: dict[str, tuple[str, ...]] = {}
    for heading, entries in _TABLE.items():
        for entry in entries.split(","):
            spelling, example, sounds = entry.split(maxsplit=2)
            name = f"{spelling}:{example}" if spelling in graphemes else spelling
            graphemes[name] = Grapheme(name, spelling, example, _ways(sounds))
            groups[heading] = (*groups.get(heading, ()), name)
    return graphemes, groups


GRAPHEMES, GRAPHEME_GROUPS = _read_table()
BY_ACCENT = {"us": GRAPHEMES, "uk": dict(GRAPHEMES)}
for _name, _sounds in (entry.split(maxsplit=1) for entry in _BRITISH.split(",")):
    BY_ACCENT["uk"][_name] = replace(GRAPHEMES[_name], sounds=_ways(_sounds))
ACCENTS = tuple(BY_ACCENT)
_BY_EXAMPLE = {f"{grapheme.spelling}:{grapheme.example}": grapheme for grapheme in GRAPHEMES.values()}


def texts(given: str | Iterable[str], noun: str) -> list[str]:
    """The items of a list, or of a text that parts them with commas."""
    if not isinstance(given, Iterable):
        raise InputError(f"give a list of {noun}s, not {given!r:.40}", "bad-graphemes")
    for item in (listed := items(given)):
        if not isinstance(item, str):
            raise InputError(f"a {noun} must be text, not {item!r:.40}", "bad-graphemes")
    return listed


def as_typed(given: str) -> str:
    text = given.strip().lower().replace("-", "_")
    return "qu" if text == "q" else text  # alphabet charts have q, but no word has it alone


def named(given: str) -> str:
    """The name of the grapheme that a teacher typed.

    >>> named("A-E"), named("ow:cow"), named("ow:snow")
    ('a_e', 'ow', 'ow:snow')
    """
    text = as_typed(given)
    if grapheme := GRAPHEMES.get(text) or _BY_EXAMPLE.get(text):
        return grapheme.name
    raise InputError(f"{given!r:.40} is not a grapheme that is known: {_advice(text)}", "bad-graphemes")


def taught(given: str | Iterable[str]) -> frozenset[str]:
    return frozenset(map(named, texts(given, "grapheme")))


def _advice(text: str) -> str:
    spelling, colon, _ = text.partition(":")
    if colon and spelling in GRAPHEMES:
        return "choose from " + ", ".join(name for name in _BY_EXAMPLE if name.startswith(f"{spelling}:"))
    for name in GRAPHEME_GROUPS["Other sounds"]:  # all, old and ind are often taught as units
        if len(text) > 2 and name.endswith(text):
            return f"for the sound in {GRAPHEMES[name].example}, give {name}"
    return "part graphemes with commas, and give a blend as its letters"
