"""For a request that cannot be met, the nearest that can."""

from collections.abc import Callable
from dataclasses import replace

from doublets.puzzle.request import DIFFICULTIES, Request
from doublets.puzzle.setter import Setter

_FURTHER_STEPS = 8
_SAMPLED_STARTS = 300


def nearest(setter: Setter) -> list[Request]:
    """Requests seen to be possible, by a setter that has tried every start and met with nothing."""
    asked = setter.request
    if not _others_in_steps(setter):
        _sample(setter, asked.most + _FURTHER_STEPS)
    options = _others_in_steps(setter)[:1]
    loosened = (replace(asked, unique=False), replace(asked, difficulty=None))
    options += [
        request
        for request in loosened
        if request != asked and _steps_met(setter, request) & _steps(setter, asked)
    ]
    if options:
        return options
    anything = replace(asked, unique=False, difficulty=None)
    return _others_in_steps(setter, anything)[:1]


def nearest_size(asked: Request, sizes: list[int], setter_for: Callable[[Request], Setter]) -> list[Request]:
    """The same request in the nearest other size of word that allows it."""
    for letters in sorted(sizes, key=lambda letters: abs(letters - asked.letters)):
        setter = setter_for(replace(asked, letters=letters))
        if any(map(setter.ends, setter.starts)):
            return [setter.request]
    return []


def _steps(setter: Setter, request: Request) -> set[int]:
    return set(range(request.least, min(request.most, len(setter.index.words)) + 1))


def _steps_met(setter: Setter, request: Request) -> set[int]:
    wanted = sum(
        1 << (2 * grade + unique)
        for grade, difficulty in enumerate(DIFFICULTIES)
        for unique in (False, True)
        if request.difficulty in (None, difficulty) and unique >= request.unique
    )
    return {steps for steps, kinds in enumerate(setter.surveyor.kinds) if kinds & wanted}


def _others_in_steps(setter: Setter, request: Request | None = None) -> list[Request]:
    asked = request or setter.request
    met = _steps_met(setter, asked)
    if asked == setter.request:
        met -= _steps(setter, asked)  # any there were excluded
    near = sorted(met, key=lambda steps: (max(asked.least - steps, steps - asked.most), steps))
    return [replace(asked, least=steps, most=steps) for steps in near]


def _sample(setter: Setter, most: int) -> None:
    """Look further than was asked: a hard puzzle needs more steps than an easy one."""
    most = min(most, len(setter.index.words))
    for start in setter.starts[:: len(setter.starts) // _SAMPLED_STARTS + 1]:
        setter.surveyor.survey(start, most, most, -1, False)
