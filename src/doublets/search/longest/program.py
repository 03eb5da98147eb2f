"""A linear program in HiGHS, solved a few pivots at a time. Importing this needs the `bound` extra."""

from collections.abc import Sequence
from itertools import accumulate, chain
from math import floor

import highspy

from doublets.search.longest.constraints import Constraint

_PIVOTS = 400


class Program:
    """Maximise the sum of the first `counted` columns, all columns being from 0 to 1."""

    def __init__(self, columns: int, counted: int) -> None:
        self._gains = [1.0] * counted + [0.0] * (columns - counted)
        self._rows: list[Constraint] = []
        self._highs = highs = highspy.Highs()
        highs.setOptionValue("output_flag", False)
        # With presolve on, the solver would start afresh at each turn.
        highs.setOptionValue("presolve", "off")
        highs.setOptionValue("simplex_iteration_limit", _PIVOTS)
        highs.addVars(columns, [0.0] * columns, [1.0] * columns)
        highs.changeColsCost(counted, list(range(counted)), [1.0] * counted)
        highs.changeObjectiveSense(highspy.ObjSense.kMaximize)

    def add(self, rows: Sequence[Constraint]) -> None:
        self._rows += rows
        starts = list(accumulate((len(row.terms) for row in rows), initial=0))
        self._highs.addRows(
            len(rows),
            [row.limit if row.exact else -highspy.kHighsInf for row in rows],
            [row.limit for row in rows],
            starts[-1],
            starts[:-1],
            list(chain.from_iterable(row.terms for row in rows)),
            list(chain.from_iterable(row.terms.values() for row in rows)),
        )

    def pivot(self) -> bool:
        """Go on solving. Gives whether there is more to do."""
        self._highs.run()
        return bool(self._highs.getModelStatus() == highspy.HighsModelStatus.kIterationLimit)

    def solution(self) -> list[float]:
        """The columns' values; none if the solver failed."""
        solved = self._highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
        return list(self._highs.getSolution().col_value) if solved else []

    def bound(self) -> int:
        """A limit on whole solutions. Any prices for the rows give one, so the solver need not be trusted."""
        total, gains = 0.0, self._gains.copy()
        for row, price in zip(self._rows, self._highs.getSolution().row_dual, strict=False):
            if price > 0 or (price < 0 and row.exact):
                total += price * row.limit
                for column, weight in row.terms.items():
                    gains[column] -= price * weight
        return floor(total + sum(gain for gain in gains if gain > 0) + 1e-4)
