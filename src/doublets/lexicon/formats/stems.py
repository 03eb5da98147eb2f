"""A Hunspell `.dic` that came without its `.aff`, by upload or down a pipe."""

import re
from collections.abc import Iterator

from doublets.files.text import mostly
from doublets.lexicon.formats.entries import Batch, Job


def claims(job: Job) -> bool:
    """A true count of the lines and then some `word/FLAGS`; or, with no such count, flags on most lines."""
    count, *lines = job.head or [""]
    if re.fullmatch(r"\d{1,9}(\s+#.*)?", count) and int(count.split()[0]) * 2 >= job.text.count("\n"):
        return any(re.match(r"[^\s/]+/\S", line) for line in lines)
    return mostly(re.fullmatch(r"[^\s/]*[^\s/A-Z]/[A-Z][^\s/a-z]*", line) for line in lines)


def read(job: Job) -> Iterator[Batch]:
    job.note(
        f"{job.name} is half of a Hunspell dictionary, so only its stems were read; "
        "for every form, give the .dic as a file, with its .aff beside it"
    )
    for chunk in job.chunks():
        yield Batch(re.sub(r"(?m)^\d+ *$|^[#\t].*| *[/\t].*| \w\w:.*| +$", "", chunk))
