"""Exact decimals on SQLite, which has no such type.

They are stored as text. A query is parsed (`parser`), its decimal expressions are found (`inference`), and just those
are rewritten (`rewrite`) to call exact functions (`functions`). The rest of the query's text stays as it was written.
"""
