"""Suggest statements and links with trained models."""
