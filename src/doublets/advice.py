"""Notes that help with an answer without being part of it."""

from collections.abc import Iterator, Sequence

from doublets.errors import NoLadderError, TimeLimitError
from doublets.graph import WordGraph
from doublets.letters import split_letters
from doublets.messages import counted

_MOST_SPELLINGS = 5
_SECONDS = 1.0


def unlisted_notes(graph: WordGraph, stops: Sequence[str]) -> Iterator[str]:
    """A note for each of some folded words that the list lacks, with near spellings."""
    guests = graph.indexes.unlisted(stops)
    if not guests:
        return
    index = graph.index_for(stops)
    for word in guests:
        neighbours = sorted(index.neighbours(index.ids[word]), key=index.obscurity.__getitem__)
        near = [*_swaps(word), *(index.words[neighbour] for neighbour in neighbours)]
        listed = [other for other in dict.fromkeys(near) if other in index.ids and other not in guests]
        spellings = f" (near spellings: {', '.join(listed[:_MOST_SPELLINGS])})" if listed else ""
        yield f"{word} is not in the word list{spellings}"


def _swaps(word: str) -> Iterator[str]:
    letters = split_letters(word)
    for i in range(len(letters) - 1):
        yield "".join([*letters[:i], letters[i + 1], letters[i], *letters[i + 2 :]])


def bigger_list_note(
    graph: WordGraph, stops: Sequence[str], avoid: Sequence[str], par: int | None
) -> str | None:
    """Name the smallest built-in list that beats `par`, which is None where there is no ladder."""
    start, *via, end = stops
    if par is not None and graph.moves == ("change",) and par <= len(graph.rules.changed(start, end)):
        return None  # no list could do better
    lexicon = graph.lexicon.bigger()
    while lexicon is not None:
        try:
            found = graph.on(lexicon).solve(start, end, via=via, avoid=avoid, time_limit=_SECONDS)
            if par is None or found.steps < par:
                kind = "ladder" if par is None else "shorter ladder"
                return f"--words {lexicon.name} has a {kind}, of {counted(found.steps, 'step')}"
        except (NoLadderError, TimeLimitError):
            pass
        lexicon = lexicon.bigger()
    return None
