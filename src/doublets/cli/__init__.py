"""The `doublets` command: it parses, calls a job of `api/`, and prints.

Start at `app.py`, the group of commands. Each command is in the file for its subject, as its job is.
`options.py` makes its options from the job's request, and `output.py` and `batch.py` print its answers.
"""

import gc
import io
import os
import sys

# Python looks for garbage after every 700 new objects. Importing and reading rows make many, and no garbage.
_YOUNG_OBJECTS = 50_000
_INTERRUPTED = 130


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
    except (KeyboardInterrupt, SystemExit) as ending:
        if isinstance(ending, SystemExit) and ending.code != _INTERRUPTED:
            raise
        os._exit(_INTERRUPTED)  # an ordinary exit would wait for a batch's threads
    finally:
        gc.freeze()  # spares Python a last search for garbage
