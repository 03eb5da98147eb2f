"""Short cuts for the usual rows of a batch: those whose puzzle is just two words.

Building such a row's answer and encoding it takes longer than its search, so these write its JSON at once.
Letters need no escaping. Any other row gets None, and goes the long way, which must give the same text.
"""

import re
from itertools import repeat

from doublets.api.batch import Shortcut
from doublets.api.results import NO_LADDER, RIGHT, SOLVED, WRONG, line_encoder
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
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


def marking(graph: WordGraph, rungs: Lexicon | None) -> Shortcut:
    from doublets.puzzle.everyday import Everyday  # which solving need not wait for
    from doublets.puzzle.marking import faults_at_end, faults_so_far, marks, pair_pars

    rules, everyday = _rules(graph), Everyday(graph, rungs)

    def written(row: Record) -> tuple[str, str] | None:
        words = (row.stops if row.bare else row.answer) or ()
        ends = words[:1] + words[-1:] if row.bare or row.start is None else row.stops
        if not words or not (query := graph.known(ends)):
            return None
        path = [*map(query.index.ids.get, words, repeat(-1))]
        if -1 not in path and [path[0], path[-1]] == query.stops and query.index.finder.is_path(path):
            problems = []
        elif re.fullmatch("[a-z]+", "".join(words)):  # which need no folding
            path, problems = [], [*faults_so_far(graph, words, ends), *faults_at_end(words, ends)]
        else:
            return None
        (par, everyday_par), steps = pair_pars(everyday, query, path), len(words) - 1
        return (
            f'{{"start": "{ends[0]}", "end": "{ends[1]}", {rules}"answer": ["{_GAP.join(words)}"], '
            f'"valid": {"false" if problems else "true"}, "steps": {steps}, '
            f'"par": {"null" if par is None else par}, '
            f'"everyday_par": {"null" if everyday_par is None else everyday_par}, '
            f'"marks": {0 if problems else marks(ends, steps, par, graph.rules)}, '
            f'"problems": {_encode([*map(vars, problems)]) if problems else "[]"}, "unlisted": [], '
            f'"line": {row.line}, "input": {_encode(row.input) if row.input else "{}"}}}'
        ), WRONG if problems else RIGHT

    return written


def _rules(graph: WordGraph) -> str:
    return "".join(f'"{name}": {_encode(own)}, ' for name, own in graph.rules.unusual.items())
