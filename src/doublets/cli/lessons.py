"""The command `lesson`."""

from functools import partial

import click

from doublets.api import lessons as jobs
from doublets.api.puzzles import SavedRecord
from doublets.cli.context import Files
from doublets.cli.options import Given, job_command, job_options
from doublets.cli.output import Exit, plain, show_each
from doublets.phrases.catalogue import OwnPhrases, Phrases
from doublets.phrases.prompts import with_clue


@job_command(short_help="Make classroom ladders, with a clue and a prompt for each rung.")
@click.argument("start", required=False)
@click.argument("end", required=False)
@job_options(jobs.Lesson, "start", "end")
def lesson(start: str | None, end: str | None, as_json: bool, given: Given, context: Files) -> Exit:
    """Make a ladder for a class: each rung has a clue to its meaning and a prompt for its letters, and the
    last word belongs with the first. To print one, give the same options to worksheet --lesson.

    \b
    Examples:
      doublets lesson
      doublets lesson dog cat --steps 10
      doublets lesson --theme winter --count 5
      doublets lesson --through rain,train,paint,play,day,stay
    """
    given["clues"] = tuple(map(context.clues, given.get("clues", ())))
    found = jobs.lesson(jobs.Lesson(start=start, end=end, **given), context)
    return show_each(found, as_json, partial(_as_text, given.get("phrases")), spaced=True)


def _as_text(own: OwnPhrases | None, record: SavedRecord) -> str:
    phrases = Phrases(record.get("language"), own)
    written = record.get("written") or {}
    start, *words = record["ladder"]
    width = max(len(written.get(word, word)) for word in record["ladder"])
    lines = [
        f"{written.get(word, word):{width}}  {with_clue(phrases, prompt, record['clues'].get(word))}"
        for word, prompt in zip(words, record["prompts"], strict=True)
    ]
    return "\n".join(map(plain, filter(None, [record.get("title"), written.get(start, start), *lines])))
