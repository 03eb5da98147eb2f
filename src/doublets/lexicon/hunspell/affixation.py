"""Put prefixes and suffixes on stems, many stems at a time.

Where hunspell(5) is silent or the `hunspell` program departs from it, this follows the program. The
exception is CIRCUMFIX: the program accepts such a prefix without its suffix, which the manual forbids.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from doublets.lexicon.hunspell.orthography import Orthography
from doublets.lexicon.hunspell.parse import Affixes, Flags, Rule
from doublets.limits import Deadline

Sizes = frozenset[int]
_UNIT = re.compile(r"\[[^\]]*\]?|.")


def mirrored(rule: Rule) -> Rule:
    """The same rule for words written backwards."""
    condition = "".join(reversed(_UNIT.findall(rule.condition)))
    return rule._replace(strip=rule.strip[::-1], add=rule.add[::-1], condition=condition)


def _unit_regex(unit: str) -> str:
    if not unit.startswith("["):
        return unit if unit == "." else re.escape(unit)
    negated = unit.startswith("[^")
    if members := unit[1 + negated :].removesuffix("]"):
        return f"[{'^' * negated}{re.escape(members)}]"
    return "." if negated else "(?!)"


class Classes:
    """All the suffixes, or all the prefixes. With `twofold`, one of them may follow another."""

    def __init__(
        self,
        rules: Iterable[Rule],
        orthography: Orthography,
        deadline: Deadline | None,
        *,
        twofold: bool,
        full_strip: bool,
    ) -> None:
        self._at_end = twofold  # words are mirrored where prefixes are the twofold ones
        self._deadline = deadline
        self._least_kept = 0 if full_strip else 1
        rules = list(rules)
        flags = {rule.flag for rule in rules}
        width = cache(orthography.width)
        self._rules: dict[int, list[tuple[Rule, int]]] = defaultdict(list)
        for rule in rules:
            # Leaving out l' and the like saves most of the work on French.
            if orthography.may_be_in_word(rule.add) or (twofold and not flags.isdisjoint(rule.follow)):
                self._rules[rule.flag].append((rule, width(rule.add) - width(rule.strip)))
        self.flags: Flags = frozenset(self._rules)
        self._growths = {flag: {growth for _, growth in pairs} for flag, pairs in self._rules.items()}
        self._follows = {
            flag: frozenset().union(*{rule.follow for rule, _ in pairs})
            for flag, pairs in self._rules.items()
        }
        self.growths = lru_cache(4096)(self._find_growths)
        self._fitting = lru_cache(32768)(self._find_fitting)
        self._test = cache(self._compile)

    def follows(self, flags: Flags) -> Flags:
        """Every flag that an affix of these classes passes on."""
        return frozenset().union(*(self._follows[flag] for flag in flags & self.flags))

    def _find_growths(self, flags: Flags) -> Sizes:
        """By how many letters one affix of these classes, or none, can grow a word."""
        return frozenset({0}).union(*(self._growths[flag] for flag in flags & self.flags))

    def apply(
        self, words: list[str], flags: Flags, room: Sizes, *, more: bool = False
    ) -> Iterator[tuple[Rule, int, list[str]]]:
        """Each rule that grows words by an amount in `room`, with that amount and the new words.

        With `more`, also the rules that get there with a second affix.
        """
        for flag in flags & self.flags:
            for (strip, condition), rules in self._fitting(flag, room, more):
                if self._deadline:  # rules that fit no stem take time, yet never fill the room
                    self._deadline.check()
                if bases := self._test(strip, condition)(words):
                    for rule, growth in rules:
                        add = rule.add
                        made = [b + add for b in bases] if self._at_end else [add + b for b in bases]
                        yield rule, growth, made

    def _find_fitting(
        self, flag: int, room: Sizes, more: bool
    ) -> list[tuple[tuple[str, str], list[tuple[Rule, int]]]]:
        @cache
        def reaches(growth: int, follow: Flags) -> bool:
            return any(growth + further in room for further in self.growths(follow))

        groups = defaultdict(list)
        for pair in self._rules[flag]:
            rule, growth = pair
            if growth in room or (more and rule.follow and reaches(growth, rule.follow)):
                groups[rule.strip, rule.condition].append(pair)
        return list(groups.items())

    def _compile(self, strip: str, condition: str) -> Callable[[list[str]], list[str]]:
        """A function that picks the words which meet a condition, and strips them."""
        units = _UNIT.findall(condition) if condition != "." else []
        match = re.compile("".join(map(_unit_regex, units))).match
        span, cut = len(units), len(strip)
        least = max(span, cut + self._least_kept)
        if not self._at_end:
            return lambda words: [
                w[cut:] for w in words if w.startswith(strip) and len(w) >= least and match(w)
            ]
        return lambda words: [
            w[: n - cut] for w in words if w.endswith(strip) and (n := len(w)) >= least and match(w, n - span)
        ]


# Forms that have the same number of letters, and that number.
SizedForms = tuple[int, list[str]]


@lru_cache(4096)
def _less(sizes: Sizes, amount: int) -> Sizes:
    return frozenset(size - amount for size in sizes)


@lru_cache(4096)
def _less_any(sizes: Sizes, amounts: Sizes) -> Sizes:
    return frozenset(size - amount for size in sizes for amount in amounts)


class Inflector:
    """Puts up to two suffixes and a prefix on stems, trying only what can give the sizes wanted."""

    def __init__(self, affixes: Affixes, orthography: Orthography, deadline: Deadline | None) -> None:
        self._affixes = affixes
        prefixes, suffixes = affixes.prefixes, affixes.suffixes
        if affixes.complex_prefixes:  # two prefixes and a suffix are the same thing backwards
            prefixes, suffixes = list(map(mirrored, suffixes)), list(map(mirrored, prefixes))
        self._prefixes = Classes(
            prefixes, orthography, deadline, twofold=False, full_strip=affixes.full_strip
        )
        self._suffixes = Classes(suffixes, orthography, deadline, twofold=True, full_strip=affixes.full_strip)
        after_suffixes = self._suffixes.follows(self._suffixes.flags)
        self._lent_prefixes = after_suffixes & self._prefixes.flags
        # The most letters that a stem can lose.
        self.most_lost = -(
            min(self._prefixes.growths(self._prefixes.flags))
            + min(self._suffixes.growths(self._suffixes.flags))
            + min(self._suffixes.growths(after_suffixes))
        )

    def inflect(self, stems: list[str], size: int, flags: Flags, wanted: Sizes) -> Iterator[SizedForms]:
        """The affixed forms of stems that have the same size and flags."""
        if not self._affixes.complex_prefixes:
            return self._inflect(stems, size, flags, wanted)
        groups = self._inflect([stem[::-1] for stem in stems], size, flags, wanted)
        return ((letters, [form[::-1] for form in forms]) for letters, forms in groups)

    def _inflect(self, stems: list[str], size: int, flags: Flags, wanted: Sizes) -> Iterator[SizedForms]:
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
