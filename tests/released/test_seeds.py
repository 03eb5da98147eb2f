"""A seed or a date gives the same puzzle for as long as the word data keeps its version."""

import json
import re

import pytest
from released.surface import recorded

VERSIONS = recorded("seeds")


@pytest.mark.kernel
def test_seeds_and_dates_hold_for_this_word_data(run):
    version = re.search(r"word data ([^\s,)]+)", run("--version").stdout)[1]
    lines = VERSIONS.get(version) or list(VERSIONS.values())[-1]
    now = {line: [" ".join(row["ladder"]) for row in run(line, "--json").json()] for line in lines}
    assert version in VERSIONS, (
        "The word data has a new version. Read these ladders, then record them in "
        f"tests/released/seeds.json:\n{json.dumps({version: now}, indent=2)}"
    )
    assert now == VERSIONS[version]
