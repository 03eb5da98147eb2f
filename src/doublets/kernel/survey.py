"""Find, in one search from a start, every end that makes a fair puzzle."""

from typing import Any

from doublets.kernel.arrays import Ints, ints


class Surveyor:
    """A puzzle is fair if one of its shortest paths in the whole network has no barred node.

    A node's role is 0 if it is barred, 1 if it may be a rung, and 2 if it may be an end too.
    A puzzle's grade is 0 with no detour, 1 with a detour of one or two, and else 2.
    """

    def __init__(self, network: Any, letters: Ints, offsets: Ints, roles: Ints) -> None:
        self.first, self.targets = network.out
        self.stride, self.reversible = network.stride, network.out is network.into
        self.letters, self.offsets, self.roles = letters, offsets, roles
        self.depth = ints(network.nodes, -1)
        self.ways = ints(network.nodes)  # shortest paths, counted as far as two
        self.fair = ints(network.nodes)
        self.queue = ints(network.nodes)
        self.reach = ints(network.nodes, network.nodes)
        self.work = 0
        # For each number of steps, a bit for each (grade, unique) met so far: 1 << (2 * grade + unique).
        self.kinds = ints(network.words + 1)

    def can_reach(self, start: int, steps: int) -> bool:
        """False where earlier surveys prove that nothing lies so far from the start."""
        return bool(self.reach[start] // self.stride >= steps)

    def survey(self, start: int, least: int, most: int, grade: int, unique: bool) -> dict[int, list[int]]:
        """The fair ends by their steps, each list in ascending order. A grade of -1 takes any."""
        count = self._search(start, most * self.stride)
        furthest = self.depth[self.queue[count - 1]]
        whole = self.reversible and furthest < most * self.stride
        ends: dict[int, list[int]] = {}
        for i in range(1, count):
            node = self.queue[i]
            if whole:
                self.reach[node] = min(self.reach[node], self.depth[node] + furthest)
            if self.roles[node] == 2 and self.fair[node]:
                steps = self.depth[node] // self.stride
                detour = steps - self._differences(start, node)
                own_grade = 0 if detour <= 0 else 1 if detour <= 2 else 2
                alone = 1 if self.ways[node] == 1 else 0
                self.kinds[steps] |= 1 << (2 * own_grade + alone)
                if steps >= least and grade in (-1, own_grade) and (alone or not unique):
                    ends.setdefault(steps, []).append(node)
        for i in range(count):
            self.depth[self.queue[i]] = -1
        for found in ends.values():
            found.sort()  # so that a seed's puzzles do not hang on how the network was built
        return ends

    def _search(self, start: int, limit: int) -> int:
        self.depth[start], self.ways[start], self.fair[start], self.queue[0] = 0, 1, 1, start
        head, tail = 0, 1
        while head < tail and self.depth[self.queue[head]] < limit:
            node = self.queue[head]
            head += 1
            deeper = self.depth[node] + 1
            fair = 1 if self.fair[node] and self.roles[node] else 0
            self.work += self.first[node + 1] - self.first[node]
            for arc in range(self.first[node], self.first[node + 1]):
                other = self.targets[arc]
                if self.depth[other] < 0:
                    self.depth[other], self.ways[other], self.fair[other] = deeper, self.ways[node], fair
                    self.queue[tail] = other
                    tail += 1
                elif self.depth[other] == deeper:
                    self.ways[other] = 2
                    self.fair[other] |= fair
        return tail

    def _differences(self, word: int, other: int) -> int:
        a, b = self.offsets[word], self.offsets[other]
        size, other_size = self.offsets[word + 1] - a, self.offsets[other + 1] - b
        differences = max(size, other_size)
        for i in range(min(size, other_size)):
            differences -= self.letters[a + i] == self.letters[b + i]
        return differences
