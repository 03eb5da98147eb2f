"""Printable worksheets, as PDF or as one HTML file."""

from doublets.worksheet.building import Worksheet, worksheet

__all__ = ["Worksheet", "worksheet"]
