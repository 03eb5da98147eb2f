"""`chains`: phonics chains to order."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise

from doublets.chance import Chance, draw_seed
from doublets.errors import InputError, NoPuzzleError
from doublets.files.record import Words
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.limits import Deadline, TimeLimit, at_least, cut_short, timed_out
from doublets.messages import counted, either
from doublets.phonics.beam_search import BeamSearch
from doublets.phonics.chain import Chain
from doublets.phonics.exhaustive_search import ExhaustiveSearch, Path
from doublets.phonics.graphemes import texts
from doublets.phonics.links import MOVES, Links
from doublets.phonics.notes import all_excluded, no_chain, too_few
from doublets.phonics.pronunciation import easy_words, pronunciations
from doublets.phonics.syllabus import Names, Syllabus
from doublets.phrases import Phrases
from doublets.phrases.prompts import chain_prompt

STEPS = 8
# A batch takes seconds at these sizes, and a rich set of graphemes has chains without end.
MAX_CHAINS = 500
MAX_BATCH_STEPS = 5_000


@dataclass(frozen=True)
class ChainSet:
    chains: tuple[Chain, ...]
    shortfall: str | None = None  # why there are fewer than were asked for


def chains(
    graph: WordGraph,
    graphemes: Names = None,
    *,
    scheme: str | None = None,
    upto: str | int | None = None,
    accent: str | None = None,
    shapes: Names = None,
    steps: int = STEPS,
    focus: Names = None,
    exclude: Iterable[Chain | Iterable[str]] = (),
    count: int = 1,
    seed: int | str | None = None,
    time_limit: TimeLimit = None,
) -> tuple[Chain, ...]:
    """Chains of the graph's words that are spelled with the taught graphemes and sound as they were taught.

    What has been taught is `graphemes`, or a `scheme` as far as `upto`, or both. `focus` is one or several
    graphemes or runs of them, which count as taught. `exclude` has earlier chains, or the words of each.
    There are fewer than `count` if no more are found; a chain read backwards is not another. Raises
    NoPuzzleError, which says how long a chain is possible, or TimeLimitError, if there is none.

    >>> (chain,) = chains(WordGraph(["chin", "bin"]), ["b", "i", "n"], steps=1, focus="ch", seed=1)
    >>> chain.graphemes, chain.prompts
    ((('ch', 'i', 'n'), ('b', 'i', 'n')), ('change ch to b',))
    """
    at_least(1, count, "count")
    syllabus = Syllabus.of(graphemes, scheme, upto, accent, focus, shapes)
    return chain_set(
        graph, syllabus, steps=steps, exclude=exclude, count=count, seed=seed, time_limit=time_limit
    ).chains


def chain_set(
    graph: WordGraph,
    syllabus: Syllabus,
    *,
    steps: int,
    exclude: Iterable[Chain | Iterable[str]],
    count: int | None,
    seed: int | str | None,
    time_limit: TimeLimit,
) -> ChainSet:
    """The chains that `chains` gives for a `syllabus`, with the reason if there are fewer than `count`.

    With no `count` it gives one chain, and others so long as each brings a focus that those before lack.
    """
    _check(graph, steps, seed)
    seed = draw_seed() if seed is None else seed
    deadline = Deadline.of(time_limit)
    earlier = _earlier(graph, exclude)
    excluded = set(map(_either_way, earlier))

    def is_new(words: Words) -> bool:
        own, ends = _either_way(words), _either_way((words[0], words[-1]))
        return own not in found and own not in excluded and ends not in excluded

    most = min(MAX_CHAINS, MAX_BATCH_STEPS // steps or 1)
    found: dict[Words, Chain] = {}
    held = 0
    chance = Chance(seed)
    for links, whole in _rounds(graph, syllabus, steps):
        if count and count > most:
            _refuse_too_many(links, steps, most, len(earlier), deadline)
        exhaustive = ExhaustiveSearch(links, deadline, whole=whole)
        beam = BeamSearch(links, graph.lexicon, syllabus.accent, chance, deadline)
        for words in earlier:
            beam.remember(words)
        for path in _fresh_paths(links, beam, exhaustive.paths(steps), steps, whole, is_new):
            if found and not count and held | links.held(path) == held:
                return ChainSet(tuple(found.values()))
            held |= links.held(path)
            chain = _chain(links, path, seed, graph.moves, syllabus.accent)
            found[_either_way(chain.ladder.words)] = chain
            if len(found) == count or (not count and held == links.whole_focus):
                return ChainSet(tuple(found.values()))
            if len(found) > most:
                raise _too_many(steps, most)
    if found and not count:
        return ChainSet(tuple(found.values()))
    if deadline.passed and not exhaustive.finished and steps <= links.bound:
        if not found:
            raise timed_out("a chain")
        return ChainSet(tuple(found.values()), cut_short(counted(len(found), "chain")))
    if not found and exhaustive.longest == steps:
        raise NoPuzzleError(all_excluded(steps, exhaustive, syllabus, graph.moves))
    if not found:
        raise NoPuzzleError(no_chain(links, exhaustive, steps, syllabus, graph.moves))
    return ChainSet(tuple(found.values()), too_few(len(found), steps, exhaustive, bool(earlier)))


def _rounds(graph: WordGraph, syllabus: Syllabus, steps: int) -> Iterator[tuple[Links, bool]]:
    """The words to search, and whether a chain must hold every focus, from the best choice to the last.

    The easy words come first; then, for when they fall short, all that the class can read.
    """

    @cache
    def linked(easy: bool) -> Links:
        words = easy_words(syllabus.accent) if easy else pronunciations(syllabus.accent)
        return Links(syllabus.readable(words, graph.lexicon), graph.moves, syllabus.focus)

    for whole in (True, False) if len(syllabus.focus) > 1 else (False,):
        if steps <= linked(easy=True).bound:
            yield linked(easy=True), whole
        yield linked(easy=False), whole


def _earlier(graph: WordGraph, exclude: Iterable[Chain | Iterable[str]]) -> list[Words]:
    if isinstance(exclude, str) or not isinstance(exclude, Iterable):
        raise InputError(f"give a list of chains to exclude, not {exclude!r:.40}")
    ladders = (each.ladder if isinstance(each, Chain) else each for each in exclude)
    return [tuple(map(graph.lexicon.fold, texts(words, "word"))) for words in ladders]


def _check(graph: WordGraph, steps: int, seed: object) -> None:
    if others := [move for move in graph.moves if move not in MOVES]:
        raise InputError(
            f"a chain's step alters one sound, so {others[0]} is no move: use {either(MOVES)}", "bad-moves"
        )
    if graph.tiles:
        raise InputError(
            "chains take no tiles: give letter groups such as ch among the graphemes", "bad-moves"
        )
    at_least(1, steps, "steps")
    if not isinstance(seed, int | str | None):
        raise InputError(f"a seed must be a whole number or text, not {seed!r:.40}")


def _refuse_too_many(links: Links, steps: int, most: int, excluded: int, deadline: Deadline) -> None:
    """Raise at once if there are over `most` chains. The search meets each at most twice, once each way."""
    if any(islice(ExhaustiveSearch(links, deadline).paths(steps), 2 * (most + excluded), None)):
        raise _too_many(steps, most)


def _too_many(steps: int, most: int) -> InputError:
    return InputError(f"ask for at most {counted(most, 'chain')} of {counted(steps, 'step')} at a time")


def _fresh_paths(
    links: Links,
    beam: BeamSearch,
    spares: Iterator[Path],
    steps: int,
    whole: bool,
    is_new: Callable[[Words], bool],
) -> Iterator[Path]:
    """Good chains while the beam finds new ones, and any that the thorough search has where it fails."""

    def first_new(paths: Iterable[Path]) -> Path | None:
        fit = (path for path in paths if not whole or links.held(path) == links.whole_focus)
        return next((path for path in fit if is_new(links.spell(path))), None)

    while path := first_new(beam.paths(steps)) or first_new(beam.paths(steps)) or first_new(spares):
        beam.remember(links.spell(path))
        yield path


def _either_way(words: Words) -> Words:
    return min(words, words[::-1])


def _chain(links: Links, path: Path, seed: int | str, moves: tuple[str, ...], accent: str) -> Chain:
    words = links.spell(path)
    graphemes = tuple(tuple(part.spelling for part in links.parts[word]) for word in path)
    prompts = tuple(chain_prompt(Phrases(), before, after) for before, after in pairwise(graphemes))
    harder = tuple(word for word in words if word not in easy_words(accent))
    return Chain(Ladder(words), graphemes, prompts, seed, moves, harder)
