"""Helpers that several test files share."""

import json
import shlex

from click.testing import CliRunner


def run_command(line, *more, stdin=None):
    """Returns click's result (`exit_code`, `stdout`, `stderr`), and `json()` for the printed objects."""
    from doublets.cli.app import cli

    result = CliRunner().invoke(cli, [*shlex.split(line), *map(str, more)], stdin, catch_exceptions=False)
    result.json = lambda: [json.loads(line) for line in result.stdout.splitlines()]
    return result
