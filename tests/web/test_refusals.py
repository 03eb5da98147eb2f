"""Bad input, the limits and the guard."""

import asyncio
import http.client
import re
from concurrent.futures import ThreadPoolExecutor
from threading import get_ident

import pytest
import uvicorn
from fastapi import Request

from doublets.limits import MAX_REQUEST_BYTES
from doublets.web import create_app, guard, requests
from doublets.web.listener import _Server, listen
from doublets.web.workers import Workers


@pytest.mark.parametrize(
    ("address", "status", "detail"),
    [
        ("solve?start=lead", 422, "end is missing"),
        ("solve?start=lead&end=gold&colour=red", 422, "'colour' is not a parameter"),
        ("lists?colour=red", 422, "'colour' is not a parameter"),
        ("solve?start=lead&start=load&end=gold", 400, "'start' is given twice"),
        ("solve?start=lead&end=golden", 400, "give words of one size"),
        ("solve?start=l3ad&end=gold", 400, "is not a word"),
        (f"solve?start={'a' * 65}&end=gold", 400, "at most 64"),
        ("solve?start=lead&end=gold&method=psychic", 400, "choose from shortest"),
        ("solve?start=lead&end=gold&moves=fly", 400, "'fly' is not a move"),
        ("solve?start=lead&end=gold&add=load&avoid=load", 400, "both added and avoided"),
        (
            "solve?start=lead&end=gold&time_limit=11",
            422,
            "time_limit: input should be less than or equal to 10",
        ),
        ("solve?start=lead&end=gold&time_limit=nan", 422, "time_limit"),
        ("solve?start=lead&end=gold&words=", 422, "words is empty"),
        ("hint?puzzle=lead,gold&avoid=gold", 400, "both given and avoided"),
        ("hint?puzzle=lead", 400, "needs a start and an end"),
        ("levels?word=cat&depth=-1", 422, "depth"),
        ("generate?seed=1&date=2026-01-01", 400, "cannot go with a date"),
        ("generate?daily=true&seed=1", 400, "cannot go with"),
        ("generate?date=0", 422, "'0' is not a day"),
        ("generate?date=2026-02-30", 422, "such as 2026-03-02"),
        ("generate?unique", 422, "unique must be true or false"),
        ("generate?time_limit=1&time-limit=2", 400, "'time-limit' is given twice"),
        ("generate?steps=many", 400, "such as 5 or 4-6"),
        ("phonics?graphemes=s,xyz", 400, "'xyz' is not a grapheme"),
        ("worksheet?puzzles=cat,dog&letters=3", 400, "letters cannot go with puzzles"),
        ("worksheet?puzzles={", 422, "puzzles"),
        pytest.param(f'worksheet?puzzles={{"id":{"1" * 5000}}}', 422, "not valid JSON", id="digits"),
        ("worksheet?font=a.ttf", 422, "'font' is not a parameter"),
        ("worksheet?clues=clues.csv", 422, "clues"),
        ("nowhere", 404, "/openapi.json"),
    ],
)
def test_bad_input_is_explained(api, address, status, detail):
    response = api.get(address)
    assert response.status_code == status
    assert detail in response.json()["detail"]


def test_a_list_is_never_a_path(api, tmp_path):
    (path := tmp_path / "words.txt").write_text("cat\ncot\n")
    for name in (str(path), "-", "hunspell:en_US"):
        assert api.get("solve", params={"start": "cat", "end": "cot", "words": name}).status_code == 404
        assert api.get("generate", params={"rungs": name}).json()["error"] == "unknown-list"


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b"[" * 100_000, rb'{"answer": "\ud800", "\ud800": 1}'], ids=range(6)
)
def test_a_garbled_body_is_refused(api, body):
    response = api.post("check", content=body, headers={"content-type": "application/json"})
    assert response.status_code in (400, 422) and isinstance(response.json()["detail"], str)


def test_a_post_does_not_ignore_its_query(api):
    assert api.post("solve?words=tiny", json={"start": "cat", "end": "dog"}).status_code == 400


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_be_8_mib_and_no_more(api, chunked):
    def status(size):
        body = b'{"answer": "cat cot"}'.ljust(size)
        content = iter([body[: size // 2], body[size // 2 :]]) if chunked else body
        return api.post("check", content=content, headers={"content-type": "application/json"}).status_code

    assert (status(MAX_REQUEST_BYTES), status(MAX_REQUEST_BYTES + 1)) == (200, 413)


def test_on_loopback_only_its_own_names_are_answered(api):
    hosts = {
        "localhost:1": 200,
        "[::1]:1": 200,
        "ladders.test": 200,
        "other.test": 400,
        "127.0.0.1.test": 400,
    }
    assert {host: api.get("health", headers={"host": host}).status_code for host in hosts} == hosts


def test_other_sites_may_link_but_not_call(api):
    def status(method, dest):
        headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": dest}
        return api.request(method, "lists", headers=headers).status_code

    assert [status("GET", "document"), status("GET", "image"), status("POST", "document")] == [200, 403, 403]


def test_the_page_loads_nothing_inline_or_from_elsewhere(api, server):
    page = api.get(f"{server}/")
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "http" not in policy
    kinds = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
    for address in re.findall(r'(?:src|href)="([^#"]+)"', page.text):
        response = api.get(f"{server}/{address}")
        assert response.headers["content-type"].split(";")[0] == kinds[address.rpartition(".")[2]]
    assert [api.get(f"{server}/{name}").status_code for name in ("docs", "redoc")] == [404, 404]
    assert api.get(f"{server}/", headers={"if-none-match": page.headers["etag"]}).status_code == 304


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://localhost:1"}, 200),
        ({"origin": "https://ladders.test"}, 200),  # a proxy that --allow-host named
        ({"origin": "http://localhost:2"}, 403),
        ({"origin": "http://other.test"}, 403),
        ({"origin": "null"}, 403),
        ({"referer": "http://other.test/page", "accept": "image/*"}, 403),
        ({"referer": "http://other.test/page", "accept": "text/html"}, 200),  # a link
    ],
)
def test_over_plain_http_another_site_is_known_by_its_origin(api, headers, status):
    assert api.get("lists", headers={"host": "localhost:1", **headers}).status_code == status


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ('{"start": "cat", "end": "dog", "limit": ' + "1" * 2_000_000 + "}", "at most 100 digits"),
        ('{"avoid": [' + "[], " * 1_900_000 + "[]]}", "at most 200,000 values"),
        ('{"avoid": [' + "[], " * 10_000 + "[]]}", "at most 5,000 items"),
        ("{" + ", ".join(f'"k{i}": 0' for i in range(100_000)) + "}", "'k0' is not a parameter"),
    ],
    ids=range(4),
)
def test_size_is_refused_before_any_item_is_read(api, body, detail):
    response = api.post("ladders", content=body, headers={"content-type": "application/json"})
    assert response.status_code == 422 and detail in response.json()["detail"]


@pytest.mark.parametrize(("times", "origin", "status"), [(4, {}, 413), (1, {"Origin": "null"}, 403)])
def test_a_client_that_sends_all_of_a_large_body_first_still_gets_its_refusal(server, times, origin, status):
    connection = http.client.HTTPConnection(server.removeprefix("http://"), timeout=60)
    connection.request(
        "POST", "/api/lists", bytes(times * MAX_REQUEST_BYTES), {"Connection": "close"} | origin
    )
    assert connection.getresponse().status == status
    connection.close()


def finish(coroutine):
    with ThreadPoolExecutor() as pool:  # Playwright may hold this thread's event loop
        return pool.submit(asyncio.run, coroutine).result()


async def stall(app, size):
    """The status of a request whose body never comes."""
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "headers": [(b"content-length", b"%d" % size)]}
    await app(scope, asyncio.Event().wait, send)
    return sent[0]["status"]


def test_stalled_uploads_fill_only_so_much_memory_and_then_time_out(monkeypatch):
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0.01)
    app = guard.Guard(None, None)

    async def crowd():
        return await asyncio.gather(*(stall(app, size) for size in [MAX_REQUEST_BYTES] * 33 + [100]))

    assert finish(crowd()) == finish(crowd()) == [408] * 32 + [429, 408]


def test_a_connection_that_sends_no_whole_request_is_closed():
    async def trial():
        server = _Server(uvicorn.Config(create_app(), lifespan="off", log_config=None))
        server.config.load()
        server.lifespan = server.config.lifespan_class(server.config)
        with listen("127.0.0.1", 0) as listener:
            await server.startup([listener])
            address = listener.getsockname()
            (half, slow), (whole, sender) = [await asyncio.open_connection(*address) for _ in range(2)]
            slow.write(b"GET /api/health HT")
            sender.write(b"POST /api/lists HTTP/1.1\r\nHost: localhost\r\nContent-Length: 3\r\n")
            sender.write(b"Expect: 100-continue\r\n\r\n")
            await whole.readuntil(b"\r\n\r\n")
            for _ in range(2):
                await server.on_tick(0)
            sender.write(b"cat")
            answers = await half.read(), await whole.read(12)
            for each in (slow, sender, *server.servers):
                each.close()
            return answers

    assert finish(asyncio.wait_for(trial(), 60)) == (b"", b"HTTP/1.1 200")


def test_a_large_body_is_parsed_away_from_the_event_loop(monkeypatch):
    monkeypatch.setattr(requests, "_parse", lambda *_: get_ident())

    async def holds_the_loop(size):
        async def receive():
            return {"type": "http.request", "body": bytes(size)}

        sent = Request({"type": "http", "headers": [], "query_string": b""}, receive)
        return await requests.from_body(None, sent, Workers()) == get_ident()

    assert [finish(holds_the_loop(size)) for size in (100, 100_000)] == [True, False]
