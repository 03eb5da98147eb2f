"""/openapi.json is true, and nothing that it allows or forbids breaks the server."""

import os
import subprocess
import sys

import pytest

from doublets.web import responses

TYPED = [
    ("solve?start=cat&end=cut&via=dot&explain=true&tiles=qu&moves=change,anagram", responses.Solved),
    ("solve?start=ugly&end=cute", responses.Solved),
    ("solve?start=child&end=adult&explain=true&trace=true&method=astar", responses.Solved),
    ("fill?slots=cat,_,_,dog&explain=true", responses.Filled),
    ("fill?slots=cat,_,dog", responses.Filled),
    ("compare?start=cat&end=dog", responses.Results[responses.Run]),
    ("compare?start=cat&end=zip&words=tiny", responses.Results[responses.Run]),
    ("comparison?start=cat&end=dog", responses.Pictured),
    ("spellings?typed=glod", responses.Results[responses.Spellings]),
    ("ladders?start=cat&end=dog", responses.Results[responses.Ladder]),
    ("count?start=cat&end=zip&words=tiny", responses.Counted),
    ("drawing?start=cat&end=dog", responses.Drawn),
    ("levels?word=cat&words=tiny", responses.Results[responses.Level]),
    ("generate?seed=1", responses.Results[responses.Puzzle]),
    ("generate?date=2026-01-01&letters=3", responses.Results[responses.Puzzle]),
    ("check?answer=cat,cxt", responses.Checked),
    ("hint?puzzle=cat,dog", responses.Hinted),
    ("play?puzzle=cat,dog&played=cot,zzz&reveal=true", responses.Played),
    ("phonics?graphemes=s,a,t,p,i,n&steps=2", responses.Results[responses.Puzzle]),
    ("worksheet?words=tiny", responses.Sheet),
    ("generate?related=true&date=2026-12-25", responses.Results[responses.Puzzle]),
    ("records?base64=Y2F0IGRvZw==", responses.Records),
    ('amend?puzzle={"ladder":["cat","cot"]}&ladder=cat&ladder=cut', responses.Amended),
    ("themes", responses.Results[responses.Theme]),
    ("graphemes", responses.Results[responses.Grapheme]),
    ("schemes", responses.Results[responses.Scheme]),
    ("lists", responses.Results[responses.WordList]),
]


@pytest.mark.parametrize(("address", "model"), TYPED, ids=[address for address, _ in TYPED])
def test_every_key_of_an_answer_is_typed(api, address, model):
    response = api.get(address)
    typed = model.model_validate_json(response.content, strict=True)
    assert typed.model_dump(mode="json", exclude_unset=True) == response.json()


def test_schemathesis_finds_no_fault(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = f"--checks {checks} --phases examples,fuzzing --max-examples 12 --seed 1 --no-color"
    options += " --generation-database none --suppress-health-check all"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server}/openapi.json", *options.split()]
    environment = {**os.environ, "NO_PROXY": "127.0.0.1", "PYTHONUTF8": "1"}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0 and "passed" in result.stdout, result.stdout + result.stderr
