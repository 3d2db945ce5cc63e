"""A result as JSON, CSV, Parquet and HTML."""
