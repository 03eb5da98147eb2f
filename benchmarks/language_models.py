"""Making tasks and marking replies, beside reasoning-gym's generator and scorer."""

import json
import random
import sys
import tempfile
from pathlib import Path

import reasoning_gym
from reasoning_gym.utils import extract_answer

from benchmarks.commands import against
from benchmarks.common import DOUBLETS, process, race
from doublets import Lexicon
from doublets.puzzle import reward, tasks

COUNT, REPLY_WORDS = 10_000, 1_000
THEIR_TASKS = f"""
import json, reasoning_gym
sizes = dict(min_word_length=3, max_word_length=5)
for task in reasoning_gym.create_dataset("word_ladder", size={COUNT}, seed=1, **sizes):
    print(json.dumps(task))
"""


def main() -> None:
    making = [DOUBLETS, "tasks", f"--count={COUNT}", "--test=1000", "--impossible=500", "--seed=1"]
    against(f"{COUNT:,} tasks / reasoning-gym's", making, [sys.executable, "-c", THEIR_TASKS], rounds=1)

    made, chance, words = tasks(count=COUNT, seed=1), random.Random(1), Lexicon.builtin("common").words()
    sentences = [f"{' '.join(chance.choices(words, k=19))} {chance.choice(words)}.\n" for _ in range(500)]
    prose = ["".join(chance.choices(sentences, k=REPLY_WORDS // 20)) for _ in made]
    keys = [",".join(task["ladder"]) for task in made]
    replies = [f"{text}<answer>{key}</answer>" for text, key in zip(prose, keys, strict=True)]
    columns = {name: [task[name] for task in made] for name in ("start", "end", "words")}

    # Its scorer takes the bare ladder, so it is given the same words, and its own helper finds the tags.
    theirs = reasoning_gym.create_dataset("word_ladder", size=1, min_word_length=3, max_word_length=5)
    theirs.word_sets = {size: set(map(str.upper, Lexicon.builtin("large").words(size))) for size in (3, 4, 5)}
    entries = [{"metadata": {"start_word": t["start"].upper(), "end_word": t["end"].upper()}} for t in made]
    own, other = race(
        lambda: replies,
        lambda replies: reward(replies, **columns),
        lambda: list(map(theirs.score_answer, map(extract_answer, replies), entries)),
        rounds=2,
    )
    print(f"reward, {COUNT:,} replies of {REPLY_WORDS:,} words: {own:.2f} s; its scorer {other:.2f} s")

    untagged = [f"{text}So it is {key}." for text, key in zip(prose, keys, strict=True)]
    with tempfile.TemporaryDirectory() as folder:
        for label, texts, options in (("in tags", replies, ["--strict"]), ("in plain prose", untagged, [])):
            path = Path(folder, "replies.jsonl")
            rows = (task | {"response": text} for task, text in zip(made, texts, strict=True))
            path.write_text("\n".join(map(json.dumps, rows)), "utf-8")
            seconds, megabytes = process(DOUBLETS, "check", "--json", "--answers", path, *options)
            print(
                f"check, {label}: {seconds:.1f} s, {megabytes:.0f} MB, {seconds / other:.0f} times its scorer"
            )
