import os
import platform
import sys
from importlib import import_module

from benchmarks.common import DATA
from doublets.kernel import kernel_kind

NAMES = [
    "commands",
    "start_up",
    "solving",
    "all_pairs",
    "puzzles",
    "language_models",
    "lessons",
    "worksheets",
    "big_lists",
    "longest",
    "server",
    "limits",
]

asked, sys.argv[1:] = sys.argv[1:] or NAMES, []
if unknown := set(asked) - set(NAMES):
    sys.exit(f"there is no benchmark {unknown.pop()}: choose from {', '.join(NAMES)}")
if not DATA.is_dir():
    sys.exit(f"the benchmarks need enable1.txt and sgb-words.txt in {DATA}")
print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {kernel_kind()} kernel")
for name in asked:
    print(f"\n== {name}", flush=True)
    import_module(f"benchmarks.{name}").main()
