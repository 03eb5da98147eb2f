import os
import random
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

# Chromium would otherwise try to reach its maker's hosts.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """Keep the user's cache and settings out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOUBLETS_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("DOUBLETS_WORDS", raising=False)
        yield


@pytest.fixture(autouse=True)
def _same_draws(request):
    """Where a test gives no seed, the one that is drawn for it is the same in every run."""
    random.seed(request.node.nodeid)


def pytest_itemcollected(item):
    """Every test in these folders has the `kernel` marker."""
    if item.path.relative_to(Path(__file__).parent).parts[0] in ("analysis", "puzzle", "search"):
        item.add_marker("kernel")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("DOUBLETS_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped where nothing may be missing: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def data():
    """The folder of word lists that may be tested with but not shipped."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the test data in ../shared/data is absent")
    return folder


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command in this process, in an empty folder: `run("solve cat dog", stdin=...)`."""
    from support import run_command

    monkeypatch.chdir(tmp_path)
    return run_command


@pytest.fixture(params=["flat", "hubs"])
def either_network(request, monkeypatch):
    """Run a test on both shapes of index, though only a vast list would call for the second."""
    if request.param == "hubs":
        monkeypatch.setattr("doublets.kernel.network.FLAT_ARCS_ANYWAY", -(10**9))
        monkeypatch.setattr("doublets.search.index.MOST_HASHED", 0)


@pytest.fixture(scope="session")
def effort():
    """How many random cases to try, of those that the compiled kernel would."""
    from doublets.kernel import kernel_kind

    return lambda cases: cases if kernel_kind() == "compiled" else max(cases // 10, 1)


@pytest.fixture(scope="session")
def launch_options():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    return {"executable_path": path, "args": QUIET}


@pytest.fixture(scope="session")
def browser(launch_options):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options)
