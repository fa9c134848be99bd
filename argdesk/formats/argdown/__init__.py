"""Argdown, the plain-text syntax for argument maps."""
