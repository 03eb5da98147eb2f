"""One language's phrases, with any that a teacher has replaced."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import Any, TypeAlias

from doublets.errors import InputError
from doublets.letters import language_code, one_line
from doublets.messages import either

# A file of phrases, or what such a file holds: {"sheet": {"name": "Pupil"}}, or {"sheet.name": "Pupil"}.
OwnPhrases: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]

MAX_PHRASE = 160  # so that a prompt and the longest clue fit on a page
_MOST_FORMS, _MOST_BYTES = 64, 2**20
_DATA = Path(__file__).with_name("data")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_PLURAL = "grammar.plural"


@cache
def phrase_languages() -> tuple[str, ...]:
    """The codes of the languages that have phrases."""
    return tuple(sorted(path.stem for path in _DATA.glob("*.toml")))


def phrases_file(language: str | None = None) -> str:
    """The phrases of `language`, by default English, as the text of a file to edit."""
    if (code := language_code(language)) not in phrase_languages():
        raise InputError(
            f"there are no phrases for {language!r:.40}: start from those of {either(phrase_languages())}"
        )
    return (_DATA / f"{code}.toml").read_text("utf-8")


def parse_phrases(text: str, name: str = "the phrases") -> dict[str, tuple[str, ...]]:
    """The checked phrases in `text`, which is what the file called `name` holds."""
    import tomllib

    try:
        return _checked(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = 'each line needs a name and a text in straight quotes, such as: date = "Day"'
        raise InputError(f"{name} cannot be read ({error}): {advice}") from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def own_phrases(source: OwnPhrases | None, encoding: str | None = None) -> dict[str, tuple[str, ...]]:
    """The checked phrases in `source`, a file or a mapping, by their full names."""
    if source is None or isinstance(source, Mapping):
        return _checked(source or {})
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"phrases must be a file or a mapping, not {source!r:.40}")
    from doublets.files.decoding import decode
    from doublets.files.opening import name_of, read_bytes

    name = name_of(source)
    # Not `read_document`, which would turn French no-break spaces into plain ones.
    text, _ = decode(read_bytes(source, _MOST_BYTES), name, encoding)
    if not (phrases := parse_phrases(text.removeprefix("\ufeff"), name)):
        raise InputError(f"{name} has no phrases: start from what `doublets phrases` prints")
    return phrases


class Phrases:
    """The phrases of `language`, or the English ones if it has none, with a teacher's `own` in their place.

    >>> Phrases("de").say("sheet.steps", n=3), Phrases("en", {"sheet": {"name": "Pupil"}}).say("sheet.name")
    ('3 Schritte', 'Pupil')
    """

    def __init__(self, language: str | None = None, own: OwnPhrases | None = None) -> None:
        code = language_code(language)
        self.language = code if code in phrase_languages() else "en"
        self._forms = _builtin(self.language) | own_phrases(own)
        self._plural = _plural_rule(self._forms[_PLURAL][0])

    def say(self, name: str, /, n: int = 1, **values: str) -> str:
        """The phrase `name` in its form for the number `n`, with its placeholders filled from `values`."""
        forms = self._forms[name]
        form = forms[max(0, min(self._plural(n), len(forms) - 1))]
        values["n"] = str(n)
        return _PLACEHOLDER.sub(lambda found: values[found[1]], form)

    def word_for(self, name: str, number: int) -> str | None:
        """The word for `number`, from 1, in the list of ordinals or numbers called `name`, if it has one."""
        words = self._forms[name]
        return words[number - 1] if number <= len(words) else None

    def figure(self, number: int) -> str:
        """`number` in digits, with its thousands set apart."""
        groups = f"{number:,}".split(",")
        return reduce(lambda high, low: self.say("key.thousands", high=high, low=low), groups)


@cache
def _builtin(code: str) -> dict[str, tuple[str, ...]]:
    import tomllib

    phrases = _flattened(tomllib.loads(phrases_file(code)))
    return {name: (forms,) if isinstance(forms, str) else tuple(forms) for name, forms in phrases}


def _flattened(parts: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for part, value in parts.items():
        if isinstance(value, Mapping):
            yield from ((f"{part}.{name}", forms) for name, forms in value.items())
        else:
            yield str(part), value


def _checked(own: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
    """A teacher's phrases by their full names. English says which there are, and what each may hold."""
    english, checked = _builtin("en"), {}
    for name, value in _flattened(own):
        if name not in english:
            raise InputError(f"there is no phrase {name!r:.60}: {_advice_on(name)}")
        forms = value if isinstance(value, list | tuple) else [value]
        if not 0 < len(forms) <= _MOST_FORMS or not all(isinstance(form, str) for form in forms):
            raise InputError(f"the phrase {name} must be a text in quotes, or a short list of them")
        if len(forms) > 1 and len(english[name]) == 1 and "{n}" not in english[name][0]:
            raise InputError(f"the phrase {name} has one form only: give a text in quotes")
        allowed = set(_PLACEHOLDER.findall("".join(english[name])))
        allowed |= {"n"} if allowed & {"nth", "count"} else set()
        for form in forms:
            if len(form) > MAX_PHRASE:
                raise InputError(f"the phrase {name} is too long: cut it to {MAX_PHRASE} characters")
            if wrong := [each for each in _PLACEHOLDER.findall(form) if each not in allowed]:
                choices = [f"{{{each}}}" for each in sorted(allowed)]
                advice = f"use {either(choices)}" if choices else "take it out"
                raise InputError(f"the phrase {name} cannot hold {{{wrong[0][:40]}}}: {advice}")
        checked[name] = tuple(map(one_line, forms))
    if _PLURAL in checked:
        _plural_rule(checked[_PLURAL][0])(1)
    return checked


def _advice_on(unknown: str) -> str:
    from difflib import get_close_matches

    names = list(_builtin("en"))
    meant = [name for name in names if name.endswith(f".{unknown}")] or get_close_matches(unknown[:60], names)
    if not meant:
        return "`doublets phrases` prints them all"
    part, name = meant[0].split(".")
    return f"did you mean {name}, under [{part}]?"


def _plural_rule(expression: str) -> Callable[[int], int]:
    """From a number to the place of its form, by an `expression` as in gettext's Plural-Forms."""

    def place(n: int) -> int:
        try:
            return int(_compiled(expression)(n))
        except (ValueError, ZeroDivisionError, SyntaxError):
            raise InputError(f"{expression!r:.40} is no rule for plurals: give one such as n != 1") from None

    return place


@lru_cache
def _compiled(expression: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(expression)
