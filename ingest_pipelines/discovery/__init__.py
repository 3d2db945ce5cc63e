"""Sample an upstream to draft its definition. Guesses are written to that file, and a run never guesses."""
