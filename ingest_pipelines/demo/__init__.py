"""The demo: a sample API on loopback, and a project that loads it."""
