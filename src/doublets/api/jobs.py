"""The table of jobs, from which come the commands, the routes and what `run` will do."""

from collections.abc import Callable
from enum import Flag, auto
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, get_args, get_origin

from doublets.api.answers import ResultList, Results, refusal
from doublets.api.context import Context
from doublets.api.request import Request
from doublets.errors import InputError, NoAnswerError, TimeLimitError


class Front(Flag):
    """Where a job is offered."""

    COMMAND = auto()  # a function of its name in cli/SUBJECT.py
    RUN = auto()  # a function of its name in api/SUBJECT.py, from a request and a context to an answer
    ROUTE = auto()  # that function, under /api/


_EVERYWHERE, _FOR_THE_PAGE = Front.COMMAND | Front.RUN | Front.ROUTE, Front.RUN | Front.ROUTE
_OFF_THE_WEB = Front.COMMAND | Front.RUN

# Each job's subject and fronts, in the order of `doublets --help`. A subject is imported on first use.
JOBS = {
    "solve": ("solve", _EVERYWHERE),
    "advice": ("solve", _FOR_THE_PAGE),
    "spellings": ("solve", _FOR_THE_PAGE),
    "fill": ("ladders", _EVERYWHERE),
    "fill_advice": ("ladders", _FOR_THE_PAGE),
    "ladders": ("ladders", _EVERYWHERE),
    "count": ("ladders", _EVERYWHERE),
    "drawing": ("ladders", _FOR_THE_PAGE),
    "compare": ("compare", _EVERYWHERE),
    "comparison": ("compare", _FOR_THE_PAGE),
    "watch": ("compare", _FOR_THE_PAGE),
    "generate": ("puzzles", _EVERYWHERE),
    "themes": ("puzzles", _EVERYWHERE),
    "check": ("marks", _EVERYWHERE),
    "tasks": ("tasks", _OFF_THE_WEB),
    "hint": ("game", _EVERYWHERE),
    "play": ("game", _EVERYWHERE),
    "lesson": ("lessons", _EVERYWHERE),
    "phonics": ("phonics", _EVERYWHERE),
    "graphemes": ("phonics", _FOR_THE_PAGE),
    "schemes": ("phonics", _FOR_THE_PAGE),
    "worksheet": ("worksheets", _EVERYWHERE),
    "phrases": ("worksheets", _EVERYWHERE),
    "book": ("publishing", Front.COMMAND),
    "picture": ("publishing", Front.COMMAND),
    "records": ("editor", _FOR_THE_PAGE),
    "amend": ("editor", _FOR_THE_PAGE),
    "words": ("words", _OFF_THE_WEB),
    "levels": ("words", _EVERYWHERE),
    "stats": ("words", _OFF_THE_WEB),
    "export": ("words", Front.COMMAND),
    "sweep": ("ladders", _OFF_THE_WEB),
    "bst": ("tree", Front.COMMAND),
    "serve": ("serve", Front.COMMAND),
    "site": ("site", Front.COMMAND),
}


def offered(front: Front) -> dict[str, str]:
    """The subject of each job that `front` offers, by the job's name."""
    return {name: subject for name, (subject, fronts) in JOBS.items() if front in fronts}


class Job(NamedTuple):
    """A job's function, whose annotations give its request's class and its answer's type."""

    function: Callable[[Any, Context], Any]

    @property
    def request(self) -> type[Request]:
        kind: type[Request] = self.function.__annotations__["request"]
        return kind

    @property
    def answer_type(self) -> Any:
        """The type of what `answer` gives, from which come OpenAPI and the page's types."""
        returned = self.function.__annotations__["return"]
        listed: Any = ResultList
        return listed[get_args(returned)] if getattr(returned, "__origin__", None) is Results else returned

    def answer(self, request: Request, context: Context) -> Any:
        """The job's answer as one value, also where the answer is no."""
        try:
            answer = self.function(request, context)
            return answer.listed(capped=context.capped) if isinstance(answer, Results) else answer
        except NoAnswerError as error:
            if get_origin(self.answer_type) is ResultList:
                return {"results": [], "truncated": isinstance(error, TimeLimitError), **refusal(error)}
            return {"notes": [], **refusal(error)}


@cache
def job(name: str, front: Front = Front.RUN) -> Job:
    if name not in (subjects := offered(front)):
        raise InputError(f"there is no job {name!r:.40}: choose from {', '.join(subjects)}")
    return Job(getattr(import_module(f"doublets.api.{subjects[name]}"), name))
