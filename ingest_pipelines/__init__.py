"""Keep a database in step with outside sources, and publish only what is fresh and verified."""

__version__ = "0.1.0"
