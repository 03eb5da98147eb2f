cimport cython

ctypedef long long i64

cdef int LAST_STAMP

@cython.final
cdef class Side:
    cdef int[::1] first, targets, back_first, back_targets, marks, queue
    cdef int head, tail, stamp

    cdef inline void begin(self, int node, int base) noexcept

    @cython.locals(stamp=int, tail=int, i=int, node=int, arc=int, other=int, mark=int)
    cdef void grow(self, int base) noexcept

@cython.final
cdef class PathFinder:
    cdef int words, stride, expanded, met, arcs
    cdef public int base
    cdef int[::1] weights, components, seen, found, tails, heads, best
    cdef i64[::1] cost
    cdef list labels
    cdef object lock
    cdef Side forward, backward

    @cython.locals(depth=int)
    cpdef steps(self, int start, int end, blocked)

    @cython.locals(path=list, node=int)
    cpdef best_path(self, int start, int end, blocked)

    @cython.locals(following=dict, arc=int, node=int, other=int, nexts=list)
    cpdef dag(self, int start, int end, blocked)

    @cython.locals(base=int, node=int, near=Side, far=Side, met=int, i=int)
    cdef int _meet(self, int start, int end, blocked) except -2

    @cython.locals(node=int)
    cdef int _next_base(self) noexcept

    @cython.locals(i=int, j=int, node=int, other=int, cost=i64, word=int)
    cdef void _trace(self) noexcept

    @cython.locals(base=int, arcs=int, head=int, tail=int, node=int, nearer=int, begin=int, arc=int, other=int)
    cdef void _descend(self, Side side, int[::1] outer, int[::1] inner) noexcept

    cdef inline int _leads_to(self, int node) noexcept
