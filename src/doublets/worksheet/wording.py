"""What a sheet tells its reader to do."""

from collections.abc import Sequence

from doublets.worksheet.sheet import Card

CHAIN_RULE = "Change one sound at a time to make each new word."


def instructions(cards: Sequence[Card], shared_rule: str | None) -> str:
    sentences = ["Start at the top.", shared_rule or "Write a real word on every rung."]
    if any(card.has_shading for card in cards):
        sentences.append("A shaded box shows what is new.")
    if any(card.has_ties for card in cards):
        sentences.append("Boxes joined by a curve make one sound.")
    return " ".join(sentences)


def key_advice(cards: Sequence[Card]) -> str:
    if any(card.remarks and (card.has_clues or card.has_shading or card.bank) for card in cards):
        return "Where other answers are right, any clues, shading and word bank follow the first one given."
    return ""
