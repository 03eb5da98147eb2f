import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from doublets import Ladder, Lexicon, WordGraph
from doublets.worksheet import worksheet


@pytest.fixture(scope="session")
def large():
    return WordGraph(Lexicon.builtin("large"))


@pytest.fixture(scope="session")
def pages():
    """The text of each page of a sheet's PDF, on one line."""

    def read(sheet):
        return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(sheet.pdf())).pages]

    return read


@pytest.fixture(scope="session")
def sheet_of():
    """A sheet of some ladders, on a list of their own words."""

    def make(*ladders, **options):
        graph = WordGraph(" ".join(ladders).split())
        return worksheet(graph, [Ladder(ladder.split()) for ladder in ladders], **options)

    return make


@pytest.fixture
def dejavu():
    path = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    if not path.exists():
        pytest.skip("DejaVu Sans is not installed (Debian's fonts-dejavu-core)")
    return path
