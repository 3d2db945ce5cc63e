"""Stage 4: rows and dead letters are written."""
