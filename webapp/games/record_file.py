"""Finding the records in a file: one record, laid out any way, or one record a line."""

import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any

from webapp.games.record import MOST_BYTES, BadRecord, Record

_BYTE_ORDER_MARK = "\ufeff"
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_RECORD_START = re.compile(r'\s*\{\s*"(?:format|game|players|options|moves)"')
# How the later lines of a record begin: with a quote, a closing bracket or indentation.
_INSIDE = re.compile(r"""\s*(?:["'\]}]|$)|\s+[^\s{]""")
_SHORT_LINE = re.compile(b"[^\0]+\n")
_UNDECODED = re.compile("[\udc80-\udcff]")


def read_records(file: IO[bytes]) -> Iterator[Record | BadRecord]:
    """Each record, or what is wrong with it, as soon as its last line has arrived."""
    found = False
    for text in _record_texts(_lines(file)):
        found = True
        try:
            yield _read(text)
        except BadRecord as error:
            yield error
    if not found:
        yield BadRecord("The file is empty: it holds no record.")


def read_one_record(file: IO[bytes]) -> Record:
    records = read_records(file)
    record = next(records)
    if isinstance(record, BadRecord):
        raise record
    if next(records, None) is not None:
        raise BadRecord("The file holds more than one record.")
    return record


def _read(text: str) -> Record:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise BadRecord("The record is larger than 1 MB.")
    if _UNDECODED.search(text):
        raise BadRecord("The record is not UTF-8 or UTF-16 text; save it as UTF-8.")
    return Record.from_json(text)


def _lines(file: IO[bytes]) -> Iterator[str]:
    """Decoded lines, each cut off just past the size limit."""
    source = _Source(file)
    encoding = json.detect_encoding(source.start)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with io.TextIOWrapper(io.BufferedReader(source), encoding, errors) as text:
        while line := text.readline(MOST_BYTES + 2):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(MOST_BYTES)
            yield line.removesuffix("\n").removeprefix(_BYTE_ORDER_MARK)


class _Source(io.RawIOBase):
    """A file with its first bytes set aside. It gives what has arrived, and is never closed."""

    def __init__(self, file: IO[bytes]) -> None:
        self._read = getattr(file, "read1", file.read)
        self.start = b""
        # Four bytes tell the encoding. A pipe may bring them singly, or send a shorter line.
        while len(self.start) < 4 and not _SHORT_LINE.fullmatch(self.start):
            if not (byte := self._read(1)):
                break
            self.start += byte

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self.start = self.start or self._read(len(buffer)), b""
        buffer[: len(data)] = data
        return len(data)


def _record_texts(lines: Iterator[str]) -> Iterator[str]:
    """Lines grouped by their brackets, so that a broken record spoils no other."""
    draft: _Draft | None = None
    one_a_line = False
    for line in lines:
        if draft and not draft.continues_with(line):
            yield from draft.release()
            draft = None
        if draft:
            draft.add(line)
        elif line.strip() or len(line) > MOST_BYTES:
            draft = _Draft()
            draft.add(line)
            # A program at the other end of a pipe is waiting, so a broken line is answered now.
            if draft.depth > 0 and line.strip() != "{" and (one_a_line or _is_broken(line)):
                yield from draft.release()
        if draft and draft.depth <= 0:
            one_a_line = len(draft.lines) == 1
            yield from draft.release()
            draft = None
    if draft:
        yield from draft.release()


@dataclass
class _Draft:
    """The lines so far of one record."""

    lines: list[str] = field(default_factory=list)
    size: int = 0
    depth: int = 0
    awaits_value: bool = False
    released: bool = False

    def add(self, line: str) -> None:
        if self.size <= MOST_BYTES:
            self.size += len(line) + bool(self.lines)
            self.lines.append(line)
        bare = _STRING.sub("", line)
        self.depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
        if line.strip():
            self.awaits_value = line.rstrip().endswith(":")

    def continues_with(self, line: str) -> bool:
        if _RECORD_START.match(line) or (line.startswith("{") and not self.awaits_value):
            return self.lines[0].strip() == "["  # A list of records is refused as a whole.
        return not self.released or _INSIDE.match(line) is not None

    def release(self) -> Iterator[str]:
        """The text, once only: the rest of a record that was refused early is passed over."""
        if not self.released:
            self.released = True
            yield "\n".join(self.lines)


def _is_broken(first_line: str) -> bool:
    """Whether no further lines could make a record of this one."""
    try:
        json.loads(first_line)
    except json.JSONDecodeError as error:
        return len(first_line) > MOST_BYTES or error.pos < len(first_line.rstrip())
    except (RecursionError, ValueError):
        return True
    return False
