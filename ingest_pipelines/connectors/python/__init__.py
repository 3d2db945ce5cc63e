"""A project's own function as a source."""
