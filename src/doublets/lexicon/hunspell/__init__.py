"""Hunspell dictionaries: a .dic of stems, and an .aff of the rules that inflect them."""

from doublets.lexicon.hunspell.source import open_hunspell

__all__ = ["open_hunspell"]
