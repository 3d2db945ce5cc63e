"""The `stripe` connector. Events go into an inbox, and those with allowlisted prices become rows of the table."""
