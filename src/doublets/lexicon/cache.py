"""A cache for what is slow to read. Whatever goes wrong with it changes nothing but the time."""

import hashlib
import os
import re
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path

from doublets.errors import InputError
from doublets.files.writing import replacing

# Raise this whenever the same file and options would be read or stored another way.
FORMAT_VERSION = 9
MAX_BYTES = 1024 * 2**20

# The user may name any folder, so nothing else in it is ever deleted.
_ENTRY = re.compile(r"[0-9a-f]{32}-.+\.cached")


def key(*parts: bytes | str | None) -> str:
    """A name for all that a result depends on: the file's content and the options."""
    digest = hashlib.sha256(f"{FORMAT_VERSION} {unicodedata.unidata_version}".encode())
    for part in parts:
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        digest.update(b"-:" if data is None else b"%d:" % len(data))
        digest.update(data or b"")
    return digest.hexdigest()[:32]


def load(key: str, name: str) -> bytes | None:
    """What was stored, or None if it is absent or damaged."""
    try:
        path = _path(key, name)
        with path.open("rb") as stream:
            checksum, data = stream.read(4), stream.read()
    except (OSError, ValueError, RuntimeError):
        return None
    if checksum != _checksum(path, data):
        return None
    with suppress(OSError):
        os.utime(path)  # the least recently used go first
    return data


def store(key: str, name: str, data: bytes) -> None:
    """Keep `data` for later, if that can be done."""
    if len(data) > MAX_BYTES:
        return
    with suppress(OSError, ValueError, RuntimeError, InputError):
        path = _path(key, name)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(path) as stream:
            stream.write(_checksum(path, data))
            stream.write(data)
        _prune(path.parent)


def _path(key: str, name: str) -> Path:
    folder = os.environ.get("DOUBLETS_CACHE")
    if not folder:
        from platformdirs import user_cache_dir

        folder = user_cache_dir("doublets", appauthor=False)
    if not re.fullmatch(r"[a-z0-9_.-]{1,60}", name):
        name = hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()[:16]
    return Path(folder).expanduser() / f"{key}-{name}.cached"


def _checksum(path: Path, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)


def _prune(folder: Path) -> None:
    with os.scandir(folder) as found:
        entries = [(entry.stat(), entry.path) for entry in found if _ENTRY.fullmatch(entry.name)]
    excess = sum(status.st_size for status, _ in entries) - MAX_BYTES
    for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime):
        if excess <= 0:
            break
        Path(path).unlink(missing_ok=True)
        excess -= status.st_size
