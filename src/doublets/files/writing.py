"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from doublets.errors import InputError

StrPath = str | os.PathLike[str]


def refuse_overwrite(path: StrPath, inputs: Iterable[StrPath | None]) -> None:
    """Refuse an output that is one of the inputs, under any name."""
    for source in filter(None, inputs):
        try:
            same = os.path.samestat(Path(path).stat(), os.fstat(0) if source == "-" else Path(source).stat())
        except OSError:
            continue
        if same:
            raise InputError(f"{path} is also an input: choose another name for the output")


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Open a draft that takes the file's place only if the block ends well."""
    target = Path(os.path.realpath(path))  # through a link, not over it
    if target.exists() and not target.is_file():
        raise InputError(f"{path} is not an ordinary file: give a file's name")
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as stream:
            yield stream
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}; choose another place") from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def write_all(files: Mapping[str, bytes | str]) -> None:
    """Write the contents of `files`, by path. None takes its place until all have been drafted."""
    with ExitStack() as drafts:
        for path, content in files.items():
            with drafts.enter_context(replacing(path)) as stream:  # closed now, since there may be thousands
                stream.write(content.encode() if isinstance(content, str) else content)
