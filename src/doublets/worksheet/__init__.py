"""Printable worksheets, as PDF or as one HTML file."""

from doublets.worksheet.cards import Worksheet, worksheet

__all__ = ["Worksheet", "worksheet"]
