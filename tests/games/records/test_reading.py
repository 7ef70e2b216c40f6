import gzip
import io
import json
import tracemalloc

import pytest

from games.records.reading import read_values
from games.records.record import Unreadable

VALUES = [{"name": "Niccolò ♦", "hands": [1, {"salt": None}]}, {"name": "}\n{"}]
LINES = [json.dumps(value, ensure_ascii=False) for value in VALUES]


def read(data):
    return list(read_values(io.BufferedReader(io.BytesIO(data.encode() if isinstance(data, str) else data))))


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(LINES),
        "\r\n\r\n  " + "\r\n\r\n".join(LINES) + "\r\n\r\n",
        "".join(LINES),
        "\ufeff".join(LINES),
        json.dumps(VALUES),
        json.dumps(VALUES, indent="\t").replace("\n", "\r"),
        "\n".join(json.dumps(value, indent=2) for value in VALUES),
        f"[{LINES[0]}]\n[{LINES[1]}]",
        f"{LINES[0]}\n{json.dumps(VALUES[1], indent=2)}",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_records_are_read_however_they_were_saved(text, encoding):
    assert read(text.encode(encoding)) == VALUES


def test_a_name_in_an_old_code_page_does_not_stop_the_reading():
    assert read('{"name": "Niccolò", "x": 1}'.encode("cp1252")) == [{"name": "Niccol\ufffd", "x": 1}]


def test_a_file_that_is_cut_anywhere_is_called_truncated():
    text = json.dumps(VALUES, indent=1)
    for length in range(1, len(text)):
        with pytest.raises(Unreadable, match="truncated"):
            read(text[:length])


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("<html></html>", "line 1 starts no JSON object"),
        ("\n\n```json\n{}\n```", "line 3 starts no JSON object"),
        ("[\n{},\n]", "not valid JSON at line [23]"),
        (bytes(range(256)), "starts no JSON object"),
        (gzip.compress(b"{}", mtime=0), "compressed"),
        ('{}\n{"a": oops}', "not valid JSON at line 2"),
        ('{"a":' * 100_000, "too deeply nested"),
        ('{"a": ' + "9" * 9999 + "}", "a number is too long"),
        ('{"winner": 0, "winner": 1}', "'winner' is given twice"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_is_refused_with_its_cause(data, said):
    with pytest.raises(Unreadable, match=said):
        read(data)


def test_a_long_export_is_read_in_flat_memory():
    line = json.dumps({"name": "ò" * 999}, ensure_ascii=False)
    file = io.BufferedReader(io.BytesIO("\n".join([line] * 2000).encode()))
    tracemalloc.start()
    count = sum(value == {"name": "ò" * 999} for value in read_values(file))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 2000
    assert peak < 200_000


@pytest.mark.parametrize(("record", "line"), [('{"a": 1}\n', 501), ('{\n"a": 1\n}\n', 1501)])
@pytest.mark.parametrize("fault", ["{oops}", "oops", '{"a": 1, "a": 2}', '{"a":'])
def test_line_numbers_hold_far_into_a_file(record, line, fault):
    with pytest.raises(Unreadable, match=rf"line {line}\b"):
        read(record * 500 + fault)
