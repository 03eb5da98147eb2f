"""Clues for rungs, which worksheets, lessons and the page share.

Start with `sources.py`, which picks a word's clue from a teacher's `table`, the word list's definitions or
the built-in ones, which a `Lexicon` gives.
`spoilers.py` tests that a clue is clean and does not give its answer away.
"""
