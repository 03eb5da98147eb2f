"""Writing the graph, or all the shortest ladders of a pair, for other programs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from doublets.analysis.layers import layered
from doublets.analysis.statistics import whole_index
from doublets.errors import InputError
from doublets.files.writing import StrPath, replacing
from doublets.graph import WordGraph
from doublets.search.index import Index


@dataclass(frozen=True)
class Figure:
    """What to write. `layers` is given for a drawing of ladders."""

    words: Sequence[str]
    links: Iterable[tuple[str, ...]]
    directed: bool
    layers: Sequence[Sequence[str]] = ()

    def steps(self) -> dict[str, int]:
        return {word: step for step, layer in enumerate(self.layers) for word in layer}


def graphml(figure: Figure) -> Iterator[str]:
    steps = figure.steps()
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    if steps:
        yield '  <key id="step" for="node" attr.name="step" attr.type="int"/>'
    yield f'  <graph edgedefault="{"directed" if figure.directed else "undirected"}">'
    for word in figure.words:
        data = f'<data key="step">{steps[word]}</data>' if steps else ""
        yield f'    <node id="{word}">{data}</node>'
    yield from (f'    <edge source="{a}" target="{b}"/>' for a, b in figure.links)
    yield "  </graph>"
    yield "</graphml>"


def dot(figure: Figure) -> Iterator[str]:
    kind, arrow = ("digraph", "->") if figure.directed else ("graph", "--")
    yield f"{kind} doublets {{"
    yield '  node [shape=box, style=rounded, fontname="sans-serif"];'
    # Quoted, since node, edge and graph are words too.
    if figure.layers:
        yield "  rankdir=LR;"
        for layer in figure.layers:
            yield "  { rank=same; " + " ".join(f'"{word}";' for word in layer) + " }"
    else:
        yield from (f'  "{word}";' for word in figure.words)
    yield from (f'  "{a}" {arrow} "{b}";' for a, b in figure.links)
    yield "}"


def csv(figure: Figure) -> Iterator[str]:
    # Without the mark, Excel takes UTF-8 for a legacy encoding.
    mark = "" if all(word.isascii() for word in figure.words) else "\ufeff"
    yield f"{mark}source,target"
    yield from (f"{a},{b}" for a, b in figure.links)


FORMATS: dict[str, Callable[[Figure], Iterator[str]]] = {
    ".graphml": graphml,
    ".dot": dot,
    ".gv": dot,
    ".csv": csv,
}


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
        if avoid:
            graph = WordGraph(graph.lexicon.edited(avoid=avoid), moves=graph.moves, tiles=graph.tiles)
        index = whole_index(graph, letters)
        figure = Figure(index.words, _links(index), not graph.rules.reversible)
    elif letters is None and len(ends) == 2:
        drawing = layered(graph, *ends, avoid=avoid)
        figure = Figure(
            [word for layer in drawing.layers for word in layer], drawing.links, True, drawing.layers
        )
    else:
        raise InputError("give a size of word or two ends, but not both")
    edges = 0

    def counting(links: Iterable[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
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
