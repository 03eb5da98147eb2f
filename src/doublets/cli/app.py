"""The group of commands, and how a run ends."""

import errno
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from doublets import __version__
from doublets.api.jobs import Front, offered
from doublets.cli.output import Exit, as_flag, exit_for, silence, tell
from doublets.errors import DoubletsError, NoAnswerError

COMMANDS = offered(Front.COMMAND)


def _fail(message: object, status: Exit) -> NoReturn:
    text = message.message.worded(as_flag) if isinstance(message, DoubletsError) else str(message)
    tell(f"error: {text}" if status is Exit.BAD_INPUT else text)
    sys.exit(status)


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


class _App(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"doublets.cli.{COMMANDS[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except OSError as error:  # caught here, since click would call a closed pipe a failure
            silence(sys.stdout)
            if not _is_closed_pipe(error):  # a full disk, say
                _fail(error, Exit.BAD_INPUT)
            return Exit.DONE

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        # On Windows click would take the pattern in `--match d??s` for the names of files.
        kwargs |= {"standalone_mode": False, "windows_expand_args": False}
        try:
            sys.exit(super().main(*args, **kwargs) or Exit.DONE)
        except click.exceptions.NoArgsIsHelpError as error:
            tell(error.format_message())
            sys.exit(Exit.BAD_INPUT)
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "doublets"
            _fail(f"{error.format_message().rstrip('.')} (see '{command} --help')", Exit.BAD_INPUT)
        except click.Abort:
            sys.exit(Exit.INTERRUPTED)
        except NoAnswerError as error:
            _fail(error, exit_for(error.reason))
        except DoubletsError as error:
            _fail(error, Exit.BAD_INPUT)
        except MemoryError:
            _fail("out of memory: use a smaller list, or fewer kinds of move", Exit.BAD_INPUT)
        except OSError as error:  # while printing help, say
            silence(sys.stdout)
            _fail(error, Exit.BAD_INPUT)


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from doublets.kernel import kernel_kind
        from doublets.lexicon.word_data import data_version

        click.echo(f"doublets {__version__} ({kernel_kind()} kernel, word data {data_version()})")
        ctx.exit()


@click.group(
    "doublets", cls=_App, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the versions of the program and its words, and which kernel runs.",
)
def cli() -> None:
    """Word ladders: turn one word into another, a letter at a time.

    \b
    Examples:
      doublets solve lead gold
      doublets generate --count 5
    """
