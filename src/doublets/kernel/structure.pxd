cimport cython

@cython.locals(labels=int[::1], node=int, arc=int, a=int, b=int, above=int)
cpdef label_components(int[::1] first, int[::1] targets)

@cython.locals(depth=int[::1], queue=int[::1], node=int, head=int, tail=int, arc=int)
cpdef distances(int[::1] first, int[::1] targets, int source, blocked)

@cython.locals(nodes=int, parent=int[::1], order=int[::1], low=int[::1], tried=int[::1], clock=int,
               node=int, other=int)
cpdef depth_first(int[::1] first, int[::1] targets, roots)
