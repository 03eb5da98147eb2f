"""Helpers that several test files share."""

import json
import shlex
import signal
import sys

from click.testing import CliRunner

# Options for `Popen`. Tests run as a background job ignore Ctrl-C, and their children would inherit that.
HEEDING_CTRL_C = (
    {} if sys.platform == "win32" else {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
)


def run_command(line, *more, stdin=None):
    """Returns click's result (`exit_code`, `stdout`, `stderr`), and `json()` for the printed objects."""
    from doublets.cli.app import cli

    result = CliRunner().invoke(cli, [*shlex.split(line), *map(str, more)], stdin, catch_exceptions=False)
    result.json = lambda: [json.loads(line) for line in result.stdout.splitlines()]
    return result
