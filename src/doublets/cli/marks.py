"""The command `check`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import click

from doublets.api import marks as jobs
from doublets.cli.batch import show_batch
from doublets.cli.context import Files
from doublets.cli.options import Given, file_option, job_command, job_options
from doublets.cli.output import Exit, plain, show, table, tell
from doublets.files.fields import answer_fields
from doublets.files.numbers import to_number
from doublets.files.record import SAVED
from doublets.messages import counted
from doublets.puzzle import Problem

_MOST_LABEL = 60
# What `generate` writes beside a puzzle says nothing of whose answer this is.
_GENERATED = SAVED.keys() - {"date", "number"} | {"prompt", "split", "ladders", "unlisted"}


@job_command(short_help="Mark an answer, or a whole class's.")
@click.argument("answer", nargs=-1, metavar="WORD...")
@file_option("--answers", "Mark each row of a table or JSON Lines file, or of -.")
@job_options(jobs.CheckRows)
def check(answer: tuple[str, ...], answers: str | None, as_json: bool, given: Given, context: Files) -> Exit:
    """Mark a ladder. Any right one is right, less a mark for each step over the par to meet.

    \b
    Examples:
      doublets check head heal teal tell tall tail
      doublets check cat cot dot dog --puzzle cat,dog
    """
    if answers is not None:
        if answer:
            raise click.UsageError("--answers cannot go with an answer's words: leave one out")
        request, (rows, total) = jobs.CheckRows(**given), context.stream(answers)
        verdicts = jobs.check_rows(request, context, rows, "standard input" if answers == "-" else answers)
        groups = defaultdict[Any, list[float]](lambda: [0, 0, 0.0])  # rows, right answers and rewards

        def outcome(verdict: Any) -> str:
            if request.by:
                value = verdict["input"].get(
                    request.by, verdict[request.by] if request.by in jobs.BY_VERDICT else None
                )
                group = groups[value if isinstance(value, int | float | None) else plain(str(value))]
                group[:] = group[0] + 1, group[1] + verdict["valid"], group[2] + verdict["reward"]
            return _outcome(verdict)

        status = show_batch(verdicts, total, outcome, None if as_json else _one_line)
        if request.by and groups:
            tell(_by_value(request.by, groups))
        return status
    for name in sorted(given.keys() - jobs.MarkOptions.parameters.keys()):
        raise click.UsageError(f"--{name} names one of a file's fields: give --answers too")
    if not answer:
        raise click.UsageError("give the words of an answer, as in: doublets check cat cot dot")
    verdict = jobs.check(jobs.Check(answer=(" ".join(answer),), **given), context)
    show(verdict, as_json, lambda _: "\n  ".join([_summary(verdict), *faults(verdict["problems"])]))
    return Exit.DONE if verdict["valid"] else Exit.NO


def _by_value(field: str, groups: dict[Any, list[float]]) -> str:
    """Numbers come first, in order, then texts, and last the rows with no value."""

    def order(value: Any) -> tuple[bool, bool, Any]:
        number = to_number(value) if isinstance(value, str) else value
        return value is None, number is None, (value or "") if number is None else number

    rows = [
        [None if value in (None, "") else str(value), int(count), int(right), f"{rewards / count:.3f}"]
        for value in sorted(groups, key=order)
        for count, right, rewards in [groups[value]]
    ]
    return table([plain(field), "rows", "right", "mean reward"], rows)


def _outcome(verdict: jobs.Marked) -> str:
    return "right" if verdict["valid"] else "wrong"


def _summary(verdict: jobs.Marked) -> str:
    facts = [
        counted(verdict["steps"], "step") if verdict["par_to_meet"] is not None else "no ladder"
    ] * verdict["valid"]
    par, everyday, to_meet = verdict["par"], verdict["everyday_par"], verdict["par_to_meet"]
    if par is not None and (to_meet or 0) > (everyday or par):
        facts.append(f"par {to_meet} by the key ({par} at best)")
    elif par is not None and everyday is None:
        facts.append(f"par {par} with rare words")
    elif par is not None and everyday is not None:
        facts.append(f"par {everyday}" + (f" ({par} with rare words)" if par < everyday else ""))
    return f"{_outcome(verdict)}: {', '.join([*facts, counted(verdict['marks'], 'mark')])}"


def faults(problems: Sequence[Problem]) -> Iterator[str]:
    for problem in problems:
        yield plain(f"step {problem.step}: {problem.message}" if problem.step else problem.message)


def _one_line(verdict: Any) -> str:
    given = verdict["input"]
    answers = {header for headers in answer_fields(given) for header in headers}
    own = [
        str(value) for key, value in given.items() if key not in _GENERATED | answers and value is not None
    ]
    label = plain(", ".join(filter(None, own)))[:_MOST_LABEL] or f"line {verdict['line']}"
    puzzle = f" ({verdict['start']} to {verdict['end']})" if verdict["start"] else ""
    return "; ".join([f"{label}{puzzle}: {_summary(verdict)}", *faults(verdict["problems"])])
