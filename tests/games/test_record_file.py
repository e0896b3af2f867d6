"""Records in files, as editors save them and as pipes bring them."""

import io
import json

import pytest

from tests.games.deals import power, record_of
from webapp.games.record import MOST_BYTES, BadRecord, Record
from webapp.games.record_file import read_one_record, read_records

FIELDS = record_of(power(moves=["0 banker", "1 allow"]), ['Zoë "{[" \\', "李\u2028😀"])
LINE = json.dumps(FIELDS, ensure_ascii=False)
PRETTY = json.dumps(FIELDS, ensure_ascii=False, indent=2)
WRAPPED = LINE.replace(' "moves"', '\n "moves"')
RECORD = Record.from_json(LINE)

BROKEN_LINES = ["hello", "{hello", "{}", "[1", '{"format": 1, "game": "pow', LINE[:-1] + "]]"]


class Pipe(io.RawIOBase):
    """Gives a byte at a time, and fails where a real pipe would wait for more."""

    def __init__(self, data):
        self.unread = list(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        assert self.unread, "The reader waited for more input instead of answering."
        buffer[0] = self.unread.pop(0)
        return 1


def read(text, encoding="utf-8"):
    found = read_records(io.BytesIO(text.encode(encoding)))
    return [str(each) if isinstance(each, BadRecord) else each for each in found]


def good(text):
    return [each == RECORD for each in read(text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_marks_and_line_endings_read_the_same(encoding, mark, newline):
    for text, count in ((LINE, 1), (PRETTY, 1), (f"\n{LINE}\n\n\t{LINE} \n", 2)):
        assert read(mark + text.replace("\n", newline), encoding) == [RECORD] * count


@pytest.mark.parametrize(
    "text",
    [
        WRAPPED,
        PRETTY.replace("\n", "\n\n"),
        PRETTY.replace("  ", "\t"),
        "  " + PRETTY.replace("\n", "\n  "),
        PRETTY.replace("  ", "").replace('"options": {', '"options":\n\n{'),
        LINE.replace(', "moves"', '\n, "moves"'),
    ],
    ids=["wrapped", "blank lines", "tabs", "indented", "brace below", "comma first"],
)
def test_one_record_may_be_laid_out_any_way(text):
    assert read(text) == [RECORD]


@pytest.mark.parametrize("text", [LINE, PRETTY], ids=["lines", "pretty"])
def test_files_joined_end_to_end_read_in_turn(text):
    assert read(f"\ufeff{text}\n" * 2) == [RECORD, RECORD]


@pytest.mark.parametrize("broken", [*BROKEN_LINES, LINE[:-1]], ids=lambda text: text[:12])
def test_a_broken_line_spoils_no_other(broken):
    assert good(f"{broken}\n{LINE}\n{broken}\n{broken}\n{LINE}") == [0, 1, 0, 0, 1]


def test_a_cut_off_pretty_record_spoils_no_other():
    assert good(f"{PRETTY[:60]}\n{PRETTY}\n{PRETTY}") == [0, 1, 1]


@pytest.mark.parametrize("text", [WRAPPED, PRETTY], ids=["wrapped", "pretty"])
def test_a_record_of_several_lines_with_one_fault_gets_one_answer(text):
    assert good(text.replace('"power"', "power") + f"\n{LINE}") == [0, 1]


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_a_list_of_records_gets_one_answer_that_says_what_to_do(indent):
    (answer,) = read(json.dumps([FIELDS, FIELDS], indent=indent))
    assert "one to a line" in answer


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_is_answered_as_soon_as_its_line_has_arrived(encoding):
    assert next(read_records(Pipe(f"{LINE}\n".encode(encoding)))) == RECORD


@pytest.mark.parametrize("broken", ["7", "{}", "{hello", "{'format': 1", '{"game": "pow'])
def test_a_first_line_that_nothing_could_mend_is_answered_at_once(broken):
    assert isinstance(next(read_records(Pipe(f"{broken}\n".encode()))), BadRecord)


def test_among_one_line_records_a_cut_off_line_is_answered_at_once():
    records = read_records(Pipe(f"{LINE}\n{LINE[:-1]}\n".encode()))
    assert next(records) == RECORD
    assert "ends too soon" in str(next(records))


def test_a_record_of_several_lines_is_answered_at_its_closing_brace():
    assert next(read_records(Pipe(f"{PRETTY}\n".encode()))) == RECORD


@pytest.mark.parametrize("line", ['"0 collect",', "{}", ' {"a": 1}', ', "a": {}', "", "]"])
@pytest.mark.parametrize("start", ["[", "{", '{"moves": ['])
def test_no_text_is_parsed_more_than_a_few_times(monkeypatch, start, line):
    parsed, loads = [], json.loads
    monkeypatch.setattr(json, "loads", lambda s, **how: parsed.append(len(s)) or loads(s, **how))
    text = "\n".join([start, *[line] * 500])
    assert read(text)
    assert sum(parsed) <= 4 * len(text)


def padded(text, size):
    return text[:-1] + " " * (size - len(text.encode())) + "}"


@pytest.mark.parametrize("text", [LINE, PRETTY], ids=["line", "pretty"])
def test_a_record_may_be_one_million_bytes_and_no_more(text):
    assert read(padded(text, MOST_BYTES)) == [RECORD]
    for size in (MOST_BYTES + 1, 3 * MOST_BYTES):
        answers = read(f"{padded(text, size)}\n{LINE}")
        assert answers == ["The record is larger than 1 MB.", RECORD]


def test_a_record_that_passes_the_limit_just_after_a_line_break_is_called_too_large():
    assert read("{" + " " * (MOST_BYTES - 1) + "\n}") == ["The record is larger than 1 MB."]


def test_the_limit_is_on_each_record_and_not_on_the_file():
    assert read(f"{padded(LINE, MOST_BYTES)}\n" * 2) == [RECORD, RECORD]


def test_another_encoding_is_refused_rather_than_misread():
    (answer,) = read(json.dumps(FIELDS | {"players": ["Zoë", "B"]}, ensure_ascii=False), "cp1252")
    assert "save it as UTF-8" in answer


@pytest.mark.parametrize("text", ["", "\ufeff", " \r\n\n"])
def test_an_empty_file_is_an_error(text):
    assert read(text) == ["The file is empty: it holds no record."]


def test_reading_leaves_the_callers_file_open():
    file = io.BytesIO(LINE.encode())
    assert read_one_record(file) == RECORD
    assert not file.closed


@pytest.mark.parametrize(
    ("text", "cause"), [(f"{LINE}\n{LINE}", "more than one"), ("{}", "has no"), ("", "empty")]
)
def test_where_one_record_is_wanted_anything_else_is_refused(text, cause):
    with pytest.raises(BadRecord, match=cause):
        read_one_record(io.BytesIO(text.encode()))
