"""Schemes, what stands, weak points and comparing maps, in the window."""
