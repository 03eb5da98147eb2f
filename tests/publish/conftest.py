import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def poppler():
    """Runs one of Poppler's programs on a PDF's bytes."""
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler is not installed (Debian's poppler-utils)")

    def run(program, pdf, *options):
        files = ["-", "-"] if program == "pdftotext" else ["-"]
        return subprocess.check_output([program, *options, *files], input=pdf).decode()

    return run
