"""The operations that a user can run, shared by the command line, the web server and Dagster."""
