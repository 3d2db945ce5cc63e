"""Stage 3: records become typed rows with keys."""
