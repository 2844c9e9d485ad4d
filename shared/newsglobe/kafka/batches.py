"""Makes fetched record batches safe to parse, before either Kafka client sees them.

A broker stores batches that the clients cannot survive: one that decompresses to gigabytes, or has a header
whose name is not UTF-8. The layout is that of https://kafka.apache.org/documentation/#recordbatch.
"""

import mmap
import struct

import cramjam
import google_crc32c

from newsglobe.kafka.record import UNREADABLE_HEADER

MAX_BATCH_BYTES = 64 * 2**20
# What a broker takes uncompressed by default, so that whatever is read can be sent again.
MAX_RECORD_BYTES = 1_040_000
MAX_RECORDS_AND_HEADERS = 500_000
_FETCH_BYTES = 16 * 2**20
_KEPT_KEY_BYTES = 16 * 1024

# Where a batch's fields start.
_LENGTH, _AFTER_LENGTH, _MAGIC, _CRC, _ATTRIBUTES, _LAST_DELTA, _COUNT, _RECORDS = (
    8,
    12,
    16,
    17,
    21,
    23,
    57,
    61,
)
_CODEC_BYTE, _CODEC_BITS = _ATTRIBUTES + 1, 0b111
_INT = struct.Struct(">i")
_SNAPPY_BLOCKS = b"\x82SNAPPY\0"


def checksum(data: bytes | bytearray | memoryview) -> int:
    """Return the CRC-32C that Kafka keeps for each batch."""
    return int(google_crc32c.value(bytes(data)))


def make_readable(fetched: bytes) -> bytes:
    """Return one partition's fetched batches, uncompressed and within the limits.

    A record or batch past a limit becomes one stand-in record, with the reason in `UNREADABLE_HEADER`. Once
    the batches have grown large the rest are left off, and the client fetches them again.
    """
    batches, start, grown = [], 0, 0
    while start + _RECORDS <= len(fetched) and grown < _FETCH_BYTES:
        end = start + _AFTER_LENGTH + _INT.unpack_from(fetched, start + _LENGTH)[0]
        batch = bytes(fetched[start:end])
        if end > len(fetched) or not _is_intact(batch):
            break
        readable, size = _readable_batch(batch)
        batches.append(readable)
        start, grown = end, grown + size
    # What is damaged, cut short or of an older format is the client's to report.
    return b"".join(batches) or fetched


def _is_intact(batch: bytes) -> bool:
    is_known = len(batch) >= _RECORDS and batch[_MAGIC] == 2
    return is_known and checksum(batch[_ATTRIBUTES:]) == int.from_bytes(batch[_CRC:_ATTRIBUTES])


def _readable_batch(batch: bytes) -> tuple[bytes, int]:
    """Also returns how many bytes had to be looked at."""
    header, stored = bytearray(batch[:_RECORDS]), batch[_RECORDS:]
    codec = header[_CODEC_BYTE] & _CODEC_BITS
    try:
        plain = _decompress(codec, stored) if codec and stored else stored
        records, size = _mend_records(plain), len(plain)
    except (ValueError, IndexError, struct.error) as error:
        count, last_delta = (_INT.unpack_from(header, at)[0] for at in (_COUNT, _LAST_DELTA))
        reason = f"a batch of {count:,} records that ends here cannot be read: {error}"
        records, size = _stand_in(b"\0\0" + _varint(last_delta), b"", reason), MAX_BATCH_BYTES
        _INT.pack_into(header, _COUNT, 1)
    if records is stored and not codec:
        return batch, size
    header[_CODEC_BYTE] &= ~_CODEC_BITS
    _INT.pack_into(header, _LENGTH, _RECORDS - _AFTER_LENGTH + len(records))
    header[_CRC:_ATTRIBUTES] = checksum(header[_ATTRIBUTES:] + records).to_bytes(4)
    return bytes(header) + records, size


def _decompress(codec: int, data: bytes) -> bytes:
    unpack = (
        cramjam.gzip.decompress_into,
        _unsnappy,
        cramjam.lz4.decompress_into,
        cramjam.zstd.decompress_into,
    )
    # Only the pages that are written take memory.
    with mmap.mmap(-1, MAX_BATCH_BYTES) as pages, memoryview(pages) as room:
        try:
            return bytes(room[: unpack[codec - 1](data, room)])
        except cramjam.DecompressionError:
            raise ValueError(f"it does not decompress to {MAX_BATCH_BYTES:,} bytes or fewer") from None


def _unsnappy(data: bytes, room: memoryview) -> int:
    """Java's clients write blocks, each after its length, and librdkafka one bare block."""
    if not data.startswith(_SNAPPY_BLOCKS):
        return int(cramjam.snappy.decompress_raw_into(data, room))
    at, size = 16, 0
    while at < len(data):
        start, at = at + 4, at + 4 + int.from_bytes(data[at : at + 4])
        with room[size:] as rest:
            size += cramjam.snappy.decompress_raw_into(data[start:at], rest)
    return size


def _mend_records(data: bytes) -> bytes:
    """Returns `data` itself if nothing is wrong."""
    mends: list[tuple[int, int, bytes]] = []
    end = parts = 0
    while (start := end) < len(data):
        length, body = _read_varint(data, start)
        end = body + max(length, 0)
        _, at = _read_varint(data, body + 1)  # The time, after a byte of attributes.
        _, key_at = _read_varint(data, at)  # The offset.
        key, at = _read_field(data, key_at)
        if length > MAX_RECORD_BYTES:
            reason = f"the record takes {length:,} bytes, and the limit is {MAX_RECORD_BYTES:,}"
            mends.append((start, end, _stand_in(data[body:key_at], data[key:at], reason)))
            continue
        headers, at = _read_varint(data, _read_field(data, at)[1])
        if (parts := parts + 1 + max(headers, 0)) > MAX_RECORDS_AND_HEADERS:
            raise ValueError(f"it has more than {MAX_RECORDS_AND_HEADERS:,} records and headers")
        for _ in range(headers):
            name, at = _read_field(data, at)
            if not data[name:at].isascii():  # No header that we read has such a name.
                mends.append((name, at, b"?" * (at - name)))
            at = _read_field(data, at)[1]
    if not mends:
        return data
    pieces, kept_from = [], 0
    for start, end, replacement in mends:
        pieces += [data[kept_from:start], replacement]
        kept_from = end
    return b"".join([*pieces, data[kept_from:]])


def _stand_in(time_and_offset: bytes, key: bytes, reason: str) -> bytes:
    """Its value is empty, so it is no tombstone, and decodes as no message."""
    header = _field(UNREADABLE_HEADER.encode()) + _field(reason.encode())
    return _field(time_and_offset + _field(key[:_KEPT_KEY_BYTES]) + _field(b"") + _varint(1) + header)


def _read_field(data: bytes, at: int) -> tuple[int, int]:
    length, start = _read_varint(data, at)
    return start, start + length if length > 0 else start


def _read_varint(data: bytes, at: int) -> tuple[int, int]:
    number = shift = 0
    while (byte := data[at]) > 127:
        number, shift, at = number | (byte & 127) << shift, shift + 7, at + 1
    number |= byte << shift
    return (number >> 1) ^ -(number & 1), at + 1


def _field(data: bytes) -> bytes:
    return _varint(len(data)) + data


def _varint(number: int) -> bytes:
    encoded, rest = bytearray(), number << 1
    while rest > 127:
        encoded.append(rest & 127 | 128)
        rest >>= 7
    return bytes([*encoded, rest])
