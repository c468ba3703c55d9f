"""Writes wrong values into a book as a faulty solver would: with a manifest that matches."""

import duckdb
import pyarrow.parquet as pq

from oddsbook.generator import runner
from oddsbook.generator.content_hash import content_hash
from oddsbook.schemas.manifest import MANIFEST_FILE, Manifest, checksum
from oddsbook.schemas.tables import BuildProgress

GAME = "jacks-or-better-9-6"


def save(root, manifest):
    (root / MANIFEST_FILE).unlink()
    (root / MANIFEST_FILE).write_bytes(manifest.encode())


def renew_catalogue(root):
    runner.build(root, [], BuildProgress())


def rewrite(root, job, table, change):
    """`change` is the SET clause of an UPDATE."""
    manifest = Manifest.read(root)
    file = manifest.entries[job].files[table]
    path = root / file.path
    with duckdb.connect() as connection:
        connection.register("stored", pq.ParquetFile(path).read())
        connection.execute(f"CREATE TABLE wrong AS FROM stored; UPDATE wrong SET {change}")
        data = connection.sql("FROM wrong").to_arrow_table()
    path.unlink()
    pq.write_table(data, path)
    stored = path.read_bytes()
    manifest.entries[job].files[table] = file._replace(
        size=len(stored), sha256=checksum(stored), content=content_hash(data)
    )
    save(root, manifest)
