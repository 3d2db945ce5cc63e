"""Stage 5: a finished sweep's deletes are applied, and a revision is sealed."""
