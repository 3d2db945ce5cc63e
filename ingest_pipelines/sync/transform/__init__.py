"""Stage 2: a source's `shape` skips, changes and masks records."""
