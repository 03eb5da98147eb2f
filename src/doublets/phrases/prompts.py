"""Which phrase tells a pupil how to make a step, and what a step may do."""

from collections.abc import Sequence

from doublets.letters import capitals
from doublets.moves import ONE_LETTER, Moves, first_difference, runs
from doublets.phrases.catalogue import Phrases


def step_prompt(phrases: Phrases, moves: Moves, before: str, word: str, *, brief: bool = False) -> str:
    """How to turn `before` into `word`. A `brief` prompt leaves the pupil to find where one letter goes.

    >>> moves, english = Moves(("change", "drop")), Phrases()
    >>> step_prompt(english, moves, "cat", "cot"), step_prompt(english, moves, "cat", "at", brief=True)
    ('change the second letter', 'take away one letter')
    """
    part, move = "tile-prompts" if moves.tiles else "prompts", moves.between(before, word)
    a, b = moves.spell(before), moves.spell(word)
    ahead, old, new, behind = runs(a, b)
    if move == "chunk":
        verb = "change" if old == new else "replace" if old and new else "drop" if old else "add"
        where = "start" if not ahead else "middle" if behind else "end"
        count, added = (phrases.word_for(f"{part}.numbers", n) or str(n) for n in (old or new, new))
        return phrases.say(f"{part}.{verb}-run-{where}", old or new, count=count, new=added)
    if move == "anagram" or (brief and (move != "change" or (ahead and behind))):
        return phrases.say(f"{part}.{move}")
    if move == "add" and not ahead:
        return phrases.say(f"{part}.add-first")
    if not behind:
        return phrases.say(f"{part}.{move}-last")
    place = ahead if move == "add" else ahead + 1  # a letter is added after the one that is named
    nth = phrases.word_for(f"{part}.ordinals", place)
    return phrases.say(f"{part}.{move}-{'nth' if nth else 'far'}", place, nth=nth or "")


def lesson_prompt(phrases: Phrases, moves: Moves, before: str, word: str, *, clued: bool) -> str:
    """What a lesson tells a pupil to do to `before` to make `word`. A `clued` step needs less telling."""
    prompt = step_prompt(phrases, moves, before, word, brief=clued)
    return prompt[:1].upper() + prompt[1:]


def with_clue(phrases: Phrases, prompt: str, clue: str | None) -> str:
    """A `prompt` and its `clue` as one line, or whichever of them there is."""
    if prompt and clue:
        return phrases.say("sheet.prompt-and-clue", prompt=prompt, clue=clue)
    return prompt or clue or ""


def lesson_title(phrases: Phrases, start: str, end: str) -> str:
    """The title of a lesson from `start` to `end`.

    >>> lesson_title(Phrases("de"), "fuß", "tür")
    'Von FUẞ zu TÜR'
    """
    return phrases.say("sheet.lesson-title", start=capitals(start), end=capitals(end))


def rule(phrases: Phrases, moves: Moves) -> str:
    """What a sheet says that one of the `moves` may do.

    >>> rule(Phrases(), Moves(("change", "add", "anagram")))
    'Change or add one letter, or rearrange the letters, to make each new word.'
    """
    key = "-".join(name for name in moves.names if name not in ONE_LETTER or "chunk" not in moves.names)
    if not moves.tiles:
        return phrases.say(f"rules.{key}")
    *others, last = moves.tiles
    tiles = phrases.say("sheet.either", others=", ".join(others), last=last) if others else last
    return f"{phrases.say(f'tile-rules.{key}')} {phrases.say('sheet.tiles', tiles=tiles)}"


def chain_prompt(phrases: Phrases, before: Sequence[str], after: Sequence[str]) -> str:
    """How to turn one word of a phonics chain into the next, given the graphemes `before` and `after`.

    >>> chain_prompt(Phrases(), "pop", "top"), chain_prompt(Phrases(), "sip", "slip")
    ('change the first p to t', 'add l after s')
    """

    def named(place: int) -> str:
        grapheme = before[place]
        if before.count(grapheme) == 1:
            return grapheme
        if grapheme not in before[place + 1 :]:
            return phrases.say("chains.last", grapheme=grapheme)
        n = before[: place + 1].count(grapheme)
        nth = phrases.word_for("chains.ordinals", n) or str(n)
        return phrases.say("chains.nth", n, nth=nth, grapheme=grapheme)

    place = first_difference(before, after)
    if len(before) == len(after):
        return phrases.say("chains.change", old=named(place), new=after[place])
    if len(before) > len(after):
        return phrases.say("chains.drop", old=named(place))
    if place in (0, len(before)):
        return phrases.say("chains.add-last" if place else "chains.add-first", new=after[place])
    if place > 1 and "_" in before[place - 2]:  # "after k" would put it ahead of a split digraph's e
        return phrases.say("chains.add-before", new=after[place], beside=named(place))
    return phrases.say("chains.add-after", new=after[place], beside=named(place - 1))
