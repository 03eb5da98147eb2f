"""Sizes of paper, in points."""

import locale
import os
import re

from doublets.errors import InputError

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}

# Windows spells a locale's country out.
_LETTER_COUNTRIES = re.compile(
    r"[-_](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE|United States|Canada|Mexico|Philippines)\b"
)


def choose_paper(name: str | None) -> str:
    """The paper of this name, or else the locale's."""
    if name is None:
        return "letter" if _LETTER_COUNTRIES.search(_locale_name()) else "a4"
    if str(name).lower() not in PAPERS:
        raise InputError(f"{name!r:.40} is not a paper: choose from {', '.join(PAPERS)}")
    return name.lower()


def _locale_name() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    return next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
