"""The rows of sources and publications, their history, and the views over them."""
