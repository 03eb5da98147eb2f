"""A sheet as one HTML file, with its fonts inside."""

from base64 import b64encode
from functools import cache
from pathlib import Path

import jinja2

from doublets.worksheet.fonts import Fonts
from doublets.worksheet.layout import MARGIN, PAPERS, arrange
from doublets.worksheet.sheet import Sheet


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("data")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["base64"] = lambda data: b64encode(data).decode("ascii")
    return environment.get_template("sheet.html")


def to_html(sheet: Sheet, fonts: Fonts) -> str:
    """The pages are the PDF's, but the browser sets the text, and a box grows if it needs to."""
    return _template().render(
        sheet=sheet,
        layout=arrange(sheet, fonts),
        families=list(zip(fonts.faces[False], fonts.faces[True], strict=True)),
        say=sheet.phrases.say,
        margin=MARGIN,
        page_width=PAPERS[sheet.paper][0],
    )
