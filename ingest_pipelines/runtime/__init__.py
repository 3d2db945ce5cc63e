"""Running code and programs that are not ours, so that none can hang or end this process."""
