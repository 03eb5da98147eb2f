"""`phonics`."""

from typing import Any

from pydantic import Field

from doublets.payloads import Payload
from doublets.payloads.phonics import chain_payload
from doublets.phonics.generate import batch
from doublets.web import answers
from doublets.web.asks import Items, ListNames, Seed, Word, WordsAsk
from doublets.web.lanes import Pace
from doublets.web.routes.results import batched
from doublets.web.routing import Desk, Route

MOST_CHAINS = 100


class PhonicsAsk(WordsAsk):
    words: ListNames = Field(("common",), description="Lists that the server knows, joined.")
    graphemes: Items = Field(description="What has been taught.", examples=[["s", "a", "t", "p", "i", "n"]])
    steps: int = Field(8, ge=1, le=100)
    focus: Word | None = Field(None, description="Work this grapheme in often. It counts as taught.")
    count: int = Field(1, ge=1)
    seed: Seed | None = None


def phonics(desk: Desk, ask: PhonicsAsk) -> Payload:
    """Chains in which one taught sound changes at a time."""

    def make(count: int) -> tuple[list[Payload], str | None]:
        found = batch(
            desk.graph,
            ask.graphemes,
            steps=ask.steps,
            focus=ask.focus,
            count=count,
            seed=ask.seed,
            time_limit=desk.seconds,
        )
        return [chain_payload(chain) for chain in found.chains], found.shortfall

    return batched(make, ask.count, MOST_CHAINS)


ROUTES: list[Route[Any]] = [
    Route(phonics, PhonicsAsk, answers.Results[answers.PhonicsChain], lambda _, __: Pace.UNSURE),
]
