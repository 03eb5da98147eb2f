"""Setting a batch of chains."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from doublets.chance import Chance, draw_seed
from doublets.deadline import Deadline, TimeLimit, cut_short, timed_out
from doublets.errors import InputError, NoPuzzleError
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.limits import at_least
from doublets.messages import counted, either
from doublets.phonics.beam_search import Chooser
from doublets.phonics.chain import Chain, prompt
from doublets.phonics.exhaustive_search import Path, Walk
from doublets.phonics.graphemes import taught
from doublets.phonics.links import MOVES, Links
from doublets.phonics.notes import no_chain, too_few
from doublets.phonics.vocabulary import easy_words, pronunciations, readable

STEPS = 8
# A batch takes seconds at these sizes, and a rich set of graphemes has chains without end.
MAX_CHAINS = 500
MAX_BATCH_STEPS = 5_000


@dataclass(frozen=True)
class Batch:
    chains: tuple[Chain, ...]
    shortfall: str | None = None  # why there are fewer than were asked for


def chains(
    graph: WordGraph,
    graphemes: Iterable[str],
    *,
    steps: int = STEPS,
    focus: str | Iterable[str] | None = None,
    count: int = 1,
    seed: int | str | None = None,
    time_limit: TimeLimit = None,
) -> tuple[Chain, ...]:
    """Chains of the graph's words that are spelled with the taught graphemes and sound as they were taught.

    `focus` is one grapheme or several, which count as taught. There are fewer than `count` if no more are
    found; a chain read backwards is not another. Raises NoPuzzleError, which says how long a chain is
    possible, or TimeLimitError, if there is none.

    >>> (chain,) = chains(WordGraph(["chin", "bin"]), ["b", "i", "n"], steps=1, focus="ch", seed=1)
    >>> chain.graphemes, chain.prompts
    ((('ch', 'i', 'n'), ('b', 'i', 'n')), ('change ch to b',))
    """
    return batch(
        graph, graphemes, steps=steps, focus=focus, count=count, seed=seed, time_limit=time_limit
    ).chains


def batch(
    graph: WordGraph,
    graphemes: Iterable[str],
    *,
    steps: int,
    focus: str | Iterable[str] | None,
    count: int,
    seed: int | str | None,
    time_limit: TimeLimit,
) -> Batch:
    """Like `chains`, and says why if it falls short."""
    _check(graph, steps, count, seed)
    focus = sorted(taught(focus)) if focus else []
    known = taught(graphemes).union(focus)
    seed = draw_seed() if seed is None else seed
    deadline = Deadline.of(time_limit)

    most = min(MAX_CHAINS, MAX_BATCH_STEPS // steps or 1)
    found: dict[frozenset[tuple[str, ...]], Chain] = {}
    chance = Chance(seed)
    for links in _word_pools(graph, known, focus, steps):
        if count > most:
            _refuse_flood(links, steps, most, deadline)
        walk = Walk(links, deadline)
        chooser = Chooser(links, graph.lexicon, chance, deadline)
        for path in _fresh_paths(links, chooser, walk.paths(steps), steps, found.__contains__):
            found[_identity(links, path)] = _chain(links, path, seed, graph.moves)
            if len(found) == count:
                return Batch(tuple(found.values()))
            if len(found) > most:
                raise _flood(steps, most)
    if deadline.passed and not walk.finished and steps <= links.bound:
        if not found:
            raise timed_out("a chain")
        return Batch(tuple(found.values()), cut_short(counted(len(found), "chain")))
    if not found:
        raise NoPuzzleError(no_chain(links, walk, steps, either(focus) if focus else None, graph.moves))
    return Batch(tuple(found.values()), too_few(len(found), steps, walk))


def _word_pools(graph: WordGraph, known: frozenset[str], focus: list[str], steps: int) -> Iterator[Links]:
    """The easy words; then, for when they fall short, all that the class can read."""
    easy = Links(readable(easy_words(), graph.lexicon, known), graph.moves, focus)
    if steps <= easy.bound:
        yield easy
    yield Links(readable(pronunciations(), graph.lexicon, known), graph.moves, focus)


def _check(graph: WordGraph, steps: int, count: int, seed: object) -> None:
    if others := [move for move in graph.moves if move not in MOVES]:
        raise InputError(
            f"a chain's step alters one sound, so {others[0]} is no move: use {either(MOVES)}", "bad-moves"
        )
    if graph.tiles:
        raise InputError(
            "chains take no tiles: give letter groups such as ch among the graphemes", "bad-moves"
        )
    at_least(1, steps, "steps")
    at_least(1, count, "count")
    if not isinstance(seed, int | str | None):
        raise InputError(f"a seed must be a whole number or text, not {seed!r:.40}")


def _refuse_flood(links: Links, steps: int, most: int, deadline: Deadline) -> None:
    """Refuse now what would be refused after much work. A chain is met at most twice, once each way."""
    if any(islice(Walk(links, deadline).paths(steps), 2 * most, None)):
        raise _flood(steps, most)


def _flood(steps: int, most: int) -> InputError:
    return InputError(f"ask for at most {counted(most, 'chain')} of {counted(steps, 'step')} at a time")


def _fresh_paths(
    links: Links, chooser: Chooser, spares: Iterator[Path], steps: int, is_set: Callable[[object], bool]
) -> Iterator[Path]:
    """Good chains while the chooser finds new ones, and any that the thorough search has where it fails."""

    def first_new(paths: Iterable[Path]) -> Path | None:
        return next((path for path in paths if not is_set(_identity(links, path))), None)

    while path := first_new(chooser.paths(steps)) or first_new(chooser.paths(steps)) or first_new(spares):
        chooser.remember(path)
        yield path


def _identity(links: Links, path: Path) -> frozenset[tuple[str, ...]]:
    words = tuple(links.words[word] for word in path)
    return frozenset({words, words[::-1]})


def _chain(links: Links, path: Path, seed: int | str, moves: tuple[str, ...]) -> Chain:
    words = [links.words[word] for word in path]
    graphemes = tuple(tuple(part.spelling for part in links.parts[word]) for word in path)
    prompts = tuple(prompt(before, after) for before, after in pairwise(graphemes))
    harder = tuple(word for word in words if word not in easy_words())
    return Chain(Ladder(words), graphemes, prompts, seed, moves, harder)
