"""Schemes, what stands, and comparing maps."""
