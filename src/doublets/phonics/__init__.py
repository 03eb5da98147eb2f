"""Phonics chains: one sound changes at a time, in words that a class can already read."""

from doublets.phonics.chain import Chain
from doublets.phonics.generator import chains
from doublets.phonics.graphemes import GRAPHEME_GROUPS

__all__ = ["GRAPHEME_GROUPS", "Chain", "chains"]
