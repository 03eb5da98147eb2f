"""Which ladder in a reply is marked. The replies are model-written, in the ways that models write."""

import random

import pytest

from doublets.files.prose import Ends
from doublets.files.replies import read_all, read_reply

ENDS = Ends("cat", "dog")
RIGHT = ("cat", "cot", "dot", "dog")
L = "cat -> cot -> dot -> dog"


def marked(reply, ends=ENDS, **options):
    found = read_reply(reply, ends, **options)
    return found.fault or tuple(word.lower() for word in found.words)


# Each of these is read alike whether or not the puzzle's ends are known.
SEPARATORS = [
    "cat cot dot dog",
    "CAT → cot, dot\nDog",
    "Cat, Cot, Dot, Dog.",
    "Cat cot dot dog",
    "cat-cot-dot-dog",
    "C A T\nC O T\nD O T\nD O G",
    "c-a-t\nc-o-t\nd-o-t\nd-o-g",
    "cat becomes cot, cot becomes dot, and dot becomes dog.",
    "C A T -> C O T -> D O T -> D O G",
    "cat --(a→o)--> cot -[c to d]-> dot --(t→g)--> dog",
    "cat - cot - dot - dog",
    "cat; cot; dot; dog",
    "cat > cot > dot > dog",
    "cat/cot/dot/dog",
    "cat | cot | dot | dog",
    "cat...cot...dot...dog",
    "cat\tcot\tdot\tdog",
    "cat\r\ncot\r\ndot\r\ndog\r\n",
    "cat\n\ncot\n\ndot\n\ndog",
    "cat\n↓\ncot\n↓\ndot\n↓\ndog",
    "cat\n↓ (a→o)\ncot\n↓ (c→d)\ndot\n↓ (t→g)\ndog",
    "a. cat\nb. cot\nc. dot\nd. dog",
    "cat\n-> cot\n-> dot\n-> dog",
    "cat -> cot ->\ndot -> dog",
    "cat ➡️ cot ➡️ dot ➡️ dog 🎉",
    "cat -&gt; cot -&gt; dot -&gt; dog",
    "cat to cot to dot to dog",
    "[cat, cot, dot, dog]",
    "['cat', 'cot', 'dot', 'dog']",
    "[cat] -> [cot] -> [dot] -> [dog]",
    '"cat" → "cot" → "dot" → "dog"',
    "1. cat 2. cot 3. dot 4. dog",
    "1 cat\n2 cot\n3 dot\n4 dog",
    "- cat\n- c**o**t\n- **d**ot\n- do**g**",
    "* _cat_\n* _cot_\n* _dot_\n* _dog_",
    "> cat → cot → dot → dog",
    r"$cat \rightarrow cot \to dot \Rightarrow dog$",
    r"\[ \text{cat} \xrightarrow{a \to o} \text{cot} \to \textbf{dot} \to \text{dog} \]",
    "cat,cot,dot,dog<|im_end|>",
    "cat,cot,dot,dog</s>",
    "cat cot dot dog<end_of_turn>",
    "cat,cot,dot,dog<｜end▁of▁sentence｜>",
    "<solution>cat, cot, dot, dog</solution>",
    "<ol><li>cat</li><li>c<b>o</b>t</li><li>dot</li><li>dog</li></ol>",
    "```text\ncat\ncot\ndot\ndog\n```",
    '```json\n{"ladder": ["cat", "cot", "dot", "dog"], "steps": 3}\n```',
    "cat (start) -> cot (a -> o) -> dot [c to d] -> dog (end)",
    "Step 1: cat -> cot\nStep 2: cot -> dot\nStep 3: dot -> dog",
    "cat -> cot, cot -> dot, dot -> dog",
    "1. **CAT → COT**: change A to O\n2. **COT → DOT**: change C to D\n3. **DOT → DOG**: change T to G",
    "1. cat -> cot\n   Change a to o.\n2. cot -> dot\n   Change c to d.\n3. dot -> dog",
    "Here's one:\n1. cat\n2. cot (change a to o)\n3. **dot** - change c → d\n4. dog ✓\nHope this helps!",
    "| Step | Word | Change |\n|---|---|---|\n| 0 | cat | |\n| 1 | cot | a to o |\n|2|dot|c|\n|3|dog|t|",
    "| # | From | To |\n|--|--|--|\n| 1 | cat | cot |\n| 2 | cot | dot |\n| 3 | dot | dog |\n\nDone.",
    "The answer is cat, cot, dot, dog.",
    "It is cat cot dot dog, I think.",
    "Sure, cat, cot, dot, dog",
    "Use cat, cot, dot, dog, as each step changes one letter.",
    "The words are cat, cot, dot, and dog.",
    "Go from cat, then cot, then dot, and finally dog.",
    f"The ladder ({L}) takes three steps.",
    f"Sure! Here is the ladder:\n\n{L}\n\nSo cat -> dog takes 3 steps.",
    f"cat -> cot -> dog\n{L}",
    f"{L}  (3 steps)",
    f"{L}\n3 steps (4 words)",
]
IN_PROSE = [
    f"I tried cat -> bat -> bag -> bxg -> bog -> dog, which fails. It is {L}.",
    f"{L}\nbat -> bot -> dot",
    f"{L}\nBackwards it is dog -> dot -> cot -> cat.",
    f"{L}\n\nNote that cat -> cot changes one letter.",
    f"{L}\n\nThis step-by-step, cat-to-dog ladder turns cat into dog, and cat and dog are both words.",
    f"{L}, done",
    f"{L}\n\nExplanation:\n- cat → cot (a → o)\n- cot → dot (c → d)\n- dot → dog (t → g)",
    "Start: cat\nEnd: dog\n\ncat\ncot\ndot\ndog",
    "Start: cat\nStep 1: cot\nStep 2: dot\nEnd: dog",
    "## Solution\ncat\ncot\ndot\ndog\nDone!",
    "Yes\ncat\ncot\ndot\ndog\nBye",
    "cat -- the start\ncot -- a to o\ndot -- c to d\ndog -- t to g",
    "Ladder\ncat\ncot\ndot\ndog\n\nEnjoy",
    "cat\ncot\ndog\n\nThat fails, so:\n\ncat\ncot\ndot\ndog\nNote: all four are words.",
    "1. cat\n2. cut\n1. cat\n2. cot\n3. dot\n4. dog",
    "1. CAT: a pet\n2. COT: a bed\n3. DOT: a spot\n4. DOG: another pet",
    "1. Start with cat.\n2. Change 'a' to 'o' to get cot.\n3. Change c to d: dot\n4. Change t to g → dog",
    "Change cat to cot, then cot to dot, and last dot to dog.",
    '{\n  "start": "cat",\n  "end": "dog",\n  "ladder": [\n  "cat",\n  "cot",\n  "dot",\n  "dog"\n]\n}',
]
REASONING = [
    f"<think>\n\n</think>\n\n{L}",
    f"<THINKING>Answer: cat, cot, dog</THINKING>{L}",
    f"<answer>cat, dog</answer> is too short.</think>{L}",
    f"{L}<reasoning>Or cat -> cot -> dog, or",
]
DECLARED = [
    "<answer>cat,cot,dot,dog</answer> Or perhaps cat -> cot -> dog.",
    "<answer>cat, cot, dog</answer> No. <answer>\ncat\ncot\ndot\ndog\n</answer>",
    "<answer>cat,cot,dot,dog</answer>\nI used <answer>...</answer>, between <answer> and </answer> tags.",
    f"{L}\nThe format was <answer>word1,word2,...</answer>.",
    "<answer>cat,cot,dot,dog</answer>, as in <answer>start,...,end</answer>",
    "I weighed cat -> cut -> dog. <answer>cat,cot,dot,dog",
    r"The final answer is $\boxed{\text{cat, cot, dot, dog}}$. Not cat, cot, dog.",
    r"\boxed{cat, cot, dog} is wrong: \boxed{\text{CAT} \to \text{COT} \to \text{DOT} \to \text{DOG}}",
    r"\boxed{\begin{array}{c} \text{cat} \\ \text{cot} \\ \text{dot} \\ \text{dog} \end{array}}",
    f"Answer: cat -> cot -> dog\nAnswer: {L}",
    f"**Answer:** {L}\nYou could also take cat -> cot -> cog -> dog.",
    f"### ✅ Final Answer\n\nThe ladder from cat to dog is:\n\n**{L}**\n\nOr cat -> cot -> cog -> dog.",
    "Final answer:\n```\ncat\ncot\ndot\ndog\n```",
    "Answer: cat\ncot\ndot\ndog",
    "Final Answer: The final answer is cat, cot, dot, dog. I hope it is correct.",
    f"Answer: to turn cat -> dog, go {L}",
    f"{L}\nAnswer: <answer>...</answer>",
    f"Answer: It is in fact {L}, so then the puzzle is solved.",
    f"Answers vary.\n{L}",
]


@pytest.mark.parametrize("reply", SEPARATORS + IN_PROSE + REASONING + DECLARED)
def test_the_right_ladder_is_found(reply):
    assert marked(reply) == RIGHT


@pytest.mark.parametrize("reply", SEPARATORS + IN_PROSE)
def test_it_is_found_however_long_the_prose(reply):
    for before in range(0, 60, 7):
        filler = "Let me think about it. I had cat -> cut -> dog, which is not right.\n" * before
        assert marked(f"{filler}\n{reply}\n\n{'That is all for now. ' * (before % 4 * 9)}") == RIGHT


@pytest.mark.parametrize("reply", SEPARATORS)
def test_it_is_found_without_the_puzzle(reply):
    assert marked(reply, Ends()) == RIGHT


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (f"<think>Perhaps {L}. Let me look for", ""),
        (f"<think>{L}</think>\nI could not find a ladder.", ""),
        ("I do not know", ""),
        (f"{L}\n<answer></answer>", ""),
        (f"{L}\n\\boxed{{}}", ""),
        (f"{L}\nAnswer:", ""),
        (f"{L}\nAnswer: None.", "none"),
        (f"Answer: banana\nI had {L}.", "banana"),
        (f"{L}. No, shorter is cat -> cot -> dog.", "cat cot dog"),
        (f"{L}\nOn reflection it is cat, dot, dog.", "cat dot dog"),
        ("Here: bat -> bot -> dot -> dog", "bat bot dot dog"),
        ("[bat, cot, dot, dog]", "bat cot dot dog"),
        ("cat\ncot\ncotton\ndot\ndog", "cat cot cotton dot dog"),
        ("cat\ncot\ncot\ndot\ndog", "cat cot cot dot dog"),
        ("bat\ncat\ncot\ndot\ndog\ndig", "bat cat cot dot dog dig"),
        ("cat -> cot\ncut -> dot\ndot -> dog", "cat cot cut dot dog"),
        ("cat, cot, dot, dog, banana", "cat cot dot dog banana"),
        ("cat cot dot dog banana", "cat cot dot dog banana"),
        ("It is bat, cat, cot, dot, dog.", "bat cat cot dot dog"),
        ("cat -> c0t -> dot -> dog", "cat c0t dot dog"),
        ("<answer>Banana,cat,cot,dot,dog</answer>", "banana cat cot dot dog"),
        (["cat", "cot", "then", "dot", "dog"], "cat cot then dot dog"),
    ],
)
def test_a_wrong_answer_is_not_mended(reply, words):
    assert marked(reply) == tuple(words.split())


@pytest.mark.parametrize(
    "gap", ["cat -> cot -> ??? -> dot -> dog", "cat\ncot\nhot dog\ndot\ndog", "cat\ncot\n?\ndot\ndog"]
)
def test_a_gap_is_not_closed(gap):
    assert marked(gap) != RIGHT


@pytest.mark.parametrize(
    "reply",
    [
        f"<answer>{L} or cat -> cot -> cog -> dog</answer>",
        "<answer>cat,cot,cog,dog\ncat,cot,dot,dog</answer>",
        f"Answer: {L} (or cat -> cot -> cog -> dog)",
        f"Answer:\n{L}\ncat -> cot -> cog -> dog",
    ],
)
def test_an_answer_may_not_offer_two_ladders(reply):
    assert marked(reply) == "several-answers"


@pytest.mark.parametrize(
    "reply", ["head hxxl teal tell tall", "Head hxxl teal tell tall", "pen e'en eel ell ill"]
)
def test_a_slip_near_an_end_is_no_prose(reply):
    assert marked(reply, Ends()) == tuple(reply.lower().split())


def test_the_assistant_s_last_message_is_read():
    said = [{"type": "thinking", "thinking": "cat, cut, dog"}, {"type": "text", "text": L}]
    chat = [{"role": "assistant", "content": "cat dog"}, {"role": "assistant", "content": said}]
    assert marked([*chat, {"role": "user", "content": "Answer: cat, cut, dog"}]) == RIGHT
    assert marked([{"role": "user", "content": L}]) == ()


def test_rungs_may_be_the_little_words_of_a_sentence():
    assert marked("go to so", Ends("go", "so")) == ("go", "to", "so")
    assert marked("It is end, and, ant.", Ends("end", "ant")) == ("end", "and", "ant")
    assert marked("So: at -> a -> am", Ends("at", "am")) == ("at", "a", "am")
    assert marked("उत्तर: काम → नाम → नाक", Ends("काम", "नाक")) == ("काम", "नाम", "नाक")


def test_strict_takes_only_a_closed_tag():
    assert marked(f"<answer>{L}</answer>\nAnswer: cat dog", strict=True) == RIGHT
    for reply in (L, f"<answer>{L}", f"\\boxed{{{L}}}", f"<think><answer>{L}</answer>", list(RIGHT), None):
        assert marked(reply, strict=True) == "no-answer"


def test_every_ladder_is_read_where_all_were_asked_for():
    both = [RIGHT, ("cat", "cot", "cog", "dog")]
    assert (
        read_all("From cat -> dog:\nFound ladder: cat cot dot dog\nFound ladder: cat cot cog dog", ENDS)
        == both
    )
    assert read_all([list(each) for each in both], ENDS) == both
    assert read_all(list(RIGHT), ENDS) == [RIGHT]


@pytest.mark.parametrize("gap", [" ", ",", ", ", " -> ", "\n", " - "])
def test_no_word_put_into_a_ladder_is_skipped(gap):
    rng = random.Random(gap)
    for _ in range(200):
        words = list(RIGHT)
        words.insert(rng.randrange(1, 4), "".join(rng.choices("abcdgot", k=rng.randrange(3, 8))))
        frame = rng.choice(["{}", "Here it is:\n{}\n\nThat is all.", "<answer>{}</answer>", "Answer: {}"])
        assert marked(frame.format(gap.join(words))) != RIGHT


@pytest.mark.parametrize("second", ["cot", "cxx"])
def test_a_ladder_may_be_told_as_a_sentence(second):
    reply = f"Start with cat, change it to {second}, then go to dot, and finally dog."
    assert marked(reply) == ("cat", second, "dot", "dog")
