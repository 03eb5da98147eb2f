"""Setting, marking, hinting and playing."""

from doublets.puzzle.game import Game
from doublets.puzzle.generator import generate
from doublets.puzzle.hints import Hint, hint
from doublets.puzzle.marking import Problem, Verdict, check
from doublets.puzzle.pairs import themes
from doublets.puzzle.puzzle import Puzzle, Puzzles

__all__ = ["Game", "Hint", "Problem", "Puzzle", "Puzzles", "Verdict", "check", "generate", "hint", "themes"]
