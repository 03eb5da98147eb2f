cimport cython

ctypedef long long i64

cdef int LAST_STAMP, PATH_ROOM

@cython.final
cdef class Side:
    cdef int[::1] first, targets, back_first, back_targets, extra_tails, extra_heads, marks, queue
    cdef int head, tail, stamp

    cdef inline void begin(self, int node, int base) noexcept nogil

    @cython.locals(count=Py_ssize_t, i=int, node=int, arc=Py_ssize_t, stop=Py_ssize_t, extra=Py_ssize_t)
    cdef int gather(self, int[::1] reached) noexcept nogil

    @cython.locals(stamp=int, tail=int, i=int, node=int, mark=int, fresh=int)
    cdef void sift(self, int[::1] reached, int count, int base) noexcept nogil

@cython.final
cdef class Search:
    cdef int words, expanded, met, arcs, blocked_count
    cdef public int base
    cdef bint masked
    cdef int[::1] weights, components, seen, found, tails, heads, best, paths, mask, blocked
    cdef i64[::1] cost
    cdef Side forward, backward

    @cython.locals(used=int)
    cdef int find_paths(self, int[::1] ends, int done) noexcept nogil

    @cython.locals(size=int, node=int)
    cdef int find_path(self, int start, int end, int at) noexcept nogil

    @cython.locals(turned=int, arc=int)
    cdef bint trace(self, int start, int end) noexcept nogil

    @cython.locals(base=int, i=int, backwards=bint, lead=int, count=int)
    cdef int distance(self, int start, int end) noexcept nogil

    @cython.locals(count=int, base=int, met=int, i=int, node=int)
    cdef int _advance(self, Side near, Side far, int start, int end) noexcept nogil

    @cython.locals(kept=int, i=int, node=int)
    cdef int _unmasked(self, int count, int start, int end) noexcept nogil

    @cython.locals(node=int)
    cdef int _next_base(self) noexcept nogil

    @cython.locals(head=int, tail=int, node=int, nearer=int, arc=int)
    cdef void _descend(self, Side side) noexcept nogil

    cdef inline int _add_arc(self, int node, int other, int tail) noexcept nogil

    @cython.locals(i=int, j=int)
    cdef void _reverse_arcs(self) noexcept nogil

    @cython.locals(i=int, node=int, other=int, cost=i64, word=int, tied=bint)
    cdef void _choose(self, int end) noexcept nogil

    cdef inline int leads_to(self, int node) noexcept nogil

@cython.final
cdef class PathFinder:
    cdef int words, stride
    cdef int[::1] components, extra_tails, extra_heads
    cdef object names, weights, out, into
    cdef readonly list idle

    @cython.locals(twin=PathFinder)
    cpdef extended(self, names, tails, heads)

    @cython.locals(search=Search, depth=int)
    cpdef steps(self, int start, int end, blocked)

    @cython.locals(search=Search, steps=int[::1], pair=int, depth=int)
    cpdef steps_of_pairs(self, int[::1] ends, blocked)

    @cython.locals(search=Search)
    cpdef best_path(self, int start, int end, blocked)

    @cython.locals(search=Search, found=list, done=int, at=int)
    cpdef best_paths(self, int[::1] ends, blocked)

    @cython.locals(search=Search, following=dict, arc=int, node=int, nexts=list, place=Py_ssize_t)
    cpdef dag(self, int start, int end, blocked)

    @cython.locals(search=Search)
    cdef Search _borrow(self, blocked)

    @cython.locals(size=int, path=list, i=int)
    cdef _named(self, Search search, int at)
