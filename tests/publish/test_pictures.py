import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from doublets import InputError
from doublets.publish import picture

PUZZLE = {"ladder": ["cold", "cord", "card", "ward", "warm"], "title": "<b>COLD</b> & WARM"}


def text(made):
    (page,) = PdfReader(io.BytesIO(made.pdf())).pages
    return "".join(page.extract_text().split())


def test_only_the_solution_shows_the_rungs():
    puzzle, solution = picture(None, PUZZLE), picture(None, PUZZLE, solution=True)
    assert "COLDWARM" in text(puzzle) and "cord" not in puzzle.svg().lower()
    assert "COLDCORDCARDWARDWARM" in text(solution) and "cord" in solution.svg()
    assert "notinorder" in text(picture(None, PUZZLE, shuffle=True))


def test_a_picture_is_a_column_wide_with_its_fonts_embedded(poppler):
    made = picture(None, PUZZLE, clues="builtin")
    assert all(font.split()[-5] == "yes" for font in poppler("pdffonts", made.pdf()).splitlines()[2:])
    image = Image.open(io.BytesIO(made.png()))
    assert (image.mode, round(image.info["dpi"][0]), round(image.width / 600, 1)) == ("L", 600, 2)


@pytest.mark.parametrize("options", [{"given": 2, "shuffle": True}, {"solution": True}], ids=str)
def test_svg_needs_no_font_and_looks_like_the_png(browser, options):
    made = picture(None, PUZZLE, **options)
    root = ElementTree.fromstring(made.svg())
    assert {node.tag.split("}")[1] for node in root} == {"title", "rect", "path"}
    assert root[0].text.startswith(PUZZLE["title"])
    with browser.new_context(device_scale_factor=3) as context:
        page = context.new_page()
        page.set_content(made.svg())
        drawn = Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("L")
    small = [
        image.resize((36, 60), Image.Resampling.BOX) for image in (drawn, Image.open(io.BytesIO(made.png())))
    ]
    assert ImageStat.Stat(ImageChops.difference(*small)).mean[0] < 6 < 255 - ImageStat.Stat(small[0]).mean[0]


def test_a_slip_and_letters_that_cannot_be_printed_are_refused():
    with pytest.raises(InputError, match="slip"):
        picture(None, "warmm cooll")
    with pytest.raises(InputError, match="font lacks"):
        picture(None, {**PUZZLE, "title": "寒"}).svg()
