"""What reading a verified table costs on PostgreSQL, beside a plain table with the same rows.

    python -m ingest_pipelines_tests.postgres python -m benchmarks.verified '{}' [--rows 1000000]

The source has ten revisions. Each after the first changes a twentieth of its rows.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

import psycopg

from ingest_pipelines import Project

REVISIONS, RUNS = 10, 41
AGGREGATE = "select region, count(*), sum(amount) from {} group by region"
SOURCE = "file: {path: '*.csv'}\nkey: id\ndeadline: 1h\ncolumns: {id: integer, placed: date, amount: decimal}\n"


def load(folder: Path, rows: int) -> None:
    (folder / "sources").mkdir()
    (folder / "sources/orders.yaml").write_text(SOURCE)
    for revision in range(REVISIONS):
        numbers = range(revision, rows, 20) if revision else range(rows)
        lines = (
            f"{n},2026-01-{n % 28 + 1:02},region {n % 12},customer {n % 9973},{n % 500 + revision}.25\n"
            for n in numbers
        )
        (folder / f"{revision}.csv").write_text("id,placed,region,customer,amount\n" + "".join(lines))
        if revision == REVISIONS - 1:
            Project(folder).verify("orders")
        Project(folder).sync("orders")


def compare(url: str) -> str:
    seconds: dict[str, list[float]] = {"plain": [], "verified.orders": []}
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as reader:
        reader.execute("drop table if exists plain; create table plain as select * from verified.orders")
        reader.execute("vacuum analyze")
        for _ in range(RUNS):
            for table, times in seconds.items():
                began = time.perf_counter()
                reader.execute(AGGREGATE.format(table).encode()).fetchall()
                times.append(time.perf_counter() - began)
    plain, verified = map(statistics.median, seconds.values())
    return f"{verified / plain:.2f} ({verified * 1000:.0f} ms against {plain * 1000:.0f} ms)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="of an empty database")
    parser.add_argument("--rows", type=int, default=1_000_000)
    options = parser.parse_args()
    os.environ["INGEST_STORE_URL"] = options.url
    with tempfile.TemporaryDirectory() as folder:
        load(Path(folder), options.rows)
        print("One revision behind:", compare(options.url))
        Project(folder).verify("orders")
        print("At the latest revision:", compare(options.url))


if __name__ == "__main__":
    main()
