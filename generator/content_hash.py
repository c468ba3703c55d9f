"""A hash of a table's rows that does not depend on how a library encodes them."""

import hashlib
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

_FLOAT_STEPS = 1e7
"""Floats are hashed to seven decimals, since processors round a sum's last bits differently."""
_ROWS_AT_A_TIME = 1 << 18


def content_hash(data: pa.Table) -> str:
    """Return the hex SHA-256 of a table's column names and values, however they are encoded."""
    digest = hashlib.sha256()
    for name, column in zip(data.column_names, data.columns, strict=True):
        digest.update(f"{name} {len(column)}".encode())
        for start in range(0, len(column), _ROWS_AT_A_TIME):
            for part in _parts(column.slice(start, _ROWS_AT_A_TIME).combine_chunks()):
                digest.update(part)
    return digest.hexdigest()


def _parts(values: pa.Array) -> Iterator[Any]:
    if pa.types.is_dictionary(values.type):
        values = values.dictionary_decode()
    if values.null_count:
        yield values.is_null().to_numpy(zero_copy_only=False)
        values = values.drop_null()
    if pa.types.is_list(values.type):
        yield np.diff(values.offsets.to_numpy())
        yield from _parts(values.flatten())
    elif pa.types.is_string(values.type):
        _, offsets, letters = values.buffers()
        ends = np.frombuffer(offsets, np.int32)[values.offset :][: len(values) + 1]
        yield np.diff(ends)
        yield memoryview(letters or b"")[ends[0] : ends[-1]]
    elif pa.types.is_floating(values.type):
        yield np.rint(values.to_numpy() * _FLOAT_STEPS) + 0.0  # Adding zero turns -0.0 into 0.0.
    else:
        yield values.to_numpy(zero_copy_only=False)
