"""The hot loops, over integer arrays. They know no words.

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
    from doublets.kernel import paths

    return "interpreted" if paths.__file__.endswith(".py") else "compiled"
