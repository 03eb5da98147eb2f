"""Which words make up "the whole graph"."""

from doublets.errors import InputError
from doublets.graph import WordGraph, check_letters
from doublets.index import Index
from doublets.limits import MAX_LETTERS


def whole_index(graph: WordGraph, letters: int | None) -> Index:
    """The words of one size; or every word, where moves lead from size to size."""
    if graph.rules.resizes:
        if letters is not None:
            raise InputError("add and drop lead out of any one size: leave out --letters, or those moves")
        return graph.indexes.get(range(1, MAX_LETTERS + 1))
    if letters is None:
        raise InputError("say which size of word, as in --letters 4")
    check_letters(letters)
    return graph.indexes.get(range(letters, letters + 1))
