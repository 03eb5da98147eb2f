"""Word ladders.

>>> WordGraph().solve("lead", "gold").words
('lead', 'load', 'goad', 'gold')
"""

from doublets.errors import (
    DoubletsError,
    InputError,
    MissingExtraError,
    NoLadderError,
    NoPuzzleError,
    TimeLimitError,
)
from doublets.graph import WordGraph
from doublets.ladder import Ladder, Solution
from doublets.lexicon import Lexicon
from doublets.search.textbook import ladder_length

__version__ = "0.1.0"

__all__ = [
    "DoubletsError",
    "InputError",
    "Ladder",
    "Lexicon",
    "MissingExtraError",
    "NoLadderError",
    "NoPuzzleError",
    "Solution",
    "TimeLimitError",
    "WordGraph",
    "ladder_length",
]
