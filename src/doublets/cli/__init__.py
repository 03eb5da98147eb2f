"""The `doublets` command: parse, call the library, print."""

import io
import os
import sys


def main() -> None:
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):  # the same bytes in every locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        from doublets.cli.app import cli  # in here, since importing is most of a short run

        cli(prog_name="doublets")
    except KeyboardInterrupt:
        sys.exit(130)
