"""Find the words that are one move apart, by hashing, in time linear in the list."""

from array import array

from doublets.kernel.arrays import Ints, ints


class Linker:
    """Word `w` is `letters[offsets[w]:offsets[w + 1]]`.

    A word's hash is a weighted sum of its letters, so blanking a letter is one subtraction.
    Every link is confirmed letter by letter. The moves found gather in two forms:

    - buckets, whose words are all one move apart: `members[i]` is in `buckets[i]`;
    - drops: `longer[i]` less one letter is `shorter[i]`.
    """

    def __init__(self, letters: Ints, offsets: Ints) -> None:
        self.letters = letters
        self.offsets = offsets
        self.count = len(offsets) - 1
        # Letters have 21 bits and weights 36, so 64 products fit in 63.
        self.weights = array("q", [pow(0x9E3779B97, place + 2, 2**36 - 5) for place in range(65)])
        self.hashes = ints(self.count, 0, "q")
        self.bucket_count = 0
        self.buckets = ints(0)
        self.members = ints(0)
        self.longer = ints(0)
        self.shorter = ints(0)
        self.table = ints(0)
        self._hash_words()

    def _hash_words(self) -> None:
        for word in range(self.count):
            total = 0
            for i in range(self.offsets[word], self.offsets[word + 1]):
                total += self.letters[i] * self.weights[i - self.offsets[word]]
            self.hashes[word] = total

    def _size(self, word: int) -> int:
        return self.offsets[word + 1] - self.offsets[word]

    def _agree(self, word: int, other: int, place: int, shift: int) -> bool:
        """Whether `word` is `other` but for its letter at `place`: changed (shift 0) or extra (1)."""
        size, a, b = self._size(word), self.offsets[word], self.offsets[other]
        if size != self._size(other) + shift:
            return False
        for i in range(size):
            if i != place and self.letters[a + i] != self.letters[b + i - (shift if i > place else 0)]:
                return False
        return True

    def _bucket(self, words: Ints, count: int, place: int) -> None:
        """Bucket the words that agree but at `place`; at -1, those that agree throughout."""
        mask = _table_size(count) - 1
        table, keys, bucket_of = ints(mask + 1, -1), ints(count, 0, "q"), ints(count, -1)
        buckets, members = ints(count), ints(count)
        found = 0
        for i in range(count):
            keys[i] = self.hashes[words[i]]
            if place >= 0:
                keys[i] -= self.letters[self.offsets[words[i]] + place] * self.weights[place]
        for i in range(count):
            slot = (keys[i] >> 8) & mask
            first = table[slot]
            while first >= 0 and not (
                keys[first] == keys[i] and self._agree(words[i], words[first], place, 0)
            ):
                slot = (slot + 1) & mask
                first = table[slot]
            if first < 0:
                table[slot] = i
                continue
            if bucket_of[first] < 0:
                bucket_of[first] = self.bucket_count
                self.bucket_count += 1
                buckets[found], members[found] = bucket_of[first], words[first]
                found += 1
            buckets[found], members[found] = bucket_of[first], words[i]
            found += 1
        self.buckets += array("i", bytes(buckets[:found]))
        self.members += array("i", bytes(members[:found]))

    def link_changes(self) -> None:
        words, count, place = _numbers(self.count), self.count, 0
        while count:
            self._bucket(words, count, place)
            place += 1
            kept = 0
            for i in range(count):
                if self._size(words[i]) > place:
                    words[kept] = words[i]
                    kept += 1
            count = kept

    def link_anagrams(self) -> None:
        spelled = self.letters
        self.letters = letters = array("i", bytes(spelled))
        for word in range(self.count):  # an insertion sort of each word's letters
            for i in range(self.offsets[word] + 1, self.offsets[word + 1]):
                letter, j = letters[i], i
                while j > self.offsets[word] and letters[j - 1] > letter:
                    letters[j] = letters[j - 1]
                    j -= 1
                letters[j] = letter
        self._hash_words()
        self._bucket(_numbers(self.count), self.count, -1)
        self.letters = spelled
        self._hash_words()

    def tabulate(self) -> None:
        """Put each word in `table`, by its hash."""
        mask = _table_size(self.count) - 1
        self.table = table = ints(mask + 1, -1)
        for word in range(self.count):
            slot = (self.hashes[word] >> 8) & mask
            while table[slot] >= 0:
                slot = (slot + 1) & mask
            table[slot] = word

    def near(self, spelling: Ints, alphabet: Ints) -> list[int]:
        """The words that hash as a spelling does with a letter changed, added or dropped.

        Call `tabulate` first, and confirm each word.
        """
        found: list[int] = []
        before = 0
        for place in range(len(spelling) + 1):
            changed = added = dropped = before
            for i in range(place, len(spelling)):
                added += spelling[i] * self.weights[i + 1]
                if i > place:
                    changed += spelling[i] * self.weights[i]
                    dropped += spelling[i] * self.weights[i - 1]
            for i in range(len(alphabet)):
                self._look_up(changed + alphabet[i] * self.weights[place], found)
                if place < len(spelling):  # at the end, a change is an addition
                    self._look_up(added + alphabet[i] * self.weights[place], found)
            if place < len(spelling):
                self._look_up(dropped, found)
                before += spelling[place] * self.weights[place]
        return found

    def _look_up(self, key: int, found: list[int]) -> None:
        mask = len(self.table) - 1
        slot = (key >> 8) & mask
        while self.table[slot] >= 0:
            if self.hashes[self.table[slot]] == key:
                found.append(self.table[slot])
            slot = (slot + 1) & mask

    def link_drops(self) -> None:
        self.tabulate()
        table, mask = self.table, len(self.table) - 1
        for word in range(self.count):
            begin, last = self.offsets[word], self._size(word) - 1
            key = self.hashes[word] - self.letters[begin + last] * self.weights[last]
            for place in range(last, -1, -1):
                if place < last:
                    gain = self.letters[begin + place + 1] - self.letters[begin + place]
                    if gain == 0:  # either letter of a double leaves the same word
                        continue
                    key += gain * self.weights[place]
                slot = (key >> 8) & mask
                while table[slot] >= 0:
                    other = table[slot]
                    if self.hashes[other] == key and self._agree(word, other, place, 1):
                        self.longer.append(word)
                        self.shorter.append(other)
                        break
                    slot = (slot + 1) & mask


def _table_size(count: int) -> int:
    size = 2
    while size < 2 * count:
        size *= 2
    return size


def _numbers(count: int) -> Ints:
    numbers = ints(count)
    for i in range(count):
        numbers[i] = i
    return numbers


def group(nodes: int, blocks: list[tuple[Ints, Ints]]) -> tuple[Ints, Ints]:
    """Sort arcs by tail: node `v` leads to `targets[first[v]:first[v + 1]]`. A block is tails and heads."""
    first_array = ints(nodes + 1)
    first = first_array
    for tails, _ in blocks:
        for i in range(len(tails)):
            first[tails[i]] += 1
    for node in range(nodes):
        first[node + 1] += first[node]
    targets_array = ints(first[nodes])
    targets = targets_array
    for tails, heads in reversed(blocks):
        for i in range(len(tails) - 1, -1, -1):
            first[tails[i]] -= 1
            targets[first[tails[i]]] = heads[i]
    return first_array, targets_array


def count_pairs(first: Ints) -> int:
    """How many ordered pairs of words share a bucket."""
    pairs = 0
    for bucket in range(len(first) - 1):
        size = first[bucket + 1] - first[bucket]
        pairs += size * (size - 1)
    return pairs


def list_pairs(first: Ints, members: Ints) -> tuple[Ints, Ints]:
    """An arc for each ordered pair of words that share a bucket."""
    pairs = count_pairs(first)
    tails_array, heads_array = ints(pairs), ints(pairs)
    tails, heads = tails_array, heads_array
    arc = 0
    for bucket in range(len(first) - 1):
        for i in range(first[bucket], first[bucket + 1]):
            for j in range(first[bucket], first[bucket + 1]):
                if i != j:
                    tails[arc], heads[arc] = members[i], members[j]
                    arc += 1
    return tails_array, heads_array
