cimport cython

ctypedef long long i64

@cython.final
cdef class Copier:
    cdef int[::1] first, targets, levels, number
    cdef int words

    @cython.locals(room=int, i=int, arc=int, node=int, arcs=int, hub_count=int, entries=int,
                   tails=int[::1], heads=int[::1], hubs=int[::1], buckets=int[::1], members=int[::1])
    cpdef copy(self, int[::1] words)

@cython.locals(tails=int[::1], heads=int[::1], arcs=int, seed=i64, bucket=int, begin=int, size=int,
               gap=int, i=int, j=int)
cdef _rings(int[::1] first, int[::1] members)
