"""The graph formats that `export` writes. Words are letters alone, so none needs escaping."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """What to write. `layers` is given for a drawing of ladders."""

    words: Sequence[str]
    links: Iterable[tuple[str, str]]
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
