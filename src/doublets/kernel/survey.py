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
        self.depth = ints(network.nodes)
        self.ways = ints(network.nodes)  # shortest paths, counted as far as two
        self.fair = ints(network.nodes)
        self.queue = ints(network.nodes + 1)  # a spare slot, since `_search` writes before it looks
        # Two sums over a node's parents: that of `ways` in the low 32 bits, and that of `fair` above them.
        self.sums = ints(network.nodes, 0, "q")
        self.reach = ints(network.nodes, network.nodes)
        self.work = 0
        # For each number of steps, a bit for each (grade, unique) met so far: 1 << (2 * grade + unique).
        self.kinds = ints(network.words + 1)

    def can_reach(self, start: int, steps: int) -> bool:
        """False where earlier surveys prove that nothing lies so far from the start."""
        return bool(self.reach[start] // self.stride >= steps)

    def survey(self, start: int, least: int, most: int, grade: int, unique: bool) -> dict[int, list[int]]:
        """The ends of fair puzzles from `start`, of `least` to `most` steps, in a sorted list for each.

        Each has this `grade`, or any for -1, and if `unique` only one shortest path.
        """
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
            self.sums[self.queue[i]] = 0
        for found in ends.values():
            found.sort()  # so that a seed's puzzles do not hang on how the network was built
        return ends

    def _search(self, start: int, limit: int) -> int:
        self.depth[start], self.ways[start], self.fair[start], self.queue[0] = 0, 1, 1, start
        self.sums[start] = 1
        head, tail, depth = 0, 1, 0
        while head < tail and depth < limit:
            level_end, depth = tail, depth + 1
            for i in range(head, level_end):
                node = self.queue[i]
                share = self.fair[node] if self.roles[node] else 0
                share = share << 32 | self.ways[node]
                self.work += self.first[node + 1] - self.first[node]
                # Adding to every neighbour costs less than mispredicting which are new.
                for arc in range(self.first[node], self.first[node + 1]):
                    other = self.queue[tail] = self.targets[arc]
                    tail += self.sums[other] == 0
                    self.sums[other] += share
            head = level_end
            for i in range(head, tail):
                node = self.queue[i]
                self.depth[node], self.fair[node] = depth, self.sums[node] >> 32 > 0
                self.ways[node] = min(self.sums[node] & 0x7FFFFFFF, 2)
        return tail

    def _differences(self, word: int, other: int) -> int:
        a, b = self.offsets[word], self.offsets[other]
        size, other_size = self.offsets[word + 1] - a, self.offsets[other + 1] - b
        differences = max(size, other_size)
        for i in range(min(size, other_size)):
            differences -= self.letters[a + i] == self.letters[b + i]
        return differences
