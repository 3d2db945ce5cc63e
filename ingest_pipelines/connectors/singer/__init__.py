"""One stream of a Singer tap as a source."""
