"""A command's options, made from the parameters of its job."""

import os
from collections.abc import Callable
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click

from doublets.api.context import Reading, WordOptions
from doublets.api.request import FLAG, REQUIRED, SOURCES, SPELLINGS, Parameter, Request
from doublets.cli.context import Files, is_file
from doublets.cli.output import as_flag
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.messages import Option

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
Given = dict[str, Any]  # the parameters that were given as options

_FILE = click.Path(readable=False)  # for completion; the readers say what is wrong with a file
_SOURCE = f"A SOURCE is {', '.join(BUILTIN_LISTS)}, a file, - or hunspell:NAME."

_READING = "Reading your own files"

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object per result.")


class _JobCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The job's own options come first, and those that most commands share under headings below."""
        headings: dict[str, list[tuple[str, str]]] = {"Options": [], "Words and moves": [], _READING: []}
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                is_shared = option.name in WordOptions.parameters and option.name != "time_limit"
                otherwise = _READING if option.name in Reading.parameters else "Options"
                headings["Words and moves" if is_shared else otherwise].append(record)
        for heading, records in headings.items():
            if records:
                with formatter.section(heading):
                    formatter.write_dl(records)


job_command = partial(click.command, cls=_JobCommand)


def output_option(text: str, *, required: bool = True) -> Decorator:
    return click.option("-o", "--output", metavar="FILE", required=required, type=_FILE, help=text)


def file_option(name: str, text: str) -> Decorator:
    """An option for one input file. A second is refused, where click would drop the first."""

    def only_one(_: click.Context, __: click.Parameter, paths: tuple[str, ...]) -> str | None:
        if len(paths) > 1:
            raise click.BadParameter("give one file only")
        return paths[0] if paths else None

    return click.option(name, metavar="FILE", type=_FILE, multiple=True, callback=only_one, help=text)


def pair_or_file(ends: tuple[str, ...], pairs: str | None) -> Given:
    """The `start` and `end` of a command that takes either two words or `--pairs`; none for the file."""
    if pairs is not None and ends:
        raise click.UsageError("--pairs cannot go with words: leave one out")
    if pairs is None and len(ends) != 2:
        command = click.get_current_context().command_path
        raise click.UsageError(f"give a start and an end, as in: {command} cat dog")
    return dict(zip(("start", "end"), ends, strict=False))


def _complete_source(_: click.Context, option: click.Parameter, typed: str) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    names = [CompletionItem(name) for name in _built_in(str(option.name)) if name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


def _built_in(option: str) -> list[str]:
    """The names that an option for word lists takes for something other than a file."""
    if option != "theme":
        return list(BUILTIN_LISTS)
    from doublets.puzzle import themes

    return [*themes(), *BUILTIN_LISTS]


def _option(name: str, parameter: Parameter) -> Decorator:
    """The option for a job's `parameter` of this `name`. The job checks the value, so click does not."""
    settings: dict[str, Any] = {"metavar": parameter.metavar, "multiple": parameter.type.many}
    about, default = parameter.about, parameter.default
    if parameter.type is FLAG:
        settings["is_flag"] = True
    elif choices := parameter.type.schema.get("enum"):
        settings["type"] = click.Choice(choices, case_sensitive=False)
    elif parameter.type in (SOURCES, SPELLINGS):
        settings["shell_complete"] = _complete_source
    elif parameter.metavar in ("FILE", "SOURCE"):
        settings["type"] = _FILE
    if name == "words":
        about, default = f"{about} {_SOURCE}", f"$DOUBLETS_WORDS or {default[0]}"
    if default and default is not REQUIRED:
        about += f"  [default: {','.join(default) if isinstance(default, tuple) else default}]"
    return click.option(as_flag(Option(name)), required=default is REQUIRED, help=about, **settings)


def job_options(request: type[Request], *others: str) -> Decorator:
    """Give a command an option for each of a request's parameters but `others`, and one for JSON.

    The command is passed those that were `given`, and a `context` that reads the files that they name.
    """
    parameters = {name: each for name, each in request.parameters.items() if name not in others}

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def run(**values: Any) -> Any:
            given = {
                name: value for name in parameters if (value := values.pop(name)) not in (None, False, ())
            }
            own = {name: values.pop(name, given.get(name)) for name in Reading.parameters}
            reading = Reading(**own).options()
            # Not click's envvar, which would split a path at its spaces.
            if "words" not in given and (words := os.environ.get("DOUBLETS_WORDS")):
                given["words"] = (words,)
            lists = [
                source
                for name, sources in given.items()
                if parameters[name].type in (SOURCES, SPELLINGS)
                for source in sources
                if source not in BUILTIN_LISTS and (name not in ("theme", "through") or is_file(source))
            ]
            if not lists and (name := "column" if reading.column else "layout" if reading.layout else None):
                raise click.UsageError(f"--{name} cannot go with a built-in list: leave one out")
            context = Files(reading, lists)
            if "exclude" in given:
                given["exclude"] = context.excluded(given["exclude"])
            if "phrases" in given:
                given["phrases"] = context.phrases(given["phrases"])
            return command(**values, given=given, context=context)

        options = [_option(name, each) for name, each in (parameters | Reading.parameters).items()]
        decorated: Callable[..., Any] = run
        for option in reversed([*options, json_option]):
            decorated = option(decorated)
        return decorated

    return decorate
