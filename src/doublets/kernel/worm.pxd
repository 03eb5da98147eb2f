cimport cython

ctypedef long long i64

cdef int FREE, USED, GOAL, PRIZE_BITS
cdef i64 MASK

@cython.final
cdef class Rope:
    cdef int nil, root
    cdef int[::1] up, down, flipped, stack

    @cython.locals(flip=int, left=int, right=int)
    cdef inline void _settle(self, int node) noexcept

    @cython.locals(parent=int, above=int, side=int, inner=int)
    cdef inline void _lift(self, int node) noexcept

    @cython.locals(depth=int, other=int, i=int, parent=int, above=int, straight=bint)
    cdef void _splay(self, int node) noexcept

    @cython.locals(other=int)
    cdef int after(self, int node) noexcept

    cdef void reverse_after(self, int node) noexcept
    cdef void append(self, int node) noexcept
    cdef void drop(self, int last) noexcept

@cython.final
cdef class Worm:
    cdef int[::1] first, targets, prizes, luck, links, state, closes
    cdef i64[::1] wear
    cdef int start, head, size
    cdef i64 seed
    cdef Rope rope
    cdef readonly int record
    cdef readonly object best

    cdef inline int _random(self, int limit) noexcept
    cdef void _grow(self, int node) noexcept

    @cython.locals(behind=int)
    cdef void _shrink(self) noexcept

    cdef void _rotate(self, int pivot, int loose) noexcept

    @cython.locals(path=int[::1], behind=int, node=int, i=int)
    cdef _note(self)

    @cython.locals(_=int, head=int, node=int, budget=i64, loose=int)
    cpdef crawl(self, int moves, int reward, int wear)
