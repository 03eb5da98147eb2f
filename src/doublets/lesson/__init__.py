"""Classroom ladders, in which each rung has a clue to its meaning and a prompt for its letters."""

from doublets.lesson.generator import Lessons, lessons

__all__ = ["Lessons", "lessons"]
