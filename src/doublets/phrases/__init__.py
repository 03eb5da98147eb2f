"""Every phrase of a sheet, its key and a prompt, in the class's language.

The phrases are data: a language is one file in `data/`. Start with `catalogue.py`, which loads one and puts a
teacher's own phrases in. `prompts.py` chooses the phrase for a step, or for a set of moves.
"""

from doublets.phrases.catalogue import Phrases, phrases_file

__all__ = ["Phrases", "phrases_file"]
