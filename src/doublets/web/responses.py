"""The shapes of the answers, for /openapi.json. `api` makes them; the tests hold the two together."""

from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, get_type_hints

from pydantic import BaseModel, Field, create_model

from doublets.records import record

T = TypeVar("T")


class Refusal(BaseModel):
    error: str = Field(description="A code, such as bad-word, unknown-list, too-large or busy.")
    detail: str = Field(description="The cause and the way out.")


REFUSED: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal, "description": "Refused"}}


class Outcome(BaseModel):
    reason: Literal["no-neighbours", "disconnected", "blocked", "time-limit", "no-puzzle"] | None = Field(
        None, description="Present where the answer is no."
    )
    message: str | None = None


class Results(Outcome, Generic[T]):
    results: list[T]
    truncated: bool = Field(description="Whether a limit on time or size cut the results short.")
    notes: list[str] = []


def _record(name: str, *only: str) -> Any:
    """A model of some of the record's fields, or of all that are saved."""
    types = get_type_hints(record.Record)
    fields: dict[str, Any] = {
        field: (types[field], Field(each.default, description=each.metadata["about"]))
        for field, each in record.SAVED.items()
        if field in only or not only
    }
    return create_model(name, **fields)


Puzzle = _record("Puzzle")
if TYPE_CHECKING:
    Record = BaseModel
else:
    Record = _record("Ends", "start", "end", "via", "moves", "tiles")


class Ladder(BaseModel):
    ladder: list[str]
    steps: int


class Spelled(BaseModel):
    word: str
    letters: list[str] = Field(description="The word's letters and tiles.")
    changed: list[int] = Field(description="The places, from 0, that the move to this word wrote.")


class Advice(BaseModel):
    change: dict[str, str | list[str]] = Field(description="Parameters that, so changed, give a ladder.")
    steps: int
    message: str


class Visit(BaseModel):
    word: str
    parent: str | None
    steps: int
    score: int | None = Field(None, description="For astar and greedy.")
    side: Literal["start", "end"] = Field(description="The end that `parent` and `steps` lead back to.")
    crude: bool = Field(False, description="Whether the word is unfit to show to a class.")


class Solved(Outcome, Record):
    method: str
    ladder: list[str] | None
    steps: int | None
    par: int | None
    optimal: bool
    bound: int | None
    expanded: int | None
    unlisted: list[str]
    rows: list[Spelled] = Field([], description="With `explain`.")
    notes: list[str] = Field([], description="With `explain`.")
    advice: list[Advice] = Field([], description="With `explain`: what to try next.")
    trace: list[Visit] = Field([], description="With `trace`: the words in the order taken.")
    truncated: bool = Field(False, description="Whether a limit on time or size cut the trace short.")


class Filling(Ladder):
    rows: list[Spelled] = Field([], description="With `explain`.")


class Filled(Results[Filling]):
    slot: int | None = Field(None, description="With no ladder, the slot that cannot be met, from 1.")


class Run(Outcome, Record):
    method: str
    steps: int | None
    par: int | None
    expanded: int | None
    seconds: float | None
    ladder: list[str] | None


class Pictured(Outcome):
    svg: str | None = None
    notes: list[str] = []


class Spellings(BaseModel):
    word: str
    near: list[str]


class Counted(Outcome, Record):
    steps: int | None
    count: int
    unlisted: list[str]


class Drawn(BaseModel):
    layers: list[list[str]]
    links: list[list[str]] = Field(description="Pairs of words, each from one layer to the next.")
    truncated: bool


class Level(BaseModel):
    depth: int
    words: list[str]


class Theme(BaseModel):
    theme: str
    words: list[str]


class Problem(BaseModel):
    code: str
    step: int | None
    word: str | None
    message: str


class Checked(Record):
    answer: list[str]
    valid: bool
    steps: int
    par: int | None
    everyday_par: int | None
    par_to_meet: int | None
    marks: int
    problems: list[Problem]
    unlisted: list[str]


class Hinted(Outcome):
    next: str | None
    move: str | None
    position: int | None
    steps_left: int | None
    back: int
    rare: bool
    problems: list[Problem]
    unlisted: list[str]


class Played(Outcome, Record):
    rows: list[Spelled] = Field(description="The ladder so far, up to any slip.")
    ahead: list[Spelled] = Field(description="The Set Links and the end that are still to be reached.")
    slip: Problem | None = Field(description="Why a word of the answer was not played.")
    won: bool
    steps: int
    par: int | None
    everyday_par: int | None
    marks: int
    full_marks: int
    best: list[Spelled] | None = Field(
        description="An everyday ladder, once the game is won or with `reveal`."
    )
    rare: list[str] = Field(description="The rare words in `best`, where no everyday ladder exists.")
    alphabet: list[str] = Field(description="What a keyboard needs; empty if that is too much for one.")


class Records(Outcome):
    results: list[Puzzle] = []  # type: ignore[valid-type]
    notes: list[str]
    classroom: dict[str, Any] | None = Field(None, description="The settings of a sheet that the page saved.")


class Amended(BaseModel):
    puzzle: Puzzle | None  # type: ignore[valid-type]
    problems: list[Problem]


class Sheet(Outcome):
    notes: list[str] = Field(description="What to know before printing it.")
    complete: bool = Field(False, description="Whether it has as many puzzles as were asked for.")
    pages: int | None = Field(None, description="How many a pupil gets, which leaves out the key.")
    puzzles: list[Puzzle] = Field([], description="Solved, and with their clues.")  # type: ignore[valid-type]


class Grapheme(BaseModel):
    name: str
    spelling: str
    example: str
    group: str


class SchemeStep(BaseModel):
    upto: str = Field(description="What to give as `upto`.")
    label: str
    group: str
    graphemes: list[str] = Field(description="Those that are new at this step.")
    focus: list[str]
    has_chain: bool = Field(description="Whether the common words give a chain with its focus.")


class Scheme(BaseModel):
    name: str = Field(description="What to give as `scheme`.")
    label: str
    accent: Literal["us", "uk"]
    steps: list[SchemeStep]


class WordList(BaseModel):
    name: str = Field(description="What to give as `words`.")
    kind: Literal["built-in", "served", "uploaded"]
    language: str | None
    notes: list[str]
    words: int | None = Field(None, description="How many an upload has.")
    sample: list[str] | None = Field(None, description="A few of an upload's words.")
    columns: list[str] | None = Field(
        None, description="An uploaded table's headers, empty where it has none."
    )
    listing: list[str] | None = Field(None, description="All of an upload's words, if asked for.")
