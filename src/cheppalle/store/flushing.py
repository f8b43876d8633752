"""Putting a finished file in its place, so that a power cut leaves the old one or the new."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def put_in_place(partial: Path, target: Path) -> None:
    with partial.open("rb+") as file:
        _flush(file.fileno())
    partial.replace(target)
    _flush_folder(target.parent)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl  # noqa: PLC0415

        # There fsync stops at the drive's cache. Some network drives offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut too. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
