cimport cython

ctypedef long long i64

@cython.final
cdef class Linker:
    cdef int[::1] letters, offsets, table
    cdef i64[::1] weights, hashes
    cdef int count
    cdef readonly int bucket_count
    cdef readonly object buckets, members, longer, shorter

    @cython.locals(word=int, i=int, total=i64)
    cdef void _hash_words(self) noexcept

    cdef inline int _size(self, int word) noexcept

    @cython.locals(size=int, a=int, b=int, i=int)
    cdef bint _agree(self, int word, int other, int place, int shift) noexcept

    @cython.locals(mask=int, table=int[::1], keys=i64[::1], bucket_of=int[::1], buckets=int[::1],
                   members=int[::1], found=int, i=int, slot=int, first=int)
    cdef _bucket(self, int[::1] words, int count, int place)

    @cython.locals(words=int[::1], count=int, place=int, kept=int, i=int)
    cpdef link_changes(self)

    @cython.locals(spelled=int[::1], letters=int[::1], word=int, i=int, j=int, letter=int)
    cpdef link_anagrams(self)

    @cython.locals(mask=int, table=int[::1], word=int, slot=int)
    cpdef tabulate(self)

    @cython.locals(found=list, before=i64, changed=i64, added=i64, dropped=i64, place=int, i=int)
    cpdef near(self, int[::1] spelling, int[::1] alphabet)

    @cython.locals(mask=int, slot=int)
    cdef inline void _look_up(self, i64 key, list found)

    @cython.locals(mask=int, table=int[::1], word=int, slot=int, begin=int, last=int, key=i64,
                   place=int, gain=int, other=int)
    cpdef link_drops(self)

@cython.locals(size=int)
cdef int _table_size(int count) noexcept

@cython.locals(numbers=int[::1], i=int)
cdef int[::1] _numbers(int count)

@cython.locals(first=int[::1], targets=int[::1], tails=int[::1], heads=int[::1], i=Py_ssize_t, node=int)
cpdef group(int nodes, list blocks)

@cython.locals(pairs=i64, bucket=int, size=i64)
cpdef i64 count_pairs(int[::1] first)

@cython.locals(tails=int[::1], heads=int[::1], arc=int, bucket=int, i=int, j=int)
cpdef list_pairs(int[::1] first, int[::1] members)
