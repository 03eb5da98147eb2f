"""Compile the kernel where there is a C compiler. Everything else is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    # The .pxd files give the C types; the annotations are for mypy.
    "annotation_typing": False,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}

# Cython's own support code, compiled once and not into every module, which halves the build's time.
SHARED = Extension("doublets.kernel._cython", ["build/_cython.c"])
Path("build").mkdir(exist_ok=True)

kernel = [
    Extension(f"doublets.kernel.{path.stem}", [path.with_suffix(".py").as_posix()])
    for path in sorted(Path("src/doublets/kernel").glob("*.pxd"))
]
extensions = cythonize(
    [SHARED, *kernel],
    shared_utility_qualified_name=SHARED.name,
    build_dir="build",
    compiler_directives=DIRECTIVES,
    quiet=True,
)
for extension in extensions:
    extension.optional = True  # cythonize drops this if it is set earlier
    extension.extra_compile_args = [] if os.name == "nt" else ["-g0"]  # debug tables only slow the build

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
