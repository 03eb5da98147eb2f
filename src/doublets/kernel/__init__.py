"""The hot loops, over integer arrays. They know no words.

Start with `network.py`, the graph that every search runs on, and then `paths.py`, the shortest paths.

    links       finds the words that are one move apart, and `chunks` those that are a chunk apart
    structure   components, distances and cut nodes
    all_pairs   the distances between all pairs, for `stats`
    survey      the ends that make a fair puzzle from one start, for `generate`
    subgraph    copies part of a network, and `worm` anneals a long path in it, for the longest ladder

Each module with a `.pxd` beside it is compiled by Cython at install time, or else runs as it is.
`DOUBLETS_KERNEL=interpreted` runs the source even where it was compiled.
"""

import os
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader

if os.environ.get("DOUBLETS_KERNEL") == "interpreted":
    # A built extension hides the source, so give this folder a finder that sees only source.
    sys.path_importer_cache[__path__[0]] = FileFinder(__path__[0], (SourceFileLoader, SOURCE_SUFFIXES))


def kernel_kind() -> str:
    """Which form of the kernel is running: "compiled" or "interpreted"."""
    from doublets.kernel import paths

    return "interpreted" if paths.__file__.endswith(".py") else "compiled"


def usable_cores() -> int:
    """How many threads can run the kernel side by side."""
    from threading import Thread

    if kernel_kind() == "interpreted":
        return 1  # it holds the GIL
    try:
        Thread(target=int).start()
    except RuntimeError:  # a browser has no threads
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
