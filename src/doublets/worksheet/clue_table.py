"""A teacher's table of words and clues."""


from doublets.files.tables import read_table
from doublets.files.writing import StrPath
from doublets.letters import fold

_WORD_HEADERS = {"word", "words", "answer", "answers", "rung", "term", "headword"}
_CLUE_HEADERS = {"clue", "clues", "definition", "definitions", "meaning", "hint", "hints"}


def read_clues(source: StrPath, *, encoding: str | None = None) -> dict[str, str]:
    """Read a CSV, TSV or Excel table with a word and its clue on each row."""
    rows = read_table(source, encoding=encoding).rows
    return {fold(row.cells[0]): row.cells[1] for row in rows if len(row.cells) > 1}
