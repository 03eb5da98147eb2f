"""Helpers that several test files share."""

import json
import shlex
import signal
import sys

from click.testing import CliRunner

from doublets.lexicon.source import Source

# Options for `Popen`. Tests run as a background job ignore Ctrl-C, and their children would inherit that.
HEEDING_CTRL_C = (
    {} if sys.platform == "win32" else {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
)


class Ranked(Source):
    """A list whose words have the given obscurity."""

    def __init__(self, obscurity):
        self.obscurity = obscurity

    def sizes(self):
        return set(map(len, self.obscurity))

    def shelf(self, letters):
        return {word: cost for word, cost in self.obscurity.items() if len(word) == letters}


def run_command(line, *more, stdin=None):
    """Returns click's result (`exit_code`, `stdout`, `stderr`), and `json()` for the printed objects."""
    from doublets.cli.app import cli

    result = CliRunner().invoke(cli, [*shlex.split(line), *map(str, more)], stdin, catch_exceptions=False)
    result.json = lambda: [json.loads(line) for line in result.stdout.splitlines()]
    return result
