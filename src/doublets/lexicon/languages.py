"""Spotting the two languages that change how a list is read."""

import re
from collections.abc import Sequence

# The standard code for a language that is not known. Here it is also known not to be English.
UNDETERMINED = "und"


def detect_language(words: Sequence[str]) -> str | None:
    """`tr` or `de`, where a sample of a list's words, as it spells them, shows one."""
    text = "\n".join(words)
    # One İstanbul does not make an English list Turkish.
    turkish = text.count("ı") + len(re.findall(r"\wİ", text))
    if turkish and turkish * 8 >= text.count("i") + text.count("I"):
        return "tr"
    text = text.lower()

    def has(letters: str, share: float) -> bool:
        return text.count(letters) >= max(3, share * len(words))

    umlauts = has("ä", 0.01) and has("ü", 0.01) and has("ch", 0.04)
    return "de" if has("ß", 0.002) or umlauts or (has("sch", 0.04) and has("ung", 0.02)) else None


def is_german(language: str | None) -> bool:
    return language is not None and re.split("[-_]", language.lower())[0] in ("de", "deu", "ger", "gsw", "lb")
