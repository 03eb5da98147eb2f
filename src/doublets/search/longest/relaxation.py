"""Tighten the bound with a linear program, in which a ladder may use fractions of words."""

from doublets.search.longest.constraints import Constraints
from doublets.search.longest.region import Leg, Region, Worker

_HEAD_START = 200_000  # many searches end in less time than it takes to import the solver
_MOST_ARCS = 500_000
_PATIENCE = 60  # rounds in which the bound stays as it is


def relax(block: Region, leg: Leg) -> Worker:
    """Solve, add the rules that the solution breaks, and solve again."""
    if len(block.arcs.targets) > _MOST_ARCS:
        return
    yield _HEAD_START + 100 * block.size
    try:
        from doublets.search.longest.program import Program
    except ImportError:
        return
    rules = Constraints(block)
    program, rows = Program(rules.columns, block.size), list(rules.basic())
    stalled = 0
    while rows and stalled < _PATIENCE:
        program.add(rows)
        while program.pivot():
            yield 8 * rules.columns
        values, bound = program.solution(), program.bound() - 1
        stalled = 0 if bound < leg.bound else stalled + 1
        leg.limit(bound)
        leg.hints = values[: block.size]
        yield (5000 + 50 * rules.columns) * (1 + stalled // 8)
        rows = rules.broken(values) if values else []
