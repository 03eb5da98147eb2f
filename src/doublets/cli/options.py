"""Options and argument types that several commands share."""

import codecs
import re
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any

import click
from click.core import ParameterSource

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*decorators: Decorator) -> Decorator:
    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def bundled(name: str, kind: type) -> Decorator:
    """Pass the options that are fields of a dataclass to the command as one argument."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def run(**values: Any) -> Any:
            bundle = kind(**{field.name: values.pop(field.name) for field in fields(kind)})
            return command(**values, **{name: bundle})

        return run

    return decorate


def split_commas(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    """For a repeatable option whose values are `a,b`."""
    return tuple(item for value in values for item in value.replace(",", " ").split())


def known_encoding(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name) and name
    except LookupError:
        raise click.BadParameter(
            f"{name!r} is not an encoding: try utf-8, utf-16, latin-1 or cp1252"
        ) from None


def language_code(_: click.Context, __: click.Parameter, code: str | None) -> str | None:
    if code is not None and not re.fullmatch(r"[a-zA-Z]{2,3}([-_.@][-\w.@]*)?", code):
        raise click.BadParameter(f"{code!r} is not a language code, such as tr or de")
    return code


def _seed(_: click.Context, __: click.Parameter, text: str | None) -> int | str | None:
    from doublets.chance import read_seed  # which `solve` need not wait for

    return None if text is None else read_seed(text)


def was_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE


def refuse_with(what: str, *names: str) -> None:
    """Refuse any of the named options that was given, since it cannot go with `what`."""
    for parameter in click.get_current_context().command.params:
        if parameter.name in names and was_given(parameter.name):
            raise click.UsageError(f"{max(parameter.opts, key=len)} cannot go with {what}: leave one out")


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object per result.")

seed_option = click.option(
    "--seed",
    metavar="S",
    callback=_seed,
    help="Any number or text; the same one gives the same result.",
)


def time_limit_option(text: str = "For the search through Set Links.  [default: 10]") -> Decorator:
    return click.option(
        "--time-limit",
        metavar="SECONDS",
        type=float,
        help=text,
    )


def output_option(text: str) -> Decorator:
    return click.option(
        "-o", "--output", metavar="FILE", required=True, type=click.Path(readable=False), help=text
    )


def file_option(name: str, text: str) -> Decorator:
    """An option for one input file. A second is refused, where click would drop the first."""

    def only_one(_: click.Context, __: click.Parameter, paths: tuple[str, ...]) -> str | None:
        if len(paths) > 1:
            raise click.BadParameter("give one file only")
        return paths[0] if paths else None

    kind = click.Path(readable=False)  # for completion; the readers say what is wrong with a file
    return click.option(name, metavar="FILE", type=kind, multiple=True, callback=only_one, help=text)
