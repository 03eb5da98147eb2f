"""The commands `book` and `picture`."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from doublets.api import publishing as jobs
from doublets.cli.context import Files
from doublets.cli.options import Given, file_option, job_command, job_options, output_option
from doublets.cli.output import Exit, emit, say
from doublets.cli.worksheets import read_inputs
from doublets.files.writing import refuse_overwrite, write_all
from doublets.messages import counted, either
from doublets.publish.pictures import FORMATS

_puzzles_option = file_option("--puzzles", "Pairs, whole ladders, or what generate saved.")
_font_option = file_option("--font", "A .ttf font, in place of the usual one.")


@job_command(short_help="Make a paperback of puzzles, ready for a printer.")
@output_option("The .pdf file to write.")
@_puzzles_option
@_font_option
@job_options(jobs.Book, "puzzles")
def book(
    output: str, puzzles: str | None, font: str | None, as_json: bool, given: Given, context: Files
) -> Exit:
    """Write a paperback's inside pages: a title page, the rules, puzzles from easy to hard, and the key.

    New puzzles are unbeatable. Their ends are related, unless you choose them in another way.

    \b
    Examples:
      doublets book -o ladders.pdf --title "Step by Step" --author "A. Setter" --seed 1
      doublets book -o pocket.pdf --size 5x8 --count 200 --given 2
      doublets book -o animals.pdf --theme animals --count 60 --shuffle
    """
    if Path(output).suffix.lower() != ".pdf":
        raise click.UsageError(f"the suffix of {output!r} must be .pdf")
    made = jobs.book(jobs.Book(**read_inputs(output, puzzles, font, given, context)), context)
    write_all({output: made["content"]})
    if as_json:
        emit({"file": output, "pages": made["pages"], "puzzles": made["puzzles"], "notes": made["notes"]})
    else:
        say(f"Wrote {counted(len(made['puzzles']), 'puzzle')} on {made['pages']} pages.")
    context.note(made["notes"])
    return Exit.DONE


@job_command(short_help="Draw a puzzle for a newspaper's column or a post.")
@output_option("A .svg, .png or .pdf file to write.")
@_puzzles_option
@_font_option
@job_options(jobs.Picture, "format", "puzzles")
def picture(
    output: str, puzzles: str | None, font: str | None, as_json: bool, given: Given, context: Files
) -> Exit:
    """Draw one puzzle, or its solution. Several are written as FILE-1.svg and so on, or by their dates.

    \b
    Examples:
      doublets picture -o puzzle.png --start cold --end warm --given 2
      doublets picture -o week.svg --related --date 2027-03-01 --count 7
      doublets picture -o answers.svg --related --date 2027-03-01 --count 7 --solution
    """
    if (kind := Path(output).suffix.lower()[1:]) not in FORMATS:
        raise click.UsageError(f"the suffix of {output!r} must be {either([f'.{each}' for each in FORMATS])}")
    made = jobs.picture(
        jobs.Picture(format=kind, **read_inputs(output, puzzles, font, given, context)), context
    )
    records = [each["puzzle"] for each in made["pictures"]]
    names = _file_names(output, [record.get("date", "") for record in records])
    for name in names:
        refuse_overwrite(name, [font, *context.inputs])
    write_all({name: each["content"] for name, each in zip(names, made["pictures"], strict=True)})
    for name, record in zip(names, records, strict=True):
        if as_json:
            emit({"file": name, **record})
        else:
            say(f"{name}: {record['start']} -> {record['end']}")
    context.note(made["notes"])
    return Exit.DONE


def _file_names(output: str, dates: Sequence[str]) -> list[str]:
    """`output` for one picture. Several go by their `dates` if each has its own, or else by number."""
    if len(dates) == 1:
        return [output]
    are_dated = len(set(dates)) == len(dates) and all(
        re.fullmatch(r"\d{4}-\d\d-\d\d", date) for date in dates
    )
    path, labels = Path(output), dates if are_dated else range(1, len(dates) + 1)
    return [str(path.with_stem(f"{path.stem}-{label}")) for label in labels]
