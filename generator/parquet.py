"""Encodes a table as the bytes of a Parquet file."""

import pyarrow as pa
import pyarrow.parquet as pq

from ..schemas.tables import Table


def encode(table: Table, data: pa.Table) -> bytes:
    """Return a table as the bytes of a Parquet file. The same rows always give the same bytes."""
    # Differences between neighbours suit 64-bit keys; a dictionary suits most else.
    keys = [column.name for column in table.columns if column.type == "BIGINT"]
    repeating = [
        f"{column.name}.list.element" if column.type.endswith("[]") else column.name
        for column in table.columns
        if column.name not in keys and (table.numbers_repeat or "VARCHAR" in column.type)
    ]
    sink = pa.BufferOutputStream()
    pq.write_table(
        data,
        sink,
        compression="zstd",
        row_group_size=table.group_rows,
        use_dictionary=repeating,
        column_encoding=dict.fromkeys(keys, "DELTA_BINARY_PACKED"),
        # Statistics let a lookup skip row groups, which takes a column that the rows are sorted by.
        write_statistics=table.numbers_repeat or [column.name for column in table.columns[:2]],
        store_schema=False,
    )
    content: bytes = sink.getvalue().to_pybytes()
    return content
