"""Run the benchmarks and print a table of medians, each with its ratio to what it is compared with."""

import argparse
from contextlib import ExitStack
from pathlib import Path

from benchmarks import airbyte, cases, destinations, logs, models, tables
from benchmarks.rig import HERE, Rig

CASES = {case.__name__: case for case in (cases.load, cases.tenfold, cases.slices, cases.pages)}
CASES |= {
    case.__name__: case
    for case in (airbyte.airbyte, tables.tables, tables.publications, models.models, models.idle_models)
}
CASES |= {
    case.__name__: case
    for case in (destinations.deliveries, destinations.deliveries_tenfold, logs.logs, logs.idle_tables)
}
REPEATED = ("airbyte", "load", "slices", "tables", "deliveries", "logs")
"""The others take long to set up, and repeat their quick measurements themselves."""
COMPARED = {
    "first load": ("bare loop", "dlt"),
    "unchanged": ("first load",),
    "10% changed": ("first load",),
    "reconcile": ("first load",),
    "verify": ("first load",),
    "tenfold, verify": ("verify",),
    "nothing new": ("dlt, nothing new",),
    "status": ("dlt, nothing new",),
    "tenfold, a tenth of its time": ("first load",),
    "tenfold, nothing new": ("nothing new",),
    "tenfold, status": ("status",),
    "8 at once": ("1 at once",),
    **{kind: tuple(f"{peer}, {kind}" for peer in tables.PEERS) for kind in tables.KINDS},
    "airbyte": ("faker to /dev/null",),
    "sql, reconcile": ("sql",),
    "sql, reconcile, 100 changed": ("sql",),
    "show 10,000": ("status, for people",),
    **{f"{kind}, first delivery": (f"{kind}, the library",) for kind in destinations.KINDS},
    **{
        f"{kind}, {case}": (f"{kind}, first delivery",)
        for kind in destinations.KINDS
        for case in ("reconciled", "reconciled after changes", "one row repaired")
    },
    **{f"{kind}, 100 changed": (f"{kind}, first delivery",) for kind in destinations.KINDS},
    **{f"{one}, log, at that rate as many changes": (f"{one}, first copy",) for one in ("PostgreSQL", "MariaDB")},
    **{f"100 idle, {one}": (f"1 idle, {one}",) for one in ("log", "no log")},
    **{
        f"{model}, {work}": ("create table as",)
        for model in ("model", "model with a key")
        for work in ("build", "command", "100 changed")
    },
    **{f"100 models, {work}": ("100 models, status",) for work in ("unchanged", "after an empty sync")},
    "REST to DuckDB": ("dlt, REST to DuckDB",),
    "/status, a year": ("/status, a day",),
    "/metrics, a year": ("/metrics, a day",),
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
parser.add_argument("--stores", nargs="+", choices=["sqlite", "postgres"], default=["sqlite", "postgres"])
parser.add_argument("--records", type=int, default=1_000_000, help="a multiple of 1,000")
parser.add_argument("--runs", type=int, default=3)
parser.add_argument("--dlt-runs", type=int, default=3, help="in how many of the runs the peers take part")
parser.add_argument("--inputs", nargs="+", choices=tables.KINDS, default=tables.KINDS, help="of the case tables")
parser.add_argument("--peers", type=Path, default=HERE / ".peers", help="their environments, created if need be")
options = parser.parse_args()
options.peers = options.peers.resolve()

with ExitStack() as stack:
    rig = Rig(options, stack)
    for name in options.cases:
        for run in range(options.runs if name in REPEATED else 1):
            for store in options.stores:
                CASES[name](rig, store, with_dlt=run < options.dlt_runs)

medians = rig.medians()
print("| Store | Work | Runs | Seconds | MB | Time against |\n|---|---|---|---|---|---|")
for (store, name), (seconds, megabytes, runs) in sorted(medians.items(), key=lambda item: item[0][0], reverse=True):
    others = [other for other in COMPARED.get(name, ()) if (store, other) in medians]
    ratios = "; ".join(f"{seconds / medians[store, other][0]:.2f} of {other}" for other in others)
    print(f"| {store} | {name} | {runs} | {seconds:#.3g} | {f'{megabytes:.0f}' if megabytes else ''} | {ratios} |")
