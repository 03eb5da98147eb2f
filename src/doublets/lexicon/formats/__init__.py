"""A reader for each format of word list."""

from collections.abc import Callable, Iterable

from doublets.errors import InputError
from doublets.lexicon.formats import html, json, knuth, stems, table, text
from doublets.lexicon.formats.entries import Batch, Job
from doublets.messages import Message, Option, either

# By layout: whether a file looks like it, and how to read it. The first that claims a file gets it.
FORMATS: dict[str, tuple[Callable[[Job], bool], Callable[[Job], Iterable[Batch]]]] = {
    "html": (html.claims, html.read),
    "json": (json.claims, json.read),
    "knuth": (knuth.claims, knuth.read),
    "stems": (stems.claims, stems.read),
    "table": (table.claims, table.read),
}
LAYOUTS = (*text.LAYOUTS, *FORMATS)


def read_entries(job: Job) -> Iterable[Batch]:
    if job.layout not in (None, *LAYOUTS):
        choose = ("give ", Option("layout"), f" one of {either(LAYOUTS)}")
        raise InputError(Message(f"cannot read {job.name} as {job.layout!r}", choose))
    if job.document.sheets is not None:
        return table.read(job)
    layout = job.layout or next((layout for layout, (claims, _) in FORMATS.items() if claims(job)), None)
    if job.column is not None and layout not in ("table", "json", "html"):
        remedies = ("leave out ", Option("column")), ("use ", Option("layout", "table"))
        raise InputError(Message(f"{job.name} is not read as a table", *remedies))
    return FORMATS[layout][1](job) if layout in FORMATS else text.read(job)
