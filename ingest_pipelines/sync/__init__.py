"""Loading: pages become rows, one bounded cycle at a time."""
