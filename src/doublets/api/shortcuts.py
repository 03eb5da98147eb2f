"""Short cuts for the usual rows of a batch: those whose puzzle is just two words.

Building such a row's answer and encoding it takes longer than its search, so these write its JSON at once.
Letters need no escaping. Any other row gets None, and goes the long way, which must give the same text.
"""

from doublets.api.batch import Shortcut
from doublets.api.results import NO_LADDER, SOLVED, line_encoder
from doublets.graph import WordGraph
from doublets.records.record import Record
from doublets.search.query import why_not

_encode = line_encoder()
_GAP = '", "'


def solving(graph: WordGraph) -> Shortcut:
    rules = _rules(graph)

    def written(row: Record) -> tuple[str, str] | None:
        if row.via or row.start is None or row.end is None:
            return None
        query, unlisted, found = graph.straight((row.start, row.end))
        words, lacking = query.index.words, _encode(unlisted) if unlisted else "[]"
        if found:
            steps = len(found[0]) - 1
            search = (
                f'"ladder": ["{_GAP.join(found[0])}"], "steps": {steps}, "par": {steps}, "optimal": true, '
                f'"bound": null, "expanded": {found[1]}, "unlisted": {lacking}'
            )
        else:
            error = why_not(query)
            search = (
                '"ladder": null, "steps": null, "par": null, "optimal": false, "bound": null, '
                f'"expanded": null, "unlisted": {lacking}, "reason": "{error.reason}", "message": "{error}"'
            )
        return (
            f'{{"start": "{words[query.start]}", "end": "{words[query.end]}", {rules}"method": "shortest", '
            f'{search}, "line": {row.line}, "input": {_encode(row.input) if row.input else "{}"}}}'
        ), SOLVED if found else NO_LADDER

    return written


def _rules(graph: WordGraph) -> str:
    return "".join(f'"{name}": {_encode(own)}, ' for name, own in graph.rules.unusual.items())
