"""Which capitalised words count, and what the user is told of the entries left out."""

from collections.abc import Callable, Iterable

from doublets.letters import count_letters, is_word
from doublets.limits import MAX_LETTERS
from doublets.messages import Message, Option


def case_test(capitals: str, german: bool) -> Callable[[str], bool]:
    """A test of whether a word's capitals let it count."""
    if capitals == "keep":
        return lambda word: True
    if capitals == "auto" and german:  # a noun has one capital, its first; GmbH and ADAC are not words
        return lambda word: (rest := word[1:]) == rest.lower()
    return lambda word: word == word.lower()


def skip_notes(entries: Iterable[str], name: str, capitals: str, german: bool) -> list[str]:
    passes = case_test(capitals, german)
    odd, capitalised = [], []
    for entry in entries:
        if not is_word(entry) or count_letters(entry) > MAX_LETTERS:
            odd.append(entry)
        elif not passes(entry):
            capitalised.append(entry)
    notes = []
    if odd:
        notes.append(f"{name}: skipped {_some(odd, 'that is not a word', 'that are not words')}")
    if capitalised and capitals == "auto":
        kind = "with a capital after the first letter" if german else "with a capital"
        cause = f"{name}: skipped {_some(capitalised, kind, kind)}"
        notes.append(Message(cause, (Option("capitals", "keep"), " counts them")))
    return notes


def _some(entries: list[str], one: str, many: str) -> str:
    count = f"1 entry {one}" if len(entries) == 1 else f"{len(entries):,} entries {many}"
    spread = entries[:: -(-len(entries) // 3)]
    return f"{count} ({', '.join(repr(entry[:24]) for entry in spread)})"
