"""Puzzles for adults to print: a paperback's inside pages, and a picture of one puzzle.

Both are the cards of `doublets.worksheet`, laid out and drawn by its engine in the style of `style.py`.
Start with `paperback.py`, where `book` puts the puzzles in order and has `pages.py` make pages of a size from
`trim.py`. `selection.py` chooses a varied set for it. `pictures.py` crops a card, and `svg.py` is a pen.
"""

from doublets.publish.paperback import Book, book
from doublets.publish.pictures import Picture, picture

__all__ = ["Book", "Picture", "book", "picture"]
