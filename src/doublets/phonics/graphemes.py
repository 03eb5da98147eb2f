"""The graphemes that can be taught, and their sounds in the CMU dictionary's symbols."""

from collections.abc import Iterable
from dataclasses import dataclass

from doublets.errors import InputError

VOWELS = frozenset({"AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW"})

# Each entry is a spelling, a word that shows its sound, and the sound. A bar parts the ways that it is
# transcribed: those that vary with accent (dog and dot), or two sounds that are taught together.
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

# Then to thin, or cube to tube, would change two sounds.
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


def _read_table() -> tuple[dict[str, Grapheme], dict[str, tuple[str, ...]]]:
    graphemes: dict[str, Grapheme] = {}
    groups: dict[str, tuple[str, ...]] = {}
    for heading, entries in _TABLE.items():
        for entry in entries.split(","):
            spelling, example, sounds = entry.split(maxsplit=2)
            name = f"{spelling}:{example}" if spelling in graphemes else spelling
            ways = tuple(tuple(way.split()) for way in sounds.split("|"))
            graphemes[name] = Grapheme(name, spelling, example, ways)
            groups[heading] = (*groups.get(heading, ()), name)
    return graphemes, groups


GRAPHEMES, GRAPHEME_GROUPS = _read_table()
_BY_EXAMPLE = {f"{grapheme.spelling}:{grapheme.example}": grapheme for grapheme in GRAPHEMES.values()}


def named(given: object) -> str:
    """The name of the grapheme that a teacher typed.

    >>> named("A-E"), named("ow:cow"), named("ow:snow")
    ('a_e', 'ow', 'ow:snow')
    """
    if not isinstance(given, str):
        raise InputError(f"a grapheme must be text, not {given!r:.40}", "bad-graphemes")
    text = given.strip().lower().replace("-", "_")
    text = "qu" if text == "q" else text  # alphabet charts have q, but no word has it alone
    if grapheme := GRAPHEMES.get(text) or _BY_EXAMPLE.get(text):
        return grapheme.name
    raise InputError(f"{given!r:.40} is not a grapheme that is known: {_advice(text)}", "bad-graphemes")


def taught(given: str | Iterable[str]) -> frozenset[str]:
    if not isinstance(given, Iterable):
        raise InputError(f"give a list of graphemes, not {given!r:.40}", "bad-graphemes")
    names = frozenset(map(named, given.replace(",", " ").split() if isinstance(given, str) else given))
    if not names:
        raise InputError("give the graphemes that have been taught, such as s,a,t,p,i,n", "bad-graphemes")
    return names


def _advice(text: str) -> str:
    spelling, colon, _ = text.partition(":")
    if colon and spelling in GRAPHEMES:
        return "choose from " + ", ".join(name for name in _BY_EXAMPLE if name.startswith(f"{spelling}:"))
    for name in GRAPHEME_GROUPS["Other sounds"]:  # all, old and ind are often taught as units
        if len(text) > 2 and name.endswith(text):
            return f"for the sound in {GRAPHEMES[name].example}, give {name}"
    return "part graphemes with commas, and give a blend as its letters"
