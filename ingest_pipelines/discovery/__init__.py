"""Sampling an upstream to draft its definition. Guesses are made once, in the open: a run never makes them."""
