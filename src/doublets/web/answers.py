"""The shapes of the answers, for /openapi.json. `payloads` makes them; the tests hold the two together."""

from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, Field

T = TypeVar("T")


class Refusal(BaseModel):
    error: str = Field(description="A code, such as bad-word, unknown-list, too-large or busy.")
    detail: str = Field(description="The cause and the way out.")


class Outcome(BaseModel):
    reason: Literal["no-neighbours", "disconnected", "blocked", "time-limit", "no-puzzle"] | None = Field(
        None, description="Present where the answer is no."
    )
    message: str | None = None


class Results(Outcome, Generic[T]):
    results: list[T]
    truncated: bool = Field(description="Whether a limit on time or size cut the results short.")


class Record(BaseModel):
    start: str | None
    end: str | None
    via: list[str] = []
    moves: list[str] = ["change"]
    tiles: list[str] = []


class Ladder(BaseModel):
    ladder: list[str]
    steps: int


class Row(BaseModel):
    word: str
    letters: list[str] = Field(description="The word's letters and tiles.")
    changed: list[int] = Field(description="The places, from 0, that the move to this word wrote.")


class Solved(Outcome, Record):
    method: str
    ladder: list[str] | None
    steps: int | None
    par: int | None
    optimal: bool
    bound: int | None
    expanded: int | None
    unlisted: list[str]
    rows: list[Row] = Field([], description="With `explain`.")
    notes: list[str] = Field([], description="With `explain`.")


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


class Puzzle(Record):
    format: int
    par: int
    ladder: list[str]
    solutions: int
    difficulty: Literal["easy", "medium", "hard"]
    date: str | None = None
    seed: int | str | None = None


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
    marks: int
    problems: list[Problem]
    unlisted: list[str]


class Hinted(Outcome):
    next: str | None
    move: str | None
    position: int | None
    steps_left: int | None
    back: int
    problems: list[Problem]
    unlisted: list[str]


class Played(Outcome, Record):
    rows: list[Row] = Field(description="The ladder so far, up to any slip.")
    ahead: list[Row] = Field(description="The Set Links and the end that are still to be reached.")
    slip: Problem | None = Field(description="Why a word of the answer was not played.")
    won: bool
    steps: int
    par: int | None
    marks: int
    full_marks: int
    best: list[Row] | None = Field(description="A shortest ladder, once the game is won or with `reveal`.")
    alphabet: list[str] = Field(description="What a keyboard needs; empty if that is too much for one.")


class PhonicsChain(Ladder, Record):
    format: int
    graphemes: list[list[str]]
    prompts: list[str]
    harder: list[str]
    seed: int | str


class Sheet(Outcome):
    notes: list[str] = Field(description="What to know before printing it.")


class Grapheme(BaseModel):
    name: str
    spelling: str
    example: str
    group: str


class WordList(BaseModel):
    name: str = Field(description="What to give as `words`.")
    kind: Literal["built-in", "served", "uploaded"]
    language: str | None
    notes: list[str]
    words: int | None = Field(None, description="How many an upload has.")
