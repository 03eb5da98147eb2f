import httpx
import pytest
from web_support import serving

# Park and Miller's generator in place of the browser's, so that the page draws the same puzzles in every run.
SEEDED_PAGE = "{ let seed = 12345; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"


@pytest.fixture(scope="session")
def _serving(tmp_path_factory):
    tiny = tmp_path_factory.mktemp("lists") / "tiny.txt"
    tiny.write_text("cat\ncot\ndot\ndog\ncog\nzip\n")
    with serving("--list", f"tiny={tiny}", "--allow-host", "ladders.test") as process:
        yield process


@pytest.fixture(scope="session")
def server(_serving):
    """The address of a server that also offers the list `tiny`."""
    return _serving.url


@pytest.fixture(autouse=True)
def _same_draws_on_the_server(request):
    if "server" in request.fixturenames:
        process = request.getfixturevalue("_serving")
        print(request.node.nodeid[:1000], file=process.stdin, flush=True)
        process.stdout.readline()


@pytest.fixture(scope="session")
def api(server):
    with httpx.Client(base_url=f"{server}/api/", timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a browser with nothing stored. Any console error fails the test, unless it is
    Chromium's own report of a status in `refusals`.
    """
    contexts, errors = [], []

    def open_page(*, refusals=(), **options):
        permissions = ["clipboard-read", "clipboard-write"]
        options = {"locale": "en-GB", "reduced_motion": "reduce", "permissions": permissions, **options}
        contexts.append(browser.new_context(base_url=server, **options))
        contexts[-1].add_init_script(SEEDED_PAGE)
        page = contexts[-1].new_page()

        def logged(message):
            if message.type == "error" and not any(f"status of {code}" in message.text for code in refusals):
                errors.append(message.text)

        page.on("console", logged)
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
