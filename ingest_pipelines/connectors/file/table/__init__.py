"""Finding the table in a grid of cells, as people lay it out. CSV files and sheets share this."""
