"""Small pieces of English that messages share."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "step"), counted(4493, "word")
    ('1 step', '4,493 words')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
