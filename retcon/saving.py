"""Writes a file whole or not at all, and for its owner alone, as what Retcon saves holds a table's secrets."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO


def private_folder(within: Path) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=".retcon-", dir=within)


@contextmanager
def drafting(path: Path, waits_for_disk: bool = True) -> Iterator[Path]:
    """An empty file in a folder of its own. It is moved into place when whole, so no failure costs the earlier one."""
    if not (path := path.resolve()).parent.is_dir():
        raise FileNotFoundError(f"There is no folder {path.parent}. Make it first.")
    with private_folder(path.parent) as folder:
        (draft := Path(folder, path.name)).touch(0o600)
        yield draft
        if waits_for_disk:
            _flush(draft, os.O_RDWR)
        draft.replace(path)
    if waits_for_disk:
        with suppress(OSError):  # Windows and some network disks cannot flush a folder.
            _flush(path.parent, os.O_RDONLY)


@contextmanager
def replacing(path: Path, waits_for_disk: bool = True) -> Iterator[BinaryIO]:
    with drafting(path, waits_for_disk) as draft, draft.open("wb") as file:
        yield file


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
