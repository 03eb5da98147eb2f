"""The cells of a workbook: `.xlsx`, `.xls` or `.ods`.

calamine fills the whole rectangle round a sheet's values before anything can be asked of it, so one stray
cell in a file of 2 KB can take gigabytes, or abort the process. It therefore runs in a process of its own,
whose memory is limited. This module is also that process's program.
"""

import io
import json
import os
import re
import subprocess
import sys
import zipfile
from contextlib import suppress

from doublets.errors import InputError, needs_extra
from doublets.files.text import clean, first_few
from doublets.messages import counted

_UNCALCULATED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>')
# What reading may take: enough for Python and a few million cells, and more for each byte of real content.
_BASE_MEMORY, _MEMORY_A_BYTE = 320 * 2**20, 20
_MEMORY_A_CELL = 64
_DAMAGED = 3  # the reading process's exit status

Rows = list[tuple[int, list[str]]]


def read_sheets(data: bytes, name: str) -> tuple[dict[str, Rows], list[str]]:
    """The filled rows of each visible sheet, by its title, and notes on what has been left out."""
    with needs_extra("excel", f"reading {name}"):
        import python_calamine  # noqa: F401
    size, formulas = len(data), 0
    if data.startswith(b"PK"):
        # calamine gives a formula with no saved value as an empty cell. A damaged file is its to report.
        with suppress(Exception), zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            parts = (archive.read(file) for file in archive.namelist() if "worksheets/" in file)
            formulas = sum(len(_UNCALCULATED.findall(xml)) for xml in parts)
    command = [sys.executable, "-P", "-m", __name__, str(_BASE_MEMORY + _MEMORY_A_BYTE * size)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    done = subprocess.run(command, input=data, capture_output=True, env=environment, check=False)
    if done.returncode == _DAMAGED:
        raise InputError(
            f"{name} is a Word file, or a workbook that is damaged or has a password: "
            "save it again as .xlsx, CSV or plain text"
        )
    if done.returncode:
        raise InputError(
            f"{name} has millions of empty cells between its values: "
            "delete the stray cell that Ctrl+End finds, or copy the table to a new workbook"
        )
    sheets, hidden = json.loads(done.stdout)
    notes = [f"left out what is hidden in {name}: the sheet {first_few(hidden)}"] if hidden else []
    if formulas:
        fault = f"found no saved value for {counted(formulas, 'formula')} in {name}"
        notes.append(f"{fault}: open it in a spreadsheet program and save it again")
    return sheets, notes


def _sheets(data: bytes, memory: int) -> tuple[dict[str, Rows], list[str]]:
    """The visible sheets, and the titles of the hidden ones. Raises MemoryError past `memory` bytes."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with suppress(ImportError, ValueError, OSError):  # not every system has such limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    hidden = [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
    sheets = {}
    for title in (title for title in book.sheet_names if title not in hidden):
        sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        height, width = sheet.end or (0, 0)
        if (height + 1) * (width + 1) * _MEMORY_A_CELL > memory:
            raise MemoryError
        rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
        sheets[title] = [(line, list(map(_shown, row))) for line, row in rows if row.count("") < len(row)]
    return sheets, hidden


def _shown(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() and value.isalnum() else clean(value)
    if isinstance(value, float):
        text = f"{value:.15g}"
        return text + "0" if text[-4:-3] == "." and "e" not in text else text  # 1.270 reads as thousands
    return str(value).lower().removesuffix(" 00:00:00")  # a spreadsheet makes a boolean of the word `true`


if __name__ == "__main__":
    try:
        print(json.dumps(_sheets(sys.stdin.buffer.read(), int(sys.argv[1]))))
    except BaseException as error:  # a damaged workbook fails in many ways, Rust's panics among them
        sys.exit(1 if isinstance(error, MemoryError) or "limit exceeded" in str(error) else _DAMAGED)
