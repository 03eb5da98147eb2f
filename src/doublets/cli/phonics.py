"""`doublets phonics`."""

from collections.abc import Iterator
from typing import Any

import click

from doublets.chance import draw_seed
from doublets.cli.options import json_option, seed_option, split_commas, time_limit_option
from doublets.cli.output import Exit, emit, note, note_seed, notes, say
from doublets.cli.word_options import Words, word_options
from doublets.lexicon.english import BUILTIN_LISTS
from doublets.payloads.phonics import chain_payload
from doublets.phonics import GRAPHEME_GROUPS, Chain
from doublets.phonics.generate import batch
from doublets.phonics.graphemes import taught
from doublets.phonics.notes import added_notes, harder_notes, unpronounced_notes

_KNOWN = "\n\n".join(f"{heading}: {' '.join(names)}" for heading, names in GRAPHEME_GROUPS.items())


@click.command(short_help="Make chains in which one taught sound changes at a time.", epilog=_KNOWN)
@click.option(
    "--graphemes",
    metavar="G,G",
    multiple=True,
    required=True,
    callback=split_commas,
    help="What has been taught, from those listed below.",
)
@click.option("--steps", metavar="N", type=click.IntRange(1), default=8, help="Per chain.  [default: 8]")
@click.option("--focus", metavar="G", help="Work this grapheme in often. It counts as taught.")
@click.option(
    "--count", metavar="N", type=click.IntRange(1), default=1, help="How many chains.  [default: 1]"
)
@seed_option
@time_limit_option("Stop with the chains so far.")
@json_option
@word_options("common")
def phonics(
    graphemes: tuple[str, ...],
    focus: str | None,
    seed: int | str | None,
    as_json: bool,
    words: Words,
    **search: Any,
) -> Exit:
    """Make word chains in which one sound changes at a time, each step with its prompt.

    A word is used only if it is spelled with the taught graphemes and sounds as they were taught, in
    American English. A grapheme alone has its first sound, as ow has in cow; ow:snow is another.
    --moves may have change, add and drop.

    \b
    Examples:
      doublets phonics --graphemes s,a,t,p,i,n
      doublets phonics --graphemes s,a,t,p,i,n,m,d,o,c --focus sh --count 3
      doublets phonics --graphemes s,a,t,p,i,n,a_e --moves change,add,drop
    """
    graph = words.graph
    known = taught(graphemes) | taught(graphemes if focus is None else [focus])
    notes(unpronounced_notes(_own_words(words)))
    notes(added_notes(words.add, graph.lexicon, known))
    used = draw_seed() if seed is None else seed
    found = batch(graph, graphemes, focus=focus, seed=used, **search)
    for number, chain in enumerate(found.chains):
        if as_json:
            emit(chain_payload(chain))
        else:
            say(("\n" if number else "") + _as_text(chain))
    notes(harder_notes(found.chains))
    if seed is None:
        note_seed(used)
    if found.shortfall:
        note(found.shortfall)
    return Exit.NO if found.shortfall else Exit.DONE


def _own_words(words: Words) -> Iterator[str]:
    """The words of the user's lists, but for those added or also in a built-in list that was asked for."""
    builtin = [words.read(source) for source in words.sources if source in BUILTIN_LISTS]
    if words.files:
        lexicon = words.graph.lexicon
        others = set(lexicon.given(words.add)).union(*builtin)
        yield from (
            word for shelf in lexicon.shelves(lexicon.sizes()) for word in shelf if word not in others
        )


def _as_text(chain: Chain) -> str:
    width = max(map(len, chain.ladder))
    steps = zip(chain.ladder.words[1:], chain.prompts, strict=True)
    return "\n".join([chain.start, *(f"{word:{width}}  {prompt}" for word, prompt in steps)])
