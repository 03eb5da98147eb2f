"""The order in which published schemes teach graphemes. docs/phonics.md says where each comes from."""

from collections.abc import Iterable
from typing import NamedTuple

from doublets.errors import InputError
from doublets.messages import Message, either
from doublets.phonics.focus import read_focus
from doublets.phonics.graphemes import as_typed


class Step(NamedTuple):
    name: str  # its first grapheme, or its lesson's number
    group: str
    focus: tuple[str, ...]  # graphemes, or runs of them
    besides: tuple[str, ...]  # graphemes that it teaches too, but that few words have


class Scheme(NamedTuple):
    label: str
    accent: str
    steps: tuple[Step, ...]
    chainless: tuple[str, ...]  # the steps whose focus is in too few common words for a chain
    lessons: int = 0  # how many, if they are numbered

    def upto(self, given: str | int) -> tuple[frozenset[str], tuple[str, ...]]:
        """All that has been taught by a step or a grapheme, and what is new there.

        >>> taught, new = SCHEMES["jolly"].upto("t")
        >>> sorted(taught), new
        (['a', 's', 't'], ('t',))
        """
        text = as_typed(str(given))
        if text in map(str, range(1, self.lessons + 1)):
            done = [step for step in self.steps if int(step.name) <= int(text)]
            return self._taught(done), done[-1].focus if done[-1].name == text else ()  # else a review
        for place, step in enumerate(self.steps):
            if step.name == text:
                return self._taught(self.steps[: place + 1]), step.focus
            for own, name in enumerate(step.focus + step.besides):
                if text in (name, name.partition(":")[0]) and self._first_sound(text, name):
                    so_far = step._replace(focus=step.focus[: own + 1])
                    return self._taught([*self.steps[:place], so_far]), (name,)
        lessons = [f"give a lesson from 1 to {self.lessons}"] if self.lessons else []
        cause = f"{self.label} has no step {str(given)!r:.40}"
        raise InputError(Message(cause, *lessons, f"choose from {' '.join(self._names)}"), "bad-graphemes")

    @property
    def _names(self) -> list[str]:
        return [name for step in self.steps for name in step.focus + step.besides if name[0] != "-"]

    def _first_sound(self, text: str, name: str) -> bool:
        """A bare ow is that of cow, as everywhere, even where snow is taught before it."""
        return text == name or text not in self._names

    def _taught(self, steps: Iterable[Step]) -> frozenset[str]:
        focuses = (read_focus(name, self.accent) for step in steps for name in step.focus + step.besides)
        return frozenset(name for focus in focuses for name in focus.graphemes)


def _steps(groups: dict[str, str]) -> tuple[Step, ...]:
    """Commas part the steps. Each may begin with its number, and has after a plus what is not in focus."""
    steps = []
    for group, entries in groups.items():
        for entry in entries.split(","):
            focus, _, besides = entry.partition("+")
            name, *others = focus.split()
            new = others if name.isdigit() else [name, *others]
            steps.append(Step(name, group, tuple(new), tuple(besides.split())))
    return tuple(steps)


_LETTERS_AND_SOUNDS = {
    "Phase 2": "s, a, t, p, i, n, m, d, g, o, c, k, ck, e, u, r, h, b, f, ff, l, ll, ss",
    "Phase 3": """
        j, v, w, x, y, z, zz, qu, ch, sh, th, ng, ai, ee, igh, oa, oo oo:book, ar, or, ur, ow, oi, ear, air,
        ure, er""",
    "Phase 5": "ay, ou, ie, ea, oy, ir, ue, aw, wh, ph, ew, oe, au, a_e, e_e, i_e, o_e, u_e",
}
_JOLLY = {
    "Group 1": "s, a, t, i, p, n",
    "Group 2": "c, k, e, h, r, m, d",
    "Group 3": "g, o, u, l, f, b",
    "Group 4": "ai, j, oa, ie, ee, or",
    "Group 5": "z, w, ng, v, oo oo:book",
    "Group 6": "y, x, ch, sh, th",
    "Group 7": "qu, ou, oi, ue, er, ar",
}
_UFLI = {
    "Alphabet": """
        1 a, 2 m, 3 s, 4 t, 6 p, 7 f, 8 i, 9 n, 11 am an, 12 o, 13 d, 14 c, 15 u, 16 g, 17 b, 18 e, 20 -s,
        21 -s:dogs, 22 k, 23 h, 24 r, 26 l, 28 w, 29 j, 30 y, 31 x, 32 qu, 33 v, 34 z""",
    "Digraphs": """
        42 ff ll ss zz, 43 all oll:roll ull:pull, 44 ck, 45 sh, 46 th, 48 ch, 50 wh ph, 51 ng, 52 nk""",
    "Silent e": "54 a_e, 55 i_e, 56 o_e, 57 e_e, 58 u_e, 60 c:cent + ce, 61 g:gem + ge",
    "Endings": "69 tch, 70 dge, 72 ild old ind olt ost:most, 73 y:my, 74 y:happy, 75 le",
    "R-controlled vowels": "77 ar, 78 or ore, 80 er, 81 ir ur",
    "Vowel teams and silent letters": """
        84 ai ay, 85 ee ea ey, 86 oa ow:snow oe, 87 ie igh, 89 oo:book u:put, 90 oo, 91 ew ui ue, 93 au aw,
        94 ea:head, 95 oi oy, 96 ou ow, 98 kn wr mb""",
}
SCHEMES = {
    "letters-and-sounds": Scheme(
        "Letters and Sounds", "uk", _steps(_LETTERS_AND_SOUNDS), ("s", "a", "t", "ph", "e_e")
    ),
    "jolly": Scheme("Jolly Phonics", "uk", _steps(_JOLLY), ("s", "a", "t")),
    "ufli": Scheme("UFLI Foundations", "us", _steps(_UFLI), ("1", "2", "3"), lessons=128),
}


def scheme_named(name: object) -> Scheme:
    if not isinstance(name, str) or name.lower() not in SCHEMES:
        raise InputError(f"a scheme must be {either(list(SCHEMES))}, not {name!r:.40}")
    return SCHEMES[name.lower()]
