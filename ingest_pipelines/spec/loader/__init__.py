"""From YAML files and variables to checked settings, with errors that name their line."""
