"""The `dlt` connector, which reads a resource of a dlt source, and keeps its state in the store."""
