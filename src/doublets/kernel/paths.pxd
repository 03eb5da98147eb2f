cimport cython

ctypedef long long i64

cdef int LAST_STAMP

@cython.final
cdef class Side:
    cdef int[::1] first, targets, back_first, back_targets, marks, queue
    cdef int head, tail, stamp

    cdef inline void begin(self, int node, int base) noexcept

    @cython.locals(count=Py_ssize_t, i=int, node=int, arc=Py_ssize_t, stop=Py_ssize_t, extra=Py_ssize_t)
    cdef int gather(self, int[::1] reached, int[::1] extra_tails, int[::1] extra_heads) noexcept

    @cython.locals(stamp=int, tail=int, i=int, node=int, mark=int, fresh=int)
    cdef void sift(self, int[::1] reached, int count, int base) noexcept

@cython.final
cdef class PathFinder:
    cdef int words, stride, expanded, met, arcs
    cdef public int base
    cdef readonly int row
    cdef i64 credit, price
    cdef int[::1] weights, components, seen, found, tails, heads, best, places, extra_tails, extra_heads, mask
    cdef i64[::1] cost
    cdef unsigned long long[::1] table
    cdef object names, lock, tables
    cdef Side forward, backward

    @cython.locals(twin=PathFinder)
    cpdef extended(self, names, tails, heads)

    @cython.locals(depth=int)
    cpdef steps(self, int start, int end, blocked, int known=*)

    @cython.locals(side=Side, i=Py_ssize_t, node=int, following=int, arc=int, stop=int)
    cpdef bint is_path(self, list nodes)

    @cython.locals(path=list, node=int)
    cpdef best_path(self, int start, int end, blocked, bint by_table=*)

    @cython.locals(following=dict, arc=int, node=int, nexts=list, place=Py_ssize_t)
    cpdef dag(self, int start, int end, blocked)

    @cython.locals(turned=int, arc=int)
    cdef bint _trace(self, int start, int end, blocked, bint by_table) except -1

    @cython.locals(base=int, masked=bint, node=int, near=Side, far=Side, met=int, count=int, i=int)
    cdef int _meet(self, int start, int end, blocked, int known) except -2

    @cython.locals(kept=int, i=int, node=int)
    cdef int _unmasked(self, int count, int start, int end) noexcept

    @cython.locals(node=int)
    cdef int _next_base(self) noexcept

    @cython.locals(head=int, tail=int, node=int, nearer=int, arc=int)
    cdef void _descend(self, Side side, int[::1] extra_tails, int[::1] extra_heads) noexcept

    cdef inline int _add_arc(self, int node, int other, int tail) noexcept

    cdef _save_up(self)

    @cython.locals(row=int, head=int, tail=int, node=int, nearer=int, arc=int)
    cdef void _descend_table(self, int start, int end) noexcept

    @cython.locals(place=int, at=int, bit=int)
    cdef inline int _look_up(self, int row, int node) noexcept

    @cython.locals(i=int, j=int)
    cdef void _reverse_arcs(self) noexcept

    @cython.locals(i=int, node=int, other=int, cost=i64, word=int, tied=bint)
    cdef void _choose(self, int end) noexcept

    cdef inline int _leads_to(self, int node) noexcept
