"""Turns YAML files and variables into validated settings, with errors that name the file and line."""
