"""The jobs: what the command, the server and a browser's worker all do. Those only translate.

Start at `jobs.py`, the table of them. A job is a function from a request and a context to an answer, and the
three stand together in the file for their subject, such as `solve.py`. `request.py` says how parameters are
declared, `context.py` what a front end lends a job, and `answers.py` what answers share. Nothing here needs a
compiled package or a thread, so that Pyodide can run it.

>>> run("count", {"start": "cold", "end": "warm"})["count"]
6
"""

from collections.abc import Mapping
from typing import Any

from doublets.api.answers import as_json
from doublets.api.context import Context
from doublets.api.jobs import job
from doublets.messages import as_keyword

__all__ = ["Context", "run"]


def run(name: str, parameters: Mapping[str, Any], context: Context | None = None) -> dict[str, Any]:
    """Do the job of that `name` with a route's `parameters`, and give its JSON. Bad input raises InputError.

    A `context` keeps its indexes from one job to the next, and may offer lists besides the built-in ones.
    """
    context, chosen = context or Context(), job(name)
    answer: dict[str, Any] = as_json(
        chosen.answer(chosen.request.parse(parameters, capped=context.capped), context), as_keyword
    )
    return answer
