"""How a long job reports, since the library never prints."""

from collections.abc import Callable

# Called now and then with the work done and the work in all, in any one unit.
Progress = Callable[[int, int], None]
