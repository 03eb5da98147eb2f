"""The web page, as files. The server serves them from memory, and `site` writes them to a folder."""

from doublets.page.writing import site

__all__ = ["site"]
