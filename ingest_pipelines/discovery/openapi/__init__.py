"""Drafting a whole API from its OpenAPI document. The document proposes, and real requests confirm."""
