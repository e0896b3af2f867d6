"""Finding the records in a file: one record, laid out any way, or one record a line."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from webapp.games.phrases import say
from webapp.games.record import MOST_BYTES, BadRecord, Record

_RECORD_START = re.compile(r'\s*+\{\s*+"(?:format|game|players|options|moves)"')
_UNDECODED = re.compile("[\udc80-\udcff]")
#: A record and its options. A text with more is wrong, whatever else is to come.
_MOST_OBJECTS = 2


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
        yield BadRecord(say("The file is empty: it holds no record."))


def read_one_record(file: IO[bytes]) -> Record:
    records = read_records(file)
    record = next(records)
    if isinstance(record, BadRecord):
        raise record
    if next(records, None) is not None:
        raise BadRecord(say("The file holds more than one record."))
    return record


def _read(text: str) -> Record:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise BadRecord(say("The record is larger than 1 MB."))
    if _UNDECODED.search(text):
        raise BadRecord(say("The record is not UTF-8 or UTF-16 text; save it as UTF-8."))
    return Record.from_json(text)


class _Peeked(io.RawIOBase):
    """A file whose first bytes can be looked at, even on a pipe. It is never closed."""

    def __init__(self, file: IO[bytes]) -> None:
        self._read = getattr(file, "read1", file.read)
        self.start: bytes = self._read(1) + self._read(1)
        if json.detect_encoding(self.start) != "utf-8":  # No line of it can be shorter than four.
            self.start += self._read(1) + self._read(1)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self.start = self.start or self._read(len(buffer)), b""
        buffer[: len(data)] = data
        return len(data)


def _lines(file: IO[bytes]) -> Iterator[str]:
    """Decoded lines, each cut off just past the size limit."""
    source = _Peeked(file)
    encoding = json.detect_encoding(source.start)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    with io.TextIOWrapper(io.BufferedReader(source), encoding, errors) as text:
        while line := text.readline(MOST_BYTES + 2):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(MOST_BYTES)
            yield line.removesuffix("\n").removeprefix("\ufeff")


def _record_texts(lines: Iterator[str]) -> Iterator[str]:
    """A program at the other end of a pipe is waiting, so no line is read before it is needed."""
    one_a_line = cut_short = False
    line = next(lines, None)
    while line is not None:
        following = None
        if _is_blank(line) or (cut_short and line.lstrip().startswith(('"', "]", "}"))):
            pass  # Nothing, or the rest of a record that was refused at its first line.
        elif line.strip() == "{" or (not one_a_line and _is_unfinished(line)):
            text, following = _gather(line, lines)
            one_a_line = cut_short = False
            yield text
        else:
            one_a_line, cut_short = True, line.startswith("{") and not line.rstrip().endswith("}")
            yield line
        line = following or next(lines, None)


def _gather(first: str, lines: Iterator[str]) -> tuple[str, str | None]:
    """A record of several lines, and the first line of the next if that is what ended it."""
    text, closings, awaits_value = io.StringIO(), 0, first.rstrip().endswith(":")
    text.write(first)
    is_list = first.strip() == "["  # A list of records is refused as a whole.
    for line in lines:
        opens = line.startswith("{") and not awaits_value
        if not is_list and (opens or _RECORD_START.match(line)):
            return text.getvalue(), line
        if text.tell() <= MOST_BYTES:
            text.write("\n" + line)
        if line.strip():
            awaits_value = line.rstrip().endswith(":")
        if not is_list and line.rstrip().endswith("}"):
            closings += 1
            if closings == _MOST_OBJECTS or not _is_unfinished(text.getvalue()):
                break
    return text.getvalue(), None


def _is_blank(line: str) -> bool:
    return not line.strip() and len(line) <= MOST_BYTES


def _is_unfinished(text: str) -> bool:
    """Whether it is good JSON as far as it goes, and only lacks its end."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        return len(text) <= MOST_BYTES and error.pos >= len(text.rstrip())
    except (RecursionError, ValueError):
        pass
    return False
