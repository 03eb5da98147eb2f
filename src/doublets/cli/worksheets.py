"""The commands `worksheet` and `phrases`."""

from pathlib import Path

import click

from doublets.api import worksheets as jobs
from doublets.api.context import Context
from doublets.cli.context import Files
from doublets.cli.options import Given, file_option, job_command, job_options, json_option, output_option
from doublets.cli.output import Exit, emit, say
from doublets.files.writing import refuse_overwrite, write_all

_FORMATS = {".pdf": "pdf", ".html": "html", ".htm": "html"}


@job_command(short_help="Print puzzles for a class, with an answer key.")
@output_option("A .pdf or .html file to write.")
@file_option("--puzzles", "Pairs, whole ladders, or what generate or phonics saved.")
@file_option("--font", "A .ttf font, such as the school's or one for another script.")
@job_options(jobs.Worksheet, "format", "puzzles")
def worksheet(
    output: str, puzzles: str | None, font: str | None, as_json: bool, given: Given, context: Files
) -> Exit:
    """Write a worksheet of new puzzles, or of your own. The answer key comes last, on its own page.

    \b
    Examples:
      doublets worksheet -o week1.pdf --letters 3 --steps 3 --shade --word-bank
      doublets worksheet -o week2.pdf --clues builtin --count 8
      doublets worksheet -o mine.html --puzzles pairs.csv --clues clues.csv
    """
    if (suffix := Path(output).suffix.lower()) not in _FORMATS:
        raise click.UsageError(f"the suffix of {output!r} must be .pdf or .html")
    request = jobs.Worksheet(format=_FORMATS[suffix], **read_inputs(output, puzzles, font, given, context))
    # The job does not refuse slips itself, since the page previews a sheet and has no --add.
    if puzzles is None:
        request.refuse_mistyped_ends(context)
    sheet = jobs.worksheet(request, context)
    write_all({output: sheet["content"]})
    if as_json:
        emit({"file": output, "notes": sheet["notes"]})
    context.note(sheet["notes"])
    return Exit.DONE if sheet["complete"] else Exit.NO


def read_inputs(output: str, puzzles: str | None, font: str | None, given: Given, context: Files) -> Given:
    """The `given` options, with the clues and `puzzles` read from files, which must not be the `output`."""
    refuse_overwrite(output, [font, puzzles, *given.get("clues", ()), *context.inputs])
    context.font = font
    clues = tuple(map(context.clues, given.get("clues", ())))
    return given | {"clues": clues, "puzzles": None if puzzles is None else tuple(context.records(puzzles))}


@click.command(short_help="Print the wording of sheets and lessons, as a file to edit.")
@click.option("--language", metavar="L", help=jobs.AskPhrases.parameters["language"].about)
@json_option
def phrases(language: str | None, as_json: bool) -> Exit:
    """Print every phrase of a sheet, its key and its prompts. Edit any, and give the file to --phrases.

    \b
    Examples:
      doublets phrases --language de > mine.toml
      doublets worksheet -o week1.pdf --lesson --language de --phrases mine.toml
    """
    found = jobs.phrases(jobs.AskPhrases(language=language), Context())
    if as_json:
        emit(found)
    else:
        say(found["text"].rstrip())
    return Exit.DONE
