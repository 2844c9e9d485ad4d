"""Batches are built and read back with aiokafka, which shares no code with `make_readable`."""

import pytest
from aiokafka.record.default_records import DefaultRecordBatchBuilder
from aiokafka.record.memory_records import MemoryRecords
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.kafka.batches import MAX_BATCH_BYTES, MAX_RECORD_BYTES, MAX_RECORDS_AND_HEADERS, make_readable
from newsglobe.kafka.record import UNREADABLE_HEADER

CODECS = {"none": 0, "gzip": 1, "snappy": 2, "lz4": 3, "zstd": 4}
FIELD = st.none() | st.binary(max_size=200)
HEADERS = st.lists(st.tuples(st.text("abc-", max_size=5), FIELD), max_size=3)


def batch(codec, *records):
    builder = DefaultRecordBatchBuilder(2, CODECS[codec], 0, -1, -1, -1, 2**30)
    for offset, (key, value, headers) in enumerate(records):
        builder.append(offset, 1000 - 7 * offset, key, value, headers)
    return bytes(builder.build())


def read(data):
    batches, found = MemoryRecords(make_readable(data)), []
    while batches.has_next():
        each = batches.next_batch()
        assert each.validate_crc()
        assert not each.compression_type
        found += [(record.offset, record.key, record.value, list(record.headers)) for record in each]
    return found


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(list(CODECS)), st.lists(st.tuples(FIELD, FIELD, HEADERS), min_size=1), st.integers(0, 61)
)
def test_records_come_through_unchanged_and_a_cut_batch_is_left_off(codec, records, cut):
    whole = batch(codec, *records)
    assert read(whole + whole + whole[:cut]) == [(at, *record) for at, record in enumerate(records)] * 2


@pytest.mark.parametrize("codec", CODECS)
def test_a_huge_record_is_replaced_and_its_neighbours_are_kept(codec):
    records = [(b"a", b"1", []), (b"b", bytes(MAX_RECORD_BYTES), []), (b"c", b"3", [("é", b"x")])]
    first, (offset, key, value, [(name, reason)]), last = read(batch(codec, *records))
    assert (first, last) == ((0, b"a", b"1", []), (2, b"c", b"3", [("??", b"x")]))
    assert (offset, key, value, name) == (1, b"b", b"", UNREADABLE_HEADER)
    assert b"the limit is 1,040,000" in reason


@pytest.mark.parametrize("codec", list(CODECS)[1:])
def test_a_bomb_becomes_one_record_at_its_last_offset_and_ends_the_fetch(codec):
    bomb = batch(codec, (b"a", bytes(MAX_BATCH_BYTES), []), (b"b", b"2", []))
    [(offset, _, value, [(_, reason)])] = read(bomb + bomb)
    assert (offset, value) == (1, b"")
    assert reason.startswith(b"a batch of 2 records")


def test_a_flood_of_headers_is_not_parsed():
    [(_, _, _, [(_, reason)])] = read(batch("zstd", (None, b"1", [("", None)] * MAX_RECORDS_AND_HEADERS)))
    assert b"records and headers" in reason


def test_a_damaged_batch_is_left_for_the_client_to_report():
    damaged = batch("zstd", (b"a", b"1" * 99, []))[:-1] + b"!"
    assert make_readable(damaged) == damaged
