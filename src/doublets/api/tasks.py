"""Tasks for language models: `tasks`."""

from doublets import puzzle
from doublets.api.answers import Results
from doublets.api.context import Context
from doublets.api.puzzles import PlayerOptions, seed, seed_note
from doublets.api.request import NUMBER_OR_TEXT, parameter, whole
from doublets.errors import InputError
from doublets.messages import Message, Option
from doublets.puzzle.model_tasks import LETTERS, STEPS, Task

# A task names one list, and says nothing else of its rules, so these would be lost on whoever marks it.
UNSTATED = ("add", "avoid", "allow_offensive", "fold_accents", "moves", "tiles")


class OrderTasks(PlayerOptions):
    count: int = parameter(whole(1), "How many tasks.", "N")
    letters: int | str = parameter(NUMBER_OR_TEXT, "Letters a word.", "N|N-M", default=LETTERS)
    steps: int | str = parameter(NUMBER_OR_TEXT, "Steps in a shortest ladder.", "N|N-M", default=STEPS)
    test: int = parameter(
        whole(0), "So many of them have the split test, and the rest train.", "N", default=0
    )
    impossible: int = parameter(whole(0), "So many of them have no ladder.", "N", default=0)
    seed: int | str | None = seed()


def tasks(request: OrderTasks, context: Context) -> Results[Task]:
    """Prompts for a language model, with their keys, spread evenly over the sizes and steps."""
    request.refuse("a task, whose rules are fixed", *UNSTATED)
    if len(request.words) > 1:
        raise InputError(Message("a task names one word list", ["give ", Option("words"), " once"]))
    made = context.call(puzzle.tasks, request, graph=context.graph(request))
    if request.seed is None and made.seed is not None:
        context.note([seed_note(made.seed)])
    named = (Task({**task, "words": request.words[0]}) for task in made)  # a file by its path, not its name
    return Results(named, shortfall=made.shortfall, notes=made.notes)
