"""The command `phonics`."""

from doublets.api import phonics as jobs
from doublets.api.puzzles import SavedRecord
from doublets.cli.context import Files
from doublets.cli.options import Given, job_command, job_options
from doublets.cli.output import Exit, show_each
from doublets.phonics import GRAPHEME_GROUPS

_KNOWN = "\n\n".join(f"{heading}: {' '.join(names)}" for heading, names in GRAPHEME_GROUPS.items())


@job_command(short_help="Make chains in which one taught sound changes at a time.", epilog=_KNOWN)
@job_options(jobs.Phonics)
def phonics(as_json: bool, given: Given, context: Files) -> Exit:
    """Make word chains in which one sound changes at a time, each step with its prompt.

    A word is used only if it is spelled with the taught graphemes and sounds as they were taught.
    Give --graphemes, or --scheme with --upto. A grapheme alone has its first sound, as ow has in cow;
    ow:snow is another.
    --moves may have change, add and drop.

    \b
    Examples:
      doublets phonics --scheme letters-and-sounds --upto ck --shapes CVC
      doublets phonics --scheme ufli --upto 45 --focus st --focus ash
      doublets phonics --graphemes s,a,t,p,i,n --accent uk
      doublets phonics --graphemes s,a,t,p,i,n,m,d,o,c --focus sh --count 3
      doublets phonics --graphemes s,a,t,p,i,n,a_e --moves change,add,drop
    """
    return show_each(jobs.phonics(jobs.Phonics(**given), context), as_json, _as_text, spaced=True)


def _as_text(record: SavedRecord) -> str:
    start, *words = record["ladder"]
    width = max(map(len, record["ladder"]))
    return "\n".join(
        [start, *(f"{word:{width}}  {prompt}" for word, prompt in zip(words, record["prompts"], strict=True))]
    )
