"""Clues for rungs: from the teacher, the word list, our own and WordNet."""
