"""The parameters that several routes share. They are named as the commands' options are."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from doublets.chance import read_seed
from doublets.errors import InputError
from doublets.limits import SEARCH_SECONDS
from doublets.records import split_words

MOST_ITEMS = 5_000
_MOST_CHARACTERS = 100_000


def _parted(split: Callable[[str], list[str]]) -> BeforeValidator:
    """Take a list, or one string; and part each string further."""

    def part(value: Any) -> Any:
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            return value
        if len(items) > MOST_ITEMS or sum(map(len, items)) > _MOST_CHARACTERS:
            raise ValueError(f"give at most {MOST_ITEMS:,} items, of {_MOST_CHARACTERS:,} characters in all")
        return [piece for item in items for piece in split(item)]

    return BeforeValidator(part, json_schema_input_type=list[str] | str)


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Word = Annotated[str, Field(max_length=1_000)]
Items = Annotated[
    tuple[str, ...], Field(max_length=MOST_ITEMS), _parted(lambda text: text.replace(",", " ").split())
]
# As people write a ladder: arrows part its words too.
Chain = Annotated[tuple[str, ...], Field(max_length=MOST_ITEMS), _parted(split_words)]
Chains = Annotated[tuple[Chain, ...], Field(max_length=1_000), BeforeValidator(_one_or_more)]
Seed = Annotated[Word | int, AfterValidator(read_seed)]
ListNames = Annotated[Items, Field(min_length=1, max_length=8)]


def field_name(name: str) -> str:
    """`time-limit`, as the option is spelled, is `time_limit` too."""
    return name.replace("-", "_")


def given_twice(name: str) -> InputError:
    return InputError(f"{name!r:.40} is given twice: leave one out", "bad-parameter")


class Ask(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _either_spelling(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        values: dict[str, Any] = {}
        for name, value in given.items():
            if values.setdefault(field_name(name), value) is not value:
                raise given_twice(name)
        return values


class WordsAsk(Ask):
    # Whether the search keeps off the avoided words itself, and so can blame them.
    search_avoids: ClassVar[bool] = False

    words: ListNames = Field(("standard",), description="Lists that the server knows, joined. Never a path.")
    add: Items = Field((), description="Allow these words too.")
    avoid: Items = Field((), description="Forbid these words.")
    allow_offensive: bool = Field(False, description="Put back what the built-in lists hold out.")
    moves: Items = Field(("change",), description="Of change, add, drop and anagram.")
    tiles: Items = Field((), max_length=100, description="Letter groups that count as one letter.")
    time_limit: float = Field(SEARCH_SECONDS, gt=0, le=SEARCH_SECONDS, description="Seconds of search.")
