"""`doublets worksheet`."""

from functools import partial
from pathlib import Path

import click

from doublets.cli.options import file_option, json_option, output_option
from doublets.cli.output import Exit, emit, note, notes
from doublets.cli.puzzle_options import Order, order_options
from doublets.cli.word_options import Words, word_options
from doublets.files.writing import refuse_overwrite, replacing
from doublets.lexicon.english import BUILTIN_LISTS

_SUFFIXES = (".pdf", ".html", ".htm")
_MOST_ON_A_PAGE = 16


@click.command(short_help="Print puzzles for a class, with an answer key.")
@output_option("A .pdf or .html file to write.")
@file_option("--puzzles", "Pairs, whole ladders, or what generate or phonics saved.")
@click.option("--title", metavar="T", default="Word ladders", help="[default: Word ladders]")
@click.option(
    "--clues",
    metavar="wordnet|list|FILE",
    multiple=True,
    help="From WordNet, the word list's definitions, or a table of words and clues. "
    "Repeat it to try each in turn.",
)
@click.option("--shade", is_flag=True, help="Shade the box that changes.")
@click.option("--word-bank", is_flag=True, help="List each puzzle's missing words, out of order.")
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="[default: the locale's]"
)
@click.option("--font", metavar="FILE", help="A .ttf font, such as the school's or one for another script.")
@order_options
@click.option("--count", metavar="N", type=click.IntRange(1), help="How many puzzles.  [default: a page]")
@json_option
@word_options("large")
def worksheet(
    output: str,
    puzzles: str | None,
    title: str,
    clues: tuple[str, ...],
    shade: bool,
    word_bank: bool,
    paper: str | None,
    font: str | None,
    order: Order,
    count: int | None,
    as_json: bool,
    words: Words,
) -> Exit:
    """Write a worksheet of new puzzles, or of your own. The answer key comes last, on its own page.

    \b
    Examples:
      doublets worksheet -o week1.pdf --letters 3 --steps 3 --shade --word-bank
      doublets worksheet -o week2.pdf --clues wordnet --count 8
      doublets worksheet -o mine.html --puzzles pairs.csv --clues clues.csv
    """
    from doublets.worksheet import worksheet as make_worksheet

    suffix = Path(output).suffix.lower()
    if suffix not in _SUFFIXES:
        raise click.UsageError(f"the suffix of {output!r} must be .pdf or .html")
    if puzzles is not None:
        order.refuse("--puzzles")
    lists = [source for source in (*words.sources, order.rungs) if source not in BUILTIN_LISTS]
    inputs = [puzzles, *clues, *lists, *order.exclude]
    if inputs.count("-") > 1:
        raise click.UsageError("standard input can be only one of the inputs: save the others to files")
    refuse_overwrite(output, [font, *inputs])

    sources = [_clue_source(name, words.encoding) for name in clues]
    make = partial(
        make_worksheet, title=title, clues=sources, shade=shade, word_bank=word_bank, paper=paper, font=font
    )
    shortfall = None
    if puzzles is not None:
        sheet = make(words.graph, words.records(puzzles))
    elif count or order.daily or order.date:
        batch = order.generate(words, count or 1)
        sheet, shortfall = make(words.graph, batch), batch.shortfall
    else:
        plenty = order.generate(words, _MOST_ON_A_PAGE).puzzles
        sheet = make(words.graph, plenty[: make(words.graph, plenty).pageful()])

    content = sheet.pdf() if suffix == ".pdf" else sheet.html().encode()
    with replacing(output) as file:
        file.write(content)
    if as_json:
        emit({"file": output, "notes": list(sheet.notes)})
    notes(sheet.notes)
    if shortfall:
        note(shortfall)
    return Exit.NO if shortfall else Exit.DONE


def _clue_source(name: str, encoding: str | None) -> str | dict[str, str]:
    from doublets.worksheet.clues.sources import SOURCE_NAMES
    from doublets.worksheet.clues.table import read_clue_table

    if name.lower() in SOURCE_NAMES:
        return name.lower()
    table = read_clue_table(name, encoding=encoding)
    notes(table.notes)
    return table.clues
