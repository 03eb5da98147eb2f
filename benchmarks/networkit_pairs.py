"""The peer of `doublets solve --pairs --json`: python networkit_pairs.py WORDS PAIRS"""

import json
import sys
from itertools import combinations
from pathlib import Path

import networkit

words = [word for word in Path(sys.argv[1]).read_text("utf-8").split() if len(word) == 5]
numbers, buckets, graph = {word: i for i, word in enumerate(words)}, {}, networkit.Graph(len(words))
for word, number in numbers.items():
    for place in range(5):
        buckets.setdefault((word[:place], word[place + 1 :]), []).append(number)
for bucket in buckets.values():
    for edge in combinations(bucket, 2):
        graph.addEdge(*edge)
with Path(sys.argv[2]).open(encoding="utf-8") as pairs:
    for start, end in map(str.split, pairs):
        search = networkit.distance.BidirectionalBFS(graph, numbers[start], numbers[end])
        search.run()
        found = search.getDistance() < len(words)
        ladder = [start, *(words[number] for number in search.getPath()), end] if found else None
        print(json.dumps({"start": start, "end": end, "ladder": ladder}))
