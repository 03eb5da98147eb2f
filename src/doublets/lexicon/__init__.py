"""Word lists: the built-in ones, and those read from files.

Start with `lexicon.py`. A `Lexicon` is the front of a `Source` (`source.py`), which gives its words a *shelf*
at a time: the words of one size, each with its `obscurity`. The sources are:

    builtin       the English lists in `data/`
    file_source   a file that `loading.py` has read, kept in the `cache`
    hunspell/     a spelling dictionary, expanded
    combined      words in memory, and lists joined, edited or without accents

What is known about words has a file each: `familiarity`, `language`, `offensive` and `inflections`.
"""

from doublets.lexicon.lexicon import Lexicon

__all__ = ["Lexicon"]
