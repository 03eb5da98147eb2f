"""The scripts that run the command from a clone."""

import subprocess
import sys
from pathlib import Path

import pytest
from support import HEEDING_CTRL_C

# Ctrl-C goes to every process on the console, and the command takes a while to tidy up.
COMMAND = """
import os, signal, sys, time
signal.signal(signal.SIGINT, lambda *_: None)
os.killpg(0, signal.SIGINT)
time.sleep(0.3)
sys.exit(7)
"""
AS_ON_WINDOWS = "import environment, os, sys; os.name = 'nt'; environment.become(*sys.argv[1:])"


@pytest.mark.skipif(sys.platform == "win32", reason="the console is imitated with a process group")
def test_on_windows_ctrl_c_is_left_to_the_command():
    done = subprocess.run(
        [sys.executable, "-c", AS_ON_WINDOWS, sys.executable, "-c", COMMAND],
        cwd=Path(__file__).parents[1] / "scripts",
        capture_output=True,
        start_new_session=True,
        **HEEDING_CTRL_C,
    )
    assert (done.returncode, done.stderr) == (7, b"")
