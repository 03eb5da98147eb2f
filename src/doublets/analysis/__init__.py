"""Studying a graph: its figures, files for other programs, and search methods side by side."""

from doublets.analysis.comparison import Run, compare
from doublets.analysis.graph_files import Exported, export
from doublets.analysis.pictures import search_picture
from doublets.analysis.statistics import Stats, stats

__all__ = ["Exported", "Run", "Stats", "compare", "export", "search_picture", "stats"]
