"""Phonics chains: one sound changes at a time, in words that a class can already read."""

from doublets.phonics.chain import Chain
from doublets.phonics.graphemes import GRAPHEME_GROUPS
from doublets.phonics.setting import chains

__all__ = ["GRAPHEME_GROUPS", "Chain", "chains"]
