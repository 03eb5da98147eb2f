"""The cells of a workbook: `.xlsx`, `.xls` or `.ods`."""

import io
import re
import zipfile

from doublets.errors import DoubletsError, InputError, needs_extra
from doublets.files.text import clean, first_few
from doublets.messages import counted

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>(?!</)')
_UNCALCULATED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>')
_MOST_EMPTY_CELLS = 5_000_000


def read_sheets(data: bytes, name: str) -> tuple[dict[str, list[list[str]]], list[str]]:
    """The cells of each visible sheet, by its title, and notes on what has been left out."""
    with needs_extra("excel", f"reading {name}"):
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    try:
        notes = _inspect(data, name) if data.startswith(b"PK") else []
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        hidden = [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
        sheets = {
            title: book.get_sheet_by_name(title).to_python(skip_empty_area=False)
            for title in book.sheet_names
            if title not in hidden
        }
    except (DoubletsError, MemoryError):
        raise
    except Exception as error:  # a damaged workbook fails in any of many ways
        raise InputError(
            f"{name} is a Word file, or a workbook that is damaged or has a password: "
            "save it again as .xlsx, CSV or plain text"
        ) from error
    if hidden:
        notes.append(f"left out what is hidden in {name}: the sheet {first_few(hidden)}")
    return {title: [list(map(_shown, row)) for row in rows] for title, rows in sheets.items()}, notes


def _inspect(data: bytes, name: str) -> list[str]:
    """Look in an `.xlsx` for the two things that calamine does not report.

    It gives a formula with no saved value as an empty cell. And it allocates the whole rectangle round a
    sheet's values, so that one stray value far away would abort the process.
    """
    formulas = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for xml in (archive.read(file) for file in archive.namelist() if "worksheets/" in file):
            formulas += len(_UNCALCULATED.findall(xml))
            column, height = b"", 0
            for cell in _FILLED_CELL.finditer(xml):
                column, height = max(column, cell[1].rjust(9)), max(height, int(cell[2]))
            width = sum((letter - 64) * 26**place for place, letter in enumerate(column.strip()[::-1]))
            if width * height > _MOST_EMPTY_CELLS + len(xml) // 10:
                raise InputError(
                    f"{name} has values as far apart as column {column.decode().strip()} and row {height:,}: "
                    "delete the stray cells, or copy the table to a new workbook"
                )
    fault = f"found no saved value for {counted(formulas, 'formula')} in {name}"
    return [f"{fault}: open it in a spreadsheet program and save it again"] if formulas else []


def _shown(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() and value.isalnum() else clean(value)
    if isinstance(value, float):
        text = f"{value:.15g}"
        return text + "0" if text[-4:-3] == "." and "e" not in text else text  # 1.270 reads as thousands
    return str(value).lower().removesuffix(" 00:00:00")  # a spreadsheet makes a boolean of the word `true`
