"""From a dictionary's definition to something that a child can read."""

import re
from collections.abc import Iterator
from functools import cache

from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import BY_LEVEL, UNKNOWN
from doublets.worksheet.fairness import crude_words, words_of

_LONGEST = 72
_SHORTEST_CUT = 22

# Harmless words in themselves, which mark a sense that is not for a classroom.
_ADULT = re.compile(
    r"\b(sex\w*|genit\w+|intercourse|obscen\w+|vulgar|offensive|derogatory|disparag\w+|slang|slur|"
    r"prostitut\w+|promiscu\w+|seduc\w+|lust\w*|naked|nude|breasts?|buttocks|excre\w+|f[ae]+c[ae][ls]|urin\w+|"
    r"castrat\w+|kill\w*|murder\w*|suicide|tortur\w+|corpse|narcotic\w*|drugs?|marijuana|heroin|cocaine|"
    r"intoxicat\w+|drunk\w*|stupid\w*|fool|ugly|unattractive|insane|retard\w+|race|racial|negro\w*)\b"
)
_QUALIFIER = re.compile(
    r",? (?:especially|usually|typically|often|esp\.|e\.g\.|such as|as (?:in|of|by|if|for))\b"
)
_TRAILER = re.compile(
    r",? (?:that|which|and (?:having|used|with)|having|consisting|characterized|used|by|with)\b"
)
_DANGLING = re.compile(r"\b(a|an|the|and|or|is|are|but|of|that|which|so|as|\w+ly)$")
_PREAMBLE = re.compile(
    r"^(?:any|one) of (?:various|several|numerous|many|a (?:large )?(?:number|variety) of) "
)


def is_adult(gloss: str) -> bool:
    definition = gloss.partition('"')[0]
    return bool(_ADULT.search(definition.lower()) or crude_words(definition))


def wordings(gloss: str) -> Iterator[str]:
    """The parts of a gloss that could stand as a clue, the best first.

    >>> list(wordings('a small bed (for a baby); a crib; "she lay in her cot"'))
    ['a small bed', 'a crib']
    """
    definition = re.sub(r"\s*\([^()]*\)", "", gloss.partition('"')[0])
    for place, clause in enumerate(definition.split(";")):
        clause = _PREAMBLE.sub("", clause.partition(":")[0].strip(" ,.-"))
        if place and re.match(
            r"\w+(?:ed|ly)\b|(?:often|some\w*|also|not|as|in|of|for|from|has|is|it|and|or|now)\b", clause
        ):
            continue  # an afterthought, which means nothing alone
        for text in _shortenings(clause):
            if len(text) <= _LONGEST and _is_readable(text):
                yield text
                break


def _shortenings(clause: str) -> Iterator[str]:
    """The whole, then less and less."""
    yield clause
    cuts = {found.start() for pattern in (_QUALIFIER, _TRAILER) for found in pattern.finditer(clause)}
    for cut in sorted(cuts, reverse=True):
        if cut >= _SHORTEST_CUT and not _DANGLING.search(clause[:cut]):
            yield clause[:cut]


def _is_readable(text: str) -> bool:
    words = words_of(text.replace("'s", ""))
    return bool(words and re.fullmatch(r"[a-zA-Z0-9 ,'-]+", text)) and all(map(is_easy, words))


def is_easy(word: str) -> bool:
    return len(word) == 1 or _english().shelf(len(word)).get(word, UNKNOWN) <= BY_LEVEL[35]


@cache
def _english() -> Lexicon:
    return Lexicon.builtin("common")
