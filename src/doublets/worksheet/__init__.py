"""Printable worksheets, as PDF or as one HTML file.

Start with `cards.py`, where `worksheet` has the puzzles solved or checked (`checking.py`), and makes a card
of each ladder and one of all the scrambles, in the words of `doublets.phrases`.
The cards are a `Sheet` (`sheet.py`), which knows nothing of paper. `layout.py` places them on pages,
measuring text with `fonts.py`, and `pdf.py` and `html.py` each draw that one layout.
A PDF's ladders are drawn by `drawing.py` with a pen from `pen.py`, as are those of `doublets.publish`.
"""

from doublets.worksheet.cards import Worksheet, worksheet

__all__ = ["Worksheet", "worksheet"]
