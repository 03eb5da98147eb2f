"""Rows of cells from an Excel workbook."""

import datetime
import io
import warnings
from typing import Any

from doublets.errors import InputError, needs_extra
from doublets.files.rows import Row, make_row
from doublets.files.text import clean


def read_sheets(data: bytes, name: str) -> dict[str, list[Row]]:
    """The rows of each visible sheet that holds any, by its title."""
    with needs_extra("excel", f"reading {name}"):
        from openpyxl import load_workbook
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it cannot keep
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = {
                sheet.title: _rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"
            }
    except MemoryError:
        raise
    except Exception as error:  # a damaged workbook fails in any of many ways
        raise InputError(f"{name} cannot be opened as an Excel workbook: save it again, or as CSV") from error
    return {title: rows for title, rows in sheets.items() if rows}


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    numbered = enumerate(sheet.iter_rows(values_only=True), 1)
    rows = (make_row(line, [_shown(value) for value in values]) for line, values in numbered if values)
    return [row for row in rows if row.cells]


def _shown(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):  # what Excel makes of the words true and false
        return str(value).lower()
    if isinstance(value, float):
        # Never three decimals, which could be taken for thousands.
        text = f"{value:.15g}"
        return text + "0" if text[-4:-3] == "." and "e" not in text else text
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    text = str(value)
    return text if text.isascii() and text.isalnum() else clean(text.replace("_x000D_", ""))
