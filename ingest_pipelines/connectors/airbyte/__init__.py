"""The `airbyte` connector, which reads a stream of an Airbyte source without Docker."""
