"""A Hunspell `.dic` that came without its `.aff`, by upload or down a pipe."""

import re
from collections.abc import Iterator

from doublets.lexicon.readers.base import Batch, Job


def is_hunspell(head: str) -> bool:
    """Whether a text starts with a count, and then has `word/FLAGS`."""
    return bool(re.match(r"\s*\d+[ \t]*(#.*)?[\r\n]", head) and re.search(r"(?m)^[^\s/#]+/\S", head))


def claims(job: Job) -> bool:
    return is_hunspell(job.text[: 2**16])


def read(job: Job) -> Iterator[Batch]:
    job.note(
        f"{job.name} is half of a Hunspell dictionary, so only its stems were read; "
        "for every form, give the .dic by name, with its .aff beside it"
    )
    for chunk in job.chunks():
        yield Batch(re.sub(r"(?m)^\d+ *$|^[#\t].*|[/\t].*| \w\w:.*", "", chunk))
