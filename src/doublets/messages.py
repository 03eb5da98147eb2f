"""How the library speaks, though it never prints: messages as data, and reports of progress.

A way out of trouble often names an option, which is a flag on the command line, a keyword in Python and a
control on the page. So a message keeps its options apart from its text, and each front end spells them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

# Called now and then with the work done and the work in all, in any one unit.
Progress = Callable[[int, int], None]


class Option(NamedTuple):
    """An option by its Python name, and perhaps a value to give it."""

    name: str
    value: str | None = None


# How a front end spells an option. None means that its users have no way to set it.
OptionSpeller = Callable[[Option], str | None]
Phrase: TypeAlias = str | Sequence[str | Option]


def as_keyword(option: Option) -> str:
    return option.name if option.value is None else f"{option.name}={option.value!r}"


class Message(str):
    """A `cause`, and `remedies` of which any one will do. As text, it spells options as Python does.

    >>> message = Message("cat and gold differ in size", ["try ", Option("moves", "add")], "mend one")
    >>> print(message)
    cat and gold differ in size: try moves='add', or mend one
    >>> print(message.worded(lambda option: None))
    cat and gold differ in size: mend one

    Joining a message to other text makes a plain string. To keep its options, make it part of a new cause.
    """

    cause: Phrase
    remedies: tuple[Phrase, ...]
    code: str | None  # for programs, which should never test the text

    def __new__(cls, cause: Phrase, *remedies: Phrase, code: str | None = None) -> Message:
        self = super().__new__(cls, _sentence(cause, remedies, as_keyword))
        self.cause, self.remedies, self.code = cause, remedies, code
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return from_json, (to_json(self),)

    def worded(self, spell: OptionSpeller) -> str:
        """The text for one front end, without the remedies that its users cannot follow."""
        return _sentence(self.cause, self.remedies, spell)


def worded(text: str, spell: OptionSpeller) -> str:
    return text.worded(spell) if isinstance(text, Message) else text


def _sentence(cause: Phrase, remedies: Sequence[Phrase], spell: OptionSpeller) -> str:
    if type(cause) is str and not remedies:  # the usual case, which a batch meets once a row
        return cause

    def text(phrase: Phrase) -> str:
        if isinstance(phrase, str):
            return worded(phrase, spell)
        return "".join(
            spell(part) or part.name if isinstance(part, Option) else text(part) for part in phrase
        )

    open_to_user = (way for way in remedies if all(spell(part) for part in way if isinstance(part, Option)))
    return ": ".join(filter(None, [text(cause), ", or ".join(map(text, open_to_user))]))


def to_json(phrase: Phrase | Option) -> Any:
    """A message or plain text in a form that can be stored. `from_json` gives it back."""
    if isinstance(phrase, Message):
        return {"message": list(map(to_json, (phrase.cause, *phrase.remedies))), "code": phrase.code}
    if isinstance(phrase, Option):
        return phrase._asdict()
    return phrase if isinstance(phrase, str) else list(map(to_json, phrase))


def from_json(stored: Any) -> Any:
    if isinstance(stored, dict) and "message" in stored:
        return Message(*from_json(stored["message"]), code=stored["code"])
    if isinstance(stored, dict):
        return Option(**stored)
    return stored if isinstance(stored, str) else list(map(from_json, stored))


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "step"), counted(4493, "word")
    ('1 step', '4,493 words')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(items: Sequence[str], most: int = 8) -> str:
    """
    >>> some(["cat", "cot", "dot"], 2)
    'cat, cot and 1 more'
    """
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more


def either(choices: Sequence[str]) -> str:
    """
    >>> either(["add", "drop", "change"])
    'add, drop or change'
    """
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))
