"""The page's IndexedDB helper, in a real browser."""

import pytest

USE = """async () => {
    const { all, get, put, remove } = await import("/static/js/database.js");
    const kept = [await put("a", "x", { n: 1 }), await put("a", 2, { n: 2 }), await put("b", "x", { n: 3 })];
    await remove("a", 2);
    return [kept, (await all("a")).map(({ id, n, format }) => [id, n, format]), (await get("b", "x")).n];
}"""
COUNT = """async () => (await (await import("/static/js/database.js")).all("a")).length"""


@pytest.mark.parametrize("allowed", [True, False])
def test_entries_are_kept_by_store_or_the_caller_is_told(page, allowed):
    if not allowed:
        page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('no'); }")
    page.goto("/#lists")
    assert page.evaluate(USE) == [[allowed] * 3, [["x", 1, 1]], 3]
    page.reload()
    assert page.evaluate(COUNT) == allowed
