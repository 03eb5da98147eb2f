"""Classroom ladders, in which each rung has a clue to its meaning and a prompt for its letters.

Start with `generator.py`, which turns a teacher's request into records. `vocabulary.py` says what each word
and step costs a lesson, and `beam_search.py` looks for the ladder that costs least. `clues.py` picks the
clues. `spelling_list.py` reads a spelling list, and `spelling_search.py` and `scrambles.py` practise it.
"""

from doublets.lesson.generator import Lessons, lessons

__all__ = ["Lessons", "lessons"]
