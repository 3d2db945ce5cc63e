"""The places where a publication's files go."""
