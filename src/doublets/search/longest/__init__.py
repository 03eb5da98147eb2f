"""The longest ladder that can be found in the time, and a proven limit on any longer one."""

from doublets.ladder import Solution
from doublets.search.longest.region import Region
from doublets.search.query import Query


def longest(query: Query) -> Solution | None:
    found = query.index.finder.best_path(query.start, query.end, query.blocked)
    if found is None or query.start == query.end:
        return found and Solution(found[0], True, found[1], 0)
    region = Region.between(query.index, query.start, query.end, query.blocked)
    bound = sum(len(block) - 1 for block in region.blocks())
    return Solution(found[0], len(found[0]) - 1 == bound, region.size, bound)
