"""Writing the graph, or all the shortest ladders of a pair, for other programs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from doublets.analysis.drawing import layered
from doublets.analysis.formats import FORMATS, Figure
from doublets.analysis.scope import whole_index
from doublets.errors import InputError
from doublets.files.writing import StrPath, replacing
from doublets.graph import WordGraph
from doublets.index import Index


@dataclass(frozen=True)
class Exported:
    words: int
    edges: int


def export(
    graph: WordGraph,
    path: StrPath,
    *,
    letters: int | None = None,
    ends: tuple[str, str] | None = None,
    avoid: Iterable[str] = (),
) -> Exported:
    """Write the words of one size, or the shortest ladders between two `ends`, in the suffix's format."""
    lines = _format_of(path)
    if ends is None:
        index = whole_index(graph.on(graph.lexicon.edited(avoid=avoid)) if avoid else graph, letters)
        figure = Figure(index.words, _links(index), not graph.rules.reversible)
    elif letters is None and len(ends) == 2:
        drawing = layered(graph, *ends, avoid=avoid)
        figure = Figure(
            [word for layer in drawing.layers for word in layer], drawing.links, True, drawing.layers
        )
    else:
        raise InputError("give a size of word or two ends, but not both")
    edges = 0

    def counting(links: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        nonlocal edges
        for link in links:
            edges += 1
            yield link

    with replacing(path) as stream:
        stream.writelines(
            f"{line}\n".encode() for line in lines(replace(figure, links=counting(figure.links)))
        )
    return Exported(len(figure.words), edges)


def _format_of(path: StrPath) -> Callable[[Figure], Iterator[str]]:
    try:
        return FORMATS[Path(path).suffix.lower()]
    except KeyError:
        raise InputError(
            f"cannot tell the format of {path}: end its name in .graphml, .dot or .csv"
        ) from None


def _links(index: Index) -> Iterator[tuple[str, str]]:
    for number, word in enumerate(index.words):
        for other in index.neighbours(number):
            if other > number or not index.moves.reversible:
                yield word, index.words[other]
