"""Files as a source, and readers for any binary stream that holds records."""
