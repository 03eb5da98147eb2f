"""The files that let the page play with no server: words, meanings, days and pairs."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from doublets.files.record import Record
from doublets.lexicon import Lexicon
from doublets.lexicon.builtin_clues import builtin_entries
from doublets.limits import MAX_LETTERS
from doublets.page.schedule import DAYS_FILE, Day, as_days
from doublets.puzzle.everyday import FOR_PLAYERS
from doublets.puzzle.pairs import calendar, related_pairs, themes


def game_files(days: Sequence[Day] | None = None) -> dict[str, bytes]:
    """Each file's bytes by its address. `days`, in order and numbered, take the built-in calendar's place."""
    usable, everyday = Lexicon.builtin("large"), Lexicon.builtin(FOR_PLAYERS)
    sizes = [size for size in range(1, MAX_LETTERS + 1) if usable.shelf(size)]
    files = {
        DAYS_FILE: _json({"repeats": days is None, "sizes": sizes, "days": days or as_days(_calendar())}),
        "data/pairs.json": _json(
            {"related": [[*ends, pair.title] for ends, pair in related_pairs().items()], "themes": themes()}
        ),
    }
    for size in sizes:
        files[f"data/words-{size}.txt"] = _words(usable, everyday, size)
        clues = {word: entry.clue for word, entry in builtin_entries().items() if len(word) == size}
        files[f"data/clues-{size}.json"] = _json(clues)
    return files


def _json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _words(usable: Lexicon, everyday: Lexicon, size: int) -> bytes:
    """The `usable` words of one `size`, in lines of standing, obscurity and words: `rare 60 cwm qat`."""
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
