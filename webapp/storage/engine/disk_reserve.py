"""A file that holds a little of SQLite's disk back, since even deleting needs room to write."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from webapp.threads import run_in_thread

#: Twice what the write-ahead log grows to, and so what emptying it can need.
SIZE = 8 << 20
_BLOCK = 1 << 16


class Reserve:
    def __init__(self, database: str) -> None:
        self._file = Path(f"{database}-reserve")

    @property
    def free_bytes(self) -> int:
        return shutil.disk_usage(self._file.parent).free

    @property
    def disk_bytes(self) -> int:
        return shutil.disk_usage(self._file.parent).total

    def top_up(self) -> None:
        """Only from a disk with plenty to spare."""
        whole = self._file.exists() and self._file.stat().st_size >= SIZE
        if not whole and self.free_bytes > 2 * SIZE:
            run_in_thread(self._grow_to, SIZE)

    @contextmanager
    def lent(self) -> Iterator[None]:
        """Half is taken back, for the next time. The rest lets play go on in what was deleted."""
        self._file.unlink(missing_ok=True)
        try:
            yield
        finally:
            self._grow_to(min(SIZE // 2, self.free_bytes - 2 * _BLOCK))

    def _grow_to(self, size: int) -> None:
        with suppress(OSError), self._file.open("ab", buffering=0) as file:
            while file.tell() < size:
                # Zeros would take no room on a disk that compresses.
                file.write(os.urandom(_BLOCK))
