"""Which affixes may go together on a stem.

Where hunspell(5) is silent or the `hunspell` program departs from it, this follows the program. The
exception is CIRCUMFIX: the program accepts such a prefix without its suffix, which the manual forbids.
"""

from collections.abc import Iterator
from functools import lru_cache

from doublets.deadline import Deadline
from doublets.lexicon.hunspell.affixes import Affixes, Flags, Rule
from doublets.lexicon.hunspell.classes import Classes, Sizes, mirrored
from doublets.lexicon.hunspell.spelling import Spelling

# Forms that have the same number of letters, and that number.
Batch = tuple[int, list[str]]


@lru_cache(4096)
def _less(sizes: Sizes, amount: int) -> Sizes:
    return frozenset(size - amount for size in sizes)


@lru_cache(4096)
def _less_any(sizes: Sizes, amounts: Sizes) -> Sizes:
    return frozenset(size - amount for size in sizes for amount in amounts)


class Inflector:
    """Puts up to two suffixes and a prefix on stems, trying only what can give the sizes wanted."""

    def __init__(self, affixes: Affixes, spelling: Spelling, deadline: Deadline | None) -> None:
        self._affixes = affixes
        prefixes, suffixes = affixes.prefixes, affixes.suffixes
        if affixes.complex_prefixes:  # two prefixes and a suffix are the same thing backwards
            prefixes, suffixes = list(map(mirrored, suffixes)), list(map(mirrored, prefixes))
        self._prefixes = Classes(prefixes, spelling, deadline, twofold=False, full_strip=affixes.full_strip)
        self._suffixes = Classes(suffixes, spelling, deadline, twofold=True, full_strip=affixes.full_strip)
        after_suffixes = self._suffixes.follows(self._suffixes.flags)
        self._lent_prefixes = after_suffixes & self._prefixes.flags
        # The most letters that a stem can lose.
        self.most_lost = -(
            min(self._prefixes.growths(self._prefixes.flags))
            + min(self._suffixes.growths(self._suffixes.flags))
            + min(self._suffixes.growths(after_suffixes))
        )

    def inflect(self, stems: list[str], size: int, flags: Flags, wanted: Sizes) -> Iterator[Batch]:
        """The affixed forms of stems that have the same size and flags."""
        if not self._affixes.complex_prefixes:
            return self._inflect(stems, size, flags, wanted)
        batches = self._inflect([stem[::-1] for stem in stems], size, flags, wanted)
        return ((letters, [form[::-1] for form in forms]) for letters, forms in batches)

    def _inflect(self, stems: list[str], size: int, flags: Flags, wanted: Sizes) -> Iterator[Batch]:
        marks, prefixes, suffixes = self._affixes, self._prefixes, self._suffixes
        for prefix, growth, forms in prefixes.apply(stems, flags, _less(wanted, size)):
            if prefix.follow.isdisjoint((marks.need_affix, marks.only_in_compound, marks.circumfix)):
                yield size + growth, forms

        prefix_flags = flags & prefixes.flags
        before_prefix = _less_any(wanted, prefixes.growths(prefix_flags | self._lent_prefixes))
        suffix_flags = flags | prefixes.follows(prefix_flags)
        for first, growth, forms in suffixes.apply(
            stems, suffix_flags, _less(before_prefix, size), more=True
        ):
            if marks.only_in_compound in first.follow:
                continue
            once = size + growth
            alone = first.flag in flags and marks.circumfix not in first.follow
            if alone and once in wanted and marks.need_affix not in first.follow:
                yield once, forms
            offered = prefix_flags | (first.follow & prefixes.flags)
            if offered and first.crosses:
                for prefix, more, longer in prefixes.apply(forms, offered, _less(wanted, once)):
                    if self._pair(prefix, first, flags) and self._complete(prefix, first):
                        yield once + more, longer

            for second, more, longer in suffixes.apply(forms, first.follow, _less(before_prefix, once)):
                twice = once + more
                if alone and twice in wanted:
                    yield twice, longer
                if second.crosses and (offered or self._lent_prefixes):
                    on_offer = offered | (second.follow & prefixes.flags)
                    for prefix, most, longest in prefixes.apply(longer, on_offer, _less(wanted, twice)):
                        if prefix.flag in second.follow:
                            lacks_suffix = marks.circumfix in prefix.follow - second.follow
                            joins = alone and prefix.crosses and not lacks_suffix
                        else:
                            joins = self._pair(prefix, first, flags)
                        if joins:
                            yield twice + most, longest

    def _pair(self, prefix: Rule, suffix: Rule, flags: Flags) -> bool:
        """Whether a prefix may join the suffix next to a stem that has `flags`."""
        circumfix = self._affixes.circumfix
        return (
            prefix.crosses
            and suffix.crosses
            and (suffix.flag in flags or suffix.flag in prefix.follow)
            and (circumfix in prefix.follow) == (circumfix in suffix.follow)
        )

    def _complete(self, prefix: Rule, suffix: Rule) -> bool:
        """Whether the two make a word with nothing more."""
        marks = self._affixes
        both_need = marks.need_affix in prefix.follow and marks.need_affix in suffix.follow
        return not both_need and marks.only_in_compound not in prefix.follow
