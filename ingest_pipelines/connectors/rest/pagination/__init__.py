"""One paginator for each way in which an API continues a list."""
