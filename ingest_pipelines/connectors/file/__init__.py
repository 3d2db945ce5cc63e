"""The `file` connector, and readers for any binary stream that holds records."""
