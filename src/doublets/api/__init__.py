"""Each job as one request and one function that gives its JSON.

The command, the server and a browser's worker only translate to and from these. Nothing here needs click,
FastAPI, pydantic or a thread.

>>> run("count", {"start": "cold", "end": "warm"})["count"]
6
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from doublets.api.context import Context
from doublets.api.parameters import Request
from doublets.api.results import Json, Results, refusal
from doublets.errors import InputError, NoAnswerError, TimeLimitError

__all__ = ["Context", "run"]

# The jobs that take and give nothing but JSON, and the module of each, which is imported when it is needed.
JOBS = {
    "lesson": "lesson",
    **dict.fromkeys(["solve", "ladders", "count", "drawing", "levels", "sweep", "spellings"], "solving"),
    "fill": "filling",
    **dict.fromkeys(["compare", "comparison"], "comparing"),
    **dict.fromkeys(["words", "stats"], "analysis"),
    **dict.fromkeys(["generate", "themes"], "setting"),
    **dict.fromkeys(["check", "hint", "play"], "playing"),
    **dict.fromkeys(["phonics", "graphemes", "schemes"], "phonics"),
    "worksheet": "worksheet",
    **dict.fromkeys(["records", "amend"], "editing"),
}


class Job(NamedTuple):
    function: Callable[[Any, Context], Json | Results]
    request: type[Request]

    def answer(self, request: Request, context: Context) -> Json:
        """One JSON object, also where the answer is no."""
        try:
            answer = self.function(request, context)
            return answer.json(context) if isinstance(answer, Results) else answer
        except NoAnswerError as error:
            if self.function.__annotations__["return"] is Results:
                return {"results": [], "truncated": isinstance(error, TimeLimitError)} | refusal(error)
            return {"notes": []} | refusal(error)


@cache
def job(name: str) -> Job:
    if name not in JOBS:
        raise InputError(f"there is no job {name!r:.40}: choose from {', '.join(JOBS)}")
    function = getattr(import_module(f"doublets.api.{JOBS[name]}"), name)
    return Job(function, function.__annotations__["request"])


def run(name: str, parameters: Mapping[str, Any], context: Context | None = None) -> Json:
    """Do the job of a route, with that route's parameters. Bad input raises InputError.

    A `context` keeps its indexes from one job to the next, and may offer lists besides the built-in ones.
    """
    context = context or Context()
    return job(name).answer(job(name).request.parse(parameters, capped=context.capped), context)
