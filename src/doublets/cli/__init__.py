"""The `doublets` command: parse, call the library, print."""

import gc
import io
import os
import sys

# Python looks for garbage after every 700 new objects. Importing and reading rows make many, and no garbage.
_YOUNG_OBJECTS = 50_000


def main() -> None:
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):  # the same bytes in every locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(_YOUNG_OBJECTS)
    try:
        from doublets.cli.app import cli  # in here, since importing is most of a short run

        cli(prog_name="doublets")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # spares Python a last search for garbage
