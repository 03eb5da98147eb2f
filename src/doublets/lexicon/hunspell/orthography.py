"""From a form as the dictionary stores it to the word that people write."""

import re
from collections.abc import Iterable, Mapping

from doublets.letters import count_letters, is_word, normalized
from doublets.lexicon.hunspell.parse import Affixes
from doublets.limits import MAX_LETTERS

MOST_CHARACTERS = 4 * MAX_LETTERS  # in a word, with its marks


class Conversion:
    """An ICONV or OCONV table. The longest match wins, and `_` ties a pattern to an end of the word."""

    def __init__(self, table: Mapping[str, str]) -> None:
        # Words end up in NFC anyway, which spares Korean its 11,172 entries.
        self.table = {
            old: new for old, new in table.items() if old.strip("_") and normalized(old) != normalized(new)
        }
        self._patterns = sorted(self.table, key=lambda old: (-len(old.strip("_")), -len(old)))
        self._regex = re.compile("|".join(f"{_anchored(old)}()" for old in self._patterns))

    def __call__(self, word: str) -> str:
        return self._regex.sub(self._replace, word) if self.table else word

    def _replace(self, match: re.Match[str]) -> str:
        return self.table[self._patterns[(match.lastindex or 1) - 1]]


def _anchored(pattern: str) -> str:
    return "^" * pattern.startswith("_") + re.escape(pattern.strip("_")) + "$" * pattern.endswith("_")


class _Widths(dict[str, int]):
    """How many letters each character adds to a word."""

    def __missing__(self, character: str) -> int:
        # Korean vowels and finals join the syllable before them.
        joins = "\u1160" <= character <= "\u11ff"
        width = self[character] = 0 if joins else count_letters(normalized(f"a{character}")) - 1
        return width


class Orthography:
    """How a dictionary's stored forms are written, and how many letters they then have."""

    def __init__(self, affixes: Affixes) -> None:
        self._read = Conversion(affixes.input_conversions)
        # The checker rejects an output that input conversion does not turn back.
        outputs = affixes.output_conversions.items()
        self._write = Conversion({old: new for old, new in outputs if self._read(new) == old.strip("_")})
        self._widths = _Widths()
        table = self._write.table
        self._widths.update({old: self._sum(new) for old, new in table.items() if len(old) == 1})
        self._converted = set("".join(table))
        # Whether a word's size can be told from its parts, before it is built.
        self.adds_up = all(self._sum(old) == count_letters(normalized(new)) for old, new in table.items())

    def _sum(self, text: str) -> int:
        return sum(map(self._widths.__getitem__, text))

    def width(self, text: str) -> int:
        """The letters that a stem or an affix brings to a word."""
        if len(text) > MOST_CHARACTERS:  # marks add no letters, so a heap of them would be inflected
            return len(text)
        return len(text) if not self._converted and text.isascii() else self._sum(text)

    def may_be_in_word(self, text: str) -> bool:
        if is_word(f"a{text}"):
            return True
        return is_word(f"a{self._write(text)}") if self.adds_up else True

    def written(self, forms: Iterable[str]) -> Iterable[str]:
        """Convert forms for output, less those that input conversion keeps anyone from typing."""
        read, write = self._read, self._write
        if not read.table and not write.table:
            return forms
        written = ((form, write(form)) for form in forms)
        return [
            word if read(word) == form else form for form, word in written if form in (read(word), read(form))
        ]
