"""What a browser needs to run the library: Pyodide, and an archive of pure Python."""

import io
import zipfile
from importlib import import_module
from pathlib import Path

from doublets.errors import InputError, needs_extra
from doublets.files.writing import StrPath
from doublets.worksheet.fonts import measurements

# These run without their compiled modules, which a browser cannot load.
PACKAGES = ("chardet", "jinja2", "markupsafe")
_SUFFIXES_LEFT_OUT = {".so", ".pyd", ".pyc", ".c", ".pxd", ".pyi"}
_FRONT_ENDS = {"cli", "web", "page"}
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def pyodide_files(folder: StrPath) -> dict[str, bytes]:
    """Pyodide's files in `folder`, by name. Scripts become .js, since many hosts give .mjs the wrong type."""
    try:
        return {name.replace(".mjs", ".js"): Path(folder, name).read_bytes() for name in _PYODIDE}
    except OSError as error:
        raise InputError(
            f"cannot read {error.filename}: give the folder of Pyodide 314 or later, "
            "such as the node_modules/pyodide that `npm install pyodide` makes"
        ) from None


def library_archive() -> bytes:
    """A zip of the installed library and its packages. It holds no dates, so a rebuild keeps its hash."""
    with needs_extra("pdf", "a site with Pyodide"):
        roots = [Path(import_module(name).__path__[0]) for name in ("doublets", *PACKAGES)]
    files = {path.relative_to(roots[0].parent).as_posix(): data for path, data in measurements().items()}
    for root in roots:
        for path in root.rglob("*"):
            is_front_end = root == roots[0] and path.relative_to(root).parts[0] in _FRONT_ENDS
            if path.is_file() and path.suffix not in _SUFFIXES_LEFT_OUT and not is_front_end:
                files[path.relative_to(root.parent).as_posix()] = path.read_bytes()
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return stream.getvalue()
