cimport cython

ctypedef long long i64

@cython.final
cdef class Parts:
    cdef int[::1] words, first
    cdef int count

@cython.final
cdef class ChunkLinker:
    cdef int[::1] letters, offsets, tally, parted_by, heads, tails, runs, starts, ends
    cdef i64[::1] bags
    cdef bint changes, anagrams
    cdef int words
    cdef i64 found, compared
    cdef readonly object longer, shorter, blocks

    @cython.locals(by_start=Parts, by_end=Parts, spare=Parts, frames=Parts, before=int, after=int, group=int)
    cpdef bint link(self, int least_kept, i64 most_compared)

    cdef inline int _size(self, int word) noexcept

    @cython.locals(parts=Parts, places=int[::1], word=int, size=int)
    cdef Parts _by_size(self)

    @cython.locals(words=int[::1], offsets=int[::1], tally=int[::1], parted_by=int[::1], filled=int, count=int,
                   group=int, low=int, high=int, i=int, letter=int)
    cdef _part(self, Parts parts, Parts into, int kept, int place)

    @cython.locals(low=int, kept=int, count=int, comparisons=i64, words=int[::1], heads=int[::1],
                   tails=int[::1], runs=int[::1], bags=i64[::1], starts=int[::1], ends=int[::1], found=i64,
                   others=int, i=int, j=int, word=int, begin=int, run=int, head=int, tail=int, bag=i64)
    cdef bint _pair(self, Parts frames, int group, int before, int after, i64 most_compared)

    @cython.locals(total=i64, least=i64, most=i64, i=int)
    cdef inline i64 _bag(self, int begin, int run, int place) noexcept

    cdef _end_block(self)

@cython.locals(greatest=int, i=Py_ssize_t)
cdef int _greatest(int[::1] numbers) noexcept
