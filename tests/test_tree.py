import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublets import InputError
from doublets.tree import SearchTree, parse_keys


def levels_by_insertion(keys):
    """Insert one by one. A node's address is its turns from the root."""
    tree = {}
    for key in keys:
        address = ""
        while tree.setdefault(address, key) != key:
            address += "L" if key < tree[address] else "R"
    depths = range(max(map(len, tree), default=-1) + 1)
    return [[tree[address] for address in sorted(tree) if len(address) == depth] for depth in depths]


@given(st.lists(st.integers(-20, 20), max_size=40))
def test_the_tree_is_the_one_that_insertion_makes(keys):
    tree = SearchTree(keys)
    assert tree.levels() == levels_by_insertion(keys)
    assert tree.inorder() == sorted(set(keys))


def test_sorted_keys_need_no_recursion():
    assert SearchTree(range(100_000)).levels() == [[key] for key in range(100_000)]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("[10, 9,-3]", [10, 9, -3]),
        ("\ufeff1e2 .5\r\n+7", [100.0, 0.5, 7]),
        ("10 9 nan", ["10", "9", "nan"]),
        ("1e999 1_0", ["1e999", "1_0"]),
        ("('Pear', 'fig')", ["pear", "fig"]),
    ],
)
def test_keys_are_numbers_only_if_all_are(text, keys):
    assert parse_keys(text) == keys


def test_mixed_keys_are_refused():
    with pytest.raises(InputError):
        SearchTree([1, "a"])
