"""The released routes: their methods, parameters and answers' keys."""

import httpx
import pytest
from released.surface import keys, recorded

RELEASED = recorded("routes")


@pytest.fixture(scope="module")
def spec(server):
    return httpx.get(f"{server}/openapi.json", trust_env=False).json()


def parameters(spec, route):
    """The names in a route's query or JSON body. One that must be given ends in `!`."""
    method, path = route.split()
    operation = spec["paths"][path][method.lower()]
    names = {each["name"]: each.get("required") for each in operation.get("parameters", [])}
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    if "$ref" in body:
        body = spec["components"]["schemas"][body["$ref"].rpartition("/")[2]]
    names |= {name: name in body.get("required", []) for name in body.get("properties", [])}
    return {name + "!" * bool(required) for name, required in names.items()}


@pytest.mark.parametrize("routes", RELEASED["parameters"])
def test_a_route_keeps_its_parameters(spec, routes):
    was = set(RELEASED["parameters"][routes].replace("SHARED", RELEASED["SHARED"]).split())
    *methods, path = routes.split()
    for method in methods:
        now = parameters(spec, f"{method} {path}")
        assert {name.rstrip("!") for name in was} - {name.rstrip("!") for name in now} == set()
        assert {name for name in now if name.endswith("!")} <= was


def call(api, request):
    method, address, *body = request.split(" ", 2)
    headers = {"Content-Type": "application/json"} if body and body[0].startswith("{") else {}
    return api.request(method, address, content="".join(body), headers=headers)


@pytest.mark.parametrize("asked", RELEASED["answers"])
def test_an_answer_keeps_its_status_and_keys(api, asked):
    status, was = RELEASED["answers"][asked]
    reply = call(api, asked)
    assert reply.status_code == status, reply.text
    assert set(was.split()) - keys(reply.json()) == set()


@pytest.mark.parametrize(("form", "kind"), [("pdf", "application/pdf"), ("html", "text/html")])
def test_a_worksheet_keeps_its_formats(api, form, kind):
    assert api.get(f"worksheet?puzzles=cat,dog&format={form}").headers["Content-Type"].startswith(kind)
