"""Publications by mail."""
