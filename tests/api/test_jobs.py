"""The layer of jobs, and what the front ends share through it."""

import ast
import json
import pickle
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import doublets
from doublets import InputError, Lexicon, WordGraph, api
from doublets.api.http import as_control, as_parameter
from doublets.api.jobs import Front, offered
from doublets.cli.output import as_flag
from doublets.messages import from_json, to_json
from doublets.puzzle import check

IN_A_BROWSER = """
import json, sys, threading
sys.modules.update(dict.fromkeys(["click", "fastapi", "msgspec", "pydantic", "rich"]))
def no_threads(_):
    raise RuntimeError("can't start new thread")
threading.Thread.start = no_threads
from doublets import api
print(json.dumps({name: api.run(name, parameters) for name, parameters in json.load(sys.stdin).items()}))
"""
ASKED = {
    **{name: {"start": "lead", "end": "gold"} for name in ("solve", "ladders", "count", "drawing", "sweep")},
    "fill": {"slots": "cat _ _ dog"},
    "fill_advice": {"slots": "cat _ dog"},
    "advice": {"start": "cat", "end": "dog", "via": "emu"},
    "watch": {"start": "lead", "end": "gold", "method": "greedy"},
    "compare": {"start": "lead", "end": "gold"},
    "comparison": {"start": "lead", "end": "gold"},
    "spellings": {"typed": "glod"},
    "levels": {"word": "cat", "depth": 1},
    "words": {"match": "c?t"},
    "stats": {"letters": 3},
    "generate": {"related": True, "seed": 1},
    "themes": {},
    "tasks": {"count": 2, "letters": 3, "seed": 1},
    "check": {"answer": "cat cot dot"},
    "hint": {"puzzle": "cat,dog"},
    "play": {"puzzle": "cat,dog", "played": "cot"},
    "phonics": {"graphemes": "s,a,t,p,i,n", "seed": 1},
    "graphemes": {},
    "lesson": {"seed": 1},
    "phrases": {"language": "de"},
    "schemes": {},
    "worksheet": {"format": "html", "seed": 1, "paper": "a4"},
    "records": {"base64": "Y2F0IGRvZw=="},
    "amend": {"puzzle": '{"ladder": ["cat", "cot"]}', "ladder": ["cat", "cut"]},
}


def test_every_job_gives_its_json_with_no_front_end_and_no_thread():
    assert ASKED.keys() == offered(Front.RUN).keys()
    done = subprocess.run(
        [sys.executable, "-c", IN_A_BROWSER], input=json.dumps(ASKED), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    expected = {name: api.run(name, parameters) for name, parameters in ASKED.items()}
    untimed = partial(re.sub, r'"seconds": [-.e0-9]+', '"seconds": 0')
    assert json.loads(untimed(done.stdout)) == json.loads(untimed(json.dumps(expected)))


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>COLD,CORD,CARD,WARD,WARM</answer>",
        "Sure! Here it is:\n\n**cold → cord → card → ward → warm**\n\nThat takes four steps.",
        ["cold", "cord", "card", "ward", "warm"],
    ],
)
def test_a_reply_is_marked_alike_everywhere(run, reply):
    row = json.dumps({"start": "cold", "end": "warm", "answer": reply})
    (batch,) = run("check --answers - --json", stdin=row).json()
    (command,) = run("check --json", *([reply] if isinstance(reply, str) else reply)).json()
    assert command == api.run("check", {"answer": reply}) == {key: batch[key] for key in command}
    assert command["valid"] and check(WordGraph(), reply).valid


def test_a_batch_with_no_ends_says_how_it_was_marked(run):
    assert "its own puzzle" in run("check --answers -", stdin="answer\ncat cot dot\n").stderr
    assert (
        "its own puzzle"
        not in run("check --answers - --puzzle cat,dot", stdin="answer\ncat cot dot\n").stderr
    )


def test_each_front_end_spells_an_option_its_own_way():
    with pytest.raises(InputError) as raised:
        WordGraph().solve("cat", "gold")
    for message in (
        raised.value.message,
        from_json(to_json(raised.value.message)),
        pickle.loads(pickle.dumps(raised.value)).message,
    ):
        assert message.endswith("with moves='change,add,drop'")
        assert message.worded(as_flag).endswith("with --moves change,add,drop")
        assert message.worded(as_parameter).endswith("with moves=change,add,drop")
        assert "moves=" not in message.worded(as_control)
        assert message.worded(lambda _: None).endswith("give words of one size")


def test_the_library_names_no_command_flag():
    root = Path(doublets.__file__).parent
    for path in root.rglob("*.py"):
        if path.relative_to(root).parts[0] not in ("cli", "web"):
            texts = (
                node.value
                for node in ast.walk(ast.parse(path.read_text("utf-8")))
                if isinstance(node, ast.Constant)
            )
            assert [text for text in texts if re.search(r"(^|\s)--[a-z]{3}", str(text))] == [], path


@pytest.mark.parametrize("words", ["standard", "memory"])
def test_a_graph_pickles(words):
    lexicon = Lexicon.builtin() if words == "standard" else Lexicon(["cat", "cot", "dot", "dog"])
    graph = WordGraph(lexicon.edited(add=["zat"]), moves="change,anagram", tiles="qu")
    ladder = graph.solve("zat", "dog")
    again = pickle.loads(pickle.dumps(graph))
    assert (again.moves, again.tiles, "zat" in again.lexicon) == (graph.moves, graph.tiles, True)
    assert again.solve("zat", "dog") == pickle.loads(pickle.dumps(ladder))


def test_a_repeated_list_option_adds_to_the_list(run):
    taught = "phonics --graphemes s,a,t,p,i,n,r,d,l --seed 1 --count 5 --json"
    assert run(f"{taught} --focus ai --focus ay").stdout == run(f"{taught} --focus ai,ay").stdout
    assert run(f"{taught} --focus ai --focus ay").stdout != run(f"{taught} --focus ay").stdout
    assert run("hint --puzzle cat --puzzle dog").stdout == run("hint --puzzle cat,dog").stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize(
    ("line", "status"), [("solve caz dog", 0), ("solve cat gold", 2), ("ladders child adult", 1)]
)
def test_a_failed_write_to_standard_error_changes_nothing(line, status):
    command = [sys.executable, "-m", "doublets", *line.split()]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=full)
    assert (done.returncode, done.stdout) == (status, subprocess.run(command, capture_output=True).stdout)


@pytest.mark.parametrize(
    "line",
    [
        "generate --rungs",
        "generate --exclude",
        "worksheet --clues",
        "worksheet --font",
        "generate --theme",
        "solve --pairs",
    ],
)
def test_a_file_option_completes_as_a_file(line):
    from click.shell_completion import ShellComplete

    from doublets.cli.app import cli

    completions = ShellComplete(cli, {}, "doublets", "").get_completions(line.split(), "./")
    assert [each.type for each in completions] == ["file"]
