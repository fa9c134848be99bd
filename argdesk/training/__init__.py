"""Corpora, fitting and measures."""
