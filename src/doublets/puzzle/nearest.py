"""For a request that cannot be met, the nearest that can."""

from collections.abc import Callable
from dataclasses import replace

from doublets.puzzle.kind import DIFFICULTIES, Kind
from doublets.puzzle.setter import FairSetter

_FURTHER_STEPS = 8
_SAMPLED_STARTS = 300


def nearest(setter: FairSetter) -> list[Kind]:
    """Requests seen to be possible, by a setter that has tried every start and met with nothing."""
    asked = setter.kind
    if not _others_in_steps(setter):
        _sample(setter, asked.most + _FURTHER_STEPS)
    options = _others_in_steps(setter)[:1]
    loosened = (replace(asked, unique=False), replace(asked, difficulty=None))
    options += [
        kind for kind in loosened if kind != asked and _steps_met(setter, kind) & _steps(setter, asked)
    ]
    if options:
        return options
    anything = replace(asked, unique=False, difficulty=None)
    return _others_in_steps(setter, anything)[:1]


def nearest_size(asked: Kind, sizes: list[int], setter_for: Callable[[Kind], FairSetter]) -> list[Kind]:
    """The same request in the nearest other size of word that allows it."""
    for letters in sorted(sizes, key=lambda letters: abs(letters - (asked.letters or 0))):
        setter = setter_for(replace(asked, letters=letters))
        if any(map(setter.ends, setter.starts)):
            return [setter.kind]
    return []


def _steps(setter: FairSetter, kind: Kind) -> set[int]:
    return set(range(kind.least, min(kind.most, len(setter.index.words)) + 1))


def _steps_met(setter: FairSetter, kind: Kind) -> set[int]:
    wanted = sum(
        1 << (2 * grade + unique)
        for grade, difficulty in enumerate(DIFFICULTIES)
        for unique in (False, True)
        if kind.difficulty in (None, difficulty) and unique >= kind.unique
    )
    return {steps for steps, kinds in enumerate(setter.surveyor.kinds) if kinds & wanted}


def _others_in_steps(setter: FairSetter, kind: Kind | None = None) -> list[Kind]:
    asked = kind or setter.kind
    met = _steps_met(setter, asked)
    if asked == setter.kind:
        met -= _steps(setter, asked)  # any there were excluded
    near = sorted(met, key=lambda steps: (max(asked.least - steps, steps - asked.most), steps))
    return [replace(asked, least=steps, most=steps) for steps in near]


def _sample(setter: FairSetter, most: int) -> None:
    """Look further than was asked: a hard puzzle needs more steps than an easy one."""
    most = min(most, len(setter.index.words))
    for start in setter.starts[:: len(setter.starts) // _SAMPLED_STARTS + 1]:
        setter.surveyor.survey(start, most, most, -1, False)
