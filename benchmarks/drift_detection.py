"""How often the drift gate holds healthy data, and how many injected faults it catches.

    python -m benchmarks.drift_detection FOLDER... [--daily-counts FOLDER] [--verbose]

Every table in the folders' CSV, JSON, Excel and SQLite files is cut into batches in its own order, once for each batch
size. The gate's comparison then runs on them in memory. No column is declared as a key.
"""

import argparse
import json
import random
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from ingest_pipelines.gates.drift import volume
from ingest_pipelines.gates.drift.columns import is_identifier
from ingest_pipelines.gates.drift.comparison import Comparison
from ingest_pipelines.spec.fields import column_name
from ingest_pipelines.store.data.samples import NUMBERS, Sample
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.state.baselines import Baseline

BATCH_SIZES, MOST_BATCHES = (60, 250), 100
FAULTS = ("times 100", "divided by 100", "emptied")


@dataclass(frozen=True)
class Loads:
    """A table in memory, to which each revision adds `size` rows."""

    values: dict
    size: int
    revision: int

    def at(self, revision):
        return replace(self, revision=revision)

    def written(self, after):
        return [(revision, self.size) for revision in range(after + 1, self.revision + 1)]

    def draw(self, span, size, about, before=0):
        return self._rows(slice(span.after * self.size, span.through * self.size, max(size // about, 1)), size)

    def newest(self, count, order):
        return self._rows(slice(self.revision * self.size - count, self.revision * self.size), count)

    def _rows(self, chosen, size):
        return Sample({name: values[chosen] for name, values in self.values.items()}, size)


def frames(file):
    if file.suffix == ".csv":
        preamble = 4 if "Data Source" in file.read_text()[:20] else 0  # the World Bank's
        yield file.stem, pd.read_csv(file, skiprows=preamble, low_memory=False)
    elif file.suffix == ".json":
        document = json.loads(file.read_text())
        yield file.stem, pd.json_normalize(document.get("features", []) if isinstance(document, dict) else document)
    elif file.suffix == ".xlsx":
        yield file.stem, pd.read_excel(file, engine="calamine")
    elif file.suffix == ".sqlite":
        with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
            for (name,) in database.execute("select name from sqlite_master where type = 'table'").fetchall():
                yield name, pd.read_sql(f'select * from "{name}"', database)


def typed(frame):
    """Return the columns and their values as a sample from the store has them."""
    columns, values = {}, {}
    for heading, series in frame.head(max(BATCH_SIZES) * MOST_BATCHES).items():
        name, kind = column_name(str(heading).split(".")), {"i": "integer", "f": "float"}.get(series.dtype.kind, "text")
        if kind == "text" and series.dropna().astype(str).str.match(r"\d{4}-\d\d-\d\d").all():
            kind = "date"
        cell = float if kind in NUMBERS else lambda value, kind=kind: str(value)[: 10 if kind == "date" else 64] or None
        columns[name] = Column(name, (name,), kind)
        values[name] = [None if gone else cell(value) for value, gone in zip(series, series.isna(), strict=True)]
    return columns, values


def compare(loads, columns, baseline, *, approved=False):
    def name_of(column, drift):
        return column

    return Comparison(loads, loads.revision, loads.revision - 1, columns, name_of, lambda _: approved).run(baseline)


def with_fault(loads, columns, fault, chance):
    """Return a column that the fault can apply to and the table with the fault in its last batch, or None.

    A unit can change in a number that is no identifier, and is neither null nor zero in half of the rows. A column can
    be emptied if it was filled in 95% of the rows.
    """
    start, end = (loads.revision - 1) * loads.size, loads.revision * loads.size
    for name in chance.sample(list(columns), len(columns)):
        old, new = loads.values[name][:start], loads.values[name][start:end]
        if fault == "emptied" and old.count(None) <= len(old) * 0.05:
            return name, replace(loads, values=loads.values | {name: old + [None] * len(new)})
        is_quantity = columns[name].type in NUMBERS and not is_identifier(name)
        if fault != "emptied" and is_quantity and all(sum(map(bool, part)) * 2 >= len(part) for part in (old, new)):
            factor = 100 if fault == "times 100" else 0.01
            return name, replace(loads, values=loads.values | {name: old + [v and v * factor for v in new]})
    return None


def measure(label, frame, size, counts, say):
    (columns, values), baseline, chance = typed(frame), Baseline(), random.Random(f"{label} {size}")
    for revision in range(1, min(len(frame) // size, MOST_BATCHES) + 1):
        loads, fault = Loads(values, size, revision), FAULTS[revision % len(FAULTS)]
        if revision > 2 and (injected := with_fault(loads, columns, fault, chance)):
            judged = compare(injected[1], columns, baseline)
            is_held = any(hold.column == injected[0] for hold in judged.holds)
            warns = any(note.startswith(f"{injected[0]}: ") for note in judged.notes)
            counts.update([fault, (fault, "held" if is_held else "warned" if warns else "missed")])
            if not is_held:
                say(f"{'warned' if warns else 'missed'}: {label}, {injected[0]} {fault} (batch {revision} of {size})")
        baseline = compare(loads, columns, baseline)
        counts.update({"batches": 1, "holds": bool(baseline.holds), "warnings": bool(baseline.notes)})
        for hold in baseline.holds:
            print(f"held: {label}, {hold.column}: {hold.detail} (batch {revision} of {size})")
        baseline = compare(loads, columns, baseline, approved=True)


def report_columns(folder, say):
    counts = Counter()
    for file in sorted(folder.rglob("*")):
        if file.is_file() and file.stat().st_size > 30_000:
            for label, frame in frames(file):
                for size in (size for size in BATCH_SIZES if len(frame) >= 3 * size):
                    measure(label, frame, size, counts, say)
                    counts["tables"] += size == BATCH_SIZES[0]
    healthy = "{batches} healthy batches of {tables} tables: {holds} held, {warnings} with a warning"
    print(f"{folder}: {healthy.format_map(counts)}")
    for fault in filter(counts.get, FAULTS):
        held, warned = (counts[fault, outcome] / counts[fault] for outcome in ("held", "warned"))
        print(f"  {fault}: {held:.1%} of {counts[fault]} held, and {warned:.1%} only warned")


def report_volume(folder):
    """The files have a count in their last column, and start with a time or with a year, a month and a day."""
    for file in sorted(folder.glob("*.csv")):
        frame = pd.read_csv(file)
        parts = frame.iloc[:, :3].set_axis(["year", "month", "day"], axis=1) if "year" in frame else frame.iloc[:, 0]
        totals = frame.iloc[:, -1].groupby(pd.to_datetime(parts).dt.date).sum()
        days, untouched, halved = list(totals.items()), [], []
        for at in range(29, len(days)):  # the rule needs four whole weeks
            (day, records), counts = days[at], dict(days[max(at - volume.DAYS_KEPT, 0) : at])
            untouched.append(bool(volume.odd_day(counts | {day: records}, day)))
            halved.append(bool(volume.odd_day(counts | {day: records // 2}, day)))
        shares = f"{sum(untouched) / len(untouched):.1%} untouched, {sum(halved) / len(halved):.1%} halved"
        print(f"{file.name}: warnings on {len(halved)} days: {shares}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--daily-counts", type=Path, help="a folder of series for the volume warning")
    parser.add_argument("--verbose", action="store_true", help="list each fault that is not held")
    options = parser.parse_args()
    for folder in options.folders:
        report_columns(folder, print if options.verbose else lambda line: None)
    if options.daily_counts:
        report_volume(options.daily_counts)


if __name__ == "__main__":
    main()
