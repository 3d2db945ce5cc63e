"""The status server: a thin front over the operations, safe to make public."""
