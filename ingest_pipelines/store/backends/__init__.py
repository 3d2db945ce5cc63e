"""The connection to SQLite or PostgreSQL, and what the two do differently."""
