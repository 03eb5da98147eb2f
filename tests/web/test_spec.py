"""/openapi.json is true, and nothing that it allows or forbids breaks the server."""

import os
import subprocess
import sys

import msgspec
import pytest

from doublets.api.answers import ResultList
from doublets.api.jobs import job
from doublets.api.lists import WordList

TYPED = [
    "solve?start=cat&end=cut&via=dot&explain=true&tiles=qu&moves=change,anagram",
    "solve?start=ugly&end=cute",
    "solve?start=child&end=adult&explain=true&trace=true&method=astar",
    "fill?slots=cat,_,_,dog&explain=true",
    "fill?slots=cat,_,dog",
    "fill_advice?slots=cat,_,dog",
    "advice?start=cat&end=gold",
    "watch?start=cat&end=dog&method=greedy",
    "watch?start=cat&end=zip&words=tiny",
    "compare?start=cat&end=dog",
    "compare?start=cat&end=zip&words=tiny",
    "comparison?start=cat&end=dog",
    "spellings?typed=glod",
    "ladders?start=cat&end=dog",
    "count?start=cat&end=zip&words=tiny",
    "drawing?start=cat&end=dog",
    "levels?word=cat&words=tiny",
    "generate?seed=1",
    "generate?date=2026-01-01&letters=3",
    "check?answer=cat,cxt",
    "hint?puzzle=cat,dog",
    "play?puzzle=cat,dog&played=cot,zzz&reveal=true",
    "phonics?graphemes=s,a,t,p,i,n&steps=2",
    "worksheet?words=tiny",
    "generate?related=true&date=2026-12-25",
    "records?base64=Y2F0IGRvZw==",
    'amend?puzzle={"ladder":["cat","cot"]}&ladder=cat&ladder=cut',
    "themes",
    "graphemes",
    "schemes",
    "lists",
]


@pytest.mark.parametrize("address", TYPED)
def test_every_key_of_an_answer_is_typed(api, address):
    response, name = api.get(address), address.partition("?")[0]
    typed = msgspec.json.decode(
        response.content, type=ResultList[WordList] if name == "lists" else job(name).answer_type
    )
    assert msgspec.json.decode(msgspec.json.encode(typed)) == response.json()  # decoding drops an untyped key


def test_schemathesis_finds_no_fault(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = f"--checks {checks} --phases examples,fuzzing --max-examples 12 --seed 1 --no-color"
    options += " --generation-database none --suppress-health-check all"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server}/openapi.json", *options.split()]
    environment = {**os.environ, "NO_PROXY": "127.0.0.1", "PYTHONUTF8": "1"}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0 and "passed" in result.stdout, result.stdout + result.stderr
