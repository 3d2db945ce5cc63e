"""Stage 1: connectors read pages."""
