"""Studying a graph: its figures, files for other programs, and search methods side by side.

Each file stands alone, so start with the one that you need:

    statistics    exact figures over all pairs of words
    layers        all the shortest ladders of a pair, arranged for drawing
    graph_files   the graph, or those layers, as GraphML, DOT or CSV
    comparison    how each search method does on a pair
    pictures      the words that each method looked at, as SVG
"""

from doublets.analysis.comparison import Run, compare
from doublets.analysis.graph_files import Exported, export
from doublets.analysis.pictures import search_picture
from doublets.analysis.statistics import Stats, stats

__all__ = ["Exported", "Run", "Stats", "compare", "export", "search_picture", "stats"]
