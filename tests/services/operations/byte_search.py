"""Looks for a word in every byte of a folder, also inside record batches, ZIP files, zlib data and base64."""

import base64
import io
import re
import struct
import zipfile
import zlib
from contextlib import suppress

import cramjam

_BATCH_HEADER_BYTES = 61
_CODECS = {
    1: cramjam.gzip.decompress,
    2: cramjam.snappy.decompress_raw,
    3: cramjam.lz4.decompress,
    4: cramjam.zstd.decompress,
}
_ZLIB_START = re.compile(rb"\x78[\x01\x5e\x9c\xda]")
_BASE64 = re.compile(rb'"([\w-]{16,}=*)"')


def files_holding(folder, word):
    """Return the paths, from the folder, of the files that hold the word in any letter case."""
    found = set()
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):  # A file can go while the folder is read.
            if path.is_file() and any(word.lower().encode() in part.lower() for part in _parts(path)):
                found.add(str(path.relative_to(folder)))
    return found


def _parts(path):
    parts = [content := path.read_bytes()]
    if ".log" in path.suffixes and path.match("kafka/data/*/*"):
        parts += _batches(content)
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts += map(archive.read, archive.namelist())
    return (layer for part in parts for layer in _layers(part))


def _batches(segment):
    start = 0
    while start + _BATCH_HEADER_BYTES <= len(segment):
        _, length, _, _, _, attributes = struct.unpack_from(">qiibIh", segment, start)
        records = segment[start + _BATCH_HEADER_BYTES : start + 12 + length]
        if attributes & 7 and records:
            for block in _xerial_blocks(records) if records.startswith(b"\x82SNAPPY") else [records]:
                yield bytes(_CODECS[attributes & 7](block))
        start += 12 + length


def _xerial_blocks(framed):
    """The broker's cleaner writes snappy in blocks, each after its length."""
    start = 16
    while start < len(framed):
        end = start + 4 + int.from_bytes(framed[start : start + 4])
        yield framed[start + 4 : end]
        start = end


def _layers(content):
    yield content
    for match in _ZLIB_START.finditer(content):
        with suppress(zlib.error):
            yield zlib.decompressobj().decompress(memoryview(content)[match.start() :])
    for match in _BASE64.finditer(content):
        with suppress(ValueError):
            yield base64.urlsafe_b64decode(match[1] + b"==")
