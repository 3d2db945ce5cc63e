"""Run the benchmarks and print a table of medians, each with its ratio to what it is compared with."""

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks import airbyte, bulk, cases, data, destinations, drift, logs, models, tables
from benchmarks.rig import HERE, RELEASE, Rig

CASES = {case.__name__: case for case in (cases.load, cases.tenfold, cases.slices, cases.pages)}
CASES |= {case.__name__: case for case in (airbyte.airbyte, tables.publications, models.models, models.idle_models)}
CASES |= {
    case.__name__: case
    for case in (destinations.deliveries, destinations.deliveries_tenfold, logs.logs, logs.idle_tables)
}
CASES |= {case.__name__: case for case in (bulk.tables, bulk.rereads, bulk.spellings)}
CASES |= {"drift": drift.drift, "diffs": models.diffs}
REPEATED = ("airbyte", "load", "slices", "tables", "rereads", "spellings", "deliveries", "logs")
"""The others take long to set up, and repeat their quick measurements themselves."""
ALSO_AT_BASELINES = ("load", "tables", "rereads", "spellings", "publications", "logs", "idle_tables")
COMPARED = {
    **drift.COMPARED,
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
    **bulk.COMPARED,
    "airbyte": ("faker to /dev/null",),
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
    **{
        f"{size}diff of a {kind}": (f"{size}status",) for size in ("a tenth, ", "all, ") for kind in ("source", "model")
    },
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
parser.add_argument("--contenders", nargs="*", choices=bulk.PEERS, default=bulk.PEERS, help="of the case tables")
parser.add_argument("--baselines", nargs="*", default=[RELEASE], help="the commits to run beside the working tree")
parser.add_argument("--inputs", nargs="+", choices=bulk.KINDS, default=bulk.KINDS, help="of tables and rereads")
parser.add_argument("--tables", nargs="+", choices=data.TYPES, default=list(data.TYPES), help="of tables and rereads")
parser.add_argument("--spellings", nargs="+", choices=bulk.SPELLINGS, default=list(bulk.SPELLINGS))
parser.add_argument("--peers", type=Path, default=HERE / ".peers", help="their environments, created if need be")
options = parser.parse_args()
options.peers = options.peers.resolve()

with ExitStack() as stack:
    rig = Rig(options, stack)
    for name in options.cases:
        for run in range(options.runs if name in REPEATED else 1):
            for store in options.stores:
                CASES[name](rig, store, with_dlt=run < options.dlt_runs)
                for rig.commit in options.baselines if name in ALSO_AT_BASELINES else ():
                    try:
                        CASES[name](rig, store, with_dlt=False)
                    except SystemExit as failure:
                        print(f"{rig.commit} could not finish the case {name}: {failure}", file=sys.stderr)
                rig.commit = ""

medians = rig.medians()
print("| Store | Work | Runs | Seconds | CPU | Server's CPU | MB | Time (and all CPU) against |\n" + "|---" * 8 + "|")
for (store, name), (own, runs) in sorted(medians.items(), key=lambda item: item[0][0], reverse=True):
    ratios = []
    for label in (*COMPARED.get(name, ()), *(f"{name} at {commit}" for commit in options.baselines)):
        if (store, label) in medians:
            other, _ = medians[store, label]
            cpu = f" ({(own.cpu + own.server_cpu) / (other.cpu + other.server_cpu):.2f})" if own.cpu * other.cpu else ""
            against = label.removeprefix(f"{name}, ").removeprefix(f"{name} at ")
            ratios.append(f"{own.seconds / other.seconds:.2f}{cpu} of {against}")
    figures = (f"{own.seconds:#.3g}", f"{own.cpu:.2f}", f"{own.server_cpu:.2f}", f"{own.megabytes:.0f}")
    shown = " | ".join(figure if float(figure) else "" for figure in figures)
    print(f"| {store} | {name} | {runs} | {shown} | {'; '.join(ratios)} |")
