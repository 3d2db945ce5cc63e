"""What a user can do, once, for the command line, the web and Dagster."""
