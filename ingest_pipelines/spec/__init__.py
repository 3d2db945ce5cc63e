"""Definitions: what the YAML files may say, and reading them."""
