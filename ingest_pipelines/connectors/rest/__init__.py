"""The `rest` connector: JSON over HTTP, in pages."""
