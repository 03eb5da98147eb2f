"""/openapi.json is true, and nothing that it allows or forbids breaks the server."""

import os
import subprocess
import sys

import pytest

from doublets.web import answers

TYPED = [
    ("solve?start=cat&end=cut&via=dot&explain=true&tiles=qu&moves=change,anagram", answers.Solved),
    ("solve?start=ugly&end=cute", answers.Solved),
    ("ladders?start=cat&end=dog", answers.Results[answers.Ladder]),
    ("count?start=cat&end=zip&words=tiny", answers.Counted),
    ("drawing?start=cat&end=dog", answers.Drawn),
    ("levels?word=cat&words=tiny", answers.Results[answers.Level]),
    ("generate?seed=1", answers.Results[answers.Puzzle]),
    ("generate?date=2026-01-01&letters=3", answers.Results[answers.Puzzle]),
    ("check?answer=cat,cxt", answers.Checked),
    ("hint?puzzle=cat,dog", answers.Hinted),
    ("play?puzzle=cat,dog&played=cot,zzz&reveal=true", answers.Played),
    ("phonics?graphemes=s,a,t,p,i,n&steps=2", answers.Results[answers.PhonicsChain]),
    ("worksheet?words=tiny", answers.Sheet),
    ("graphemes", answers.Results[answers.Grapheme]),
    ("lists", answers.Results[answers.WordList]),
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
