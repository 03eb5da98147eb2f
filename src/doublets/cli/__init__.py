"""The `doublets` command: parse, call the library, print."""

from doublets.cli.app import cli, main

__all__ = ["cli", "main"]
