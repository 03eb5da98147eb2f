"""The affixes of one end of a word, arranged to be tried on many stems at once."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from doublets.deadline import Deadline
from doublets.lexicon.hunspell.affixes import Flags, Rule
from doublets.lexicon.hunspell.spelling import Spelling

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
        spelling: Spelling,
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
        width = cache(spelling.width)
        self._rules: dict[int, list[tuple[Rule, int]]] = defaultdict(list)
        for rule in rules:
            # Leaving out l' and the like saves most of the work on French.
            if spelling.may_be_in_word(rule.add) or (twofold and not flags.isdisjoint(rule.follow)):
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
