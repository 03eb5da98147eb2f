"""The files that let the page play with no server: words, meanings, days and pairs. See docs/play.md."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from doublets.clues.builtin import builtin_clues
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import MAX_LETTERS
from doublets.puzzle.everyday import FOR_PLAYERS
from doublets.puzzle.pairs import calendar, related_pairs, themes
from doublets.records.record import Record


def game_files(days: Sequence[Record] | None = None) -> dict[str, bytes]:
    """By address. `days` are dated puzzles that take the calendar's place."""
    graph = WordGraph(Lexicon.builtin("large"))
    everyday = Lexicon.builtin(FOR_PLAYERS)
    sizes = [size for size in range(1, MAX_LETTERS + 1) if graph.lexicon.shelf(size)]
    dated = _calendar() if days is None else sorted(days, key=lambda day: day.date or "")
    files = {
        "data/days.json": _json(
            {
                "repeats": days is None,
                "sizes": sizes,
                "days": [_day(day, number, graph) for number, day in enumerate(dated, 1)],
            }
        ),
        "data/pairs.json": _json(
            {"related": [[*ends, title] for ends, title in related_pairs().items()], "themes": themes()}
        ),
    }
    for size in sizes:
        files[f"data/words-{size}.txt"] = _words(graph.lexicon, everyday, size)
        clues = {word: clue for word, clue in builtin_clues().items() if len(word) == size}
        files[f"data/clues-{size}.json"] = _json(clues)
    return files


def _json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _words(usable: Lexicon, everyday: Lexicon, size: int) -> bytes:
    """A line for each standing and obscurity, and then the words that have them."""
    never_set, shown = usable.never_set(), everyday.shelf(size)
    groups = defaultdict(list)
    for word, obscurity in usable.shelf(size).items():
        standing = "never-set" if word in never_set else "everyday" if word in shown else "rare"
        groups[standing, obscurity].append(word)
    lines = (f"{key[0]} {key[1]} {' '.join(sorted(words))}" for key, words in sorted(groups.items()))
    return "\n".join(lines).encode()


def _calendar() -> Iterator[Record]:
    first, days = calendar()
    for offset, day in enumerate(days):
        date = (first + datetime.timedelta(offset)).isoformat()
        yield Record(0, date=date, number=day.number, title=day.title, ladder=day.ladder)


def _day(record: Record, place: int, graph: WordGraph) -> dict[str, Any]:
    if record.moves not in (None, ("change",)) or record.tiles:
        raise InputError(f"the puzzle of {record.date} has other moves or tiles, which a daily game cannot")
    fold = graph.lexicon.fold
    day = {
        "date": record.date,
        "number": record.number or place,
        "title": record.title,
        "stops": " ".join(map(fold, record.stops)),
        "ladder": " ".join(map(fold, record.ladder or ())),
        "clues": {fold(word): clue for word, clue in (record.clues or {}).items()},
    }
    return {name: value for name, value in day.items() if value}
