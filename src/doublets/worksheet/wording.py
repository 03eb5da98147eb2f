"""What a sheet tells its reader to do."""

from collections.abc import Sequence

from doublets.moves import Moves
from doublets.worksheet.sheet import Card

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

CHAIN_RULE = "Change one sound at a time to make each new word."


def either(choices: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))


def rule(moves: Moves) -> str:
    """
    >>> rule(Moves(("change", "add", "anagram")))
    'Change or add one letter, or rearrange the letters, to make each new word.'
    """
    unit = "box" if moves.tiles else "letter"
    verbs = [name.replace("drop", "take away") for name in moves.names if name != "anagram"]
    text = f"{either(verbs)} one {unit}" if verbs else ""
    if "anagram" in moves.names:
        mix = f"rearrange the {'boxes' if moves.tiles else 'letters'}"
        text = f"{text}, or {mix}," if text else mix
    else:
        text += " at a time"
    tiles = f" One box can hold {either(list(moves.tiles))}." if moves.tiles else ""
    return f"{text.capitalize()} to make each new word.{tiles}"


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


def prompt(before: str, word: str, moves: Moves) -> str:
    """What stands in for a clue.

    >>> prompt("cat", "cot", Moves()), prompt("cat", "at", Moves(("drop",)))
    ('change the second letter', 'take away the first letter')
    """
    unit = "box" if moves.tiles else "letter"
    move, place = moves.between(before, word), moves.position(before, word)
    last = place == max(moves.size(before), moves.size(word))
    if move == "anagram":
        return f"rearrange the {'boxes' if moves.tiles else 'letters'}"
    if move == "add":
        if place == 1 or last:
            return f"add a {unit} at the {'end' if last else 'start'}"
        return f"add a {unit} after {_which(place - 1, unit)}"
    verb = "change" if move == "change" else "take away"
    return f"{verb} the last {unit}" if last else f"{verb} {_which(place, unit)}"


def _which(place: int, unit: str) -> str:
    return f"the {_ORDINALS[place - 1]} {unit}" if place <= len(_ORDINALS) else f"{unit} {place}"


def some(words: list[str], most: int = 8) -> str:
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more
