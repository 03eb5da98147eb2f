"""What it costs to use a word as a rung. Whole numbers, so that ties are the same everywhere."""

from bisect import bisect_right
from collections.abc import Mapping

# What one step costs the `familiar` method.
STEP = 100_000

# By SCOWL level. Steep, so that one strange word outweighs several less common ones.
BY_LEVEL = {
    10: 0,
    20: STEP // 10,
    35: STEP * 4 // 10,
    40: STEP * 12 // 10,
    50: STEP * 4,
    55: STEP * 8,
    60: STEP * 14,
    70: STEP * 50,
    80: STEP * 160,
}
UNKNOWN = STEP * 500

# Puzzles and worksheets keep to words this well known, if at least this share of a list's are. With
# fewer, as in a list of names, favouring them would pass over what the list is for. The share is small
# because a much inflected language has many rare forms for each everyday word.
FAMILIAR = BY_LEVEL[35]
LEAST_FAMILIAR_SHARE = 0.05


def from_scores(scores: Mapping[str, float]) -> dict[str, int]:
    """Rank words by frequency or score, the highest first. Equal scores cost the same.

    Only the order counts, since scores come on every scale. The curve is as steep as the levels'.
    """
    ascending = sorted(scores.values())
    total = len(ascending)
    by_score: dict[float, int] = {}
    for score in set(ascending):
        better = total - bisect_right(ascending, score)
        by_score[score] = better + BY_LEVEL[70] * better**4 // total**4
    return {word: by_score[score] for word, score in scores.items()}
