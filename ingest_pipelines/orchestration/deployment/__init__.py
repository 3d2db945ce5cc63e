"""Dagster's instance and its processes, for `ingest run` and `ingest up`."""
