"""Word ladders: solve, set, teach with and study them.

>>> WordGraph().solve("lead", "gold").words
('lead', 'load', 'goad', 'gold')

Start reading at `graph.py`, which joins a word list from `lexicon/` by the moves of `moves.py`, and hands
queries to `search/`. `puzzle/`, `lesson/`, `phonics/`, `worksheet/`, `publish/` and `analysis/` are built on
that graph. `api/` offers each as a job, for the command in `cli/`, the server in `web/` and the page in
`page/`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from doublets.errors import (
    DoubletsError,
    InputError,
    MissingExtraError,
    NoLadderError,
    NoPuzzleError,
    TimeLimitError,
)

if TYPE_CHECKING:
    from doublets.graph import WordGraph
    from doublets.ladder import Ladder, Solution
    from doublets.lexicon import Lexicon
    from doublets.search.textbook import ladder_length

__version__ = "0.2.0"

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

# Imported on first use, so that the command can catch Ctrl-C before the slow part of its start.
_HOMES = {
    "Ladder": "ladder",
    "Lexicon": "lexicon",
    "Solution": "ladder",
    "WordGraph": "graph",
    "ladder_length": "search.textbook",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'doublets' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(f"doublets.{_HOMES[name]}"), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
