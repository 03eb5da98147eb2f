"""Word lists: the built-in ones, and those read from files."""

from doublets.lexicon.lexicon import Lexicon

__all__ = ["Lexicon"]
