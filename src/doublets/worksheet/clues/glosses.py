"""From a dictionary's definition to something that a child can read."""

import re
from collections.abc import Iterator
from functools import cache

from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import BY_LEVEL, UNKNOWN
from doublets.worksheet.clues.spoilers import crude_words, words_of

_LONGEST = 72
_SHORTEST_CUT = 28

# Harmless words in themselves, which mark a sense that is not for a classroom.
_ADULT = re.compile(
    r"\b(sex\w*|genit\w+|intercourse|obscen\w+|vulgar|offensive|derogatory|disparag\w+|slang|slur|"
    r"prostitut\w+|promiscu\w+|seduc\w+|lust\w*|naked|nude|breasts?|buttocks|excre\w+|f[ae]+c[ae][ls]|urin\w+|"
    r"castrat\w+|kill\w*|murder\w*|suicide|tortur\w+|corpse|narcotic\w*|drugs?|marijuana|heroin|cocaine|"
    r"intoxicat\w+|alcohol\w*|liquor|beer|keg|cocktail|tobacco|gambl\w+|"
    r"\w+sexual\w*|drunk\w*|stupid\w*|fool|ugly|unattractive|insane|retard\w+|race|racial|negro\w*)\b"
)
# A lexicographer's words, which are common enough in print but tell a child nothing.
_JARGON = re.compile(
    r"\b(specified|entity|attribute|constitut\w+|pertaining|relating|characteri[sz]\w+|characteristic|genus|"
    r"term|manner|thereof|whereby|denot\w+|manifest\w*|perceiv\w+|aspect|dimension|extent|disposition|"
    r"metaphor\w*|figurative\w*|Old World|New World|undergo|render|exhibit\w*|possess\w*|regarded)\b"
)
_TRAILER = re.compile(
    r",? (?:especially|usually|typically|often|such as|as (?:in|of|by|if|for)|that|having|consisting|with)\b"
)
_DANGLING = re.compile(
    r"\b(an?|the|and|or|is|are|but|of|to|in|on|from|for|by|that|which|so|as|such|\w+(ly|ed))$"
)
_AFTERTHOUGHT = re.compile(
    r"(\w+(ed|ly)|often|some\w*|also|not|as|in|of|for|from|has|have|is|are|it|and|or|now|can|may|many|most|at)\b"
)
_PREAMBLE = re.compile(
    r"^(?:any|one) of (?:various|several|numerous|many|a (?:large )?(?:number|variety) of) "
)


def is_adult(gloss: str) -> bool:
    definition = gloss.partition('"')[0]
    return bool(_ADULT.search(definition.lower()) or crude_words(definition))


def wordings(gloss: str, part: str) -> Iterator[str]:
    """The parts of a gloss that could stand as a clue, the best first.

    >>> list(wordings('a small bed (for a baby); a crib; "she lay in her cot"', "noun"))
    ['a small bed', 'a crib']
    """
    definition = re.sub(r"\s*\([^()]*\)", "", gloss.partition('"')[0])
    for place, clause in enumerate(definition.split(";")):
        clause = _PREAMBLE.sub("", clause.partition(":")[0].strip(" ,.-"))
        # Later clauses about a thing tend to describe it rather than say what it is.
        if place and (_AFTERTHOUGHT.match(clause) or (part == "noun" and not re.match("an? ", clause))):
            continue  # an afterthought, which means nothing alone
        for text in _shortenings(clause):
            if len(text) <= _LONGEST and _is_readable(text):
                yield text
                break


def _shortenings(clause: str) -> Iterator[str]:
    """The whole, then less and less."""
    yield clause
    cuts = [found.start() for found in _TRAILER.finditer(clause)]
    for cut in reversed(cuts):
        if cut >= _SHORTEST_CUT and not _DANGLING.search(clause[:cut]):
            yield clause[:cut]


def _is_readable(text: str) -> bool:
    if not re.fullmatch(r"[a-z][a-zA-Z0-9 ,'-]+", text) or _JARGON.search(text) or text.count(" or ") > 2:
        return False
    words = [word for word in words_of(text) if len(word) > 1]
    levels = [_english().shelf(len(word)).get(word, UNKNOWN) for word in words]
    # One short, less common word can be guessed from the rest.
    harder = [word for word, level in zip(words, levels, strict=True) if level > BY_LEVEL[20]]
    return (
        UNKNOWN not in levels
        and sum(len(word) > 5 for word in harder) <= 1
        and all(len(w) < 9 for w in harder)
    )


@cache
def _english() -> Lexicon:
    return Lexicon.builtin("common")
