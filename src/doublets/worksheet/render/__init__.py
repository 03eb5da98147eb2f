"""Laying a sheet out on pages, and drawing it as PDF or HTML."""
