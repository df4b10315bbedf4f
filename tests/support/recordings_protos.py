"""Protocol buffers and TFRecords written byte by byte, so that they share nothing with the readers' schema."""

import gzip
import struct


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number, value):
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    value = value.encode() if isinstance(value, str) else value
    return varint(number << 3 | 2) + varint(len(value)) + value


def example(features):
    def feature(values):
        if values and isinstance(values[0], float):
            return field(2, field(1, struct.pack(f"<{len(values)}f", *values)))
        if values and isinstance(values[0], int):
            return field(3, field(1, b"".join(map(varint, values))))
        return field(1, b"".join(field(1, value) for value in values))

    return field(1, b"".join(field(1, field(1, name) + field(2, feature(values))) for name, values in features.items()))


def forest(package, text, bounds, size):
    def node(box, more):
        rectangle = b"".join(field(number, side) for number, side in enumerate(box, 1))
        return field(1, field(2, rectangle) + field(6, package) + field(23, 1) + more)

    tree = node((0, 0, *size), field(25, varint(1))) + node(bounds, field(1, 1) + field(7, text) + field(14, 1))
    return field(1, field(6, 1) + field(11, tree))


def tfrecord(records, compressed=True):
    """The readers do not use the checksums, so they are zero."""
    data = b"".join(struct.pack("<QI", len(record), 0) + record + bytes(4) for record in records)
    return gzip.compress(data, mtime=0) if compressed else data
