"""Printable worksheets, as PDF or as one HTML file."""

from doublets.worksheet.building import Worksheet, worksheet
from doublets.worksheet.clue_table import read_clues

__all__ = ["Worksheet", "read_clues", "worksheet"]
