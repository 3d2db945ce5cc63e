"""How results, progress and help look in a terminal."""
