"""How a job declares its parameters. The command's options and the routes' schemas are made from these."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

from doublets.errors import InputError
from doublets.messages import Message, Option, counted, either
from doublets.moves import items

# What a shared server takes for one parameter, unless the parameter says otherwise.
_MOST_ITEMS, _MOST_CHARACTERS, _MOST_TEXT = 5_000, 100_000, 1_000
_TRUTHS = dict.fromkeys(["true", "1", "yes", "on"], True) | dict.fromkeys(["false", "0", "no", "off"], False)
REQUIRED: Any = object()


class ParameterError(InputError):
    """A parameter is missing, unknown or of the wrong form."""

    def __init__(self, message: str, code: str = "bad-parameter") -> None:
        super().__init__(message, code)


class Lane(Enum):
    """Where a request waits on a shared server. Each lane has its own threads."""

    LOOKUP = auto()  # it takes time in step with one size of word
    WORK = auto()  # it may run to its time limit
    LONGEST = auto()  # a search for the longest ladder, which nearly always does


class Type(NamedTuple):
    """A kind of parameter. `read` checks a value, given as JSON or as typed text.

    For a bad one it raises ValueError, whose text is printed straight after the parameter's name.
    """

    read: Callable[[Any], Any]
    schema: dict[str, Any]  # for OpenAPI
    many: bool = False  # it may be repeated
    longest: int = _MOST_TEXT  # on a shared server, the most characters in one text


class Parameter(NamedTuple):
    type: Type
    default: Any
    about: str
    metavar: str | None  # what stands for its value in the command's help
    most: float | None  # on a shared server: the most items in a list, or the greatest number
    example: Any


def parameter(
    type: Type,
    about: str = "",
    metavar: str | None = None,
    *,
    default: Any = REQUIRED,
    most: float | None = None,
    example: Any = None,
) -> Any:
    return Parameter(type, default, about, metavar, most, example)


def flag(about: str, *, default: bool = False) -> Any:
    return parameter(FLAG, about, default=default)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Request:
    """A job's parameters, read and checked. `stated` names those that were not left to their defaults."""

    def __init_subclass__(cls) -> None:
        own = {name: value for name, value in vars(cls).items() if isinstance(value, Parameter)}
        cls.parameters = dict(own)
        cls._own = own
        # A class's own parameters come first, in its command's help too.
        for base in cls.__mro__[1:]:
            for name, each in vars(base).get("_own", {}).items():
                cls.parameters.setdefault(name, each)
        for name, each in own.items():
            setattr(cls, name, each.default)

    parameters: ClassVar[dict[str, Parameter]] = {}
    _own: ClassVar[dict[str, Parameter]] = {}

    def __init__(self, **values: Any) -> None:
        for name, value in values.items():
            if name not in self.parameters:
                raise ParameterError(
                    f"{name!r:.40} is not a parameter: choose from {', '.join(self.parameters)}"
                )
            try:
                if value is not None and (value := self.parameters[name].type.read(value)) is not None:
                    setattr(self, name, value)
            except ValueError as error:
                raise ParameterError(Message([Option(name), str(error)])) from None
        for name in self.parameters:
            if getattr(self, name) is REQUIRED:
                raise ParameterError(Message([Option(name), " is missing"]))

    @classmethod
    def parse(cls, given: Mapping[str, Any], *, capped: bool = False) -> Self:
        """A name may have hyphens, as its option does. With `capped`, sizes are checked first."""
        values: dict[str, Any] = {}
        for spelled, value in given.items():
            name = spelled.replace("-", "_")
            if name in values:
                raise given_twice(spelled)
            values[name] = value
            if name not in cls.parameters:
                break  # it is about to be refused, however many more there are
            if capped:
                _check_size(name, value, cls.parameters[name])
        request = cls(**values)
        for name in request.stated if capped else ():
            _check_size(name, getattr(request, name), cls.parameters[name])  # a text may have held many items
        return request

    @property
    def stated(self) -> Mapping[str, Any]:
        return {name: value for name, value in vars(self).items() if name in self.parameters}

    @property
    def lane(self) -> Lane:
        return Lane.WORK if self.parameters else Lane.LOOKUP

    def refuse(self, what: str | Option, *names: str) -> None:
        """Refuse any of the named parameters that was given, since it cannot go with `what`."""
        for name in names:
            if name in self.stated and self.stated[name] is not False:
                raise InputError(Message([Option(name), " cannot go with ", what], "leave one out"))


def given_twice(name: str) -> InputError:
    return InputError(f"{name!r:.40} is given twice: leave one out", "bad-parameter")


def _check_size(name: str, value: Any, declared: Parameter) -> None:
    most, fault = declared.most, None
    if declared.type.many:
        values = value if isinstance(value, list | tuple) else [value]
        if len(values) > (most or _MOST_ITEMS):
            fault = f" may have at most {counted(int(most or _MOST_ITEMS), 'item')}"
        elif sum(len(each) for each in values if isinstance(each, str | list | dict)) > _MOST_CHARACTERS:
            fault = f" may have at most {_MOST_CHARACTERS:,} characters in all"
    elif isinstance(value, str) and len(value) > declared.type.longest:
        fault = f" may have at most {declared.type.longest:,} characters"
    elif most is not None and isinstance(value, int | float) and value > most:
        fault = f": input should be less than or equal to {most:g}"
    if fault:
        raise ParameterError(Message([Option(name), fault]))


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(" must be text")
    return value


def _flag(value: Any) -> bool:
    if (truth := _TRUTHS.get(str(value).lower() if isinstance(value, str | int) else "")) is None:
        raise ValueError(" must be true or false")
    return truth


def _seconds(value: Any) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if float(value) > 0:
            return float(value)
    raise ValueError(f": a time limit must be a number of seconds above 0, not {value!r:.40}")


def _day(value: Any) -> Any:
    import datetime  # which `solve` need not wait for

    if isinstance(value, datetime.date):
        return value
    with suppress(ValueError):
        return datetime.datetime.strptime(_text(value), "%Y-%m-%d").date()
    raise ValueError(f": {value!r:.40} is not a day; give one such as 2026-03-02")


def _number_or_text(value: Any) -> int | str:
    return value if isinstance(value, int) else _text(value)


def _seed(value: Any) -> int | str:
    """A plain number stays one in JSON, as a drawn seed is."""
    text = str(_number_or_text(value))
    return int(text) if re.fullmatch("-?[1-9][0-9]{0,14}|0", text) else text


def whole(least: int) -> Type:
    def read(value: Any) -> int:
        with suppress(TypeError, ValueError, OverflowError):
            if (number := int(value)) >= least and (isinstance(value, str) or number == value):
                return number
        raise ValueError(f" must be a whole number from {least} up, not {value!r:.40}")

    return Type(read, {"type": "integer", "minimum": least})


def choice(names: Sequence[str]) -> Type:
    def read(value: Any) -> str:
        if _text(value).lower() not in names:
            raise ValueError(f" must be {either(names)}, not {value!r:.40}")
        return _text(value).lower()

    return Type(read, {"type": "string", "enum": list(names)})


def listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [value]


def many(split: Callable[[str], Sequence[str]]) -> Type:
    """A list of texts, or just one. Each is parted further by `split`."""

    def read(value: Any) -> tuple[str, ...]:
        return tuple(piece for each in listed(value) for piece in split(_text(each)))

    return Type(read, {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]}, True)


def _sources(value: Any) -> tuple[str, ...]:
    """The command gives a tuple, which is left whole: its items may be paths, with commas and spaces."""
    if names := value if isinstance(value, tuple) else ITEMS.read(value):
        return tuple(dict.fromkeys(names))
    raise ValueError(" is empty")


TEXT = Type(_text, {"type": "string"})
FLAG = Type(_flag, {"type": "boolean"})
SECONDS = Type(_seconds, {"type": "number", "exclusiveMinimum": 0})
DAY = Type(_day, {"type": "string", "format": "date"})
NUMBER_OR_TEXT = Type(_number_or_text, {"anyOf": [{"type": "string"}, {"type": "integer"}]})
SEED = NUMBER_OR_TEXT._replace(read=_seed)
ITEMS = many(items)
SOURCES = ITEMS._replace(read=_sources)  # the names of word lists
SPELLINGS = many(lambda text: [text])._replace(longest=10_000)  # each names a list, or is words as typed
