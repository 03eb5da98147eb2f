"""Find the words that differ in one short run of letters.

A *frame* is the letters that stay round a run, such as `_ail` for `wail` and `snail`. The words are parted
by their first letters, one place at a time, and each part again by its last letters, so that every frame is
met once and a word drops out as soon as it is alone. Two words may share several frames, but are paired
only in the widest: that in which their runs start and end with different letters.
"""

from doublets.kernel.arrays import Ints, ints

_BLOCK = 65_536  # pairs; gathering millions in one array would copy them again and again


class Parts:
    """Groups of words, each shortest first: group `g` is `words[first[g]:first[g + 1]]`."""

    def __init__(self, room: int) -> None:
        self.words, self.first, self.count = ints(room), ints(room + 2), 0


class ChunkLinker:
    """Word `w` is `letters[offsets[w]:offsets[w + 1]]`. A run has up to three letters.

    `link` fills `blocks` with pairs of arrays, whose words are joined both ways.

    Steps that change or rearrange letters are left out if `changes` or `anagrams` says that another move
    makes them. Those that add or drop one letter go in `longer` and `shorter`, since other moves may
    make them one way.
    """

    def __init__(self, letters: Ints, offsets: Ints, changes: bool, anagrams: bool) -> None:
        self.letters, self.offsets, self.changes, self.anagrams = letters, offsets, changes, anagrams
        self.words = words = len(offsets) - 1
        self.tally = ints(_greatest(letters) + 1)
        self.parted_by = ints(words)
        self.heads, self.tails, self.runs, self.bags = (
            ints(words),
            ints(words),
            ints(words),
            ints(words, 0, "q"),
        )
        self.found, self.compared = 0, 0
        self.starts, self.ends = ints(_BLOCK + words), ints(_BLOCK + words)
        self.blocks: list[tuple[Ints, Ints]] = []
        self.longer, self.shorter = ints(0), ints(0)

    def link(self, least_kept: int, most_compared: int) -> bool:
        """Pair words that keep `least_kept` letters. Gives False after `most_compared` comparisons."""
        by_start, by_end, spare = self._by_size(), Parts(self.words), Parts(self.words)
        before = 0
        while by_start.count:
            after, frames = 0, by_start
            while frames.count:
                if before + after >= least_kept:
                    for group in range(frames.count):
                        if not self._pair(frames, group, before, after, most_compared):
                            return False
                self._part(frames, spare, before + after, -1 - after)
                by_end, spare = spare, by_end
                after, frames = after + 1, by_end
            self._part(by_start, spare, before, before)
            by_start, spare = spare, by_start
            before += 1
        self._end_block()
        return True

    def _size(self, word: int) -> int:
        return self.offsets[word + 1] - self.offsets[word]

    def _by_size(self) -> Parts:
        parts, places = Parts(self.words), ints(len(self.letters) + 2)
        for word in range(self.words):
            places[self._size(word) + 1] += 1
        size = 0
        while places[size] < self.words:
            places[size + 1] += places[size]
            size += 1
        for word in range(self.words):
            parts.words[places[self._size(word)]] = word
            places[self._size(word)] += 1
        parts.first[1], parts.count = self.words, 1
        return parts

    def _part(self, parts: Parts, into: Parts, kept: int, place: int) -> None:
        """Part the words of over `kept` letters by the one at `place`, from the end if negative."""
        words, offsets, tally, parted_by = parts.words, self.offsets, self.tally, self.parted_by
        filled = count = 0
        for group in range(parts.count):
            low, high = parts.first[group], parts.first[group + 1]
            while low < high and self._size(words[low]) <= kept:
                low += 1
            for i in range(low, high):
                parted_by[i] = letter = self.letters[offsets[words[i] + (place < 0)] + place]
                tally[letter] += 1
            # Once a letter's part has its room, its tally is the next free place, negated and less one.
            for i in range(low, high):
                letter = parted_by[i]
                if tally[letter] > 1:
                    filled, tally[letter] = filled + tally[letter], -1 - filled
                    count += 1
                    into.first[count] = filled
                if tally[letter] < 0:
                    into.words[-1 - tally[letter]] = words[i]
                    tally[letter] -= 1
            for i in range(low, high):
                tally[parted_by[i]] = 0
        into.count = count

    def _pair(self, frames: Parts, group: int, before: int, after: int, most_compared: int) -> bool:
        """Pair those words of a group that have a short run between `before` letters and `after` others."""
        low, kept, count = frames.first[group], before + after, 0
        while low + count < frames.first[group + 1]:
            if self._size(frames.words[low + count]) > kept + 3:
                break
            count += 1
        if count < 2:
            return True
        comparisons = count
        comparisons = comparisons * (count - 1) // 2
        self.compared += comparisons
        if self.compared > most_compared:
            return False

        words, heads, tails, runs, bags = frames.words, self.heads, self.tails, self.runs, self.bags
        starts, ends, found, others = self.starts, self.ends, self.found, 0
        for i in range(count):
            word = words[low + i]
            begin, run = self.offsets[word] + before, self._size(word) - kept
            heads[i] = head = self.letters[begin] if run + after else -1
            tails[i] = tail = self.letters[begin + run - 1] if run else -1
            runs[i] = run
            bags[i] = bag = self._bag(begin, run, i)
            if found + others > len(starts):
                self.found = found
                self._end_block()
                found = 0
            for j in range(others):
                if head != heads[j] and tail != tails[j] and bag != bags[j]:
                    if run == 1 and runs[j] == 0:
                        self.longer.append(word)
                        self.shorter.append(words[low + j])
                    else:
                        starts[found], ends[found] = word, words[low + j]
                        found += 1
            if run <= kept:
                others = i + 1
        self.found = found
        return True

    def _bag(self, begin: int, run: int, place: int) -> int:
        """A number that two runs of a frame share only if another move turns one into the other."""
        if run == 1 and self.changes:
            return 0
        if run < 2 or not self.anagrams:
            return -1 - place
        total = least = most = self.letters[begin]
        for i in range(begin + 1, begin + run):
            total += self.letters[i]
            least, most = min(least, self.letters[i]), max(most, self.letters[i])
        return (least << 42) | (most << 21) | (total - least - most)  # a letter has 21 bits

    def _end_block(self) -> None:
        starts, ends = ints(0), ints(0)
        starts.frombytes(memoryview(self.starts)[: self.found].cast("B"))
        ends.frombytes(memoryview(self.ends)[: self.found].cast("B"))
        self.blocks.append((starts, ends))
        self.found = 0


def _greatest(numbers: Ints) -> int:
    greatest = 0
    for i in range(len(numbers)):
        greatest = max(greatest, numbers[i])
    return greatest
