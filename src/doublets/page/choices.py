"""What the page's forms offer, as the script `choices.js`, so that no choice is stated twice."""

import json
from typing import Any, get_args

from doublets.files.options import Capitals, Layout
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.lexicon.builtin_clues import clue_languages
from doublets.moves import MOVES
from doublets.phonics.graphemes import ACCENTS
from doublets.phrases import Phrases
from doublets.puzzle.puzzle import DIFFICULTIES
from doublets.search import METHODS, WALKS
from doublets.worksheet.layout import PAPERS


def _rule(move: str) -> str:
    if move == "chunk":  # its prompts each name one run
        return "change, add or take away up to three letters in a row"
    return Phrases().say(f"prompts.{move}")


def choices() -> dict[str, Any]:
    """The value of each of the script's exports, by its name."""
    return {
        "MOVES": [
            {
                "name": name,
                "rule": _rule(name),
                "resizes": any(move.growth),
            }
            for name, move in MOVES.items()
        ],
        "SHEET_TITLES": {code: Phrases(code).say("sheet.title") for code in clue_languages() if code != "en"},
        "METHODS": list(METHODS),
        "TRACED_METHODS": list(WALKS),
        "BUILTIN_LISTS": list(BUILTIN_LISTS),
        "DIFFICULTIES": list(DIFFICULTIES),
        "PAPERS": list(PAPERS),
        "ACCENTS": list(ACCENTS),
        "CAPITALS": list(get_args(Capitals)),
        "LAYOUTS": list(get_args(Layout)),
    }


def choices_script() -> bytes:
    return "".join(
        f"export const {name} = {json.dumps(value)};\n" for name, value in choices().items()
    ).encode()
