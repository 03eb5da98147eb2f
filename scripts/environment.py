"""Set up `.venv` for the other scripts, installing only what has changed. Standard library only."""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"
# Set in the environment, so that they reach the kernel's build too. Older pips read only the first.
KNOWN_VERSIONS = dict.fromkeys(["PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"], CONSTRAINTS.as_uri())
KERNEL = ROOT / "src" / "doublets" / "kernel"


def prepare(*extras: str) -> str:
    """Install the package and some extras, and return the environment's Python."""
    _need_new_python()
    home = str(ROOT)  # an environment does not survive a move
    if not (PYTHON.exists() and _is_current("home", home)):
        _create()
        _mark("home", home)

    build = hashlib.sha256()
    for path in (ROOT / "pyproject.toml", ROOT / "setup.py", CONSTRAINTS, *sorted(KERNEL.glob("*.p[xy]*"))):
        if path.suffix != ".pyd":
            build.update(path.read_bytes())
    if not _is_current("package", build.hexdigest()):
        for stale in (*KERNEL.glob("*.so"), *KERNEL.glob("*.pyd")):  # it would hide the newer source
            stale.unlink()
        _install("doublets, and compiling its kernel (a minute or two)", "--editable", str(ROOT))
        # pip does this for any other install; without it PYTHONDONTWRITEBYTECODE slows every start.
        _succeeds(str(PYTHON), "-m", "compileall", "-q", str(ROOT / "src"))
        _mark("package", build.hexdigest())

    for extra in extras:
        wanted = _requirements(extra)
        stamp = " ".join([*wanted, CONSTRAINTS.read_text("utf-8")])
        if not _is_current(f"extra-{extra}", stamp):
            _install(f"the '{extra}' extra", *wanted)
            _mark(f"extra-{extra}", stamp)
    return str(PYTHON)


def npm_package(name: str, version: str) -> Path:
    """Install the package `name` from npm at `version`, and return its folder."""
    prefix = VENV / name  # one for each package, since npm removes whatever else it finds there
    if not _is_current(f"npm-{name}", version):
        npm = shutil.which("npm") or sys.exit(f"npm is needed to fetch {name}: install Node.js")
        print(f"installing {name}...", file=sys.stderr, flush=True)
        options = ["--loglevel=error", "--no-save", "--no-audit", "--ignore-scripts", "--prefix", str(prefix)]
        if subprocess.call([npm, "install", *options, f"{name}@{version}"], stdout=subprocess.DEVNULL):
            sys.exit(f"could not install {name}")
        _mark(f"npm-{name}", version)
    return prefix / "node_modules" / name


def become(*command: str) -> None:
    """Run a command in place of this script."""
    if os.name == "nt":  # where exec does not wait
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the command too, which deals with it
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _need_new_python() -> None:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 (this runs on whatever python3 is)
        for minor in range(11, 20):
            python = shutil.which(f"python3.{minor}")
            if python and _succeeds(python, "-c", ""):
                become(python, *sys.argv)
        sys.exit("doublets needs Python 3.11 or later")


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode == 0


def _is_current(name: str, stamp: str) -> bool:
    path = VENV / f"{name}.stamp"
    return path.exists() and path.read_text("utf-8") == stamp


def _mark(name: str, stamp: str) -> None:
    (VENV / f"{name}.stamp").write_text(stamp, "utf-8")


def _create() -> None:
    python = getattr(sys, "_base_executable", sys.executable)  # not the environment being cleared
    venv = (python, "-m", "venv", "--clear", str(VENV))
    # Debian's Python may lack ensurepip, yet have a pip that can fill the environment from outside.
    pip = (python, "-m", "pip", "--python", str(PYTHON), "install", "pip")
    if not (_succeeds(*venv) or (_succeeds(*venv, "--without-pip") and _succeeds(*pip))):
        sys.exit(f"cannot make {VENV}: on Debian or Ubuntu, install python3-venv")


def _install(what: str, *arguments: str) -> None:
    print(f"installing {what}...", file=sys.stderr, flush=True)
    done = subprocess.run(
        [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *arguments],
        env=os.environ | KNOWN_VERSIONS,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')}\ncould not install {what}")


def _requirements(extra: str) -> list[str]:
    """An extra's packages by name, since asking pip for `.[extra]` would compile the kernel again."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = []
    for requirement in project["optional-dependencies"][extra]:
        if requirement.startswith("doublets["):
            for other in requirement[len("doublets[") : -1].split(","):
                wanted += _requirements(other)
        else:
            wanted.append(requirement)
    return wanted
