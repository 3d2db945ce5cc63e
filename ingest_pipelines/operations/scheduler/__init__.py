"""What a scheduler asks: which work is due, and which is still alive."""
