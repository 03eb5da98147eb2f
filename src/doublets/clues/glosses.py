"""The last resort for a clue: WordNet's gloss, or definition, of the word, if a child can read it."""

import re
from collections.abc import Collection
from functools import cache

from doublets.clues.spoilers import crude_words, gives_away, words_of
from doublets.clues.wordnet import WordNet
from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import BY_LEVEL, UNKNOWN

_LONGEST = 72

# Harmless words in themselves, which mark a sense that is not for a classroom.
_ADULT = re.compile(
    r"\b(sex\w*|genit\w+|intercourse|obscen\w+|vulgar|offensive|derogatory|disparag\w+|slang|slur|"
    r"prostitut\w+|promiscu\w+|seduc\w+|lust\w*|naked|nude|breasts?|buttocks|excre\w+|f[ae]+c[ae][ls]|urin\w+|"
    r"castrat\w+|kill\w*|murder\w*|suicide|tortur\w+|corpse|narcotic\w*|drugs?|marijuana|heroin|cocaine|"
    r"intoxicat\w+|alcohol\w*|liquor|beer|keg|cocktail|tobacco|gambl\w+|"
    r"amorous|violent\w*|die|death|whip|"
    r"\w+sexual\w*|drunk\w*|stupid\w*|fool|ugly|unattractive|insane|retard\w+|race|racial|negro\w*)\b"
)
# A lexicographer's words, which are common enough in print but tell a child nothing.
_JARGON = re.compile(
    r"\b(specified|entity|attribute|constitut\w+|pertaining|relating|characteri[sz]\w+|characteristic|genus|"
    r"term|manner|thereof|whereby|denot\w+|manifest\w*|perceiv\w+|aspect|dimension|extent|disposition|"
    r"metaphor\w*|figurative\w*|Old World|New World|undergo|render|exhibit\w*|possess\w*|regarded)\b"
)
_PREAMBLE = re.compile(
    r"^(?:any|one) of (?:various|several|numerous|many|a (?:large )?(?:number|variety) of) "
)


def wordnet_clue(wordnet: WordNet, word: str, hidden: Collection[str] = ()) -> str | None:
    """A form such as `hoping` gets none, since the definition of `hope` would not lead a child to it."""
    sense = None if wordnet.is_inflected(word) else wordnet.likeliest_sense(word)
    if sense is None or not sense.is_plain:
        return None
    definition = sense.gloss.partition('"')[0]  # examples follow, in quotation marks
    if _ADULT.search(definition.lower()) or crude_words(definition):
        return None
    clause = re.split("[;:]", re.sub(r"\s*\([^()]*\)", "", definition))[0]
    clue = _PREAMBLE.sub("", clause.strip(" ,.-"))
    if len(clue) > _LONGEST or not _is_readable(clue) or gives_away(clue, [word], hidden):
        return None
    return f"to {clue.removeprefix('to ')}" if sense.part == "verb" else clue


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
