"""What the drift gate adds to verifying. `drift_detection` measures what it catches."""

from datetime import UTC, datetime, timedelta

ROUNDS, CHANGED = 5, 1000
_BEGINNING = datetime(2024, 1, 1, tzinfo=UTC)


def _write_orders(file, numbers, every):
    lines = (
        f"{n},{(_BEGINNING + n * every).isoformat()},region {n * 7 % 12},customer {n * 31 % 9973},"
        f"{n * 7919 % 500 + 1}.25,{n * 13 % 9 + 1}\n"
        for n in numbers
    )
    file.write_text("id,placed,region,customer,amount,quantity\n" + "".join(lines))


def drift(rig, store, with_dlt):
    """A year of orders, at a tenth of the records and at all of them. Each later load adds and updates some."""
    for label, records in (("a tenth", rig.options.records // 10), ("all", rig.options.records)):
        with rig.site(store) as site:
            source = {"file": {"path": "*.csv"}, "key": "id", "deadline": "1h", "freshness": {"record_time": "placed"}}
            source["columns"] = {"placed": "timestamp", "amount": "decimal"}
            site.write("sources/gated.yaml", source)
            site.write("sources/ungated.yaml", source | {"verify": {"drift": False}})
            every = timedelta(days=365) / records
            for load in range(ROUNDS + 1):
                end = records + load * CHANGED // 2
                _write_orders(site.folder / f"{load}.csv", range(end - CHANGED if load else 0, end), every)
                for name in ("gated", "ungated"):
                    site.ingest("sync", name)
                    work = f"{name}, {label}, {'verify' if load else 'first verify'}"
                    rig.note(store, work, site.ingest("verify", name, expect={"held": False}))
                every += timedelta(microseconds=1)  # so that the rows which are read again have changed


COMPARED = {
    "gated, a tenth, verify": ("ungated, a tenth, verify",),
    "gated, all, verify": ("ungated, all, verify", "gated, a tenth, verify"),
    "gated, all, first verify": ("ungated, all, first verify",),
}
