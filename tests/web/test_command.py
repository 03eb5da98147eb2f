"""`doublets serve` itself."""

import signal
import socket
import sys
from contextlib import ExitStack
from select import select

import httpx
import pytest
from web_support import serving


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--list words.txt", "as in mine=words.txt"),
        ("--list a,b=words.txt", "as in mine=words.txt"),
        ("--list large=words.txt", "'large' is taken"),
        ("--list mine=absent.txt", "absent.txt"),
    ],
)
def test_a_bad_list_is_one_message(run, options, message):
    result = run(f"serve --port 0 {options}")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_a_busy_port_is_one_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve --port", taken.getsockname()[1])
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "give another --port" in result.stderr


def test_without_the_extra_it_says_how_to_get_it(run, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("doublets.web")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "fastapi", None)
    result = run("serve")
    assert result.exit_code == 2 and 'pip install ".[web]"' in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_many_slow_searches_hold_up_neither_a_game_nor_ctrl_c(capfd):
    with serving() as process, ExitStack() as stack:
        client = stack.enter_context(httpx.Client(base_url=process.url, timeout=60, trust_env=False))
        quick = ["/api/solve?start=lead&end=gold", "/api/play?puzzle=cat,dog&played=cot"]
        for route in quick:  # indexed now, so that answering later is no race with the slow searches
            client.get(route)
        address = ("127.0.0.1", client.base_url.port)
        slow = [stack.enter_context(socket.create_connection(address)) for _ in range(20)]
        for each in slow:
            each.sendall(b"GET /api/solve?start=chaos&end=order&method=longest HTTP/1.1\r\n")
            each.sendall(b"Host: localhost\r\n\r\n")
        assert [client.get(route).json()["steps"] for route in quick] == [3, 1]
        assert len(select(slow, [], [], 0)[0]) < len(slow)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert capfd.readouterr().err.strip() == ""
