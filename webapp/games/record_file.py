"""Finding the records in a file: one record, laid out any way, or one record a line."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO

from webapp.games.record import MOST_BYTES, BadRecord, Record

_BYTE_ORDER_MARK = "\ufeff"
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+(?P<closed>")?')
_RECORD_START = re.compile(r'\s*\{\s*"(?:format|game|players|options|moves)"')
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
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    while line := text.readline(MOST_BYTES + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MOST_BYTES)
        yield line.removesuffix("\n").removeprefix(_BYTE_ORDER_MARK)


def _record_texts(lines: Iterator[str]) -> Iterator[str]:
    """Lines grouped by their brackets, so that a broken record spoils no other."""
    pending: list[str] = []
    depth = size = 0
    one_a_line = False
    for line in lines:
        if pending and _RECORD_START.match(line):
            yield "\n".join(pending)
            pending, depth, size = [], 0, 0
        if not pending and not line.strip() and len(line) <= MOST_BYTES:
            continue
        if size <= MOST_BYTES:
            pending.append(line)
            size += len(line) + 1
        bare = _STRING.sub(lambda string: "" if string["closed"] else '"', line)
        depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
        # A program at the other end of a pipe is waiting, so a cut-off line is answered now.
        cut_off = len(pending) == 1 and ('"' in bare or (one_a_line and line.strip() != "{"))
        if depth <= 0 or cut_off:
            one_a_line = len(pending) == 1
            yield "\n".join(pending)
            pending, depth, size = [], 0, 0
    if pending:
        yield "\n".join(pending)
