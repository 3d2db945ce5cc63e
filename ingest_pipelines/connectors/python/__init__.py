"""The `python` connector, which reads records from a function in the project."""
