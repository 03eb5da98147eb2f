"""Setting, marking, hinting and playing.

Start with `everyday.py`, the one rule for which words are fit to show, and `puzzle.py`, the values.

To set puzzles, `generator.py` asks a *setter* for pairs of words: any fair pair (`candidates.py`), or those
whose `ends.py` are related, of a theme or given. It draws from them by a seed, or `daily.py` does by a date.
`pairs.py` reads the shipped pairs, themes and calendar. `givens.py` chooses letters to print as a help.

For a player there are `marking.py`, `hints.py` and `game.py`, and for a language model `model_tasks.py`.
`arguments.py` says what they all take as a graph, a puzzle or an answer.
"""

from doublets.puzzle.game import Game
from doublets.puzzle.generator import generate
from doublets.puzzle.hints import Hint, hint
from doublets.puzzle.marking import Problem, Verdict, check
from doublets.puzzle.model_tasks import reward, tasks
from doublets.puzzle.pairs import themes
from doublets.puzzle.puzzle import Puzzle, Puzzles

__all__ = [
    "Game",
    "Hint",
    "Problem",
    "Puzzle",
    "Puzzles",
    "Verdict",
    "check",
    "generate",
    "hint",
    "reward",
    "tasks",
    "themes",
]
