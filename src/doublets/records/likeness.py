"""Whether two words look as if they belong to one ladder. A file is read before the moves are known."""

from doublets.files.text import case_of
from doublets.letters import is_word


def are_alike(first: str, second: str) -> bool:
    """Two words of one size and case, as a puzzle's ends mostly are."""
    return len(first) == len(second) and case_of(first) == case_of(second) and is_word(first + second)


def are_near(first: str, second: str) -> bool:
    """Whether a move of any kind leads from one to the other.

    >>> are_near("Cat", "cot"), are_near("cat", "cart"), are_near("cat", "act"), are_near("cat", "dog")
    (True, True, True, False)
    """
    short, long = sorted((first.lower(), second.lower()), key=len)
    if len(short) == len(long):
        return sum(map(str.__ne__, short, long)) == 1 or sorted(short) == sorted(long)
    i = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    return short[i:] == long[i + 1 :]
