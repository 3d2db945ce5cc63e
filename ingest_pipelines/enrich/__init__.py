"""Derived tables. To the engine, an enrichment is a connector whose upstream is a sealed revision of its source."""
