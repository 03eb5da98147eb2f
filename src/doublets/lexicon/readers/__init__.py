"""A reader for each format of word list."""

from collections.abc import Callable, Iterable

from doublets.errors import InputError
from doublets.lexicon.readers import html_page, json_list, knuth, plain, stems, table, workbook
from doublets.lexicon.readers.base import Batch, Job

Reader = Callable[[Job], Iterable[Batch]]

# By layout: whether a file looks like it, and how to read it. The first that claims a file gets it.
READERS: dict[str, tuple[Callable[[Job], bool], Reader]] = {
    "json": (json_list.claims, json_list.read),
    "html": (html_page.claims, html_page.read),
    "knuth": (knuth.claims, knuth.read),
    "stems": (stems.claims, stems.read),
    "hooks": (plain.claims_hooks, plain.read_hooks),
    "table": (table.claims, table.read),
    "definitions": (plain.claims_definitions, plain.read_definitions),
    "runs": (plain.claims_runs, plain.read_runs),
    "lines": (lambda job: True, plain.read_lines),
}


def read_entries(job: Job) -> Iterable[Batch]:
    if job.layout is not None and job.layout not in READERS:
        raise InputError(
            f"cannot read {job.name} as {job.layout!r}: give --layout one of {', '.join(READERS)}"
        )
    if job.document.sheets is not None:
        return workbook.read(job)
    layout = job.layout or next(layout for layout, (claims, _) in READERS.items() if claims(job))
    if job.column is not None and layout not in ("table", "json", "html"):
        raise InputError(f"{job.name} is not read as a table: leave out --column, or use --layout table")
    return READERS[layout][1](job)
