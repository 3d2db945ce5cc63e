"""The `singer` connector, which reads one stream of a Singer tap."""
