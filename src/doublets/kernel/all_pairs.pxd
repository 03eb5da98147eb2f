cimport cython

ctypedef unsigned long long u64

cdef u64 _PAIRS, _NIBBLES, _BYTES, _SHORTS

cdef u64 _byte_counts(u64 bits) noexcept nogil

@cython.locals(total=u64)
cdef int _bit_count(u64 a, u64 b, u64 c, u64 d) noexcept nogil

@cython.locals(order=int[::1], placed=int[::1], visit=int[::1], queue=int[::1], count=int, seed=int, full=int,
               head=int, tail=int, node=int, arc=int)
cpdef clustered(int[::1] first, int[::1] targets, int words)

@cython.final
cdef class Tally:
    cdef int[::1] first, targets, components, counts, sources_in, met, queue, active
    cdef u64[::1] reached, coming
    cdef readonly long long[::1] pairs
    cdef readonly int[::1] furthest
    cdef int words

    cpdef add(self, int[::1] sources)

    @cython.locals(head=int, tail=int, busy=int, depth=int, i=int, node=int, bit=u64, level_end=int, arc=int,
                   other=int, fresh=int, lane=int)
    cdef void _search(self, int[::1] sources) noexcept nogil

    @cython.locals(i=int, node=int, at=Py_ssize_t, arc=int, a=u64, b=u64, c=u64, d=u64)
    cdef void _gather(self, int busy) noexcept nogil

    @cython.locals(kept=int, arrived=u64, i=int, node=int, at=Py_ssize_t, count=int, a=u64, b=u64, c=u64, d=u64)
    cdef int _settle(self, int busy, int depth) noexcept nogil
