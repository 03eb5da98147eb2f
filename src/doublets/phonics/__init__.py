"""Phonics chains: one sound changes at a time, in words that a class can already read.

Start with `generator.py`, which sets chains (`chain.py`) in three stages:

1. `syllabus.py` picks the words that a class can read, from the `graphemes` or the point in one of the
   `schemes` that it has reached, and the `focus` to practise. `pronunciation.py` parts words into graphemes.
2. `links.py` joins the words that are one sound apart.
3. `beam_search.py` looks for good chains. If it fails, `exhaustive_search.py` finds any, or proves that there
   are none, and `notes.py` tells the teacher why.
"""

from doublets.phonics.chain import Chain
from doublets.phonics.generator import chains
from doublets.phonics.graphemes import GRAPHEME_GROUPS

__all__ = ["GRAPHEME_GROUPS", "Chain", "chains"]
