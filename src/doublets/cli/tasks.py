"""The command `tasks`."""

from doublets.api import tasks as jobs
from doublets.cli.context import Files
from doublets.cli.options import Given, job_command, job_options
from doublets.cli.output import Exit, show_each


@job_command(short_help="Make tasks for language models, in two splits.")
@job_options(jobs.OrderTasks, *jobs.UNSTATED)
def tasks(as_json: bool, given: Given, context: Files) -> Exit:
    """Print word-ladder tasks as JSON Lines, each with its prompt and its key.

    Add each reply as response, and mark the file with check --strict --answers.

    \b
    Example:
      doublets tasks --count 100 --test 20 --impossible 10 --seed 1
    """
    return show_each(jobs.tasks(jobs.OrderTasks(**given), context), True, str)
