"""What a class has been taught and is to practise, and so which words it may be given."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from doublets.errors import InputError
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.messages import Message, Option, either
from doublets.phonics.focus import Focus, read_focus
from doublets.phonics.graphemes import ACCENTS, taught, texts
from doublets.phonics.pronunciation import (
    Parts,
    easy_words,
    foreign_words,
    heteronyms,
    not_for_children,
    parts_of,
    pronunciations,
)
from doublets.phonics.schemes import scheme_named

Names = str | Iterable[str] | None


@dataclass(frozen=True)
class Syllabus:
    taught: frozenset[str]
    accent: str = "us"
    focus: tuple[Focus, ...] = ()
    shapes: tuple[str, ...] = ()  # none means any
    by_scheme: bool = False

    @classmethod
    def of(
        cls,
        graphemes: Names,
        scheme: str | None,
        upto: str | int | None,
        accent: str | None,
        focus: Names,
        shapes: Names,
        taught_only: bool = False,
    ) -> "Syllabus":
        """A `focus` counts as taught, unless `taught_only` has it refused where it is not."""
        known, new = taught(graphemes) if graphemes else frozenset[str](), tuple[str, ...]()
        if scheme is not None:
            order = scheme_named(scheme)
            if upto is None:
                way = "give the last grapheme taught, such as sh"
                raise InputError(Message([Option("scheme"), " needs ", Option("upto")], way))
            so_far, new = order.upto(upto)
            known, accent = known | so_far, accent or order.accent
        elif upto is not None:
            raise InputError(Message([Option("upto"), " needs ", Option("scheme")], "name the scheme"))
        elif not known:
            ways = "give those that have been taught, such as s,a,t,p,i,n", ("give ", Option("scheme"))
            raise InputError(Message([Option("graphemes"), " is missing"], *ways), "bad-parameter")
        if accent not in (None, *ACCENTS):
            raise InputError(f"an accent must be {either(ACCENTS)}, not {accent!r:.40}")
        accent = accent or "us"
        wanted = tuple(sorted({read_focus(name, accent) for name in texts(focus or new, "grapheme")}))
        for each in wanted if taught_only else ():
            if untaught := [name for name in each.graphemes if name not in known]:
                cause = f"the focus is on {each.name}, but {untaught[0]} has not been taught"
                raise InputError(
                    Message(cause, "change the focus", "add to what has been taught"), "bad-graphemes"
                )
        known = known.union(*(each.graphemes for each in wanted))
        forms = tuple(dict.fromkeys(map(_read_shape, texts(shapes or (), "shape"))))
        return cls(known, accent, wanted, forms, scheme is not None)

    def why_left_out(self, word: str, lexicon: Lexicon) -> str | None:
        """Why `word` may not be in a chain, as a predicate such as "is never set"; None if it may."""
        if word in lexicon.never_set():
            return "is never set"
        if word in heteronyms():
            return "is read in two ways"
        if lexicon.name in BUILTIN_LISTS and word in foreign_words(self.accent):
            return f"is {'American' if self.accent == 'uk' else 'British'}"
        if word not in pronunciations(self.accent):
            return "has no known pronunciation"
        parts = parts_of(word, self.accent)
        if parts is None:
            return "does not sound as it is spelled"
        if lexicon.name in BUILTIN_LISTS and not self._suits_children(word, parts):
            return "is set for young children only from a list of your own"
        if untaught := dict.fromkeys(part.name for part in parts if part.name not in self.taught):
            return f"needs {', '.join(untaught)}"
        if self.shapes and set(self.shapes).isdisjoint(_shapes(parts)):
            return f"has the shape {_shapes(parts)[0]}"
        return None

    def readable(self, words: Iterable[str], lexicon: Lexicon) -> dict[str, Parts]:
        """Those of some words that are in the lexicon and may be in a chain, in alphabetical order."""
        letters = frozenset("".join(name.partition(":")[0] for name in self.taught))  # spares most aligning
        return {
            word: parts
            for word in sorted(words)
            if letters.issuperset(word) and word in lexicon.shelf(len(word))
            if not self.why_left_out(word, lexicon) and (parts := parts_of(word, self.accent))
        }

    def _suits_children(self, word: str, parts: Parts) -> bool:
        short = sum(part.is_vowel for part in parts) == 1
        return word in easy_words(self.accent) or (short and word not in not_for_children())


def _read_shape(given: str) -> str:
    if not re.fullmatch("C*V[CV]*|[CV]*VCEC*", shape := given.strip().upper()):
        raise InputError(
            f"{given!r:.40} is not a shape: write C for a consonant grapheme and V for a vowel, as in CVC"
        )
    return shape.replace("E", "e")


def _shapes(parts: Parts) -> tuple[str, str]:
    """Counted in graphemes, cake is CVC. Teachers also call it CVCe."""
    marks = "".join("_" if "_" in part.spelling else "CV"[part.is_vowel] for part in parts)
    return marks.replace("_", "V"), marks.replace("_C", "VCe")
