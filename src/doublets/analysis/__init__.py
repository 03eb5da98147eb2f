"""The whole graph: its figures, and files for other programs."""

from doublets.analysis.exporting import Exported, export
from doublets.analysis.statistics import Stats, stats

__all__ = ["Exported", "Stats", "export", "stats"]
