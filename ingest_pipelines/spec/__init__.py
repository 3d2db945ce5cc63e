"""Definitions: the settings that YAML files may contain, and the code that loads them."""
