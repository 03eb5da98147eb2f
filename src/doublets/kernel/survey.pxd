cimport cython

ctypedef long long i64

@cython.final
cdef class Surveyor:
    cdef int[::1] first, targets, letters, offsets, roles, depth, ways, fair, queue, reach
    cdef readonly int[::1] kinds
    cdef i64[::1] sums
    cdef int stride
    cdef bint reversible
    cdef readonly i64 work

    cpdef can_reach(self, int start, steps)

    @cython.locals(count=int, furthest=int, whole=bint, ends=dict, i=int, node=int, steps=int, detour=int,
                   own_grade=int, alone=int)
    cpdef survey(self, int start, int least, int most, int grade, bint unique)

    @cython.locals(head=int, tail=int, depth=int, level_end=int, i=int, node=int, share=i64, arc=int,
                   other=int)
    cdef int _search(self, int start, int limit) noexcept

    @cython.locals(a=int, b=int, size=int, other_size=int, differences=int, i=int)
    cdef int _differences(self, int word, int other) noexcept
