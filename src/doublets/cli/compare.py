"""The command `compare`."""

from collections import defaultdict
from itertools import chain

import click

from doublets.api import compare as jobs
from doublets.api.batch import Batch
from doublets.cli.batch import answered, bad_row
from doublets.cli.context import Files
from doublets.cli.options import Given, file_option, job_command, job_options, output_option, pair_or_file
from doublets.cli.output import Exit, emit, exit_for, note, plain, say, table, tell
from doublets.files.writing import refuse_overwrite, replacing
from doublets.messages import counted

_COLUMNS = ("method", "steps", "par", "expanded", "seconds")


@job_command(short_help="Compare search methods, and draw what each looked at.")
@click.argument("ends", nargs=-1, metavar="START END")
@file_option("--pairs", "Compare them on each row of a file, or of -, and sum up.")
@output_option("Also draw what each method looked at, in an .svg file.", required=False)
@job_options(jobs.Methods)
def compare(
    ends: tuple[str, ...], pairs: str | None, output: str | None, as_json: bool, given: Given, context: Files
) -> Exit:
    """Search from START to END by each method. Expanded is how many words a method looked at.

    \b
    Examples:
      doublets compare rains plain
      doublets compare cat dog --methods bfs,astar -o search.svg
    """
    given |= pair_or_file(ends, pairs)
    if pairs is not None:
        if output is not None:
            raise click.UsageError("--pairs cannot go with -o: leave one out")
        methods, rows = jobs.Methods(**given), context.records(pairs)
        return _show_rows(jobs.compare_rows(methods, context, rows), len(rows), as_json)

    request = jobs.Compare(**given)
    if output is not None:
        if not output.lower().endswith(".svg"):
            raise click.UsageError("the picture is SVG: give -o a name that ends in .svg")
        refuse_overwrite(output, context.inputs)
        picture = jobs.comparison(request, context)["svg"]
        with replacing(output) as stream:
            stream.write(picture.encode())
        note(f"wrote {output}")
    runs = list(jobs.compare(request, context))
    if as_json:
        for run in runs:
            emit(run)
    else:
        say(table(_COLUMNS, [[run.get(column) for column in _COLUMNS] for run in runs]))
        context.note(run["message"] for run in runs if "message" in run)
    return Exit.DONE if any(run["ladder"] for run in runs) else min(exit_for(run["reason"]) for run in runs)


def _show_rows(batch: Batch, total: int, as_json: bool) -> Exit:
    by_method: dict[str, list[jobs.Compared]] = defaultdict(list)
    bad = 0
    # With threads, each method's seconds would include those of other rows.
    for row in chain.from_iterable(answered(batch, total, threads=False)):
        bad += "error" in row
        runs = row.pop("runs", [])
        for run in runs:
            by_method[run["method"]].append(run)
        if as_json:
            emit(*(run | row for run in runs or [{}]))
        else:
            say(_one_line(runs) if runs else bad_row(row))
    if by_method:
        # Among JSON lines a table would be in a program's way.
        (tell if as_json else say)(f"\n{_summary(by_method)}")
    tell(counted(total, "row") + (f": {bad:,} bad" if bad else ""))
    return Exit.BAD_INPUT if bad else Exit.DONE


def _one_line(runs: list[jobs.Compared]) -> str:
    if runs[0]["par"] is None:
        return plain(runs[0]["message"])
    results = (
        f"{run['method']} {counted(run['steps'] or 0, 'step')}, {run['expanded']:,} expanded"
        if run["ladder"]
        else f"{run['method']} out of time"
        for run in runs
    )
    return f"{runs[0]['start']} to {runs[0]['end']}: {'; '.join(results)}"


def _summary(by_method: dict[str, list[jobs.Compared]]) -> str:
    """The means are over the pairs that the method solved."""
    rows = []
    for method, runs in by_method.items():
        solved = [run for run in runs if run["ladder"]]
        totals = sum(run["steps"] or 0 for run in solved), sum(run["expanded"] or 0 for run in solved)
        means = (total / len(solved) if solved else None for total in totals)
        at_par = sum(run["steps"] == run["par"] for run in solved)
        shown = (None if mean is None else f"{mean:,.1f}" for mean in means)
        rows.append([method, len(solved), at_par, *shown, sum(run["seconds"] or 0.0 for run in runs)])
    return table(("method", "solved", "at par", "mean steps", "mean expanded", "seconds"), rows)
